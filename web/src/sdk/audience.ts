/** Guessing along, for a watcher and for a guest without a seat alike, and how the whole audience guessed. */
import { batch, computed, effect, signal } from "@preact/signals";
import { onRemembered } from "../browser/storage";
import type { AudienceResult, Refusal } from "../net/protocol";
import { act, gameStep, isWatcher, status, view } from "../net/room";
import {
  type GuessLog,
  guessIn,
  loadLog,
  type OwnGuess,
  STORAGE_KEY,
  saveLog,
  withGuess,
  withResults,
} from "./guessLog";

const match = computed(() => view.value?.match ?? null);
const table = computed(() => match.value?.table ?? 0);

/** Not on a shared device, where the players would see the guess. */
export const guessesAlong = computed(() => {
  const you = view.value?.you;
  return you ? you.role === "audience" && !you.device : isWatcher.value;
});

/** What this page may guess now. */
export const choicesAlong = computed<readonly number[]>(() =>
  guessesAlong.value ? (match.value?.choices ?? []) : [],
);

/** Whether a screen should keep room for the audience's guesses. */
export const hasAudience = computed(() =>
  Boolean(view.value?.watchers || match.value?.audience_results.length),
);

// The owner tells a room from an earlier one with the same code.
const logId = computed(() => {
  const { code, owner, you } = view.value ?? {};
  return [code, owner, match.value?.number, you?.id].join(" ");
});
const saves = signal(0);
const log = computed(() => {
  void saves.value;
  return loadLog(logId.value);
});
const unanswered = signal<OwnGuess | null>(null);

/** This step's guess, once the server has it. */
export const ownGuess = computed(() => {
  const you = view.value?.you;
  return you ? you.guess : (guessIn(log.value, table.value, gameStep.value ?? -1)?.choice ?? null);
});

/** This step's guess, while it is on its way. */
export const sendingGuess = computed(() => {
  const guess = unanswered.value;
  return guess?.table === table.value && guess.step === gameStep.value ? guess.choice : null;
});

/** In this game. Null for a page that does not guess along. */
export const ownScore = computed(() => {
  if (!guessesAlong.value) return null;
  const you = view.value?.you;
  return you ? (match.value?.audience.find(({ player }) => player === you.id)?.score ?? 0) : log.value.right;
});

/** How many of this page's guesses in this game have had their answer. */
export const guessesScored = computed(() => log.value.right + log.value.wrong);

/** How the audience guessed what this step reveals. Null if nobody did. */
export const resultOnShow = computed(
  () => match.value?.audience_results.findLast(({ revealed_in }) => revealed_in === gameStep.value) ?? null,
);

/** The same, by the step in which they guessed. Only the last few are known. */
export function resultOf(step: number): AudienceResult | null {
  return match.value?.audience_results.find((result) => result.step === step) ?? null;
}

/** What this page guessed for a result. It was right if that is the result's `answer`. */
export function ownGuessFor(result: AudienceResult | null): number | null {
  if (!result || !guessesAlong.value) return null;
  return guessIn(log.value, table.value, result.step)?.choice ?? null;
}

/** For the step on show. A later guess in the same step replaces it. */
export async function guessAlong(choice: number): Promise<Refusal | null> {
  const id = logId.peek();
  const guess = { table: table.peek(), step: gameStep.peek() ?? -1, choice };
  unanswered.value = guess;
  const refusal = await act({ type: "guess_along", ...guess });
  batch(() => {
    if (!refusal) change(id, (before) => withGuess(before, guess));
    if (unanswered.peek() === guess) unanswered.value = null;
  });
  return refusal;
}

/** It starts from what is stored, since another tab may have got there first. */
function change(id: string, edit: (log: GuessLog) => GuessLog): void {
  const before = loadLog(id);
  const after = edit(before);
  if (after !== before) saveLog(after);
  saves.value = saves.peek() + 1;
}

onRemembered(STORAGE_KEY, () => saves.value++);

effect(() => {
  const score = (before: GuessLog) => withResults(before, table.value, match.value?.audience_results ?? []);
  if (guessesAlong.value && score(log.value) !== log.value) change(logId.value, score);
});

// A server that has restarted has forgotten the watchers' guesses.
let mayBeForgotten = false;
effect(() => {
  if (status.value !== "live") mayBeForgotten = true;
  else if (isWatcher.value && !match.value?.paused && mayBeForgotten) {
    mayBeForgotten = false;
    queueMicrotask(guessAgain);
  }
});

function guessAgain(): void {
  const choice = ownGuess.peek();
  if (choice === null || sendingGuess.peek() !== null || !choicesAlong.peek().includes(choice)) return;
  void act({ type: "guess_along", table: table.peek(), step: gameStep.peek() ?? -1, choice });
}
