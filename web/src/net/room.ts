// This page's place in a room: the view as a signal, and actions that are resent until they are answered.
import { batch, computed, effect, signal } from "@preact/signals";
import { setClock } from "./clock";
import { asksWhy, CROWD, crowdWaitMs } from "./crowd";
import { appUrl, whyNoSocket } from "./http";
import { answerLanguage } from "./language";
import { abandonAll, awaitsAnswer, post, resend, settle } from "./outbox";
import { type CompactPatch, patched } from "./patch";
import type {
  BotStumped,
  ClientMessage,
  Emote,
  Hello,
  Link,
  Move,
  Pose,
  PoseFrame,
  Ready,
  Refusal,
  RoomAction,
  SeatHolder,
  Sent,
  ServerMessage,
  View,
} from "./protocol";
import { Socket } from "./socket";
import { browserSecret, keepToken, randomId, screenNonce, tokenFor } from "./tokens";

export const view = signal<View | null>(null);
/** `lost` mends itself; `out` lasts until `enterRoom`. */
export const status = signal<"out" | "connecting" | "live" | "lost">("out");
/** The page is in the audience without a name. A table screen is not. */
export const isWatcher = signal(false);
/** How many watch with this page. It is 0 for a player and a table screen, who never hold back. */
const fellowWatchers = computed(() => (isWatcher.value ? (view.value?.watchers ?? 0) : 0));
/** Whatever this page asks of the server by itself, hundreds ask at the same moment. */
export const isInCrowd = computed(() => fellowWatchers.value > CROWD);
/** Why the page is out: `name_taken`, `room_locked`, `room_full`, `no_such_room`, `removed`, `left`, `bad_token`… */
export const shutOut = signal<Pick<Refusal, "code" | "message"> | null>(null);
/** Why no socket opens although the server answers, such as a proxy in the way. */
export const connectionProblem = signal<string | null>(null);
/** The latest refusal of an action, for the shell to show. */
export const refusal = signal<Refusal | null>(null);
/** The server has been upgraded under this page, which should be reloaded. */
export const outdated = signal(false);
export const reaction = signal<Sent | null>(null);
export const stumped = signal<BotStumped | null>(null);
/** The latest word that the address for invitations has changed. */
export const linkNews = signal<Link | null>(null);

/** `offline` marks a person in a running game whose connection is down, and for whom no bot plays. */
export type Seated = SeatHolder & { offline?: boolean };

/** Who holds each seat, by table. */
export const seatsByTable = computed<Seated[][]>(() => {
  const { match, players = [] } = view.value ?? {};
  const gone = players.filter(({ connected }) => !connected).map(({ id }) => id);
  return (match?.tables ?? []).map(({ seats, winners }) =>
    seats.map((holder) =>
      gone.includes(holder.player) && !holder.bot && !winners.length ? { ...holder, offline: true } : holder,
    ),
  );
});
/** Who holds each seat of the game on show. */
export const seats = computed(() => seatsByTable.value[view.value?.match?.table ?? 0] ?? []);
const NOBODY: Seated = { player: "", name: "", badge: 0, bot: null, away: true, skipped: null };
export const holder = (seat: number): Seated => seats.value[seat] ?? NOBODY;
/** Whose secrets this page has. On a shared device that is whoever holds it. */
export const ownSeat = computed<Seated | undefined>(() => seats.value[view.value?.you?.seat ?? -1]);
export const gameStep = computed(() => view.value?.game?.step);
/** The host has stopped waiting for this page's player in this step. */
export const isSkipped = computed(() => {
  const own = ownSeat.value;
  return own !== undefined && own.skipped === gameStep.value;
});
export const isHost = computed(() => !!view.value?.you && view.value.you.id === view.value.host);

const frame = signal<PoseFrame | null>(null);
/** The presenter's newest frame in this step. Their own page does not get it back from the server. */
export const livePose = computed<Pose | null>(() =>
  frame.value && frame.value.step === view.value?.game?.step ? frame.value.pose : null,
);

/** With neither a name nor `watch`, the page comes back by its token. */
export type Entry = Pick<Hello, "name" | "watch" | "screen">;

let socket: Socket | null = null;
let chosenTable: number | null = null;

export function enterRoom(code: string, entry: Entry = {}): void {
  exitRoom(null);
  status.value = "connecting";
  isWatcher.value = Boolean(entry.watch && !entry.screen);
  const nonce = entry.screen ? screenNonce() : randomId(18);
  // The host's token gets a table screen into a locked room.
  let token = isWatcher.peek() ? null : tokenFor(code);
  let name = entry.name;
  let failures = 0;
  let losses = 0;
  const connection: Socket = new Socket(appUrl(`rooms/${code}/ws`).replace(/^http/, "ws"), {
    opened() {
      failures = 0;
      connectionProblem.value = null;
      connection.send({
        type: "hello",
        ...entry,
        name,
        token,
        nonce,
        browser: browserSecret(),
        language: answerLanguage.peek(),
        beats: true,
        compact: true,
      });
    },
    received(message) {
      if (Array.isArray(message)) return receivePatch(message);
      if (message.type === "welcome" && message.token) {
        token = message.token;
        // Saying it again would make a player of an owner who has since chosen only to host.
        name = undefined;
        keepToken(code, token);
      }
      if (message.type === "state") losses = 0;
      const isVoid = message.type === "refused" && VOIDING.includes(message.code);
      // Another tab may have got a new one meanwhile.
      if (isVoid && tokenFor(code) === token) keepToken(code, null);
      receive(message);
    },
    extraWaitMs: () => crowdWaitMs(fellowWatchers.peek(), losses),
    async lost(reached) {
      losses++;
      status.value = view.peek() ? "lost" : "connecting";
      if (reached || !asksWhy(fellowWatchers.peek(), losses)) return;
      const why = await whyNoSocket(code);
      if (socket !== connection || status.peek() === "live") return;
      if (FINAL.includes(why.code)) return exitRoom(why);
      failures = why.message ? failures + 1 : 0;
      connectionProblem.value = failures >= FAILURES_TO_BLAME ? why.message : null;
    },
  });
  socket = connection;
}

/** Closes this page's socket. The player keeps their place: to give it up, `act({ type: "leave" })`. */
export function exitRoom(why: Pick<Refusal, "code" | "message"> | null): void {
  socket?.close();
  socket = null;
  chosenTable = null;
  abandonAll();
  batch(() => {
    view.value = null;
    status.value = "out";
    isWatcher.value = false;
    shutOut.value = why;
    connectionProblem.value = null;
  });
}

/** Resolves once the view shows the action's effect, or with the refusal. A game names its move: `act<Guess>(…)`. */
export function act<M extends Move = never>(action: RoomAction | NoInfer<M>): Promise<Refusal | null> {
  const isMove = "step" in action && !("type" in action && action.type === "skip");
  return actAs<M>(isMove ? ownSeat.peek()?.player : undefined, action);
}

/** For one of the people on this device. A late or resent action then never counts for the next to hold it. */
export function actAs<M extends Move = never>(
  player: string | undefined,
  action: RoomAction | NoInfer<M>,
): Promise<Refusal | null> {
  return post(action, sendIfLive, player === view.peek()?.you?.id ? undefined : player);
}

/** For an owner who only hosts. That is often a teacher, whose pupils should not take over. */
export function allowNoStandIn(): Promise<Refusal | null> {
  return act({ type: "configure", stand_in: false });
}

/** Resolves with the first view, from now on, of which that holds. */
export function viewWhen(holds: (view: View) => boolean): Promise<View> {
  return new Promise((resolve) => {
    const stop = view.subscribe((now) => {
      if (!now || !holds(now)) return;
      queueMicrotask(() => stop());
      resolve(now);
    });
  });
}

export type WithoutStep<T> = T extends unknown ? Omit<T, "step"> : never;

/** A move in the step that is on the screen, such as `play<Guess>({ type: "guess", number })`. */
export function play<M extends Move = Ready>(move: WithoutStep<NoInfer<M>>): Promise<Refusal | null> {
  return act<Move>({ ...move, step: view.peek()?.game?.step ?? -1 });
}

/** Send at most 20 a second, and repeat a still pose now and then: a frame may be dropped. */
export function sendPose(pose: Pose): void {
  const step = view.peek()?.game?.step;
  if (step === undefined || status.peek() !== "live" || socket?.congested) return;
  socket?.send({ type: "pose", step, pose });
  // The others on a shared device look at it once they have the device.
  if (view.peek()?.you?.device) frame.value = { type: "pose", step, pose };
}

export function react(emote: Emote): void {
  sendIfLive({ type: "react", emote });
}

/** Shows another of several tables; null goes back to one's own. */
export function watchTable(table: number | null): void {
  chosenTable = table;
  sendPreferences();
}

const FINAL = ["no_such_room", "room_unreadable"];
/** A server that has just come up refuses one socket, and then answers the request that asks why. */
const FAILURES_TO_BLAME = 3;
const PASSING = ["slow_down", "store_failed"];
const ENDING = ["removed", "kept_out", "name_declined", "left", "no_audience"];
/** After these the token opens nothing. */
const VOIDING = ["bad_token", "removed", "kept_out", "name_declined"];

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
    case "ack":
      settle(message.id, null);
      break;
    case "refused":
      refuse(message);
      break;
    case "pose":
      frame.value = message;
      break;
    case "reaction":
      for (const sent of [message, ...(message.also ?? [])]) reaction.value = sent;
      break;
    case "stumped":
      stumped.value = message;
      break;
    case "link":
      linkNews.value = message;
      break;
  }
}

function receivePatch([, changes, acknowledged]: CompactPatch): void {
  show(patched(view.peek() as View, changes));
  if (acknowledged !== undefined) settle(acknowledged, null);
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
  resend(sendIfLive);
}

function refuse(message: Refusal): void {
  if (message.id !== null) {
    refusal.value = message;
    settle(message.id, message);
    return;
  }
  const helloFailed = status.peek() !== "live";
  // A page that was in the room keeps dialling through a passing trouble.
  const willMend = status.peek() === "lost" && PASSING.includes(message.code);
  if (ENDING.includes(message.code) || (helloFailed && !willMend)) exitRoom(message);
}

function sendIfLive(message: ClientMessage): void {
  if (status.peek() === "live") socket?.send(message);
}

function sendPreferences(): void {
  sendIfLive({ type: "prefer", language: answerLanguage.value, table: chosenTable });
}

effect(sendPreferences);
// A crowd that gave up its lines at a late answer would make a busy server busier.
awaitsAnswer.subscribe((awaits) => socket?.expectAnswer(awaits && !isInCrowd.peek()));
for (const event of ["online", "offline", "pageshow", "focus"]) addEventListener(event, () => socket?.wake());
document.addEventListener("visibilitychange", () => document.hidden || socket?.wake());
