/**
 * The frame of every screen during play. Its parts keep their size whatever they hold, so nothing shifts.
 * Upright they stack; on a wide screen the task takes the left, at full height, and the rest the right.
 */
import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { gameStep } from "../net/room";
import { announce } from "./announce";
import { Countdown } from "./Countdown";
import { classes } from "./classes";
import { mediaQuery } from "./device";
import { ShellParts } from "./shellParts";
import "./PhoneScreen.css";

/** Whether the task stands beside the rest. The same query is in the style sheet. */
export const sideBySide = mediaQuery("(min-aspect-ratio: 5 / 4)");

interface Props {
  /** A few words for the top bar, such as "Round 1 of 3". */
  status?: ComponentChildren;
  /** What to do now, in two lines at most. Screen readers hear it when it changes. */
  prompt: string;
  /** The task, as one element. Its box is a size container, so `min(100cqw, 100cqh)` is the largest square. */
  children?: ComponentChildren;
  /** Goes between the task and the button when upright, and under the prompt when wide. */
  aside?: ComponentChildren;
  /** The main button, a row of buttons, or `<WaitingFor>`. Its room is kept when there is none. */
  action?: ComponentChildren;
  /** False hides the countdown, for a timer that nobody races. */
  countdown?: boolean;
  class?: string;
}

export function PhoneScreen({
  status,
  prompt,
  children,
  aside,
  action,
  countdown = true,
  class: extra,
}: Props) {
  const { menuButton, tools } = useContext(ShellParts);
  // In a new step the same button means something new, which the tap guard must know.
  const step = gameStep.value;
  useEffect(() => announce(prompt), [prompt]);
  return (
    <main class={classes("phone-screen", extra)}>
      <div class="phone-bar band">
        {menuButton}
        <div class="phone-status">{status}</div>
        <div class="phone-countdown">{countdown && <Countdown />}</div>
        {tools}
      </div>
      <h1
        class={classes(
          "phone-prompt",
          prompt.length > 56 && "phone-prompt-long",
          prompt.length < 20 && "phone-prompt-short",
        )}
      >
        {prompt}
      </h1>
      <div class="phone-task" data-step={step}>
        {children}
      </div>
      <div class="phone-aside" data-step={step}>
        {aside}
      </div>
      <div class="phone-action" data-step={step}>
        {action}
      </div>
    </main>
  );
}
