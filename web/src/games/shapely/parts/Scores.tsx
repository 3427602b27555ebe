import { GoalMeter } from "../../../sdk/GoalMeter";
import { type GameProps, isTogether } from "../selectors";
import type { Show } from "../show";
import { ScoreTrack } from "./ScoreTrack";
import "./Scores.css";

/** Where the game stands: the rivals' track, or the team's way to its stars. */
export function Scores({ game, show }: GameProps & { show: Show }) {
  if (!isTogether(game)) return <ScoreTrack game={game} show={show} />;
  return (
    <div class="shapely-team-score">
      <GoalMeter score={show.scores[0] ?? 0} />
    </div>
  );
}
