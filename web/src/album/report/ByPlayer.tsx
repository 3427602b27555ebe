/** The players by name, as in a class register. Each opens to their mistakes and their own shapes. */
import { useState } from "preact/hooks";
import type { PlayerResult, WordResult } from "../../net/protocol";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { PlayerChip } from "../../ui/PlayerChip";
import { locale, t, tn } from "../../ui/text";
import { Tally } from "./Tally";

export function ByPlayer({ players }: { players: PlayerResult[] }) {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  const most = Math.max(...players.map(({ picks }) => picks));
  return (
    <ul class="report-players" aria-label={t("By player")}>
      {[...players]
        .sort((a, b) => compare(a.name, b.name))
        .map((player) => (
          <Player key={player.badge} player={player} most={most} />
        ))}
    </ul>
  );
}

/** Not a `<details>`, which would be printed shut. */
function Player({ player, most }: { player: PlayerResult; most: number }) {
  const [isOpen, setOpen] = useState(false);
  const { mistakes, made, no_pick: noPick } = player;
  return (
    <li class="paper">
      <button type="button" class="report-player" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <PlayerChip player={player} />
        <Tally of={player} most={most} />
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      <dl class={classes("report-details", !isOpen && "report-folded")}>
        {mistakes.length > 0 && <dt>{t("Mix-ups")}</dt>}
        {mistakes.map(({ word, taken_for: other }, index) => (
          <dd key={index}>{t("“{word}” taken for “{other}”", { word, other })}</dd>
        ))}
        {noPick > 0 && (
          <>
            <dt>{t("Not guessed")}</dt>
            <dd>{tn(noPick, "{count} shape", "{count} shapes")}</dd>
          </>
        )}
        {made.length > 0 && <dt>{t("Own shapes")}</dt>}
        {made.map((shape, index) => (
          <dd key={index}>
            <bdi>{shape.word}</bdi> <span class="soft">· {outcomeOf(shape)}</span>
          </dd>
        ))}
      </dl>
    </li>
  );
}

function outcomeOf({ empty, picks, right }: WordResult): string {
  if (empty) return t("Left empty");
  return picks > 0 ? t("{right} of {picks} right", { right, picks }) : t("No guesses");
}
