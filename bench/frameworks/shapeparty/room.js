// A Shapeparty room with any number of players, of whom the first is the host.

import { Party } from "../party.js";
import { Phone } from "./phone.js";

export class Room extends Party {
  phones = [];

  async seat(port, players) {
    const made = await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: "POST", body: "{}" });
    const { code, token } = await made.json();
    this.code = code;
    for (let seat = 0; seat < players; seat++) {
      const phone = new Phone((message, phone) => this.heard(message, phone));
      this.phones.push(phone.dial(port, code, { name: `Player ${seat}`, token: seat === 0 ? token : null }));
      await this.until(() => phone.view);
    }
  }

  /** Ends when the phone has the answer. */
  async act(phone, action) {
    let answer = null;
    phone.act(action, (given) => {
      answer = given;
    });
    await this.until(() => answer);
    return answer;
  }

  /** For an action without which a measurement would be of something else. */
  async insist(action, phone = this.phones[0]) {
    const { refused } = await this.act(phone, action);
    if (refused) throw new Error(`Shapeparty has refused ${JSON.stringify(action)}.`);
  }

  view() {
    return this.phones[0].view;
  }

  close() {
    for (const phone of this.phones) phone.close();
  }
}
