/** Plays the synthesised cues, and speaks. `playSound` is for this player; `playTableSound` is for everybody. */
import { computed, signal } from "@preact/signals";
import { view } from "../net/room";
import type { Cue } from "./cues";
import { isTableScreen } from "./device";
import { preference } from "./preference";
import { playCue } from "./synth";
import { locale } from "./text";

export const sound = preference("sound", ["on", "off"], "on");

/** Browsers keep a page silent until its first tap or key. */
export const soundUnlocked = signal(false);

/** Whether this device makes the table's sounds: one does when all are together, and each when apart. */
export const audible = computed(() => {
  const room = view.value;
  if (!room?.settings.together) return true;
  return room.you ? room.screens === 0 && room.you.id === room.host : isTableScreen.value;
});

let context: AudioContext | undefined;

/** Call once. It goes on listening, because iOS suspends the sound whenever the phone is locked. */
export function unlockSoundOnTap(): void {
  const unlock = () => {
    // The end of a scroll unlocks nothing, so speech is tried for as long as the sound is still locked.
    if (context?.state !== "running") window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    soundUnlocked.value = true;
    if (window.AudioContext) context ??= new AudioContext();
    resume();
  };
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden || resume());
}

function resume(): void {
  if (context?.state !== "running") context?.resume().catch(() => undefined);
}

/** `semitones` raises the cue, for a run of points or a count that climbs. */
export function playSound(cue: Cue, semitones = 0): void {
  if (sound.peek() === "off" || context?.state !== "running") return;
  playCue(context, cue, semitones);
}

export function playTableSound(cue: Cue, semitones = 0): void {
  if (audible.peek()) playSound(cue, semitones);
}

/** Says it for the table, and tells whether it could. A remote voice would send the text elsewhere. */
export function speak(text: string): boolean {
  if (sound.peek() === "off" || !audible.peek() || !soundUnlocked.peek()) return false;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith(locale.peek()),
  );
  const voice = voices.find((candidate) => candidate.default) ?? voices[0];
  if (!voice) return false;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  return true;
}
