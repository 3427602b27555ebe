// Generated from the Python models by scripts/types. Do not edit.

import type { Pose, Way } from "../../net/protocol";

export interface Abandon {
  type: "abandon";
  step: number;
}

export const FACTS = {"figurata": {"name": "figurata", "seats": {"min": 3, "max": 16}, "takesOwnWords": false, "isTogether": false, "printable": true}, "figurata-teams": {"name": "figurata-teams", "seats": {"min": 6, "max": 16}, "takesOwnWords": false, "isTogether": false, "printable": false}, "figurata-together": {"name": "figurata-together", "seats": {"min": 2, "max": 16}, "takesOwnWords": false, "isTogether": true, "printable": false}} as const;

export interface FigurataFigureRecord {
  number: number;
  guesses: [number, number][];
  seconds: number[];
  pose: Pose | null;
  hidden: boolean;
}

export interface FigurataGuess {
  seat: number;
  number: number;
  right: boolean;
}

export interface FigurataOptions {
  look_seconds: number;
  cards: 9 | 16 | 25;
  pack: "all" | "easy" | "seated";
  figures: number;
  runner: boolean;
  present_seconds: number;
  count_seconds: number;
  last_call_seconds: number;
  bonus_row: number[] | null;
}

export interface FigurataReveal {
  number: number;
  figure: string;
  pose: Pose | null;
  hidden: boolean;
  guesses: FigurataGuess[];
  presenter_scored: boolean;
  runner: number | null;
  bonus_step: number | null;
}

export interface FigurataScoresheet {
  game: "figurata";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: FigurataOptions;
  bonuses: number[];
  turns: FigurataTurnRecord[];
  strokes: Record<string, [number, number][][]>;
}

export interface FigurataSeatView {
  seat: number;
  secret: number | null;
  guess: number | null;
  can_ready: boolean;
  can_guess: boolean;
}

export interface FigurataTurnRecord {
  presenter: number;
  grid: string[];
  figures: FigurataFigureRecord[];
}

export interface FigurataView {
  game: "figurata";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: FigurataSeatView | null;
  phase: "framing" | "look" | "present" | "count" | "last_call" | "reveal" | "over";
  options: FigurataOptions;
  ways: Way[];
  grid: string[];
  presenter: number;
  next_presenter: number | null;
  figure: number;
  figures: number;
  guessed: number[];
  reveal: FigurataReveal | null;
  bonus_steps: number[];
  bonuses: number[];
  bonus_row: number[];
}

export interface Guess {
  type: "guess";
  number: number;
  step: number;
}

export interface PointAt {
  type: "point";
  number: number | null;
  step: number;
}

export interface TeamsOptions {
  look_seconds: number;
  cards: 9 | 16 | 25;
  pack: "all" | "easy" | "seated";
  turn_seconds: number;
  last_call_seconds: number;
  rounds: number;
  teams: [number[], number[]] | null;
  uneven: "repeat" | "sit_out";
  wrong_goes_to_opponents: boolean;
}

export interface TeamsScoresheet {
  game: "figurata-teams";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: TeamsOptions;
  teams: number[][];
  turns: FigurataTurnRecord[];
  strokes: Record<string, [number, number][][]>;
}

export interface TeamsView {
  game: "figurata-teams";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: TimedSeatView | null;
  phase: "framing" | "look" | "present" | "last_call" | "summary" | "over";
  options: TeamsOptions;
  ways: Way[];
  teams: number[][];
  grid: (string | null)[];
  round: number;
  turn: number;
  turns: number;
  team: number;
  presenter: number;
  next_presenter: number | null;
  last_result: TimedResult | null;
  summary: TimedResult[];
  frozen_pose: Pose | null;
  turn_cards: number[];
  cards: number[];
}

export interface TimedOptions {
  look_seconds: number;
  cards: 9 | 16 | 25;
  pack: "all" | "easy" | "seated";
  turn_seconds: number;
  last_call_seconds: number;
  rounds: number;
}

export interface TimedPointer {
  seat: number;
  number: number;
}

export interface TimedResult {
  step: number;
  outcome: "right" | "wrong" | "abandoned" | "unanswered";
  number: number | null;
  figure: string | null;
  guesser: number | null;
  guess: number | null;
  taken_by: number | null;
  hidden: boolean;
}

export interface TimedSeatView {
  seat: number;
  team: number;
  secret: number | null;
  pointers: TimedPointer[];
  can_ready: boolean;
  can_guess: boolean;
  can_abandon: boolean;
}

export interface TogetherScoresheet {
  game: "figurata-together";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: TimedOptions;
  teams: number[][];
  turns: FigurataTurnRecord[];
  strokes: Record<string, [number, number][][]>;
}

export interface TogetherView {
  game: "figurata-together";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: TimedSeatView | null;
  phase: "framing" | "look" | "present" | "last_call" | "summary" | "over";
  options: TimedOptions;
  ways: Way[];
  teams: number[][];
  grid: (string | null)[];
  round: number;
  turn: number;
  turns: number;
  team: number;
  presenter: number;
  next_presenter: number | null;
  last_result: TimedResult | null;
  summary: TimedResult[];
  frozen_pose: Pose | null;
  turn_cards: number[];
  cards: number[];
}
