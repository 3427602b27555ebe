// `scripts/bench audience`: one room's players without watchers, with them, and while all come back after a restart.

import { setTimeout as sleep } from "node:timers/promises";
import { metered, quantile } from "../load.js";
import { sum } from "../running.js";
import { longestPauseMs } from "../servers.js";
import { now } from "./common.js";
import { Players } from "./players.js";
import { Watchers } from "./watchers.js";

// In these variants a player can keep moving while the audience thinks: by pointing at cards, or by changing a pick.
export const GAMES = {
  Figurata: { game: "figurata-together", options: { turn_seconds: 600 } },
  Shapely: { game: "shapely", options: { light: true } },
};
const WARM_SECONDS = 3;
const DRAIN_MS = 2000;

export const columnOf = (game, isWatched) => `${game}, ${isWatched ? "with" : "no"} watchers`;

/** Returns `{column: {figure: number}}`. */
export async function audienceCosts(server, { watchers: count, seconds }) {
  const [players, columns] = [new Players(), {}];
  await players.open(server.port);
  for (const [game, start] of Object.entries(GAMES)) {
    await players.begin(start);
    await players.play(after(WARM_SECONDS));
    await players.begin(start);
    columns[columnOf(game, false)] = (await playFor(seconds, server, players)).figures;
  }

  const rssBefore = server.rssKb();
  const watchers = new Watchers(server.port, players.code, count);
  await watchers.join();
  for (const [game, start] of Object.entries(GAMES)) {
    // Guesses that are still under way for the last game must not count as refused in this one.
    await players.insist({ type: "end" });
    await sleep(DRAIN_MS);
    await watchers.tally();
    await players.begin(start);
    const { figures, moves } = await playFor(seconds, server, players);
    await sleep(DRAIN_MS);
    columns[columnOf(game, true)] = {
      ...figures,
      watchers: players.view().watchers,
      rss_kb_per_watcher: (server.rssKb() - rssBefore) / count,
      ...asWatched(await watchers.tally(), moves, players.revealed, seconds),
    };
  }

  columns["after a restart"] = await restart(server, players, watchers);
  watchers.close();
  players.close();
  return columns;
}

async function playFor(seconds, server, players) {
  let moves;
  const spent = await metered(server, async () => {
    moves = await players.play(after(seconds));
  });
  return {
    moves,
    figures: {
      ...asPlayed(moves, server),
      cpu_percent: spent.cpuUs / spent.seconds / 10_000,
      written_kb_per_second: spent.writtenBytes / spent.seconds / 1000,
    },
  };
}

/** Times run from the new server's first answer. The players dial in the thick of it, after half of the watchers. */
async function restart(server, players, watchers) {
  await players.begin(GAMES.Figurata);
  await players.play(after(WARM_SECONDS));
  await watchers.sitOut(() => {
    const restarted = server.restart();
    players.close();
    return restarted;
  });
  await watchers.tally();

  const [began, figures] = [now(), {}];
  let [playing, isOver] = [null, false];
  const playOn = async () => {
    await players.comeBack();
    figures.players_back_ms = now() - began;
    const isLongEnough = after(1);
    return players.play(() => isOver && isLongEnough());
  };
  const areBack = await watchers.rush(() => {
    playing = playOn();
  });
  isOver = true;
  if (areBack) figures.watchers_back_ms = now() - began;
  else console.error("Not every watcher was back within a minute.");
  const moves = await playing;
  await sleep(DRAIN_MS);
  const { redials } = await watchers.tally();
  return { ...asPlayed(moves, server), ...figures, watchers: players.view().watchers, redials };
}

/** Refused moves are timed too: it is a stall that makes a move come too late. */
function asPlayed(moves, server) {
  const delays = moves.map(({ delay }) => delay);
  return {
    delay_ms_median: quantile(delays, 0.5),
    delay_ms_p95: quantile(delays, 0.95),
    delay_ms_longest: Math.max(...delays),
    moves: delays.length,
    refusals: moves.filter(({ refused }) => refused).length,
    gc_pause_ms_longest: longestPauseMs(server),
  };
}

function asWatched(
  { sightings, acknowledged, refused, redials, posesEach, cpuPercent },
  moves,
  revealed,
  seconds,
) {
  // A change that a watcher has still not seen counts as seen now.
  const seenAt = (seen, version) => seen.find(([one]) => one >= version)?.[1] ?? now();
  const lags = moves
    .filter(({ decides, refused }) => decides && !refused)
    .flatMap(({ sent, version }) => sightings.map((seen) => seenAt(seen, version) - sent));
  const questions = [...revealed];
  return {
    seen_ms_median: quantile(lags, 0.5),
    seen_ms_longest: quantile(lags, 1),
    watcher_poses_per_second: posesEach / seconds,
    guesses_acknowledged: sum(questions.map(([id]) => acknowledged(id))),
    guesses_revealed: sum(questions.map(([, count]) => count)),
    guesses_miscounted: sum(questions.map(([id, count]) => Math.abs(count - acknowledged(id)))),
    guesses_refused: refused,
    redials,
    watchers_cpu_percent: cpuPercent,
  };
}

function after(seconds) {
  const end = now() + seconds * 1000;
  return () => now() >= end;
}
