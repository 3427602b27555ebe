import { useEffect, useState } from "preact/hooks";
import { buzz } from "../../ui/device";
import { playSound } from "../../ui/sound";

/** How many of these moments, in seconds, have passed since `scene` last changed. */
export function useBeat(moments: readonly number[], scene: unknown): number {
  const [reached, setReached] = useState({ scene, beat: 0 });
  useEffect(() => {
    const timers = moments.map((seconds, index) =>
      setTimeout(() => setReached({ scene, beat: index + 1 }), seconds * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [scene]);
  return reached.scene === scene ? reached.beat : 0;
}

/** Calls the player to their phone, once for each `reason`. Null is no reason. */
export function useSummons(reason: string | number | null): void {
  useEffect(() => {
    if (reason === null) return;
    buzz();
    playSound("turn");
  }, [reason]);
}
