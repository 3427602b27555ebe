/** The frame of every screen on the TV, which is 60 × 33.75 rem. Keep text at 1 rem or more. */
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { announce } from "./announce";
import { Countdown } from "./Countdown";
import { classes } from "./classes";
import { ShellParts } from "./shellParts";
import "./TableScreen.css";

interface Props {
  /** A few words above the headline, such as "Round 1 of 3". */
  status?: ComponentChildren;
  /** What is happening, in one line. */
  headline: string;
  /** The stage. Its box is a size container, so `min(100cqw, 100cqh)` is the largest square. */
  children?: ComponentChildren;
  /** A column on the right, for scores: 15 rem wide unless `--side-width` is set, and a size container. */
  side?: ComponentChildren;
  /** One line under the stage, for `<WaitingFor>`. */
  footer?: ComponentChildren;
  /** False hides the countdown, for a timer that nobody races. */
  countdown?: boolean;
  class?: string;
}

export function TableScreen({
  status,
  headline,
  children,
  side,
  footer,
  countdown = true,
  class: extra,
}: Props) {
  const { menuButton, corner } = useContext(ShellParts);
  useEffect(() => announce(headline), [headline]);
  return (
    <main class={classes("table-screen", extra)}>
      <div class="table-head band">
        <div class="table-titles">
          <div class="table-status">{status}</div>
          <h1
            class={classes(
              "table-headline",
              headline.length > 44 && "table-headline-long",
              headline.length > 64 && "table-headline-longest",
            )}
          >
            {headline}
          </h1>
        </div>
        {countdown && <Countdown />}
      </div>
      <div class="table-body">
        <div class="table-stage">{children}</div>
        {side && <div class="table-side">{side}</div>}
      </div>
      <div class="table-foot">
        <div class="table-footer">{footer}</div>
        {corner}
        {menuButton}
      </div>
    </main>
  );
}
