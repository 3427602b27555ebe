import { classes } from "../../../ui/classes";
import "./Points.css";

/** A coin worth some points. With a `source`, points can fly from it. */
export function Points({ points, source }: { points: number; source?: string }) {
  return (
    <span class={classes("points", points === 0 && "points-none")} data-source={source}>
      {points > 0 ? `+${points}` : 0}
    </span>
  );
}
