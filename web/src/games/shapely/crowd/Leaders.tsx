/** The scores at one big table, where a track would be a heap of tokens. */
import { holder } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Token } from "../../../ui/Token";
import { t } from "../../../ui/text";
import { Points } from "../parts/Points";
import { Tick } from "../parts/Tick";
import { type AnyView, type GameProps, shapeOnShow } from "../selectors";
import type { Show } from "../show";
import { Rank } from "./Rank";
import { ranking } from "./ranking";
import "./Leaders.css";

const MOST_LINES = 13;
const LINES_ABOVE_TOKENS = 7;

/** The table screen's side: the leaders by name, the others by their tokens, and who has picked or was right. */
export function Leaders({ game, show }: GameProps & { show: Show }) {
  const all = ranking(show.scores);
  const lines = all.length > MOST_LINES ? LINES_ABOVE_TOKENS : all.length;
  return (
    <div class="crowd-leaders" style={{ "--lines": all.length > MOST_LINES ? MOST_LINES : lines }}>
      <ol class="crowd-lines" aria-label={t("Scores")}>
        {all.slice(0, lines).map(({ seat, place }) => (
          <li key={seat} class={classes(seat === shapeOnShow(game)?.maker && "paper")}>
            <Rank seat={seat} place={place} score={show.scores[seat] ?? 0}>
              <Mark {...{ game, show, seat }} />
            </Rank>
          </li>
        ))}
      </ol>
      {lines < all.length && (
        <ul class="crowd-pack">
          {all.slice(lines).map(({ seat }) => (
            <li
              key={seat}
              data-runner={seat}
              class={classes(
                isRight(game, show, seat) && "crowd-pack-right paper",
                game.phase === "guess" && game.waiting_for.includes(seat) && "crowd-pack-awaited",
              )}
            >
              <Token badge={holder(seat).badge} label={holder(seat).name} />
              <b>{show.scores[seat]}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const isRight = ({ reveal }: AnyView, show: Show, seat: number): boolean =>
  show.answerShown && !!reveal?.right.includes(seat);

function Mark({ game, show, seat }: { game: AnyView; show: Show; seat: number }) {
  if (isRight(game, show, seat)) return <Points points={1} />;
  return game.picked.includes(seat) ? <Tick label={t("Has picked")} /> : null;
}

/** For a phone: the leader, and beside them its own player or else the runner-up. */
export function TwoPlaces({ game, show: { scores } }: GameProps & { show: Show }) {
  if (!scores.some(Boolean) && game.phase === "make") return null;
  const [leader, ...others] = ranking(scores);
  const next = others.find(({ seat }) => seat === game.you?.seat) ?? others[0];
  return (
    <ol class="crowd-places" aria-label={t("Scores")}>
      {[leader, next].map(
        (each) =>
          each && (
            <li key={each.seat} class={classes("paper", each.seat === game.you?.seat && "crowd-own")}>
              <Rank {...each} score={scores[each.seat] ?? 0} />
            </li>
          ),
      )}
    </ol>
  );
}
