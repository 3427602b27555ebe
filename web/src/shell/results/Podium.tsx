/** The first three places as paper columns. It repeats the scoreboard, so screen readers skip it. */
import { classes } from "../../ui/classes";
import { Piece } from "../../ui/Piece";
import { shortName } from "../../ui/PlayerChip";
import { Token } from "../../ui/Token";
import { list } from "../../ui/text";
import { Rays } from "./Rays";
import type { Standing } from "./standings";
import "./Podium.css";

/** Thirty can share a step. */
const MOST_TOKENS = 12;

function Glory() {
  return (
    <>
      <Rays />
      <svg class="podium-crown" viewBox="-15 -12 30 22" aria-hidden="true">
        <Piece id="crown" colour="sun" />
      </svg>
    </>
  );
}

export function Podium({ standings }: { standings: Standing[] }) {
  const steps = [2, 1, 3]
    .map((place) => ({ place, sharing: standings.filter((standing) => standing.place === place) }))
    .filter(({ sharing }) => sharing.length > 0);
  return (
    <div class="podium" aria-hidden="true">
      {steps.map(({ place, sharing }) => {
        const members = sharing.flatMap((standing) => standing.members);
        return (
          <div key={place} class={`podium-step podium-place-${place}`}>
            <div class="podium-people">
              {place === 1 && <Glory />}
              <div class={classes("podium-tokens", members.length > 1 && "podium-crowd")}>
                {members.slice(0, MOST_TOKENS).map(({ player, badge }) => (
                  <Token key={player} badge={badge} />
                ))}
              </div>
              <p>
                {list(
                  sharing.map(({ name, isTeam }) => (isTeam ? name : shortName(name))),
                  2,
                )}
              </p>
            </div>
            <div class="podium-column paper">{sharing[0]?.score}</div>
          </div>
        );
      })}
    </div>
  );
}
