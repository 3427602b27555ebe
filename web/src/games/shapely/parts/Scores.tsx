import { GoalMeter } from "../../../sdk/GoalMeter";
import { TwoPlaces } from "../crowd/Leaders";
import { type GameProps, isCrowd, isTogether } from "../selectors";
import type { Show } from "../show";
import { ScoreTrack } from "./ScoreTrack";
import "./Scores.css";

/** Where the game stands: the rivals' track, two places of a crowd, or the team's way to its stars. */
export function Scores({ game, show }: GameProps & { show: Show }) {
  if (isCrowd(game)) return <TwoPlaces game={game} show={show} />;
  if (!isTogether(game)) return <ScoreTrack game={game} show={show} />;
  return (
    <div class="shapely-team-score">
      <GoalMeter score={show.scores[0] ?? 0} />
    </div>
  );
}
