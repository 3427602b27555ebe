// This page's place in a room: the view as a signal, and actions that are resent until they are answered.
import { batch, computed, effect, signal } from "@preact/signals";
import { language } from "../ui/text";
import { setClock } from "./clock";
import { appUrl, lookUpRoom } from "./http";
import { patched } from "./patch";
import type {
  Action,
  BotStumped,
  Emote,
  GameMove,
  Hello,
  Pose,
  PoseFrame,
  Reaction,
  Refusal,
  SeatHolder,
  ServerMessage,
  View,
} from "./protocol";
import { Socket } from "./socket";
import { keepToken, randomId, tokenFor } from "./tokens";

export const view = signal<View | null>(null);
/** `lost` mends itself; `out` lasts until `enterRoom`. */
export const status = signal<"out" | "connecting" | "live" | "lost">("out");
/** Why the page is out: `name_taken`, `room_locked`, `room_full`, `no_such_room`, `removed`, `left`, `bad_token`… */
export const shutOut = signal<Pick<Refusal, "code" | "message"> | null>(null);
/** The latest refusal of an action, for the shell to show. */
export const refusal = signal<Refusal | null>(null);
/** The server has been upgraded under this page, which should be reloaded. */
export const outdated = signal(false);
export const reaction = signal<Reaction | null>(null);
export const stumped = signal<BotStumped | null>(null);

/** Who holds each seat of the game on show. */
export const seats = computed<SeatHolder[]>(() => {
  const match = view.value?.match;
  return match?.tables[match.table]?.seats ?? [];
});
export const isHost = computed(() => !!view.value?.you && view.value.you.id === view.value.host);

const frame = signal<PoseFrame | null>(null);
/** The presenter's newest frame in this step. Their own page does not get it back. */
export const livePose = computed<Pose | null>(() =>
  frame.value && frame.value.step === view.value?.game?.step ? frame.value.pose : null,
);

/** With neither a name nor `watch`, the page comes back by its token. */
export type Entry = Pick<Hello, "name" | "watch" | "screen">;

let socket: Socket | null = null;
let chosenTable: number | null = null;
const unanswered = new Map<string, { action: Action; answer(refusal: Refusal | null): void }>();

export function enterRoom(code: string, entry: Entry = {}): void {
  exitRoom(null);
  status.value = "connecting";
  const nonce = randomId(18);
  let token = entry.watch ? null : tokenFor(code);
  let name = entry.name;
  const line: Socket = new Socket(appUrl(`rooms/${code}/ws`).replace(/^http/, "ws"), {
    opened: () =>
      line.send({ type: "hello", ...entry, name, token, nonce, language: language.peek(), beats: true }),
    received(message) {
      if (message.type === "welcome" && message.token) {
        token = message.token;
        // Saying it again would make a player of an owner who has since chosen only to host.
        name = undefined;
        keepToken(code, token);
      }
      if (message.type === "refused" && ["bad_token", "removed"].includes(message.code))
        keepToken(code, null);
      receive(message);
    },
    async lost(reached) {
      status.value = view.peek() ? "lost" : "connecting";
      if (reached) return;
      // A browser does not say why a socket was refused, but a plain request does.
      const answer = await lookUpRoom(code);
      if (socket === line && !answer.ok && FINAL.includes(answer.code)) exitRoom(answer);
    },
  });
  socket = line;
}

/** Closes this page's socket. The player keeps their place: to give it up, `act({ type: "leave" })`. */
export function exitRoom(why: Pick<Refusal, "code" | "message"> | null): void {
  socket?.close();
  socket = null;
  chosenTable = null;
  for (const [id, { answer }] of unanswered) answer({ type: "refused", id, code: "out", message: "" });
  unanswered.clear();
  batch(() => {
    view.value = null;
    status.value = "out";
    shutOut.value = why;
  });
}

/** Resolves once the view shows the action's effect, or with the refusal. */
export function act(action: Action): Promise<Refusal | null> {
  const id = randomId(6);
  if (status.peek() === "live") socket?.send({ type: "act", id, action });
  return new Promise((answer) => unanswered.set(id, { action, answer }));
}

type WithoutStep<T> = T extends unknown ? Omit<T, "step"> : never;

/** A move in the step that is on the screen. */
export function play(move: WithoutStep<GameMove>): Promise<Refusal | null> {
  return act({ ...move, step: view.peek()?.game?.step ?? -1 });
}

/** Send at most 20 a second, and repeat a still pose now and then: a frame may be dropped. */
export function sendPose(pose: Pose): void {
  const step = view.peek()?.game?.step;
  if (step !== undefined && status.peek() === "live" && !socket?.congested)
    socket?.send({ type: "pose", step, pose });
}

export function react(emote: Emote): void {
  if (status.peek() === "live") socket?.send({ type: "react", emote });
}

/** Shows another of several tables; null goes back to one's own. */
export function watchTable(table: number | null): void {
  chosenTable = table;
  sendPreferences();
}

const FINAL = ["no_such_room", "room_unreadable"];
const PASSING = ["slow_down", "store_failed"];
const ENDING = ["removed", "left"];

function receive(message: ServerMessage): void {
  switch (message.type) {
    case "welcome": {
      const build = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
      outdated.value = build !== undefined && build !== message.build;
      break;
    }
    case "state":
      // It may be of another table, whose steps have the same numbers. The pose on show follows it.
      frame.value = null;
      show(message.view);
      break;
    case "patch":
      show(patched(view.peek() as View, message.changes));
      break;
    case "ack":
      answer(message.id, null);
      break;
    case "refused":
      refuse(message);
      break;
    case "pose":
      frame.value = message;
      break;
    case "reaction":
      reaction.value = message;
      break;
    case "stumped":
      stumped.value = message;
      break;
  }
}

function show(next: View): void {
  const wasLive = status.peek() === "live";
  batch(() => {
    if (next.clock !== view.peek()?.clock) setClock(next.clock);
    // As on the server, the choice of a table lasts for one game.
    if (!next.match || (view.peek()?.match?.over && !next.match.over)) chosenTable = null;
    view.value = next;
    status.value = "live";
  });
  if (wasLive) return;
  if (chosenTable !== null) sendPreferences();
  for (const [id, { action }] of unanswered) socket?.send({ type: "act", id, action });
}

function refuse(message: Refusal): void {
  if (message.id !== null) {
    refusal.value = message;
    answer(message.id, message);
    return;
  }
  const helloFailed = status.peek() !== "live";
  // A page that was in the room keeps dialling through a passing trouble.
  const willMend = status.peek() === "lost" && PASSING.includes(message.code);
  if (ENDING.includes(message.code) || (helloFailed && !willMend)) exitRoom(message);
}

function answer(id: string, refused: Refusal | null): void {
  unanswered.get(id)?.answer(refused);
  unanswered.delete(id);
}

function sendPreferences(): void {
  const preferences = { language: language.value, table: chosenTable };
  if (status.peek() === "live") socket?.send({ type: "prefer", ...preferences });
}

effect(sendPreferences);
for (const event of ["online", "pageshow", "focus"]) addEventListener(event, () => socket?.wake());
document.addEventListener("visibilitychange", () => document.hidden || socket?.wake());
