// One player's connection, which speaks docs/reference/protocol.md and keeps the view up to date.

import { randomBytes } from "node:crypto";
import WebSocket from "ws";

// As the page does, a phone asks for compact patches and for beats, and pings if a beat is overdue.
const QUIET_MS = 6000;
const FIRST_POSITION = "A".charCodeAt(0);

export class Phone {
  view = null;
  version = 0;
  token = null;
  #socket;
  #quiet;
  #heard;
  #unanswered = new Map();

  /** `heard` is called with each message, once it has been applied. */
  constructor(heard) {
    this.#heard = heard;
  }

  /** Once there is a view, the phone is in the room. */
  dial(port, code, hello, lost = fail) {
    this.view = null;
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/rooms/${code}/ws`)
      .on("open", () => this.send({ type: "hello", ...hello, beats: true, compact: true }))
      .on("message", (text) => this.#hear(JSON.parse(text)))
      .on("error", () => {}) // A close follows.
      .on("close", lost);
    this.#quiet = setTimeout(() => this.view && this.send({ type: "ping" }), QUIET_MS);
    return this;
  }

  /** Calls back with whether it was refused, and the version that the phone then had. */
  act(action, answered) {
    const id = randomBytes(6).toString("base64");
    this.#unanswered.set(id, answered);
    this.send({ type: "act", id, action });
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** Whether its table is waiting for this player. */
  isAwaited() {
    const game = this.view?.game;
    return Boolean(game?.you && game.waiting_for.includes(game.you.seat));
  }

  close() {
    clearTimeout(this.#quiet);
    this.#socket.removeAllListeners("close").removeAllListeners("message").close();
  }

  #hear(received) {
    const message = Array.isArray(received) ? applyCompact(this.view, received) : received;
    if (message.type === "welcome") this.token = message.token;
    if (message === received) this.view = updated(this.view, message);
    this.version = message.version ?? this.version;
    if (this.#unanswered.has(message.id)) {
      this.#unanswered.get(message.id)({ refused: message.type === "refused", version: this.version });
      this.#unanswered.delete(message.id);
    }
    this.#quiet.refresh();
    this.#heard(message, this);
  }
}

/** The view after any message. A patch changes it in place. */
export function updated(view, message) {
  if (message.type === "state") return message.view;
  if (message.type !== "patch") return view;
  for (const [path, value] of message.changes) {
    path.slice(0, -1).reduce((inner, key) => inner[key], view)[path.at(-1)] = value;
  }
  return view;
}

/** Applies a compact patch in place. Returns it as an ordinary one, with the id of the action that it acknowledges. */
function applyCompact(view, [version, changes, id]) {
  const spelled = Object.entries(changes).map(([letters, value]) => {
    let [outer, inner] = [null, view];
    const path = [...letters].map((letter) => {
      const key = Object.keys(inner)[letter.charCodeAt(0) - FIRST_POSITION];
      [outer, inner] = [inner, inner[key]];
      return key;
    });
    outer[path.at(-1)] = value;
    return [path, value];
  });
  return { type: "patch", version, changes: spelled, id };
}

function fail(code) {
  throw new Error(`Shapeparty has closed a socket, with code ${code}.`);
}
