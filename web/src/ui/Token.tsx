/** A player's round token. It is 1.75em wide; size it with `font-size` or `--token-size`. */
import { badgeOnScreen } from "./appearance";
import { badgeSymbol } from "./badges";
import { classes } from "./classes";
import "./Token.css";

interface Props {
  badge: number;
  /** Give the player's name where it does not stand beside the token. */
  label?: string;
  class?: string;
}

export function Token({ badge, label, class: extra }: Props) {
  const { paper, ink } = badgeOnScreen(badge);
  return (
    <svg
      class={classes("token", extra)}
      style={{ "--token-paper": paper }}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <circle class="token-edge" cx="12.6" cy="13.4" r="12" />
      <circle cx="12" cy="12" r="12" fill={paper} />
      <path d={badgeSymbol(badge)} fill={ink} fill-rule="evenodd" />
    </svg>
  );
}
