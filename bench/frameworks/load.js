// The load: the same code plays on every server, with at most one move under way in a room.

import { subscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { RunningServer, sum } from "./running.js";

export const FRAMES_A_SECOND = 20;
const OPENING_AT_ONCE = 10;
const PLAYING_AT_ONCE = 150;

const sockets = new Set();
subscribe("net.client.socket", ({ socket }) => sockets.add(socket.on("close", () => sockets.delete(socket))));

export class Load {
  parties = [];
  /** Of any move so far: while rooms were being opened, and at a set pace. */
  longestDelayMs = { opening: 0, paced: 0 };
  #kind;

  /** Runs `work` against a fresh server, and leaves nothing behind. */
  static async on(kind, work) {
    const load = new Load();
    load.#kind = kind;
    load.server = await new RunningServer().start(kind.command);
    const result = await work(load);
    await load.shrinkTo(0);
    load.server.kill();
    return result;
  }

  /**
   * Opens rooms and plays `share` of a game in each. By default each gets to another point of its game, so that
   * any moment has the whole mix of moves.
   */
  async growTo(rooms, share = (index, count) => index / count) {
    const first = this.parties.length;
    const added = Array.from({ length: Math.max(0, rooms - first) }, () => new this.#kind.Party());
    await inTurns(added, OPENING_AT_ONCE, (party, index) => party.open(this.server.port, first + index));
    await inTurns(added, PLAYING_AT_ONCE, async (party, index) => {
      const moves = share(index, added.length) * this.#kind.movesAGame;
      for (let move = 0; move < moves; move++) await this.#timedMove(party, "opening");
    });
    this.parties.push(...added);
  }

  async shrinkTo(rooms) {
    await Promise.all(this.parties.splice(rooms).map((party) => party.close()));
    await sleep(300);
  }

  /** Moves come at random moments, each in a room that has none under way. */
  async play(rate, seconds) {
    const [idle, underWay, delays] = [[...this.parties], [], []];
    let [moves, refusals] = [0, 0];
    const move = async (party) => {
      const { shared, refused, delay } = await this.#timedMove(party, "paced");
      if (refused) refusals += 1;
      else moves += 1;
      if (shared && !refused) delays.push(delay);
      idle.push(party);
    };
    const moments = Float64Array.from(
      { length: rate * seconds },
      () => Math.random() * seconds * 1000,
    ).sort();
    const spent = await metered(this.server, async () => {
      await atEach(moments, seconds, () => {
        const [party] = idle.splice(Math.floor(Math.random() * idle.length), 1);
        if (party) underWay.push(move(party));
      });
      await Promise.all(underWay);
    });
    return {
      cpu_us_per_move: spent.cpuUs / moves,
      bytes_per_move: spent.bytes / moves,
      delay_ms_median: quantile(delays, 0.5),
      delay_ms_p99: quantile(delays, 0.99),
      moves_per_second: moves / spent.seconds,
      refusals,
    };
  }

  /** As `play`, once the server has got used to a pace that leaves its sockets quiet. */
  async stroll(rate, seconds) {
    const { settleSeconds, cycleSeconds } = this.#kind;
    await this.play(rate, settleSeconds);
    return this.play(rate, Math.ceil(seconds / cycleSeconds) * cycleSeconds);
  }

  /** Nobody plays, so all that the server does is to keep its connections alive. */
  async idle(seconds) {
    const { cycleSeconds } = this.#kind;
    await inTurns(this.parties, OPENING_AT_ONCE, (party) => party.end());
    await sleep(cycleSeconds * 1000);
    const spent = await metered(this.server, () =>
      sleep(Math.ceil(seconds / cycleSeconds) * cycleSeconds * 1000),
    );
    const connections = sum(this.parties.map((party) => party.phones.length));
    return { cpu_us_per_idle_second: spent.cpuUs / connections / spent.seconds };
  }

  /** In every room one player streams poses to the other five. */
  async pose(seconds) {
    await inTurns(this.parties, OPENING_AT_ONCE, (party) => party.stage());
    await this.#stream(1);
    const seen = () => sum(this.parties.map((party) => party.framesSeen / (party.phones.length - 1)));
    const before = seen();
    const spent = await metered(this.server, () => this.#stream(seconds));
    const frames = seen() - before;
    return { cpu_us_per_pose_frame: spent.cpuUs / frames, pose_frames_per_second: frames / spent.seconds };
  }

  async #timedMove(party, when) {
    const sent = performance.now();
    const moved = await party.move();
    const delay = performance.now() - sent;
    this.longestDelayMs[when] = Math.max(this.longestDelayMs[when], delay);
    return { ...moved, delay };
  }

  async #stream(seconds) {
    const { parties } = this;
    const count = parties.length * FRAMES_A_SECOND * seconds;
    const moments = Array.from({ length: count }, (_, index) => (index / count) * seconds * 1000);
    await atEach(moments, seconds, (index) => parties[index % parties.length].pose(anyPose()));
  }
}

/** What the server spends during `work`. `bytes` are those that this process receives. */
export async function metered(server, work) {
  const read = () => ({
    cpuUs: server.cpuUs(),
    writtenBytes: server.writtenBytes(),
    bytes: new Map([...sockets].map((socket) => [socket, socket.bytesRead])),
  });
  const [before, began] = [read(), performance.now()];
  await work();
  const [seconds, after] = [(performance.now() - began) / 1000, read()];
  return {
    seconds,
    bytes: sum([...after.bytes].map(([socket, count]) => count - (before.bytes.get(socket) ?? 0))),
    cpuUs: after.cpuUs - before.cpuUs,
    writtenBytes: after.writtenBytes - before.writtenBytes,
  };
}

export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.min(Math.floor(share * numbers.length), numbers.length - 1)];
}

async function inTurns(items, atOnce, work) {
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) await work(item, index);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

/** Keeps to the timetable however slow the server is, and lasts `seconds`. */
async function atEach(moments, seconds, act) {
  const began = performance.now();
  for (const [index, moment] of [...moments, seconds * 1000].entries()) {
    const early = began + moment - performance.now();
    if (early > 0) await sleep(early);
    if (index < moments.length) act(index);
  }
}

export function anyPose() {
  const place = () => Math.floor(Math.random() * 1000);
  return { joints: Array.from({ length: 13 }, () => [place(), place()]), faded: [] };
}
