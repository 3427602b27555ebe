// A party that speaks docs/reference/protocol.md, and plays Figurata and Shapely in turn.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { anyOf, Party } from "../party.js";
import { SEATS } from "../toy.js";
import { someMove } from "./moves.js";

const GAMES = ["figurata", "shapely"];
// As the page does, a phone asks for beats, and pings if one is overdue.
const QUIET_MS = 6000;

export class ShapepartyParty extends Party {
  phones = [];
  gamesFinished = 0;
  #turn;

  async open(port, number) {
    const made = await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: "POST", body: "{}" });
    const { code, token } = await made.json();
    for (let seat = 0; seat < SEATS; seat++) {
      const hello = { type: "hello", name: `Player ${seat}`, token: seat === 0 ? token : null, beats: true };
      const phone = this.#dial(`ws://127.0.0.1:${port}/rooms/${code}/ws`, hello);
      await this.until(() => phone.view);
    }
    this.#turn = number;
    await this.#start(GAMES[number % GAMES.length]);
  }

  /** Ends when the last player whom the move concerns has the update, and the mover the answer. */
  async move() {
    const { game } = this.phones[0].view;
    if (game.winners.length) {
      this.gamesFinished += 1;
      return this.#start(GAMES[++this.#turn % GAMES.length]);
    }
    const phone = this.phones[anyOf(game.waiting_for)];
    const seen = phone.view.game;
    // A timer's patch may have reached one phone and not yet the other.
    if (!seen.waiting_for.includes(seen.you.seat)) return sleep(1).then(() => this.move());
    return this.#act(phone, { ...someMove(seen), step: seen.step });
  }

  /** Ends the game, so that the room has no timer. */
  end() {
    return this.#act(this.phones[0], { type: "end" });
  }

  /** Puts the first player on stage. */
  async stage() {
    const [host] = this.phones;
    await this.end();
    await this.#act(host, { type: "present_by", way: "puppet" });
    await this.#start("figurata", { present_seconds: 0 });
    await this.move();
  }

  pose(pose) {
    const [{ socket, view }] = this.phones;
    socket.send(JSON.stringify({ type: "pose", step: view.game.step, pose }));
  }

  view() {
    return this.phones[0].view;
  }

  close() {
    for (const { socket, quiet } of this.phones) {
      clearTimeout(quiet);
      socket.removeAllListeners("close").close();
    }
  }

  #start(game, options = {}) {
    return this.#act(this.phones[0], { type: "start", game, options });
  }

  async #act(phone, action) {
    phone.answer = null;
    phone.socket.send(JSON.stringify({ type: "act", id: randomBytes(6).toString("base64"), action }));
    await this.until(() => phone.answer);
    const [shared, refused] = [action.type !== "arrange", phone.answer.type === "refused"];
    if (shared && !refused)
      await this.until(() => this.phones.every(({ version }) => version >= phone.acked));
    return { shared, refused };
  }

  #dial(url, hello) {
    const phone = { socket: new WebSocket(url), view: null, version: 0, answer: null, acked: 0 };
    phone.socket.on("open", () => phone.socket.send(JSON.stringify(hello)));
    phone.socket.on("message", (text) => this.#hear(phone, JSON.parse(text)));
    phone.socket.on("close", (code) => {
      throw new Error(`Shapeparty has closed a socket, with code ${code}.`);
    });
    const ping = () => phone.view && phone.socket.send(JSON.stringify({ type: "ping" }));
    phone.quiet = setTimeout(ping, QUIET_MS);
    this.phones.push(phone);
    return phone;
  }

  #hear(phone, message) {
    if (message.type === "pose") this.framesSeen += 1;
    else if (message.type === "state") phone.view = message.view;
    else if (message.type === "patch") for (const change of message.changes) apply(phone.view, ...change);
    else if ("id" in message) Object.assign(phone, { answer: message, acked: phone.version });
    phone.version = message.version ?? phone.version;
    phone.quiet.refresh();
    this.heard();
  }
}

function apply(view, path, value) {
  path.slice(0, -1).reduce((inner, key) => inner[key], view)[path.at(-1)] = value;
}
