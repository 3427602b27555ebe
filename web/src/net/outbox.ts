// The actions that the server has yet to answer. They outlast a lost line, and are sent again under their ids.
import { computed, signal } from "@preact/signals";
import type { Act, Action, Refusal } from "./protocol";
import { randomId } from "./tokens";

/** A working line answers well within this. */
const SLOW_MS = 500;

interface Letter {
  id: string;
  action: Action;
  /** The companion whose action it is. */
  player: string | undefined;
  slow: boolean;
  answered: Promise<Refusal | null>;
  answer(refusal: Refusal | null): void;
}

const letters = signal<readonly Letter[]>([]);

export const awaitsAnswer = computed(() => letters.value.length > 0);

/** The types of the actions that have been under way for long enough to tell the player. */
export const slowActions = computed(() =>
  letters.value.flatMap(({ slow, action }) => (slow ? [action.type] : [])),
);

/** The same action again, while it is unanswered, is somebody trying again: it is not done twice. */
export function post(action: Action, send: (message: Act) => void, player?: string): Promise<Refusal | null> {
  // Only the latest of its type, since to pick 1, 2 and 1 again is a change of mind.
  const earlier = letters.peek().findLast((letter) => letter.action.type === action.type);
  const isSameSender = earlier?.player === player;
  if (earlier && isSameSender && JSON.stringify(earlier.action) === JSON.stringify(action))
    return earlier.answered;

  const id = randomId(6);
  const timer = setTimeout(() => {
    letters.value = letters.peek().map((letter) => (letter.id === id ? { ...letter, slow: true } : letter));
  }, SLOW_MS);
  let answer: Letter["answer"] = () => {};
  const answered = new Promise<Refusal | null>((resolve) => {
    answer = (refusal) => {
      clearTimeout(timer);
      resolve(refusal);
    };
  });
  send({ type: "act", id, action, player });
  letters.value = [...letters.peek(), { id, action, player, slow: false, answered, answer }];
  return answered;
}

export function resend(send: (message: Act) => void): void {
  for (const { id, action, player } of letters.peek()) send({ type: "act", id, action, player });
}

export function settle(id: string, refusal: Refusal | null): void {
  const letter = letters.peek().find((each) => each.id === id);
  letters.value = letters.peek().filter((each) => each !== letter);
  letter?.answer(refusal);
}

export function abandonAll(): void {
  for (const { id } of letters.peek()) settle(id, { type: "refused", id, code: "out", message: "" });
}
