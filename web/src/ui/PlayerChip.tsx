/** A player's token and name on one line. Children, such as a score, go after the name. */
import type { ComponentChildren } from "preact";
import type { Strength } from "../net/protocol";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { Token } from "./Token";
import { t } from "./text";
import "./PlayerChip.css";

/** Both a view's `Player` and a seat's holder fit. */
export interface Person {
  readonly name: string;
  readonly badge: number;
  readonly bot?: Strength | null;
  readonly offline?: boolean;
}

const LONG_NAME = 16;

/** For where several long names would not fit. The tokens tell namesakes apart. */
export function shortName(name: string): string {
  const gap = name.lastIndexOf(" ", LONG_NAME);
  return name.length > LONG_NAME && gap > "Mr".length ? name.slice(0, gap) : name;
}

interface Props {
  player: Person;
  /** For somebody who is away, or not meant just now. */
  dimmed?: boolean;
  class?: string;
  children?: ComponentChildren;
}

export function PlayerChip({ player, dimmed, class: extra, children }: Props) {
  return (
    <span class={classes("player-chip", (dimmed || player.offline) && "player-chip-dimmed", extra)}>
      <Token badge={player.badge} />
      <bdi class="player-chip-name">{player.name}</bdi>
      {player.bot && <BotMark strength={player.bot} />}
      {player.offline && <Mark icon="offline" label={t("offline")} />}
      {children}
    </span>
  );
}

function BotMark({ strength }: { strength: Strength }) {
  const label = { easy: t("easy bot"), medium: t("medium bot"), hard: t("hard bot") }[strength];
  return <Mark icon="bot" label={label} />;
}

function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="player-chip-mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}
