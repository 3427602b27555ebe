// Generated from the Python models by scripts/types. Do not edit.

export interface ArrangePieces {
  type: "arrange";
  pieces: Placement[];
  step: number;
}

export interface ChooseWord {
  type: "choose";
  word: number;
  step: number;
}

export interface ClaimSpace {
  type: "claim";
  space: number;
  step: number;
}

export interface CrowdOptions {
  rounds: number;
  packs: ("classic" | "first" | "animals" | "food" | "home" | "travel" | "play" | "tales" | "actions" | "fiendish")[];
  make_seconds: number;
  guess_seconds: number;
  discard_seconds: number;
}

export interface CrowdScoresheet {
  game: "shapely-crowd";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: CrowdOptions;
  rounds: ScoredHeat[];
  own_words: string[];
  hints: Record<string, string>;
}

export interface CrowdView {
  game: "shapely-crowd";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: ShapelySeatView | null;
  phase: "make" | "guess" | "reveal" | "tally" | "discard" | "over";
  round: number;
  rounds: number;
  light: boolean;
  stack: number[];
  track: TrackSpace[];
  finished: number[];
  held: boolean;
  slots: WordSlot[];
  shapes: ShownShape[];
  showing: number | null;
  picked: number[];
  reveal: ShapeReveal | null;
  tally: TallyLine[];
  heat: number;
  heats: number;
  last_call: boolean;
}

export interface DiscardPiece {
  type: "discard";
  piece: string;
  step: number;
}

export const FACTS = {"shapely": {"name": "shapely", "seats": {"min": 3, "max": 6}, "takesOwnWords": true, "isTogether": false, "printable": true}, "shapely-together": {"name": "shapely-together", "seats": {"min": 2, "max": 6}, "takesOwnWords": true, "isTogether": true, "printable": false}, "shapely-crowd": {"name": "shapely-crowd", "seats": {"min": 7, "max": 30}, "takesOwnWords": true, "isTogether": false, "printable": false}} as const;

export interface FinishShape {
  type: "finish";
  step: number;
}

export const PACK_SIZES = {"classic": 216, "first": 49, "animals": 49, "food": 49, "home": 52, "travel": 49, "play": 48, "tales": 53, "actions": 48, "fiendish": 49} as const;

export interface PickSlot {
  type: "pick";
  slot: number;
  step: number;
}

export interface Placement {
  piece: string;
  x: number;
  y: number;
  angle: number;
}

export interface ScoredHeat {
  hands: string[][];
  words: string[];
  shapes: ScoredShape[];
  discards: string[];
  round: number;
}

export interface ScoredPiece {
  id: string;
  polygon: [number, number][];
}

export interface ScoredRound {
  hands: string[][];
  words: string[];
  shapes: ScoredShape[];
  discards: string[];
}

export interface ScoredShape {
  maker: number;
  space: number | null;
  slot: number;
  pieces: ScoredPiece[];
  picks: [number, number][];
  hidden: boolean;
}

export interface ShapeReveal {
  maker: number;
  slot: number;
  word: string;
  card: string | null;
  hint: string | null;
  picks: [number, number][];
  right: number[];
  bonus: TrackBonus | null;
  bonus_piece: string | null;
}

export interface ShapelyOptions {
  light: boolean;
  first_artist: number;
  rounds: number;
  packs: ("classic" | "first" | "animals" | "food" | "home" | "travel" | "play" | "tales" | "actions" | "fiendish")[];
  make_seconds: number;
  guess_seconds: number;
  discard_seconds: number;
}

export interface ShapelyScoresheet {
  game: "shapely";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: ShapelyOptions;
  rounds: ScoredRound[];
  own_words: string[];
  hints: Record<string, string>;
}

export interface ShapelySeatView {
  seat: number;
  hand: string[];
  words: string[];
  cards: (string | null)[];
  hints: (string | null)[];
  chosen: number | null;
  canvas: Placement[];
  hidden: boolean;
  own_slot: number | null;
  pick: number | null;
  bonus_word: string | null;
  bonus_card: string | null;
  can_build: boolean;
  can_claim: number[];
  can_finish: boolean;
  can_pick: number[];
  can_discard: boolean;
  can_ready: boolean;
}

export interface ShapelyView {
  game: "shapely";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: ShapelySeatView | null;
  phase: "make" | "guess" | "reveal" | "tally" | "discard" | "over";
  round: number;
  rounds: number;
  light: boolean;
  stack: number[];
  track: TrackSpace[];
  finished: number[];
  held: boolean;
  slots: WordSlot[];
  shapes: ShownShape[];
  showing: number | null;
  picked: number[];
  reveal: ShapeReveal | null;
  tally: TallyLine[];
}

export interface ShownShape {
  maker: number;
  space: number | null;
  pieces: Placement[];
  hidden: boolean;
  slot: number | null;
  picks: [number, number][];
}

export interface TallyLine {
  seat: number;
  points: number;
}

export interface TogetherOptions {
  rounds: number;
  packs: ("classic" | "first" | "animals" | "food" | "home" | "travel" | "play" | "tales" | "actions" | "fiendish")[];
  make_seconds: number;
  guess_seconds: number;
  discard_seconds: number;
}

export interface TogetherScoresheet {
  game: "shapely-together";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
  options: TogetherOptions;
  rounds: ScoredRound[];
  own_words: string[];
  hints: Record<string, string>;
}

export interface TogetherView {
  game: "shapely-together";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: ShapelySeatView | null;
  phase: "make" | "guess" | "reveal" | "tally" | "discard" | "over";
  round: number;
  rounds: number;
  light: boolean;
  stack: number[];
  track: TrackSpace[];
  finished: number[];
  held: boolean;
  slots: WordSlot[];
  shapes: ShownShape[];
  showing: number | null;
  picked: number[];
  reveal: ShapeReveal | null;
  tally: TallyLine[];
  hand_size: number;
}

export interface TrackBonus {
  points: number;
  word: boolean;
  piece: boolean;
}

export interface TrackSpace {
  space: number;
  bonus: TrackBonus;
  seat: number | null;
}

export interface WordSlot {
  slot: number;
  word: string;
  card: string | null;
  hint: string | null;
  face_down: boolean;
}
