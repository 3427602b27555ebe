// Results as Markdown tables, from which docs/reference/performance.md quotes.

const LABELS = {
  cpu_us_per_move: "CPU per move, µs",
  bytes_per_move: "bytes sent per move",
  delay_ms_median: "median delay, ms",
  delay_ms_p99: "99th percentile of delay, ms",
  moves_per_second: "moves a second achieved",
  refusals: "moves refused",
  rss_kb_per_room: "memory per room, kB",
  rss_mb: "memory in all, MB",
  view_bytes: "a player's view as JSON, bytes",
  cpu_us_per_pose_frame: "CPU per pose frame, µs",
  pose_frames_per_second: "pose frames a second achieved",
  cpu_us_per_idle_second: "CPU per idle connection, µs a second",
  ready_ms: "from the command to the first answer, ms",
  failover_ms: "from the kill until a room plays again, ms",
};

// Colyseus is at its best when it patches at once: on its tick, the delay would be mostly the tick.
const TARGETS = [
  ["cpu_us_per_move", "colyseus-at-once", 1.5],
  ["delay_ms_median", "colyseus-at-once", 1.2],
  ["party_cpu_us_per_move", "colyseus-at-once", 1.5],
  ["bytes_per_move", "colyseus-at-once", 4],
  ["cpu_us_per_pose_frame", "colyseus-at-once", 1.0],
  ["rss_kb_per_room", "colyseus-at-once", 0.4],
  ["cpu_us_per_move", "boardgame.io", 0.7],
  ["party_cpu_us_per_move", "boardgame.io", 1.0],
];

export function ratios(figures) {
  return TARGETS.map(([figure, against, target]) => {
    const ratio = figures[figure]?.shapeparty / figures[figure]?.[against];
    return { figure, against, target, ratio, met: ratio <= target };
  }).filter(({ ratio }) => Number.isFinite(ratio));
}

export function markdown(figures, { command, machine }) {
  const columns = [...new Set(Object.values(figures).flatMap(Object.keys))];
  const rows = Object.entries(figures).map(([figure, values]) => [
    label(figure),
    ...columns.map((column) => shown(values[column])),
  ]);
  const verdicts = ratios(figures).map(({ figure, against, target, ratio, met }) => [
    label(figure),
    against,
    `${target.toFixed(1)}× or less`,
    `${ratio.toFixed(2)}×`,
    met ? "met" : "missed",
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
