import { afterEach, beforeEach, expect, test, vi } from "vitest";

const line = vi.hoisted(() => ({ listener: null, sent: [] }));

vi.mock("../net/socket", () => ({
  Socket: class {
    constructor(_, listener) {
      line.listener = listener;
    }
    send(message) {
      line.sent.push(message);
    }
    close() {}
    expectAnswer() {}
  },
}));
const stored = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => stored.get(key) ?? null,
  setItem: stored.set.bind(stored),
});
vi.stubGlobal("history", { state: null });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { baseURI: "http://party.test/", addEventListener() {}, querySelector() {} });

let room: typeof import("../net/room");
let audience: typeof import("./audience");

async function openPage(entry = { watch: true }) {
  room?.exitRoom(null);
  vi.resetModules();
  room = await import("../net/room");
  audience = await import("./audience");
  room.enterRoom("BFGHJ", entry);
}

function show(step, match = {}, you = null) {
  const whole = { number: 1, table: 0, choices: [1, 2, 3], audience: [], audience_results: [], ...match };
  const view = { code: "BFGHJ", owner: "ana", match: whole, game: { step }, you, clock: {} };
  line.listener.received({ type: "state", view });
}

function reveal(step, answer, match = {}) {
  show(step + 1, { audience_results: [{ step, revealed_in: step + 1, answer, counts: [[1, 1]] }], ...match });
}

async function guess(choice, reply = { type: "ack" }) {
  const answered = audience.guessAlong(choice);
  line.listener.received({ ...reply, id: line.sent.at(-1).id });
  await answered;
}

const sentGuesses = () => line.sent.flatMap(({ action }) => action ?? []);

async function reconnect(step, match) {
  line.listener.lost(true);
  line.sent = [];
  show(step, match);
  await Promise.resolve();
}

beforeEach(async () => {
  stored.clear();
  await openPage();
  show(4);
});
afterEach(() => room.exitRoom(null));

test("a watcher and a guest without a seat guess along, and nobody else", async () => {
  const guessesAs = (you) => {
    show(4, {}, you);
    return audience.guessesAlong.value;
  };
  expect([null, { role: "audience" }].map(guessesAs)).toEqual([true, true]);
  expect([{ role: "player" }, { role: "audience", device: {} }].map(guessesAs)).toEqual([false, false]);
  await openPage({ watch: true, screen: true });
  expect(guessesAs(null)).toBe(false);
});

test("a guess is the page's own only once the server has it", async () => {
  await guess(2, { type: "refused", code: "too_late" });
  expect(audience.ownGuess.value).toBeNull();
  void audience.guessAlong(3);
  expect([audience.sendingGuess.value, audience.ownGuess.value]).toEqual([3, null]);
  await guess(3);
  expect([audience.sendingGuess.value, audience.ownGuess.value]).toEqual([null, 3]);
});

test("the last guess of a step counts, and only once, through a reload too", async () => {
  await guess(1);
  await guess(2);
  await openPage();
  reveal(4, 2);
  reveal(4, 2);
  await openPage();
  reveal(4, 2);
  expect([audience.ownScore.value, audience.guessesScored.value]).toEqual([1, 1]);
  expect(audience.ownGuessFor(audience.resultOnShow.value)).toBe(2);
});

test("a wrong guess is scored as no point", async () => {
  await guess(1);
  reveal(4, 2);
  expect([audience.ownScore.value, audience.guessesScored.value]).toEqual([0, 1]);
});

test("another table's answer does not score a guess, and the next game starts at nothing", async () => {
  await guess(2);
  reveal(4, 2, { table: 1 });
  expect(audience.ownScore.value).toBe(0);
  reveal(4, 2);
  expect(audience.ownScore.value).toBe(1);
  reveal(4, 2, { number: 2 });
  expect(audience.ownScore.value).toBe(0);
});

test("a watcher who is back says this step's guess again, once the game runs", async () => {
  await guess(2);
  await reconnect(4, { paused: true });
  expect(sentGuesses()).toEqual([]);
  show(4);
  await Promise.resolve();
  expect(sentGuesses()).toEqual([{ type: "guess_along", table: 0, step: 4, choice: 2 }]);
});

test("a guess that is said again never overtakes a change of mind", async () => {
  await guess(2);
  void audience.guessAlong(3);
  await reconnect(4);
  expect(sentGuesses().map(({ choice }) => choice)).toEqual([3]);
});

test("what is stored stays small, and the score whole, however long somebody watches", async () => {
  for (let number = 1; number <= 10; number++)
    for (let step = 0; step < 100; step++) {
      show(step, { number });
      await guess(2);
      reveal(step, 2, { number });
    }
  expect(audience.ownScore.value).toBe(100);
  expect([...stored.values()].join().length).toBeLessThan(8000);
});

test("damaged storage is an empty score", async () => {
  stored.set("shapeparty:guess-logs", "[null");
  await openPage();
  show(4);
  expect(audience.ownScore.value).toBe(0);
});
