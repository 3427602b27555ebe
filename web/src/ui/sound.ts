/** Plays the synthesised cues, and speaks. `playSound` is for this player; `playTableSound` is for everybody. */
import { computed, signal } from "@preact/signals";
import { view } from "../net/room";
import type { Cue } from "./cues";
import { isTableScreen } from "./device";
import { preference } from "./preference";
import { playCue } from "./synth";
import { language, locale } from "./text";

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

/** Says it for the table, and tells whether it could. */
export function speak(text: string): boolean {
  if (sound.peek() === "off" || !audible.peek() || !soundUnlocked.peek()) return false;
  return say(text, locale.peek(), 1);
}

/** Most browsers find their voices only after the page has loaded. */
const voiceChanges = signal(0);
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = () => voiceChanges.value++;

/** A view's words are in the chosen language at once, while the page's texts may lag. */
export const canReadAloud = computed(() => {
  void voiceChanges.value;
  return sound.value === "on" && localVoice(language.value) !== undefined;
});

/** Says a word of the view on this device, for a player who has asked for it. */
export function readAloud(word: string, volume = 1): void {
  say(word, language.peek(), volume);
}

export function stopReading(): void {
  window.speechSynthesis?.cancel();
}

function say(text: string, code: string, volume: number): boolean {
  const voice = localVoice(code);
  if (!voice) return false;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

/** A remote voice would send the text elsewhere. */
function localVoice(code: string): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.startsWith(code),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}
