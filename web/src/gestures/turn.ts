import { Gesture } from "./gesture";
import { bearing, type Pose } from "./plane";
import { snapped } from "./snap";

/** A handle that is led around the pivot. */
export class Turn extends Gesture {
  get preview(): Pose {
    const { snapshot } = this;
    const swing = bearing(snapshot, this.first) - bearing(snapshot, this.start);
    return this.tap ? snapshot : { ...snapshot, angle: snapped(snapshot.angle + swing) };
  }
}

/** Two fingers anywhere turn the thing where it lies. One alone does nothing. */
export class Twist extends Gesture {
  get preview(): Pose {
    return { ...this.snapshot, angle: this.twisted ?? this.snapshot.angle };
  }
}
