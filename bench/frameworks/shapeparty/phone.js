// One player's connection, which speaks docs/reference/protocol.md and keeps the view up to date.

import { randomBytes } from "node:crypto";
import WebSocket from "ws";

// As the page does, a phone asks for beats, and pings if one is overdue.
const QUIET_MS = 6000;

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
      .on("open", () => this.send({ type: "hello", ...hello, beats: true }))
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

  #hear(message) {
    if (message.type === "welcome") this.token = message.token;
    this.view = updated(this.view, message);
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

function fail(code) {
  throw new Error(`Shapeparty has closed a socket, with code ${code}.`);
}
