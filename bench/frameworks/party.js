// Six phones in one room. Each server has its own kind, and the load treats them all alike.

import { someMove } from "./toy.js";

const PATIENCE_MS = 60_000;

export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

export class Party {
  /** Pose frames that have reached another player. */
  framesSeen = 0;
  #check = null;

  /** Call it after every message. */
  heard() {
    this.#check?.();
  }

  until(holds) {
    return new Promise((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error("A server has stopped answering.")), PATIENCE_MS);
      this.#check = () => {
        if (!holds()) return;
        this.#check = null;
        clearTimeout(patience);
        resolve();
      };
      this.#check();
    });
  }
}

/** A peer's party. It supplies `phones`, `table(seat)`, `secret(seat)` and `send(seat, move)`. */
export class ToyParty extends Party {
  /** Ends when the last player whom the move concerns has the update. */
  async move() {
    const table = this.table(0);
    const seats = this.phones.map((_, seat) => seat);
    const seat = anyOf(seats.filter((seat) => !table.players[seat].done));
    const [move, version] = [someMove(table, this.secret(seat)), table.version];
    const shared = move.type !== "drag";
    this.send(seat, move);
    await this.until(() =>
      shared ? seats.every((one) => this.table(one).version > version) : this.secret(seat).drags > move.index,
    );
    return { shared, refused: false };
  }

  view() {
    return [this.table(0), this.secret(0)];
  }
}
