// `scripts/bench moves`: what a move costs the server in small, large and long-played rooms.

import { setTimeout as sleep } from "node:timers/promises";
import { metered } from "../load.js";
import { anyOf } from "../party.js";
import { someMove } from "./moves.js";
import { Room } from "./room.js";

const WARM_MOVES = 200;
const ABANDONED = 800;
// One connection may send 100 messages a second, and 400 more in a burst.
const ABANDON_RATE = 150;
const HURRIED_RATE = 1000;
const PINGS = 20;
const DRAIN_MS = 100;

const TEN_TABLES = { players: 60, start: { game: "shapely", split: true } };

/**
 * Most are measured over whole games, so that each kind of move has its true share. One with `prepare` is measured
 * from where that leaves it.
 */
export const ROOMS = {
  "Shapely for six": { players: 6, start: { game: "shapely" } },
  "60 guests at ten tables": TEN_TABLES,
  "Figurata for 16 with six figures": { players: 16, start: { game: "figurata", options: { figures: 6 } } },
  "teams, after 800 abandoned figures": {
    players: 6,
    start: { game: "figurata-teams", options: { turn_seconds: 600, rounds: 5 } },
    prepare: abandonFigures,
    move: playSameGame,
  },
  "one big table of 30": { players: 30, start: { game: "shapely-crowd" } },
  "an action at ten tables' results": { ...TEN_TABLES, prepare: playToResults, move: changeWay },
  "a heart at ten tables' results": { ...TEN_TABLES, prepare: playToResults, move: moveHeart },
};

export async function moveCosts(server, { players, start, prepare, move = playOn }, { rate, moves }) {
  const room = new CountingRoom({ type: "start", ...start });
  await room.seat(server.port, players);
  await room.begin();
  await paced(
    rate,
    () => playOn(room),
    (count) => count >= WARM_MOVES,
  );
  await room.insist({ type: "end" });
  const socketShare = await socketShareOfWrites(server, room);
  await room.begin();
  await prepare?.(room);
  await sleep(DRAIN_MS);

  const updatesBefore = room.updates;
  const isDone = (count) => count >= moves && (prepare !== undefined || room.isOver());
  let answers;
  const spent = await metered(server, async () => {
    answers = await paced(rate, () => move(room), isDone);
    await sleep(DRAIN_MS);
  });
  room.close();
  const made = answers.filter(({ refused }) => !refused).length;
  return {
    cpu_us_per_move: spent.cpuUs / made,
    written_bytes_per_move: (spent.writtenBytes - socketShare * spent.bytes) / made,
    connections_per_move: (room.updates - updatesBefore) / made,
    bytes_per_move: spent.bytes / made,
    moves: made,
    moves_per_second: made / spent.seconds,
    refusals: answers.length - made,
  };
}

class CountingRoom extends Room {
  updates = 0;

  constructor(start) {
    super();
    this.start = start;
  }

  heard({ type }) {
    if (type === "patch" || type === "state") this.updates += 1;
    super.heard();
  }

  /** Ends when every phone has the game, and not only the host's. */
  async begin() {
    await this.insist(this.start);
    await this.until(() => this.phones.every(({ view }) => view.game));
  }

  isOver() {
    return this.phones.every(({ view }) => view.match.over);
  }

  async anyAwaited() {
    await this.until(() => this.isOver() || this.phones.some((phone) => phone.isAwaited()));
    return anyOf(this.phones.filter((phone) => phone.isAwaited()));
  }
}

/** One move at a time, evenly spaced. Returns their answers. */
async function paced(rate, move, isDone) {
  const [began, answers] = [performance.now(), []];
  for (;;) {
    // Even when late, so that the other phones read the last move before one of them makes the next.
    await sleep(Math.max(1, began + (answers.length * 1000) / rate - performance.now()));
    if (isDone(answers.length)) return answers;
    answers.push(await move());
  }
}

async function playOn(room) {
  const phone = await room.anyAwaited();
  if (!phone) return room.act(room.phones[0], room.start);
  const { game } = phone.view;
  if (!("teams" in game && game.you.can_guess)) return room.act(phone, someMove(game));
  return teamMove(room, phone);
}

function playSameGame(room) {
  if (room.isOver()) throw new Error("The team game has ended before the measurement. Give fewer --moves.");
  return playOn(room);
}

/** A fifth of the moves abandon a figure, a fifth point at a card, and the others guess. */
function teamMove(room, guesser) {
  const { game, match } = guesser.view;
  const type = anyOf(["abandon", "point", "guess", "guess", "guess"]);
  if (type === "abandon") return room.act(room.phones[game.presenter], { type, step: game.step });
  return room.act(guesser, { type, step: game.step, number: anyOf(match.choices) });
}

/** A turn has a limit of figures, so this takes several turns. */
function abandonFigures(room) {
  let abandoned = 0;
  const abandon = async () => {
    const presenter = room.phones.find(({ view }) => view.game.you.can_abandon);
    if (!presenter) return playOn(room);
    await room.insist({ type: "abandon", step: presenter.view.game.step }, presenter);
    abandoned += 1;
  };
  return paced(ABANDON_RATE, abandon, () => abandoned >= ABANDONED);
}

function playToResults(room) {
  return paced(
    HURRIED_RATE,
    () => playOn(room),
    () => room.isOver(),
  );
}

/** The smallest action that changes what everybody sees. */
function changeWay(room) {
  const seat = Math.floor(Math.random() * room.phones.length);
  const phone = room.phones[seat];
  const way = phone.view.players[seat].way === "puppet" ? "camera" : "puppet";
  return room.act(phone, { type: "present_by", way });
}

/** The costliest, since it changes the album too. */
function moveHeart(room) {
  const phone = anyOf(room.phones);
  const { match, you } = phone.view;
  const picture = {
    round: anyOf([1, 2, 3]),
    maker: anyOf([0, 1, 2, 3, 4, 5].filter((seat) => seat !== you.seat)),
  };
  return room.act(phone, { type: "give_heart", match: match.number, table: match.table, picture });
}

/**
 * Linux counts a socket's bytes among those written if they go by write(), and not if they go by send().
 * Pings touch no file, so they show which it is: 1 or 0.
 */
async function socketShareOfWrites(server, room) {
  await sleep(DRAIN_MS);
  const spent = await metered(server, async () => {
    for (let ping = 0; ping < PINGS; ping++) room.phones[0].send({ type: "ping" });
    await sleep(DRAIN_MS);
  });
  return spent.writtenBytes >= spent.bytes ? 1 : 0;
}
