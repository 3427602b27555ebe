import { Gesture } from "./gesture";
import { ahead, bearing, distance, type Pose } from "./plane";

/** The spot that was grabbed stays under the finger. A second finger turns the thing around it. */
export class Drag extends Gesture {
  get preview(): Pose {
    const { start, snapshot } = this;
    const angle = this.twisted ?? snapshot.angle;
    const direction = bearing(start, snapshot) + angle - snapshot.angle;
    return { ...ahead(this.first, direction, distance(start, snapshot)), angle };
  }
}
