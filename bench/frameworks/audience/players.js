// Six players who take as long over a step as people do, and meanwhile keep changing their minds.

import { setTimeout as sleep } from "node:timers/promises";
import { anyPose, FRAMES_A_SECOND } from "../load.js";
import { anyOf } from "../party.js";
import { sum } from "../running.js";
import { changeOfMind, someMove } from "../shapeparty/moves.js";
import { Room } from "../shapeparty/room.js";
import { SEATS } from "../toy.js";
import { DIAL_MS, now, question, questionId, retryMs } from "./common.js";

const MOVES_A_SECOND = 20;
const GUESSING_STEP_MS = 6000;
const OTHER_STEP_MS = 2000;

export class Players extends Room {
  /** For each question that the players have settled, how many guesses its reveal counted. */
  revealed = new Map();
  #port;
  #start;
  #step = {};
  /** When the last player got each version of the game. */
  #arrivals = new Map();

  async open(port) {
    this.#port = port;
    await this.seat(port, SEATS);
    for (const phone of this.phones) await this.insist({ type: "present_by", way: "puppet" }, phone);
  }

  async begin(start) {
    if (this.view().match) await this.insist({ type: "end" });
    this.#start = { type: "start", ...start };
    this.revealed.clear();
    await this.insist(this.#start);
  }

  /**
   * Moves come at random moments, and do not wait for each other, so a stall delays as many as it would.
   * Returns them as `{sent, delay, version, refused, decides}`.
   */
  async play(isDone) {
    const moves = [];
    const posing = setInterval(() => this.#pose(), 1000 / FRAMES_A_SECOND);
    while (!isDone()) {
      const move = this.#nextMove();
      if (move) moves.push(this.#send(move));
      await sleep((Math.random() * 2000) / MOVES_A_SECOND);
    }
    clearInterval(posing);
    await this.until(() => moves.every((move) => move.answered));
    await sleep(100);
    const arrived = ({ answered, version }) => Math.max(answered, this.#arrivals.get(version) ?? 0);
    return moves.map((move) => ({ ...move, delay: arrived(move) - move.sent }));
  }

  /** Ends when all are back in their seats, and an action has been acknowledged. */
  async comeBack() {
    for (const phone of this.phones) this.#redial(phone, 0);
    await this.until(() => this.phones.every((phone) => phone.view));
    await this.insist({ type: "present_by", way: "puppet" });
    this.#step = {};
  }

  heard(message, phone) {
    if (message.changes?.some(([path]) => path[0] === "game")) this.#arrivals.set(message.version, now());
    const match = phone === this.phones[0] && phone.view?.match;
    for (const { step, counts } of match?.audience_results ?? []) {
      this.revealed.set(questionId(match, step), sum(counts.map(([, count]) => count)));
    }
    super.heard();
  }

  #redial(phone, failures) {
    const again = () => {
      if (phone.view) throw new Error("Shapeparty has dropped a player who was back.");
      clearTimeout(patience);
      phone.close();
      setTimeout(() => this.#redial(phone, failures + 1), retryMs(failures));
    };
    const patience = setTimeout(() => phone.view || again(), DIAL_MS);
    phone.dial(this.#port, this.code, { token: phone.token }, again);
  }

  #nextMove() {
    const { game } = this.view();
    const name = `${this.view().match.number} ${game.step} ${game.phase}`;
    if (name !== this.#step.name)
      this.#step = { name, question: question(this.view()), due: this.#timetable() };
    const { due } = this.#step;
    if (!due.length || this.phones.some(({ view }) => view.game?.step !== game.step)) return null;
    if (due[0].time <= now()) return this.#decision(this.phones[due[0].seat]);
    const options = this.phones.map((phone) => ({ phone, action: changeOfMind(phone.view) }));
    return anyOf(options.filter(({ action }) => action));
  }

  /** The moves that the step waits for are spread over it, and the last ends it. One guess speaks for a team. */
  #timetable() {
    const { game, match } = this.view();
    const isTeamGuess = "teams" in game && game.phase === "present";
    const seats = match.over ? [0] : game.waiting_for.slice(0, isTeamGuess ? 1 : SEATS);
    const length = match.choices.length ? GUESSING_STEP_MS : OTHER_STEP_MS;
    const share = (index) => (seats.length > 1 ? index / (seats.length - 1) : 1);
    return seats.map((seat, index) => ({ seat, time: now() + length * share(index) }));
  }

  #decision(phone) {
    const { game, match } = phone.view;
    const action = match.over ? this.#start : someMove(game, match.choices);
    if (action.type === "arrange") return { phone, action };
    const step = this.#step;
    step.due.shift();
    if (!step.due.length && step.question) this.revealed.set(step.question, 0);
    return { phone, action, decides: true };
  }

  #send({ phone, action, decides = false }) {
    const move = { sent: now(), decides };
    phone.act(action, (answer) => Object.assign(move, answer, { answered: now() }));
    return move;
  }

  #pose() {
    const { phase, presenter, step } = this.view().game;
    if (phase === "present") this.phones[presenter].send({ type: "pose", step, pose: anyPose() });
  }
}
