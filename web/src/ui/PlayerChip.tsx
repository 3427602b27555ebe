/** A player's token and name on one line. Children, such as a score, go after the name. */
import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Token } from "./Token";
import "./PlayerChip.css";

/** Both a view's `Player` and its `SeatHolder` fit. */
export interface Person {
  readonly name: string;
  readonly badge: number;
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
    <span class={classes("player-chip", dimmed && "player-chip-dimmed", extra)}>
      <Token badge={player.badge} />
      <bdi class="player-chip-name">{player.name}</bdi>
      {children}
    </span>
  );
}
