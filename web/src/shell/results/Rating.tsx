/** How a team that played together has done: against what was possible, and against its best. */
import type { TeamGoal } from "../../net/protocol";
import { seats } from "../../net/room";
import { GoalMeter, Star } from "../../sdk/GoalMeter";
import { starsFor } from "../../sdk/goal";
import { Icon } from "../../ui/Icon";
import { PlayerChip, shortName } from "../../ui/PlayerChip";
import { t } from "../../ui/text";
import { Rays } from "./Rays";
import "./Rating.css";

interface Props {
  score: number;
  goal: TeamGoal;
}

export function ratingVerdict({ score, goal }: Props): string {
  if (score >= goal.possible) return t("A perfect game!");
  if (goal.best !== null && score > goal.best) return t("A new best!");
  const verdicts = [t("A warm-up. Once more?"), t("Well played!"), t("A strong team!"), t("A dream team!")];
  return verdicts[starsFor(score, goal)] ?? "";
}

/** It takes the podium's place. */
export function Stars({ score, goal }: Props) {
  const stars = starsFor(score, goal);
  return (
    <div class="rating-stars" role="img" aria-label={t("{count} of 3 stars", { count: stars })}>
      {stars > 0 && <Rays />}
      {goal.stars.map((_, index) => (
        <span key={index} style={{ "--order": index }}>
          <Star earned={index < stars} />
        </span>
      ))}
    </div>
  );
}

export function RatingCard({ score, goal }: Props) {
  const next = goal.stars[starsFor(score, goal)];
  return (
    <div class="rating-card paper">
      <h2>{t("{score} of {possible} possible", { score, possible: goal.possible })}</h2>
      <GoalMeter score={score} goal={goal} />
      <p>
        <Icon name="flag" /> {againstTheBest(score, goal)}
      </p>
      {next !== undefined && <p>{t("The next star is at {score}.", { score: next })}</p>}
      <ul aria-label={t("Players")}>
        {seats.value.map((player) => (
          <li key={player.player}>
            <PlayerChip player={{ ...player, name: shortName(player.name) }} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function againstTheBest(score: number, { best, possible }: TeamGoal): string {
  if (best === null) return score < possible ? t("That is the score to beat.") : t("Nobody can beat that.");
  if (score === best) return t("That equals your best.");
  return score > best
    ? t("Your best was {score}.", { score: best })
    : t("Your best is {score}.", { score: best });
}
