// Results as Markdown tables, from which docs/reference/performance.md quotes.

import { columnOf, GAMES } from "./audience/measure.js";
import { ROOMS } from "./shapeparty/move_costs.js";

const LABELS = {
  cpu_us_per_move: "CPU per move, µs",
  bytes_per_move: "bytes sent per move",
  written_bytes_per_move: "bytes written to files per move",
  connections_per_move: "connections that get a move",
  moves: "moves measured",
  delay_ms_median: "median delay, ms",
  delay_ms_p95: "95th percentile of delay, ms",
  delay_ms_p99: "99th percentile of delay, ms",
  delay_ms_longest: "longest delay, ms",
  opening_delay_ms_longest: "the same while rooms were opened, 150 moves at once, ms",
  gc_pause_ms_longest: "longest pause of the garbage collector since the start, ms",
  moves_per_second: "moves a second achieved",
  refusals: "moves refused",
  rss_kb_per_room: "memory per room, kB",
  rss_mb: "memory in all, MB",
  view_bytes: "a player's view as JSON, bytes",
  cpu_us_per_pose_frame: "CPU per pose frame, µs",
  pose_frames_per_second: "pose frames a second achieved",
  cpu_us_per_idle_second: "CPU per idle connection, µs a second",
  cpu_percent: "the server's CPU, % of a core",
  written_kb_per_second: "written to sockets and files, kB a second",
  watchers_cpu_percent: "the watchers' own CPU, % of a core",
  watchers: "watchers, as the players' view has it",
  rss_kb_per_watcher: "memory per watcher, kB",
  seen_ms_median: "until a watcher sees a change, median, ms",
  seen_ms_longest: "until a watcher sees a change, longest, ms",
  watcher_poses_per_second: "poses that a watcher gets a second",
  guesses_acknowledged: "guesses acknowledged, in steps that were revealed",
  guesses_revealed: "guesses in the revealed counts",
  guesses_miscounted: "guesses miscounted",
  guesses_refused: "guesses refused",
  redials: "times that a watcher had to dial again",
  players_back_ms: "until the players play again, ms",
  watchers_back_ms: "until every watcher is back, ms",
  ready_ms: "from the command to the first answer, ms",
  failover_ms: "from the kill until a room plays again, ms",
};

const BOARDGAME = ["boardgame.io", "boardgame.io-patches"];
const [FIRST_ROOM, ...OTHER_ROOMS] = Object.keys(ROOMS);

/** The column `of` is compared with the lowest of the `others`. Not every ratio has a target. */
const comparisons = (of, others, targets) =>
  Object.entries(targets).map(([figure, target]) => ({ figure, of, others, target }));

const COMPARISONS = [
  // Colyseus is at its best when it patches at once: on its tick, the delay would be mostly the tick.
  ...comparisons("shapeparty", ["colyseus-at-once"], {
    cpu_us_per_move: 1.5,
    delay_ms_median: 1.2,
    party_cpu_us_per_move: 1.5,
    bytes_per_move: 4,
    cpu_us_per_pose_frame: 1.0,
    rss_kb_per_room: 0.4,
  }),
  ...comparisons("shapeparty", BOARDGAME, {
    cpu_us_per_move: 0.7,
    party_cpu_us_per_move: 1.0,
    delay_ms_median: null,
    bytes_per_move: null,
    rss_kb_per_room: null,
  }),
  ...OTHER_ROOMS.flatMap((room) =>
    comparisons(room, [FIRST_ROOM], { cpu_us_per_move: 1.5, written_bytes_per_move: 1.5 }),
  ),
  ...Object.keys(GAMES).flatMap((game) =>
    comparisons(columnOf(game, true), [columnOf(game, false)], { delay_ms_median: 2, delay_ms_p95: 10 }),
  ),
];

export function ratios(figures) {
  return COMPARISONS.flatMap(({ figure, of, others, target }) => {
    const values = figures[figure] ?? {};
    const [against] = others.filter((other) => other in values).sort((a, b) => values[a] - values[b]);
    const ratio = values[of] / values[against];
    if (!Number.isFinite(ratio)) return [];
    return { figure, of, against, target, ratio, met: target === null ? null : ratio <= target };
  });
}

export function markdown(figures, { command, machine }) {
  const columns = [...new Set(Object.values(figures).flatMap(Object.keys))];
  const rows = Object.entries(figures).map(([figure, values]) => [
    label(figure),
    ...columns.map((column) => shown(values[column])),
  ]);
  const verdicts = ratios(figures).map(({ figure, of, against, target, ratio, met }) => [
    of === "shapeparty" ? label(figure) : `${of}: ${label(figure)}`,
    against,
    target === null ? "–" : `${target.toFixed(1)}× or less`,
    `${ratio.toFixed(2)}×`,
    target === null ? "" : met ? "met" : "missed",
  ]);
  return [
    table(["", ...columns], rows),
    ...(verdicts.length ? [table(["", "against", "target", "measured", ""], verdicts)] : []),
    `\`${command}\`, ${machine.seconds} s on ${machine.cores} cores of ${machine.cpu}, ${machine.python}, ` +
      `Node ${machine.node}. Load average ${machine.load_before} before and ${machine.load_after} after; ` +
      `${machine.stolen_percent}% of CPU time stolen by the host.`,
  ].join("\n\n");
}

function label(figure) {
  if (figure.startsWith("party_")) return `at a party's pace: ${label(figure.replace("party_", ""))}`;
  return LABELS[figure] ?? figure;
}

function shown(value) {
  return value?.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 }) ?? "–";
}

function table(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}
