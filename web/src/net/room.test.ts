import { afterEach, beforeEach, expect, test, vi } from "vitest";

const line = vi.hoisted(() => ({ listener: null, sent: [] }));

vi.mock("./tokens", () => ({
  tokenFor: () => null,
  keepToken() {},
  browserSecret: () => "browser",
  screenNonce: () => "screen",
  randomId: () => "random",
}));
vi.mock("./socket", () => ({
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
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { baseURI: "http://party.test/", addEventListener() {}, querySelector() {} });

const { act, enterRoom, exitRoom, livePose, view, watchTable } = await import("./room");

function show(match) {
  line.listener.received({ type: "state", view: { match, game: { step: 0 }, clock: {} } });
}

beforeEach(() => {
  enterRoom("BFGHJ", { name: "Ana" });
  line.listener.received({ type: "welcome", token: "secret" });
  show({ over: false });
  line.sent = [];
});
afterEach(() => exitRoom(null));

test("a page that dials again says its token, and not its name", () => {
  line.listener.opened();
  expect(line.sent.map(({ name, token }) => [name, token])).toEqual([[undefined, "secret"]]);
});

test("a table chosen in the last game is not asked for again", () => {
  watchTable(1);
  show({ over: true });
  show({ over: false });
  line.sent = [];
  line.listener.lost(true);
  show({ over: false });
  expect(line.sent.filter(({ table }) => table === 1)).toEqual([]);
});

test("one table's pose is not shown at another", () => {
  line.listener.received({ type: "pose", step: 0, pose: "arms up" });
  expect(livePose.value).toBe("arms up");
  show({ over: false });
  expect(livePose.value).toBeNull();
});

/** The longest extra wait after each of ten failed dials, and how often the page asked why. */
function failTenDials(entry, watchers) {
  const fetch = vi.fn(() => new Promise(() => {}));
  vi.stubGlobal("fetch", fetch);
  vi.spyOn(Math, "random").mockReturnValue(1);
  enterRoom("BFGHJ", entry);
  line.listener.received({ type: "state", view: { watchers, clock: {} } });
  const waits = Array.from({ length: 10 }, () => {
    const wait = line.listener.extraWaitMs();
    void line.listener.lost(false);
    return wait;
  });
  return { waits, asked: fetch.mock.calls.length };
}

test("a watcher among ten thousand waits longer after each failure, and seldom asks why", () => {
  const { waits, asked } = failTenDials({ watch: true }, 10_000);
  expect([waits.slice(0, 4), asked]).toEqual([[5000, 10_000, 20_000, 20_000], 2]);
  line.listener.received({ type: "state", view: { watchers: 10_000, clock: {} } });
  expect(line.listener.extraWaitMs()).toBe(5000);
});

test("a watcher among a few hardly waits", () => {
  const { waits, asked } = failTenDials({ watch: true }, 10);
  expect([Math.max(...waits), asked]).toEqual([20, 10]);
});

test.each([{ name: "Ana" }, { watch: true, screen: true }])("%o does not wait for the audience", (entry) => {
  const { waits, asked } = failTenDials(entry, 10_000);
  expect([Math.max(...waits), asked]).toEqual([0, 10]);
});

test("a patch that carries an action's id shows its effect and answers it", async () => {
  const answer = act({ type: "finish_early" });
  line.listener.received([2, { AA: true }, line.sent[0].id]);
  expect([await answer, view.value.match.over]).toEqual([null, true]);
});
