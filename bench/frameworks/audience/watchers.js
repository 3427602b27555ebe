// The audience, in processes of a lower priority: they stand for other people's machines.

import { fork } from "node:child_process";
import { once } from "node:events";
import { sum } from "../running.js";
import { path } from "../servers.js";

// Each needs a file descriptor.
const MOST_IN_A_PROCESS = 10_000;

export class Watchers {
  #children = [];

  constructor(port, code, watchers) {
    for (let first = 0; first < watchers; first += MOST_IN_A_PROCESS) {
      const part = { port, code, first, count: Math.min(MOST_IN_A_PROCESS, watchers - first) };
      const niced = { execPath: "nice", execArgv: ["-n", "10", process.execPath] };
      const child = fork(path("audience/watchers_process.js"), [JSON.stringify(part)], niced);
      this.#children.push(child.on("exit", fail));
    }
  }

  /** A few hundred at a time, as an audience gathers. */
  join() {
    return this.#order("join");
  }

  /** All dial at once. Calls `halfway` when half of them have. Returns whether all had their view within a minute. */
  async rush(halfway) {
    await this.#order("dialFirstHalf");
    halfway();
    return (await this.#order("dialSecondHalf")).every(Boolean);
  }

  /** While `outage` closes their sockets, nobody dials. */
  async sitOut(outage) {
    await this.#order("hold");
    await outage();
    await this.#order("awaitAllOut");
  }

  /** All that has happened since the last tally. */
  async tally() {
    const parts = await this.#order("tally");
    const total = (read) => sum(parts.map(read));
    const sightings = parts.flatMap((part) => part.sightings);
    return {
      sightings,
      acknowledged: (id) => total((part) => part.acknowledged[id] ?? 0),
      refused: total((part) => part.refused),
      redials: total((part) => part.redials),
      cpuPercent: total((part) => part.cpuPercent),
      posesEach: total((part) => part.poses) / sightings.length,
    };
  }

  close() {
    for (const child of this.#children) child.off("exit", fail).kill("SIGKILL");
  }

  #order(order) {
    const carryOut = async (child) => {
      child.send(order);
      const [{ result }] = await once(child, "message");
      return result;
    };
    return Promise.all(this.#children.map(carryOut));
  }
}

function fail() {
  throw new Error("A process of watchers has ended.");
}
