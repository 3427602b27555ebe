// Colyseus as it comes sends patches every 50 ms. With --at-once it sends one after each move instead.

import { Room, Server } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newState, play, SEATS } from "../toy.js";
import { asSchema } from "./state.js";

const atOnce = process.argv.includes("--at-once");

class ToyRoom extends Room {
  onCreate() {
    this.maxClients = SEATS;
    this.state = asSchema(newState());
    // With no rate at all, the room would tick 60 times a second instead.
    if (atOnce) this.patchRate = 60_000;
    this.onMessage("move", (client, move) => {
      if (play(this.state, client.userData.seat, move) && atOnce) this.broadcastPatch();
    });
    this.onMessage("pose", (client, frame) => {
      if (client.userData.seat === 0) this.broadcast("pose", frame, { except: client });
    });
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.secrets[seat]);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("toy", ToyRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
