import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { patched } from "./patch";
import { Socket } from "./socket";

let lines = [];

class FakeLine {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    lines.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text).type);
  }
  close() {
    this.readyState = 3;
  }
  open() {
    this.readyState = 1;
    this.onopen();
    this.say("pong");
  }
  say(type) {
    this.onmessage({ data: JSON.stringify({ type }) });
  }
}

function connected() {
  const socket = new Socket("ws://party.test", { opened() {}, received() {}, lost() {} });
  lines[0].open();
  return socket;
}

beforeEach(() => {
  lines = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeLine);
});
afterEach(() => vi.useRealTimers());

test("a quiet line is pinged, and kept when it answers", () => {
  connected();
  vi.advanceTimersByTime(7000);
  expect(lines[0].sent).toEqual(["ping"]);
  lines[0].say("pong");
  vi.advanceTimersByTime(7000);
  expect(lines).toHaveLength(1);
});

test("a line that carries the server's beats is not pinged", () => {
  connected();
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(5500);
    lines[0].say("beat");
  }
  expect(lines.map((line) => line.sent)).toEqual([[]]);
});

test("a line that dies without closing is replaced", () => {
  connected();
  vi.advanceTimersByTime(9200);
  expect(lines.map((line) => line.readyState)).toEqual([3, 0]);
});

test("while an answer is owed, a dead line is given up within two seconds", () => {
  const socket = connected();
  socket.expectAnswer(true);
  vi.advanceTimersByTime(500);
  lines[0].say("pose");
  vi.advanceTimersByTime(2000);
  expect([lines[0].sent, lines[0].readyState]).toEqual([["ping"], 3]);
});

test("a line that is only slow is replaced once, and hurried again after a quick answer", () => {
  const socket = connected();
  const answerAfter = (ms) => {
    vi.advanceTimersByTime(ms);
    lines.at(-1).say("ack");
    socket.expectAnswer(false);
    socket.expectAnswer(true);
  };
  socket.expectAnswer(true);
  vi.advanceTimersByTime(2200);
  lines[1].open();
  for (const ms of [4000, 4000, 100]) answerAfter(ms);
  expect(lines.map((line) => line.readyState)).toEqual([3, 1]);
  vi.advanceTimersByTime(2000);
  expect(lines[1].readyState).toBe(3);
});

test("once the answer has come, the line may be quiet again", () => {
  const socket = connected();
  socket.expectAnswer(true);
  lines[0].say("ack");
  socket.expectAnswer(false);
  vi.advanceTimersByTime(5500);
  expect(lines[0].sent).toEqual([]);
});

test("on waking, a dead line is replaced within a second", () => {
  connected().wake();
  vi.advanceTimersByTime(1000);
  expect(lines).toHaveLength(2);
});

test("however long the server is away, it is tried at least every second and a half", () => {
  connected();
  for (let attempt = 1; attempt < 20; attempt++) {
    lines.at(-1).onclose();
    vi.advanceTimersByTime(1500);
    expect(lines).toHaveLength(attempt + 1);
  }
});

test("a listener can put off the next dial", () => {
  new Socket("ws://party.test", { opened() {}, received() {}, lost() {}, extraWaitMs: () => 5000 });
  lines[0].onclose();
  vi.advanceTimersByTime(5000);
  expect(lines).toHaveLength(1);
  vi.advanceTimersByTime(150);
  expect(lines).toHaveLength(2);
});

test("a socket that was closed on purpose stays closed", () => {
  const socket = connected();
  socket.close();
  socket.wake();
  vi.advanceTimersByTime(60_000);
  expect(lines).toHaveLength(1);
});

test("a patch leaves the old view alone and shares what did not change", () => {
  const view = { players: [{ name: "Ana" }], game: { scores: [0, 0] } };
  const next = patched(view, { BAB: 4 });
  expect([view.game.scores, next.game.scores]).toEqual([
    [0, 0],
    [0, 4],
  ]);
  expect(next.players).toBe(view.players);
});
