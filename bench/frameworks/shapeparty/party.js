// A party of six that plays Figurata and Shapely in turn.

import { setTimeout as sleep } from "node:timers/promises";
import { anyOf } from "../party.js";
import { SEATS } from "../toy.js";
import { someMove } from "./moves.js";
import { Room } from "./room.js";

const GAMES = ["figurata", "shapely"];

export class ShapepartyParty extends Room {
  gamesFinished = 0;
  #turn;

  async open(port, number) {
    await this.seat(port, SEATS);
    this.#turn = number;
    await this.#start(GAMES[number % GAMES.length]);
  }

  /** Ends when the last player whom the move concerns has the update, and the mover the answer. */
  async move() {
    const { game } = this.view();
    if (game.winners.length) {
      this.gamesFinished += 1;
      return this.#start(GAMES[++this.#turn % GAMES.length]);
    }
    const phone = this.phones[anyOf(game.waiting_for)];
    // A timer's patch may have reached one phone and not yet the other.
    if (!phone.isAwaited()) return sleep(1).then(() => this.move());
    return this.#actForAll(phone, someMove(phone.view.game));
  }

  /** Ends the game, so that the room has no timer. */
  end() {
    return this.#actForAll(this.phones[0], { type: "end" });
  }

  /** Puts the first player on stage. */
  async stage() {
    await this.end();
    await this.#actForAll(this.phones[0], { type: "present_by", way: "puppet" });
    await this.#start("figurata", { present_seconds: 0 });
    await this.move();
  }

  pose(pose) {
    this.phones[0].send({ type: "pose", step: this.view().game.step, pose });
  }

  heard(message) {
    if (message.type === "pose") this.framesSeen += 1;
    super.heard();
  }

  #start(game, options = {}) {
    return this.#actForAll(this.phones[0], { type: "start", game, options });
  }

  async #actForAll(phone, action) {
    const { refused, version } = await this.act(phone, action);
    const shared = action.type !== "arrange";
    if (shared && !refused) await this.until(() => this.phones.every((one) => one.version >= version));
    return { shared, refused };
  }
}
