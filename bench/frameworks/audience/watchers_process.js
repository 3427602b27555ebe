// A process full of watchers who guess and react. It carries out the orders of `watchers.js`.

import { setImmediate as nextTurn } from "node:timers/promises";
import { anyOf } from "../party.js";
import { updated } from "../shapeparty/phone.js";
import { now, question } from "./common.js";
import { Watcher } from "./watcher.js";

const SAMPLE = 100;
const DIALS_A_TURN = 100;
const JOINING_AT_ONCE = 500;
const PATIENCE_MS = 60_000;
const GUESS_AFTER_MS = [500, 4000];
const REACT_EVERY_MS = 30_000;
const TICK_MS = 5;
const EMOTES = ["laugh", "wow", "clap", "love", "puzzled"];

const { port, code, first, count } = JSON.parse(process.argv[2]);
const stride = Math.ceil(count / SAMPLE);
let [inside, isHolding, tally] = [0, false, newTally()];
let asked = { id: null, step: 0, choices: [], due: [] };
let lastRefusal = "none.";
let onChange = () => {};

const watchers = Array.from({ length: count }, (_, index) => {
  const readsAll = index % stride === 0;
  const heard = readsAll ? sampled(index / stride) : countAnswer;
  return new Watcher({ port, code, address: addressOf(first + index), readsAll, heard, entered, lost });
});

const ORDERS = {
  async join() {
    for (let joined = 0; joined < count; joined += JOINING_AT_ONCE) {
      await dial(watchers.slice(joined, joined + JOINING_AT_ONCE));
      if (await until(() => inside >= Math.min(joined + JOINING_AT_ONCE, count))) continue;
      throw new Error(`Only ${inside} watchers got in. The last refusal was: ${lastRefusal}`);
    }
  },
  async dialFirstHalf() {
    isHolding = false;
    await dial(watchers.filter((_, index) => index < count / 2));
  },
  async dialSecondHalf() {
    await dial(watchers.filter((_, index) => index >= count / 2));
    return until(() => inside === count);
  },
  /** Once their sockets close, they wait for the order to dial. */
  hold() {
    isHolding = true;
  },
  awaitAllOut: () => until(() => inside === 0),
  /** All that has happened since the last tally. */
  tally() {
    const { began, cpuBefore, ...counts } = tally;
    const { user, system } = process.cpuUsage(cpuBefore);
    tally = newTally();
    return { ...counts, cpuPercent: (user + system) / (now() - began) / 10 };
  },
};
process.on("message", async (order) => process.send({ result: await ORDERS[order]() }));
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
process.on("disconnect", () => process.exit());

let reactionsDueAt = now();
setInterval(() => {
  const time = now();
  const { id, step, choices, due } = asked;
  while (due.at(-1)?.time <= time) {
    const { watcher } = due.pop();
    const action = { type: "guess_along", step, choice: anyOf(choices) };
    if (watcher.isIn) watcher.send({ type: "act", id, action });
  }
  for (; reactionsDueAt <= time; reactionsDueAt += REACT_EVERY_MS / count) {
    const watcher = anyOf(watchers);
    if (watcher.isIn) watcher.send({ type: "react", emote: anyOf(EMOTES) });
  }
}, TICK_MS);

function newTally() {
  const sightings = Array.from({ length: Math.ceil(count / stride) }, () => []);
  return {
    began: now(),
    cpuBefore: process.cpuUsage(),
    acknowledged: {},
    refused: 0,
    redials: 0,
    poses: 0,
    sightings,
  };
}

/** Each has an address of its own on loopback. */
function addressOf(number) {
  return `127.${1 + Math.floor(number / 250 / 250)}.${Math.floor(number / 250) % 250}.${1 + (number % 250)}`;
}

async function dial(some) {
  for (const [index, watcher] of some.entries()) {
    watcher.dial();
    if (index % DIALS_A_TURN === 0) await nextTurn();
  }
}

/** Whether it came to hold in time. */
function until(holds) {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    onChange = () => holds() && resolve(true);
    onChange();
  });
}

function entered() {
  inside += 1;
  onChange();
}

function lost(watcher, wasIn) {
  if (wasIn) inside -= 1;
  onChange();
  if (isHolding) return;
  tally.redials += 1;
  watcher.retry();
}

function countAnswer({ type, id, message }) {
  if (type === "ack") tally.acknowledged[id] = (tally.acknowledged[id] ?? 0) + 1;
  else if (type === "refused" && id === null) lastRefusal = message;
  else if (type === "refused") tally.refused += 1;
}

/** One of the sample keeps the view, and notes when it sees each version. The first of them tells the others what to guess. */
function sampled(number) {
  let view = null;
  return (message) => {
    countAnswer(message);
    if (message.type === "pose") tally.poses += 1;
    if (message.version === undefined) return;
    tally.sightings[number].push([message.version, now()]);
    view = updated(view, message);
    if (number === 0 && question(view) !== asked.id) ask(view);
  };
}

/** Whoever has not yet guessed at the last question no longer does. */
function ask(view) {
  const [id, [soonest, latest]] = [question(view), GUESS_AFTER_MS];
  const from = now() + soonest;
  const due = id
    ? watchers.map((watcher) => ({ watcher, time: from + Math.random() * (latest - soonest) }))
    : [];
  due.sort((a, b) => b.time - a.time);
  asked = { id, step: view.game?.step, choices: [...(view.match?.choices ?? [])], due };
}
