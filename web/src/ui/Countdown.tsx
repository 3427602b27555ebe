/** The time left on the room's clock, at a fixed width. Empty while there is no timer. */
import { useEffect, useState } from "preact/hooks";
import { clock, secondsLeft } from "../net/clock";
import { classes } from "./classes";
import { playTableSound } from "./sound";
import { t } from "./text";
import "./Countdown.css";

const URGENT_SECONDS = 5;
/** A shorter timer would tick for much of its time, or over Figurata's count. */
const TICKS_FROM_TOTAL = 25;

function digits(seconds: number): string {
  if (seconds < 100) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Whole seconds left, or null. The component redraws as each one passes, and not in between. */
export function useSecondsLeft(): number | null {
  const [, redraw] = useState({});
  const left = secondsLeft();
  useEffect(() => {
    const now = secondsLeft();
    if (!left || now === null || !clock.peek().running) return;
    const timer = setTimeout(() => redraw({}), (now - Math.ceil(left) + 1) * 1000);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left);
}

export function Countdown() {
  const left = useSecondsLeft();
  const { total, running } = clock.value;
  const ticks = running && !!left && left <= URGENT_SECONDS && (total ?? 0) >= TICKS_FROM_TOTAL;
  useEffect(() => {
    if (ticks) playTableSound("tick", URGENT_SECONDS - left);
  }, [ticks, left]);
  if (left === null || !total) return <span class="countdown" />;
  return (
    <span
      class={classes("countdown", left <= URGENT_SECONDS && "countdown-urgent")}
      role="timer"
      aria-label={t("Time left")}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle class="countdown-face" cx="12" cy="12" r="12" />
        <circle
          class="countdown-slice"
          cx="12"
          cy="12"
          r="5"
          pathLength={1}
          stroke-dasharray={`${Math.min(1, left / total)} 1`}
        />
      </svg>
      {digits(left)}
    </span>
  );
}
