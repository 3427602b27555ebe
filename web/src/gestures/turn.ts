import { heading, toDegrees } from "../geometry/vector";
import { Gesture } from "./gesture";
import { snapped } from "./snap";
import { pivotOf, type Transform } from "./transform";

/** A handle that is led around the pivot. */
export class Turn extends Gesture {
  get preview(): Transform {
    const { snapshot } = this;
    const pivot = pivotOf(snapshot);
    const swing = toDegrees(heading(pivot, this.first.at) - heading(pivot, this.start.at));
    return this.tap ? snapshot : { ...snapshot, angle: snapped(snapshot.angle + swing) };
  }
}

/** Two fingers anywhere turn the thing where it lies. One alone does nothing. */
export class Twist extends Gesture {
  get preview(): Transform {
    return { ...this.snapshot, angle: this.twisted ?? this.snapshot.angle };
  }
}
