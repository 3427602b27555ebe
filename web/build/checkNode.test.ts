import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { satisfies, subset } from "semver";
import { expect, test } from "vitest";
import { engines } from "../package.json";
import lock from "../package-lock.json";

function check(version: string): { status: number | null; stderr: string } {
  const script = `Object.defineProperty(process, "version", { value: "v${version}" }); require("./checkNode.cjs")`;
  return spawnSync(process.execPath, ["-e", script], { cwd: import.meta.dirname, encoding: "utf8" });
}

test("every locked package runs on every Node that is promised", () => {
  const packages: Record<string, { engines?: { node?: string }; cpu?: string[] }> = lock.packages;
  const stricter = Object.entries(packages)
    // npm installs these on no real processor.
    .filter(([, { cpu }]) => cpu?.join() !== "wasm32")
    .filter(([, locked]) => !subset(engines.node, locked.engines?.node ?? "*"));
  expect(stricter.map(([name]) => name)).toEqual([]);
});

const VERSIONS = "18.20.8 20.18.3 20.19.0 20.20.2 21.7.3 22.11.0 22.12.0 23.11.0 24.0.0 26.1.0".split(" ");

test.each(VERSIONS)("Node %s is taken or refused as npm would", (version) => {
  expect(check(version).status).toBe(satisfies(version, engines.node) ? 0 : 1);
});

test("a refusal is one line, with the versions that the README names", () => {
  const wanted = /^Building Shapeparty needs (Node .*), and this is v22\.11\.0\.\n$/.exec(
    check("22.11.0").stderr,
  );
  expect(readFileSync(new URL("../../README.md", import.meta.url), "utf8")).toContain(wanted?.[1]);
});
