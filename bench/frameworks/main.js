// The command line of scripts/bench.

import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { MODES } from "./measures.js";
import { markdown, ratios } from "./report.js";
import { ticks } from "./running.js";
import { path, SERVERS } from "./servers.js";

const COUNTS = { rounds: 3, rooms: 150, rate: 500, seconds: 4, games: 1000, moves: 2500, watchers: 10_000 };
// Where a mode needs other defaults.
const MODE_COUNTS = { moves: { rate: 200 }, audience: { rounds: 1, seconds: 27 } };
const COMPARED = "shapeparty,colyseus-at-once,colyseus,boardgame.io,boardgame.io-patches";

const HELP = `scripts/bench [MODE] [FLAGS]

  compare    the servers under one load (the default)
  moves      Shapeparty's CPU and bytes written per move, in small, large and long-played rooms
  audience   a room's players without --watchers, with them, and while all come back after a restart
  scale      CPU per move, memory per room and the longest pause, at --rooms and at ten times as many
  games      Shapeparty's memory over --games games, played and finished
  idle       Shapeparty's CPU for a connection on which nobody plays
  ready      the time from the command to the first answer
  troubles   how long one visitor can make another room wait, beside an idle run
  failover   the time until rooms play again when one of two servers is killed (needs PostgreSQL and nginx)

  --json         print JSON instead of Markdown
  --servers A,B  of ${Object.keys(SERVERS).join(", ")} (compare: ${COMPARED}; else shapeparty)
  --rounds N     the median of so many is reported (${COUNTS.rounds}; audience: ${MODE_COUNTS.audience.rounds})
  --rooms N      of six players each (${COUNTS.rooms})
  --rate N       moves a second (${COUNTS.rate}; moves: ${MODE_COUNTS.moves.rate})
  --seconds N    of each measurement (${COUNTS.seconds}; audience: ${MODE_COUNTS.audience.seconds})
  --moves N      at least so many in each room of the mode moves (${COUNTS.moves})
  --watchers N   (${COUNTS.watchers})
  --games N      (${COUNTS.games})`;

function readOptions() {
  const counts = Object.keys(COUNTS).map((name) => [name, { type: "string" }]);
  const flags = { json: { type: "boolean" }, help: { type: "boolean" }, servers: { type: "string" } };
  const parsed = parseArgs({ options: { ...flags, ...Object.fromEntries(counts) }, allowPositionals: true });
  const options = { ...parsed.values, mode: parsed.positionals.join(" ") || "compare" };
  if (!Object.hasOwn(MODES, options.mode)) throw new Error(`There is no mode "${options.mode}". See --help.`);
  for (const [name, count] of Object.entries({ ...COUNTS, ...MODE_COUNTS[options.mode] })) {
    options[name] ??= `${count}`;
    if (!/^[1-9]\d*$/.test(options[name])) throw new Error(`--${name} takes a whole number from 1.`);
    options[name] = Number(options[name]);
  }
  options.servers = (options.servers ?? (options.mode === "compare" ? COMPARED : "shapeparty")).split(",");
  const unknown = options.servers.find((name) => !Object.hasOwn(SERVERS, name));
  if (unknown !== undefined) throw new Error(`There is no server "${unknown}". See --help.`);
  return options;
}

/** Returns a function that describes the machine, and how disturbed it has been since. */
function watchMachine() {
  const [before, [load_before]] = [ticks(), loadavg()];
  return () => {
    const after = ticks();
    return {
      cpu: cpus()[0].model,
      cores: availableParallelism(),
      python: `${execFileSync(path("../../.venv/bin/python"), ["--version"])}`.trim(),
      node: process.versions.node,
      seconds: Math.round(process.uptime()),
      load_before,
      load_after: loadavg()[0],
      stolen_percent: Math.round((100 * (after.stolen - before.stolen)) / (after.all - before.all)),
    };
  };
}

async function run(options) {
  if (process.platform !== "linux") throw new Error("The benchmark reads /proc, so it needs Linux.");
  const describeMachine = watchMachine();
  const figures = await MODES[options.mode](options);
  const setting = {
    command: ["scripts/bench", ...process.argv.slice(2)].join(" "),
    machine: describeMachine(),
  };
  if (!options.json) return markdown(figures, setting);
  return JSON.stringify({ ...figures, ratios: ratios(figures), ...setting }, null, 2);
}

// Exiting ends the servers.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const options = readOptions();
process.stdout.write(`${options.help ? HELP : await run(options)}\n`, () => process.exit());
