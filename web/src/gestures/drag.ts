import { add, rotate, subtract, toRadians } from "../geometry/vector";
import { Gesture } from "./gesture";
import { pivotOf, type Transform, transformAt } from "./transform";

/** The spot that was grabbed stays under the finger. A second finger turns the thing around it. */
export class Drag extends Gesture {
  get preview(): Transform {
    const { start, snapshot } = this;
    const angle = this.twisted ?? snapshot.angle;
    const toPivot = rotate(subtract(pivotOf(snapshot), start.at), toRadians(angle - snapshot.angle));
    return transformAt(add(this.first.at, toPivot), angle);
  }
}
