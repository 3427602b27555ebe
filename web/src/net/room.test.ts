import { afterEach, beforeEach, expect, test, vi } from "vitest";

const line = vi.hoisted(() => ({ listener: null, sent: [] }));

vi.mock("./tokens", () => ({
  tokenFor: () => null,
  keepToken() {},
  browserSecret: () => "browser",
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

const { enterRoom, exitRoom, livePose, watchTable } = await import("./room");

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
