import { useEffect, useRef, useState } from "preact/hooks";
import { buzz, mediaQuery } from "../../ui/device";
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

const likelyKeyboard = mediaQuery("(any-pointer: fine), (pointer: none)");

/** Gives the keyboard's focus to what `selector` finds, when the screen that had it has gone. */
export function useSpareFocus<T extends HTMLElement>(selector: string, wanted: boolean) {
  const parent = useRef<T>(null);
  useEffect(() => {
    if (wanted && likelyKeyboard.peek() && document.activeElement === document.body)
      parent.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [wanted]);
  return parent;
}
