// How each server is started, and who plays on it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BoardgameParty } from "./boardgame/party.js";
import { ColyseusParty } from "./colyseus/party.js";
import { ShapepartyParty } from "./shapeparty/party.js";
import { MOVES_A_GAME } from "./toy.js";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const peer = (Party, script, ...flags) => ({
  Party,
  movesAGame: MOVES_A_GAME,
  settleSeconds: 0,
  cycleSeconds: 1,
  command: (port) => [process.execPath, path(script), `${port}`, ...flags],
});

const serve = (port, folder) => ["--host=127.0.0.1", `--port=${port}`, `--data=${folder}`, "--no-browser"];
// All of the phones have one address.
export const LIFTED_LIMITS = "--limit-scale=1000";

export const SERVERS = {
  shapeparty: {
    Party: ShapepartyParty,
    movesAGame: 300,
    // At a slow pace its timers run out, but only after some seconds.
    settleSeconds: 5,
    // It pings in waves, so a slow pace is measured over whole cycles.
    cycleSeconds: 10,
    command: (port, folder) => [path("../../.venv/bin/shapeparty"), ...serve(port, folder), LIFTED_LIMITS],
  },
  colyseus: peer(ColyseusParty, "colyseus/server.js"),
  "colyseus-at-once": peer(ColyseusParty, "colyseus/server.js", "--at-once"),
  "boardgame.io": peer(BoardgameParty, "boardgame/server.js"),
  "boardgame.io-patches": peer(BoardgameParty, "boardgame/server.js", "--patches"),
};

/** Shapeparty's command, started by a script that times the garbage collector. */
export const gcTimed = (...flags) => ({
  ...SERVERS.shapeparty,
  command: (port, folder) => [
    ...[path("../../.venv/bin/python"), path("shapeparty/gc_timer.py"), pausesFile(folder)],
    ...serve(port, folder),
    ...flags,
  ],
});

/** Since such a server last started. */
export const longestPauseMs = ({ folder }) =>
  Number(readFileSync(pausesFile(folder), "utf8").trim().split("\n").at(-1));

const pausesFile = (folder) => join(folder, "pauses.txt");
