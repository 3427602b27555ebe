// Plays through Colyseus's own client, which decodes its binary patches.

import { Client } from "@colyseus/sdk";
import { ToyParty } from "../party.js";
import { SEATS } from "../toy.js";

export class ColyseusParty extends ToyParty {
  phones = [];

  async open(port) {
    const client = new Client(`http://127.0.0.1:${port}`);
    for (let seat = 0; seat < SEATS; seat++) {
      const phone = await (seat
        ? client.joinById(this.phones[0].roomId, { seat })
        : client.create("toy", { seat }));
      phone.onStateChange(() => this.heard());
      phone.onMessage("pose", () => {
        this.framesSeen += 1;
      });
      this.phones.push(phone);
      await this.until(() => phone.state.secrets?.length);
    }
  }

  table(seat) {
    return this.phones[seat].state.table;
  }

  /** A phone is sent no other. */
  secret(seat) {
    return this.phones[seat].state.secrets[0];
  }

  send(seat, move) {
    this.phones[seat].send("move", move);
  }

  /** The first player may always pose. */
  stage() {}

  pose(pose) {
    this.phones[0].send("pose", { step: this.table(0).step, pose });
  }

  close() {
    return Promise.all(this.phones.map((phone) => phone.leave()));
  }
}
