/** What this browser has guessed along in one game. The server keeps neither a watcher's guesses nor their score. */
import { recall, remember } from "../browser/storage";
import type { AudienceResult } from "../net/protocol";

export const STORAGE_KEY = "guess-logs";
const MOST_LOGS = 4;
/** Several times the results that a view has. */
const MOST_GUESSES = 32;

export interface OwnGuess {
  table: number;
  step: number;
  choice: number;
}

export interface GuessLog {
  /** Names the game, and whose guesses these are. */
  id: string;
  /** The latest, oldest first. */
  guesses: (OwnGuess & { scored?: true })[];
  /** Of all the guesses whose answer is out. */
  right: number;
  wrong: number;
}

export function guessIn(log: GuessLog, table: number, step: number): GuessLog["guesses"][number] | undefined {
  return log.guesses.find((guess) => guess.table === table && guess.step === step);
}

/** It replaces an earlier guess of its step, unless that has been scored. */
export function withGuess(log: GuessLog, guess: OwnGuess): GuessLog {
  const earlier = guessIn(log, guess.table, guess.step);
  if (earlier?.scored || earlier?.choice === guess.choice) return log;
  return { ...log, guesses: [...log.guesses.filter((each) => each !== earlier), guess].slice(-MOST_GUESSES) };
}

/** Scores the guesses that one table's results answer, each only once. */
export function withResults(log: GuessLog, table: number, results: readonly AudienceResult[]): GuessLog {
  const due = results.flatMap(({ step, answer }) => {
    const guess = guessIn(log, table, step);
    return guess && !guess.scored ? [{ guess, isRight: guess.choice === answer }] : [];
  });
  if (due.length === 0) return log;
  const right = due.filter(({ isRight }) => isRight).length;
  return {
    ...log,
    guesses: log.guesses.map((each) =>
      due.some(({ guess }) => guess === each) ? { ...each, scored: true } : each,
    ),
    right: log.right + right,
    wrong: log.wrong + due.length - right,
  };
}

export function loadLog(id: string): GuessLog {
  return storedLogs().find((log) => log.id === id) ?? { id, guesses: [], right: 0, wrong: 0 };
}

export function saveLog(log: GuessLog): void {
  const others = storedLogs().filter(({ id }) => id !== log.id);
  remember(STORAGE_KEY, JSON.stringify([...others, log].slice(-MOST_LOGS)));
}

function storedLogs(): GuessLog[] {
  try {
    return JSON.parse(recall(STORAGE_KEY) ?? "[]").filter((log: GuessLog) => Array.isArray(log.guesses));
  } catch {
    return [];
  }
}
