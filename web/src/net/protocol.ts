// Generated from the Python models by scripts/types. Do not edit.

export interface Abandon {
  type: "abandon";
  step: number;
}

export interface Ack {
  type: "ack";
  id: string;
}

export interface Act {
  type: "act";
  id: string;
  action: Action;
}

export type Action = Leave | Rename | PickTeam | PresentBy | Briefed | GuessAlong | Configure | Start | Pause | Resume | Skip | SkipHowTo | End | Hide | Reorder | Remove | HandOver | PassHost | HostOnly | AddBot | SeatBot | GoOnWithout | Ready | Guess | PointAt | Abandon | ChooseWord | ArrangePieces | ClaimSpace | FinishShape | PickSlot | DiscardPiece;

export interface AddBot {
  type: "add_bot";
  strength?: Strength;
}

export interface AlbumTable {
  scoresheet: AnyScoresheet;
  badges: number[];
  number: number;
}

export interface AlbumView {
  id: string;
  tables: AlbumTable[];
  words: Record<string, string>;
  played: number;
  expires: number;
  may_delete: boolean;
}

export type AnyScoresheet = FigurataScoresheet | TeamsScoresheet | ShapelyScoresheet;

export interface ArrangePieces {
  type: "arrange";
  pieces: Placement[];
  step: number;
}

export interface AudienceScore {
  player: string;
  score: number;
}

export interface Beat {
  type: "beat";
}

export interface BotStumped {
  type: "stumped";
  player: string;
  words: string[];
  making: boolean;
}

export interface Briefed {
  type: "briefed";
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

export type ClientMessage = Hello | Act | Prefer | React | Ping | PoseFrame;

export interface Clock {
  left: number | null;
  total: number | null;
  running: boolean;
}

export interface Configure {
  type: "configure";
  game?: GameName;
  options?: Record<string, unknown>;
  pace?: Pace;
  layout?: Layout;
  words?: WordSource;
  together?: boolean;
  locked?: boolean;
  stand_in?: boolean;
}

export interface DiscardPiece {
  type: "discard";
  piece: string;
  step: number;
}

export type Emote = "laugh" | "wow" | "clap" | "love" | "puzzled";

export interface End {
  type: "end";
}

export interface FigurataFigureRecord {
  number: number;
  guesses: [number, number][];
  seconds: number[];
  pose: Pose | null;
}

export interface FigurataGuess {
  seat: number;
  number: number;
  right: boolean;
}

export interface FigurataOptions {
  look_seconds: number;
  figures: number;
  present_seconds: number;
  count_seconds: number;
  last_call_seconds: number;
  bonus_row: number[] | null;
}

export interface FigurataReveal {
  number: number;
  figure: string;
  pose: Pose | null;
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

export interface FinishShape {
  type: "finish";
  step: number;
}

export type GameMove = Ready | Guess | PointAt | Abandon | ChooseWord | ArrangePieces | ClaimSpace | FinishShape | PickSlot | DiscardPiece;

export type GameName = "figurata" | "figurata-teams" | "shapely";

export type GameView = FigurataView | TeamsView | ShapelyView;

export interface GoOnWithout {
  type: "go_on_without";
  player: string;
}

export interface Guess {
  type: "guess";
  number: number;
  step: number;
}

export interface GuessAlong {
  type: "guess_along";
  step: number;
  choice: number;
}

export interface HandOver {
  type: "hand_over";
  player: string;
  to: string;
}

export interface Hello {
  type: "hello";
  name?: string | null;
  token?: string | null;
  watch?: boolean;
  screen?: boolean;
  language?: string;
  nonce?: string | null;
  beats?: boolean;
}

export interface Hide {
  type: "hide";
  round: number;
  maker: number;
  table?: number;
}

export interface HostOnly {
  type: "host_only";
}

export type HttpAnswer = NewRoom | RoomInfo | WordList | AlbumView | Overview | SharingView;

export type Layout = "grid" | "diamond" | "rings" | "scattered";

export interface Leave {
  type: "leave";
}

export type Limb = "left_arm" | "right_arm" | "left_leg" | "right_leg" | "trunk";

export interface Link {
  type: "link";
  public_url: string | null;
}

export interface ListedAlbum {
  id: string;
  changed: number;
  game: GameName | null;
  players: string[];
}

export interface ListedRoom {
  code: string;
  changed: number;
  game: GameName | null;
  players: string[];
  online: number;
  in_game: boolean;
  locked: boolean;
}

export interface Lobby {
  options: FigurataOptions | TeamsOptions | ShapelyOptions;
  min_seats: number;
  max_seats: number;
  lineup: string[];
  teams: string[][];
  split: number[];
  blocker: string | null;
  own_words: number;
  words_from: string | null;
  words_needed: number;
  album: string | null;
}

export interface MatchView {
  table: number;
  tables: TableSummary[];
  pace: Pace;
  paused: boolean;
  briefing: string[] | null;
  choices: number[];
  audience: AudienceScore[];
  over: boolean;
}

export interface NewRoom {
  code: string;
  token: string;
}

export interface Overview {
  version: string;
  addresses: string[];
  folder: string | null;
  rooms: ListedRoom[];
  more_rooms: boolean;
  albums: ListedAlbum[];
  more_albums: boolean;
}

export type Pace = "normal" | "relaxed" | "untimed";

export interface PassHost {
  type: "pass_host";
  player: string;
}

export interface Patch {
  type: "patch";
  version: number;
  changes: ([(string | number)[], unknown])[];
}

export interface Pause {
  type: "pause";
}

export interface PickSlot {
  type: "pick";
  slot: number;
  step: number;
}

export interface PickTeam {
  type: "pick_team";
  player: string;
  team: 0 | 1 | null;
}

export interface Ping {
  type: "ping";
}

export interface Placement {
  piece: string;
  x: number;
  y: number;
  angle: number;
}

export interface Player {
  id: string;
  name: string;
  badge: number;
  connected: boolean;
  bot: Strength | null;
  way: Way;
  team: 0 | 1 | null;
  wins: number;
}

export interface PointAt {
  type: "point";
  number: number | null;
  step: number;
}

export interface Pong {
  type: "pong";
}

export interface Pose {
  joints: ([number, number] | null)[];
  faded: Limb[];
}

export interface PoseFrame {
  type: "pose";
  step: number;
  pose: Pose;
}

export interface Prefer {
  type: "prefer";
  language?: string | null;
  table?: number | null;
}

export interface PresentBy {
  type: "present_by";
  way: Way;
}

export interface Progress {
  done: number;
  total: number;
}

export interface React {
  type: "react";
  emote: Emote;
}

export interface Reaction {
  type: "reaction";
  player: string | null;
  emote: Emote;
  also?: Sent[];
}

export interface Ready {
  type: "ready";
  step: number;
}

export interface Refusal {
  type: "refused";
  id: string | null;
  code: string;
  message: string;
}

export interface Remove {
  type: "remove";
  player: string;
}

export interface Rename {
  type: "rename";
  player: string;
  name: string;
}

export interface Reorder {
  type: "reorder";
  players: string[];
}

export interface Resume {
  type: "resume";
}

export interface RoomInfo {
  code: string;
  public_url: string | null;
  addresses: string[];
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

export interface SeatBot {
  type: "seat_bot";
  player: string;
  strength?: Strength;
}

export interface SeatHolder {
  player: string;
  name: string;
  badge: number;
  bot: Strength | null;
  away: boolean;
  skipped: number | null;
}

export interface Sent {
  player: string | null;
  emote: Emote;
}

export type ServerMessage = Welcome | WholeState | Patch | Ack | Refusal | Reaction | BotStumped | Link | Pong | Beat | PoseFrame;

export interface Settings {
  game: GameName;
  pace: Pace;
  layout: Layout;
  words: WordSource;
  together: boolean;
  locked: boolean;
  stand_in: boolean;
}

export interface ShapeReveal {
  maker: number;
  slot: number;
  word: string;
  picks: [number, number][];
  right: number[];
  bonus: TrackBonus | null;
  bonus_piece: string | null;
}

export interface ShapelyOptions {
  light: boolean;
  first_artist: number;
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
  options: ShapelyOptions;
  rounds: ScoredRound[];
  own_words: string[];
}

export interface ShapelySeatView {
  seat: number;
  hand: string[];
  words: string[];
  chosen: number | null;
  canvas: Placement[];
  own_slot: number | null;
  pick: number | null;
  bonus_word: string | null;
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
  slots: WordSlot[];
  shapes: ShownShape[];
  showing: number | null;
  picked: number[];
  reveal: ShapeReveal | null;
  tally: TallyLine[];
}

export interface SharingView {
  stage: "off" | "fetching" | "starting" | "ready" | "reconnecting" | "failed";
  url: string | null;
  changed: boolean;
  progress: number;
  failure: string | null;
  installed: boolean;
}

export interface ShownShape {
  maker: number;
  space: number | null;
  pieces: Placement[];
  hidden: boolean;
  slot: number | null;
  picks: [number, number][];
}

export interface Skip {
  type: "skip";
  step: number;
  seat?: number | null;
  table?: number;
}

export interface SkipHowTo {
  type: "skip_how_to";
}

export interface Start {
  type: "start";
  game: GameName;
  options?: Record<string, unknown>;
  split?: boolean;
  how_to?: boolean;
}

export type Strength = "easy" | "medium" | "hard";

export interface TableSummary {
  seats: SeatHolder[];
  progress: Progress;
  winners: number[];
}

export interface TallyLine {
  seat: number;
  points: number;
}

export interface TeamsOptions {
  look_seconds: number;
  teams: [number[], number[]] | null;
  turn_seconds: number;
  last_call_seconds: number;
  rounds: number;
  uneven: "repeat" | "sit_out";
  wrong_goes_to_opponents: boolean;
}

export interface TeamsPointer {
  seat: number;
  number: number;
}

export interface TeamsResult {
  step: number;
  outcome: "right" | "wrong" | "abandoned" | "unanswered";
  number: number | null;
  figure: string | null;
  guesser: number | null;
  guess: number | null;
  taken_by: number | null;
}

export interface TeamsScoresheet {
  game: "figurata-teams";
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  options: TeamsOptions;
  teams: [number[], number[]];
  turns: FigurataTurnRecord[];
  strokes: Record<string, [number, number][][]>;
}

export interface TeamsSeatView {
  seat: number;
  team: number;
  secret: number | null;
  pointers: TeamsPointer[];
  can_ready: boolean;
  can_guess: boolean;
  can_abandon: boolean;
}

export interface TeamsView {
  game: "figurata-teams";
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: TeamsSeatView | null;
  phase: "framing" | "look" | "present" | "last_call" | "summary" | "over";
  options: TeamsOptions;
  ways: Way[];
  teams: [number[], number[]];
  grid: (string | null)[];
  round: number;
  turn: number;
  turns: number;
  team: number;
  presenter: number;
  next_presenter: number | null;
  last_result: TeamsResult | null;
  summary: TeamsResult[];
  frozen_pose: Pose | null;
  turn_cards: [number, number];
  cards: [number, number];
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

export interface View {
  code: string;
  players: Player[];
  leavers: Player[];
  former_hosts: string[];
  host: string | null;
  owner: string;
  screens: number;
  settings: Settings;
  lobby: Lobby | null;
  match: MatchView | null;
  game: FigurataView | TeamsView | ShapelyView | null;
  clock: Clock;
  you: You | null;
}

export type Way = "in_person" | "camera" | "puppet";

export interface Welcome {
  type: "welcome";
  player: string | null;
  token: string | null;
  build: string;
}

export interface WholeState {
  type: "state";
  version: number;
  view: View;
}

export interface WordList {
  words: string[];
}

export interface WordSlot {
  slot: number;
  word: string;
  face_down: boolean;
}

export type WordSource = "deck" | "mixed" | "alone";

export interface You {
  id: string;
  role: "player" | "audience" | "host_only";
  seat: number | null;
  guess: number | null;
}
