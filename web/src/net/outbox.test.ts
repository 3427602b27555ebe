import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { abandonAll, awaitsAnswer, post, resend, settle, slowActions } from "./outbox";

let sent = [];
const send = (message) => sent.push(message);
const pick = (slot) => post({ type: "pick", step: 1, slot }, send);

beforeEach(() => {
  sent = [];
  vi.useFakeTimers();
});
afterEach(() => {
  abandonAll();
  vi.useRealTimers();
});

test("trying again joins the first try, and is a new action once that is answered", async () => {
  const tries = [pick(1), pick(1), pick(1)];
  expect(sent).toHaveLength(1);
  settle(sent[0].id, null);
  expect(await Promise.all(tries)).toEqual([null, null, null]);
  pick(1);
  expect(sent).toHaveLength(2);
});

test("a change of mind and back is sent in order, and again under the same ids", () => {
  for (const slot of [1, 2, 1]) pick(slot);
  resend(send);
  expect(sent.map(({ action }) => action.slot)).toEqual([1, 2, 1, 1, 2, 1]);
  expect(sent.slice(3)).toEqual(sent.slice(0, 3));
});

test("an action counts as slow from half a second until its answer", () => {
  pick(1);
  expect([awaitsAnswer.value, slowActions.value]).toEqual([true, []]);
  vi.advanceTimersByTime(500);
  expect(slowActions.value).toEqual(["pick"]);
  settle(sent[0].id, null);
  expect([awaitsAnswer.value, slowActions.value]).toEqual([false, []]);
});
