// A server as a child process, and what Linux knows of it and all its descendants.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const running = new Set();
process.on("exit", () => {
  for (const server of running) server.kill();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export class RunningServer {
  #child;
  #command;
  folder = mkdtempSync(join(tmpdir(), "shapeparty-bench-"));

  /** Ends when the server answers a request. */
  async start(command) {
    this.port = await freePort();
    this.#command = command(this.port, this.folder);
    return this.#launch();
  }

  /** Kills it, and starts it again on the same port and data. */
  async restart() {
    this.#child.kill("SIGKILL");
    await once(this.#child, "exit");
    return this.#launch();
  }

  async #launch() {
    const [program, ...flags] = this.#command;
    const began = performance.now();
    // Each as it is deployed: Node in production mode, and Python with its cache of compiled modules.
    const env = { ...process.env, NODE_ENV: "production", PYTHONDONTWRITEBYTECODE: "" };
    // The kernel ends the server even if this process is killed.
    this.#child = spawn("setpriv", ["--pdeathsig=KILL", program, ...flags], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    running.add(this);
    while (!(await fetch(`http://127.0.0.1:${this.port}/healthz`).catch(() => null))) {
      if (this.#child.exitCode !== null) throw new Error(`${[program, ...flags].join(" ")} has ended.`);
      await sleep(10);
    }
    this.readyMs = performance.now() - began;
    return this;
  }

  kill() {
    running.delete(this);
    this.#child.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** User and system time of every thread, from the scheduler's count of nanoseconds. */
  cpuUs() {
    const threads = this.#tree().flatMap((pid) =>
      readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/schedstat`),
    );
    return sum(threads.map((file) => Number(read(file).split(" ")[0]))) / 1000;
  }

  rssKb() {
    return this.#total("status", /VmRSS:\s+(\d+)/);
  }

  /** All that has been handed to write() and its kin, whether for a file or a socket. */
  writtenBytes() {
    return this.#total("io", /wchar: (\d+)/);
  }

  #total(file, pattern) {
    return sum(this.#tree().map((pid) => Number(read(`/proc/${pid}/${file}`).match(pattern)?.[1] ?? 0)));
  }

  #tree() {
    const parents = readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name))
      .map((pid) => [pid, read(`/proc/${pid}/stat`).match(/.*\) \S (\d+)/)?.[1]]);
    const family = (root) => [
      root,
      ...parents.flatMap(([pid, parent]) => (parent === root ? family(pid) : [])),
    ];
    return family(`${this.#child.pid}`);
  }
}

/** The machine's clock ticks so far: all of them, and those that its host took away. */
export function ticks() {
  const counts = read("/proc/stat").split(/\s+/, 9).slice(1).map(Number);
  return { all: sum(counts), stolen: counts[7] };
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Empty for a process or thread that has just ended. */
function read(file) {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return "";
    throw error;
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
