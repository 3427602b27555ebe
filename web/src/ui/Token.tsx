/** A player's round token. It is 1.75em wide; size it with `font-size` or `--token-size`. */
import { badgeColour, badgeInk, badgeSymbol } from "./badges";
import { classes } from "./classes";
import "./Token.css";

interface Props {
  badge: number;
  /** Give the player's name where it does not stand beside the token. */
  label?: string;
  class?: string;
}

export function Token({ badge, label, class: extra }: Props) {
  return (
    <svg
      class={classes("token", extra)}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <circle class="token-edge" cx="12.6" cy="13.4" r="12" />
      <circle cx="12" cy="12" r="12" fill={badgeColour(badge)} />
      <path d={badgeSymbol(badge)} fill={badgeInk(badge)} fill-rule="evenodd" />
    </svg>
  );
}
