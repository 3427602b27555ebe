import { useState } from "preact/hooks";
import { canReadAloud } from "../../../ui/sound";
import type { AnyView } from "../selectors";

/**
 * Whether a tap on a word reads it aloud. A pick that was spoken would be no secret, so while picks are taken
 * the player switches between the two. Every shape starts with picking.
 */
export function useListening({ step, reveal }: AnyView) {
  const [switchedOnAt, setSwitchedOnAt] = useState<number | null>(null);
  const isOn = canReadAloud.value && (switchedOnAt === step || !!reveal);
  return {
    isOn,
    hasSwitch: canReadAloud.value && !reveal,
    toggle: () => setSwitchedOnAt(isOn ? null : step),
  };
}
