import { middleOf, mix, type Point } from "../../../geometry/vector";
import { reducedMotion } from "../../../ui/device";
import "./Points.css";

export const FLIGHT_SECONDS = 0.6;

/** Throws a coin from a `data-source` to a seat's token on the score track, or to the team's score. */
export function flyPoints(points: number, source: string, to: number | "team"): void {
  const from = centre(`[data-source="${source}"]`);
  const goal = centre(to === "team" ? ".shapely-team-score .goal-score" : `[data-runner="${to}"]`);
  if (!from || !goal || reducedMotion.peek()) return;
  const coin = document.createElement("span");
  coin.className = "points points-flying";
  coin.textContent = `+${points}`;
  coin.setAttribute("aria-hidden", "true");
  document.body.append(coin);
  const at = ([x, y]: Point, scale: number) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
  });
  const flight = coin.animate(
    [at(from, 0.6), at([mix(from, goal, 0.3)[0], from[1] - coin.offsetHeight], 1.3), at(goal, 0.6)],
    { duration: FLIGHT_SECONDS * 1000, easing: "ease-in-out" },
  );
  flight.onfinish = () => coin.remove();
}

function centre(selector: string): Point | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && middleOf(box);
}
