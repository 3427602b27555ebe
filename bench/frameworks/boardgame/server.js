// boardgame.io with its in-memory store. Undo is off and moves are not checked against a version, as in Shapeparty.
// With --patches it compares each player's view before and after a move, and sends them all a JSON Patch.

import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { newState, play } from "../toy.js";

const toy = {
  name: "toy",
  disableUndo: true,
  deltaState: process.argv.includes("--patches"),
  setup: newState,
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    play: {
      move: ({ G, playerID }, move) => (play(G, Number(playerID), move) ? undefined : core.INVALID_MOVE),
      client: false,
      redact: true,
      ignoreStaleStateID: true,
    },
  },
  playerView: ({ G, playerID }) => ({ table: G.table, secret: G.secrets[playerID] }),
};

const server = boardgame.Server({ games: [toy], origins: [] });
await server.run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
