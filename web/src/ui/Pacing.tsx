/** What every how-to shares: a beat that can be paused, and dots that show how far it has come. */
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./classes";
import { isTableScreen } from "./device";
import { t } from "./text";
import "./Pacing.css";

interface Pace {
  tick: number;
  held: boolean;
  toggle(): void;
}

export function usePace(tickMs: number): Pace {
  const [tick, setTick] = useState(0);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setInterval(() => setTick((before) => before + 1), tickMs);
    return () => clearInterval(timer);
  }, [held, tickMs]);
  return { tick, held, toggle: () => setHeld(!held) };
}

/** The pause button sits in the corner of the nearest positioned ancestor. */
export function Pacing({ pace, scenes, current }: { pace: Pace; scenes: number; current: number }) {
  return (
    <>
      <div class="pacing-dots" aria-hidden="true">
        {Array.from({ length: scenes }, (_, scene) => (
          <span key={scene} class={classes(scene === current && "pacing-current")} />
        ))}
      </div>
      {!isTableScreen.value && (
        <IconButton
          class="pacing-hold"
          kind="quiet"
          icon={pace.held ? "play" : "pause"}
          label={pace.held ? t("Play the animation") : t("Pause the animation")}
          onClick={pace.toggle}
        />
      )}
    </>
  );
}
