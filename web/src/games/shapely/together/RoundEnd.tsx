import { starsFor, teamGoal } from "../../../sdk/goal";
import { t, tn } from "../../../ui/text";
import { Gallery } from "../parts/Gallery";
import type { TogetherView } from "../protocol";
import { ShrinkingHand } from "./ShrinkingHand";
import "./RoundEnd.css";

/** In place of a tally: the round's shapes, and what the next round is built with. */
export function RoundEnd({ game }: { game: TogetherView }) {
  return (
    <div class="round-end">
      <div class="round-end-shapes">
        <Gallery game={game} />
      </div>
      {game.round < game.rounds && (
        <p class="round-end-next">
          <ShrinkingHand size={game.hand_size} />
          <span>
            {tn(
              game.hand_size - 1,
              "Next round: only {count} piece each",
              "Next round: only {count} pieces each",
            )}
          </span>
        </p>
      )}
    </div>
  );
}

/** How far the next star is. */
export function roundEndLine({ scores: [score = 0], round, rounds }: TogetherView): string {
  const goal = teamGoal.value;
  const next = goal?.stars[starsFor(score, goal)];
  if (next === undefined) return t("All three stars are yours!");
  return round < rounds
    ? tn(next - score, "{count} more point to the next star", "{count} more points to the next star")
    : tn(next - score, "The next star was {count} point away", "The next star was {count} points away");
}
