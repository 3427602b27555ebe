// Speaks boardgame.io's protocol directly. Its own client would only slow the load down.

import { applyPatch } from "rfc6902";
import { io } from "socket.io-client";
import { ToyParty } from "../party.js";
import { SEATS } from "../toy.js";

export class BoardgameParty extends ToyParty {
  phones = [];
  #match;

  async open(port) {
    const origin = `http://127.0.0.1:${port}`;
    this.#match = (await post(`${origin}/games/toy/create`, { numPlayers: SEATS })).matchID;
    for (let seat = 0; seat < SEATS; seat++) {
      const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
      const { playerCredentials } = await post(`${origin}/games/toy/${this.#match}/join`, player);
      const socket = io(`${origin}/toy`, { transports: ["websocket"], forceNew: true, reconnection: false });
      const phone = { socket, credentials: playerCredentials, state: null };
      const see = (state) => {
        phone.state = state;
        this.heard();
      };
      socket.on("sync", (_, { state }) => see(state));
      socket.on("update", (_, state) => see(state));
      socket.on("patch", (_match, _before, _after, patch) => {
        const failure = applyPatch(phone.state, patch).find(Boolean);
        if (failure) throw failure;
        this.heard();
      });
      socket.emit("sync", this.#match, player.playerID, playerCredentials, SEATS);
      this.phones.push(phone);
      await this.until(() => phone.state);
    }
  }

  table(seat) {
    return this.phones[seat].state.G.table;
  }

  secret(seat) {
    return this.phones[seat].state.G.secret;
  }

  send(seat, move) {
    const { socket, credentials, state } = this.phones[seat];
    const payload = { type: "play", args: [move], playerID: `${seat}`, credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, this.#match, payload.playerID);
  }

  close() {
    for (const { socket } of this.phones) socket.close();
  }
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
