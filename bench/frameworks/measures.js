// What each mode measures. Every result is `{figure: {column: number}}`.

import { execFileSync } from "node:child_process";
import { audienceCosts } from "./audience/measure.js";
import { Load, quantile } from "./load.js";
import { sum } from "./running.js";
import { gcTimed, LIFTED_LIMITS, longestPauseMs, path, SERVERS } from "./servers.js";
import { moveCosts, ROOMS } from "./shapeparty/move_costs.js";

const WARM_ROOMS = 20;
const PARTY_RATE = 10;
const POSE_ROOMS = 100;
const GAME_ROOMS = 20;
const SAMPLES = 10;
const WORST_OF_ROUNDS = /_(longest|miscounted)$/;

export const MODES = { compare, moves, audience, scale, games, idle, ready, failover, troubles };

function compare(options) {
  return inRounds(options, async (load) => {
    const { rooms, rate, seconds } = options;
    const rssPerRoom = await warmUp(load, rooms);
    await load.growTo(rooms);
    const busy = await load.play(rate, seconds);
    const memory = { rss_kb_per_room: rssPerRoom(), rss_mb: load.server.rssKb() / 1024 };
    const view_bytes = sum(load.parties.map((party) => JSON.stringify(party.view()).length)) / rooms;
    const party = await load.stroll(PARTY_RATE, seconds);
    await load.shrinkTo(POSE_ROOMS);
    const poses = load.parties[0].stage ? await load.pose(Math.ceil(seconds / 2)) : {};
    return { ...busy, ...memory, view_bytes, ...prefixed("party_", party), ...poses };
  });
}

function moves(options) {
  const kinds = mapped(ROOMS, () => SERVERS.shapeparty);
  const measure = ({ server }, name) => moveCosts(server, ROOMS[name], options);
  return inRounds({ ...options, servers: Object.keys(ROOMS) }, measure, kinds);
}

function audience(options) {
  const measure = async ({ server }) => byFigure(await audienceCosts(server, options));
  return inRounds({ ...options, servers: ["shapeparty"] }, measure, { shapeparty: gcTimed() });
}

/** A longest pause or delay is that of the whole run so far. */
function scale(options) {
  const kinds = { ...SERVERS, shapeparty: gcTimed(LIFTED_LIMITS) };
  const measure = async (load, name) => {
    const rssPerRoom = await warmUp(load, options.rooms);
    const columns = {};
    // The last load is as heavy as the first in all, and as the second in each room.
    const loads = [
      [options.rooms, options.rate],
      [options.rooms, Math.ceil(options.rate / 10)],
      [options.rooms * 10, options.rate],
    ];
    for (const [rooms, rate] of loads) {
      await load.growTo(rooms);
      const { bytes_per_move, ...played } = await load.stroll(rate, options.seconds);
      columns[`${name}, ${rooms} rooms, ${rate} a second`] = {
        ...played,
        rss_kb_per_room: rssPerRoom(),
        ...(name === "shapeparty" && { gc_pause_ms_longest: longestPauseMs(load.server) }),
        delay_ms_longest: load.longestDelayMs.paced,
        opening_delay_ms_longest: load.longestDelayMs.opening,
      };
    }
    return byFigure(columns);
  };
  return inRounds(options, measure, kinds);
}

function games(options) {
  return Load.on(SERVERS.shapeparty, async (load) => {
    await load.growTo(Math.min(GAME_ROOMS, options.games));
    const finished = () => sum(load.parties.map((party) => party.gamesFinished));
    const rss_mb = {};
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const goal = Math.ceil((options.games * sample) / SAMPLES);
      const playOn = async (party) => {
        while (finished() < goal) await party.move();
      };
      await Promise.all(load.parties.map(playOn));
      rss_mb[`${goal} games`] = load.server.rssKb() / 1024;
    }
    return { rss_mb };
  });
}

function idle({ rooms, rounds, seconds }) {
  return inRounds({ servers: ["shapeparty"], rounds }, async (load) => {
    await load.growTo(rooms, () => 0);
    return load.idle(seconds);
  });
}

function ready(options) {
  return inRounds(options, ({ server }) => ({ ready_ms: server.readyMs }));
}

function failover({ rounds }) {
  const waits = python("bench.frameworks.failover", `${rounds}`);
  return { failover_ms: { median: quantile(waits, 0.5), longest: Math.max(...waits) } };
}

/** Each trouble is a figure: the longest wait of all rounds. */
function troubles({ rounds }) {
  const runs = Array.from({ length: rounds }, () => python("bench.troubles"));
  const longest = (trouble, when) => Math.max(...runs.map((run) => run[trouble][when]));
  return mapped(runs[0], (_, trouble) => ({
    "idle, ms": longest(trouble, "idle"),
    "troubled, ms": longest(trouble, "troubled"),
  }));
}

function python(...moduleAndFlags) {
  const options = { cwd: path("../.."), stdio: [0, "pipe", 2] };
  return JSON.parse(execFileSync(path("../../.venv/bin/python"), ["-m", ...moduleAndFlags], options));
}

/** Loads and compiles the server's code in a few rooms, so that only what rooms add is charged to them. */
async function warmUp(load, rooms) {
  const warm = Math.min(WARM_ROOMS, Math.floor(rooms / 2));
  await load.growTo(warm, () => 0.5);
  const before = load.server.rssKb();
  return () => (load.server.rssKb() - before) / (load.parties.length - warm);
}

/**
 * The servers take turns, each round in a fresh process. A bare figure goes in its server's column. The result is the
 * median of the rounds, but the worst of them for a longest time or a count of errors.
 */
async function inRounds({ servers, rounds }, measure, kinds = SERVERS) {
  const samples = {};
  for (let round = 1; round <= rounds; round++) {
    for (const name of servers) {
      console.error(`Round ${round} of ${rounds}: ${name}`);
      const figures = await Load.on(kinds[name], (load) => measure(load, name));
      for (const [figure, value] of Object.entries(figures)) {
        samples[figure] ??= {};
        for (const [column, sample] of Object.entries(
          typeof value === "object" ? value : { [name]: value },
        )) {
          samples[figure][column] = [...(samples[figure][column] ?? []), sample];
        }
      }
    }
  }
  return mapped(samples, (columns, figure) =>
    mapped(columns, (values) => (WORST_OF_ROUNDS.test(figure) ? Math.max(...values) : quantile(values, 0.5))),
  );
}

/** Turns `{column: {figure: number}}` inside out. */
function byFigure(columns) {
  const figures = {};
  for (const [column, measured] of Object.entries(columns)) {
    for (const [figure, value] of Object.entries(measured))
      figures[figure] = { ...figures[figure], [column]: value };
  }
  return figures;
}

const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

const prefixed = (prefix, object) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [prefix + key, value]));
