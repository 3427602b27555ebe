// Generated from the Python models by scripts/types. Do not edit.

export interface Ack {
  type: "ack";
  id: string;
}

export interface Act {
  type: "act";
  id: string;
  action: Action;
  player?: string | null;
}

export type Action = Leave | Rename | PickTeam | PresentBy | ShowPictures | Briefed | GuessAlong | GiveHeart | AddCompanion | OfferOwnDevice | TakeDevice | PutDown | Configure | Start | ArrangeTables | DropMissedWords | Pause | Resume | Skip | SkipHowTo | End | FinishEarly | Hide | ApproveShapes | Admit | DeclineName | LetBack | Reorder | Remove | HandOver | PassHost | HostOnly | AddBot | SeatBot | GoOnWithout | Ready | Move;

export interface AddBot {
  type: "add_bot";
  strength?: Strength;
}

export interface AddCompanion {
  type: "add_companion";
  name: string;
}

export interface Admit {
  type: "admit";
  players: string[];
}

export interface AlbumTable {
  scoresheet: Scoresheet;
  badges: number[];
  number: number;
  goal: TeamGoal | null;
  players: string[];
  bots: number[];
  hearts: Hearted[];
}

export interface AlbumView {
  id: string;
  tables: AlbumTable[];
  words: Record<string, string>;
  played: number;
  expires: number;
  may_delete: boolean;
  for_class: boolean;
  room: string | null;
}

export interface ApproveShapes {
  type: "approve_shapes";
  shapes: ShapePlace[];
}

export interface ArrangeTables {
  type: "arrange_tables";
  tables: string[][];
}

export interface AudienceResult {
  step: number;
  revealed_in: number;
  answer: number;
  counts: [number, number][];
}

export interface AudienceScore {
  player: string;
  score: number;
}

export interface Beat {
  type: "beat";
}

export interface Best {
  game: string;
  players: number;
  score: number;
  possible: number;
  stars: [number, number, number];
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

export type ClientMessage = Hello | Act | Prefer | React | Ping | PoseFrame;

export interface Clock {
  left: number | null;
  total: number | null;
  running: boolean;
}

export interface Configure {
  type: "configure";
  game?: string;
  options?: Record<string, unknown>;
  pace?: Pace;
  layout?: Layout;
  words?: WordSource;
  together?: boolean;
  locked?: boolean;
  stand_in?: boolean;
  children?: boolean;
  one_screen?: boolean;
  fit_game?: boolean;
  kind?: RoomKind;
  names?: "free" | "filtered" | "generated" | "approved";
  self_rename?: boolean;
  reactions?: boolean;
  show_code?: boolean;
  approve_shapes?: boolean;
  audience?: boolean;
}

export interface DeclineName {
  type: "decline_name";
  player: string;
}

export interface Desk {
  waiting: Outsider[];
  removed: Outsider[];
  departed: Outsider[];
  shapes: ShapeToCheck[];
}

export interface DropMissedWords {
  type: "drop_missed_words";
}

export type Emote = "laugh" | "wow" | "clap" | "love" | "puzzled";

export interface End {
  type: "end";
}

export interface FinishEarly {
  type: "finish_early";
  wait?: boolean;
}

export interface GameView {
  game: string;
  step: number;
  waiting_for: number[];
  away: number[];
  scores: number[];
  winners: number[];
  you: SeatView | null;
}

export interface GiveHeart {
  type: "give_heart";
  match: number;
  picture: Picture;
  table?: number;
  on?: boolean;
}

export interface GoOnWithout {
  type: "go_on_without";
  player: string;
}

export interface GuessAlong {
  type: "guess_along";
  step: number;
  choice: number;
  table?: number | null;
}

export interface HandOver {
  type: "hand_over";
  player: string;
  to: string;
}

export interface Hearted {
  picture: Picture;
  hearts: number;
}

export interface Hello {
  type: "hello";
  name?: string | null;
  token?: string | null;
  watch?: boolean;
  screen?: boolean;
  language?: string;
  nonce?: string | null;
  browser?: string | null;
  beats?: boolean;
  compact?: boolean;
}

export interface Hide {
  type: "hide";
  round: number;
  maker: number;
  table?: number;
  figure?: number | null;
}

export interface History {
  rooms: PastRoom[];
  albums: PastAlbum[];
}

export interface HostOnly {
  type: "host_only";
}

export type HttpAnswer = NewRoom | RoomInfo | WordList | AlbumView | WallView | PicturesSoFar | History | SavedList | Report | Overview | SharingView;

export type Layout = "grid" | "diamond" | "rings" | "scattered";

export interface Leave {
  type: "leave";
}

export interface LetBack {
  type: "let_back";
  player: string;
}

export type Limb = "left_arm" | "right_arm" | "left_leg" | "right_leg" | "trunk";

export interface Link {
  type: "link";
  public_url: string | null;
}

export interface ListedAlbum {
  id: string;
  changed: number;
  game: string | null;
  players: string[];
}

export interface ListedRoom {
  code: string;
  changed: number;
  game: string | null;
  name: string | null;
  players: string[];
  online: number;
  in_game: boolean;
  locked: boolean;
}

export interface Lobby {
  options: Options;
  min_seats: number;
  max_seats: number;
  lineup: string[];
  teams: string[][];
  split: number[];
  tables: string[][];
  arranged: boolean;
  blocker: string | null;
  split_blocker: string | null;
  own_words: number;
  words_from: string | null;
  words_needed: number;
  missed_words: number;
  album: string | null;
  album_edits: number;
  minutes: Record<string, number>;
  without_race: Record<string, unknown>;
  goal: TeamGoal | null;
}

export interface MatchView {
  number: number;
  table: number;
  tables: TableSummary[];
  pace: Pace;
  paused: boolean;
  briefing: string[] | null;
  choices: number[];
  audience: AudienceScore[];
  audience_results: AudienceResult[];
  rounds_over: number;
  sole_maker: number | null;
  favourite: Hearted | null;
  finishing: boolean;
  over: boolean;
}

export interface Mistake {
  word: string;
  taken_for: string;
}

export interface Move {
  type: string;
  step: number;
}

export interface NewRoom {
  code: string;
  token: string;
}

export interface OfferOwnDevice {
  type: "offer_own_device";
  player: string;
  token: string;
}

export type Options = object;

export interface Outsider {
  player: string;
  name: string;
  badge: number;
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

export interface PastAlbum {
  id: string;
  game: string;
  players: string[];
  played: number;
  expires: number;
}

export interface PastRoom {
  code: string;
  name: string | null;
  players: string[];
  is_owner: boolean;
  played: number | null;
  expires: number;
}

export interface Patch {
  type: "patch";
  version: number;
  changes: ([(string | number)[], unknown])[];
}

export interface Pause {
  type: "pause";
}

export interface PickTeam {
  type: "pick_team";
  player: string;
  team: 0 | 1 | null;
}

export interface Picture {
  round: number;
  maker: number;
  figure: number | null;
}

export interface PicturesSoFar {
  table: AlbumTable;
  words: Record<string, string>;
  given: Picture[];
}

export interface Ping {
  type: "ping";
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
  pictures: boolean;
  shares: string | null;
}

export interface PlayerResult {
  name: string;
  badge: number;
  table: number;
  picks: number;
  right: number;
  no_pick: number;
  mistakes: Mistake[];
  made: WordResult[];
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

export interface PutDown {
  type: "put_down";
}

export interface Question {
  topic: "encoding" | "sheet" | "separator" | "header" | "column" | "hints";
  taken: string;
  sure: boolean;
  ways: [string, string[]][];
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

export interface Report {
  words: WordResult[];
  players: PlayerResult[] | null;
  to_replay: number;
}

export interface Resume {
  type: "resume";
}

export type RoomAction = Leave | Rename | PickTeam | PresentBy | ShowPictures | Briefed | GuessAlong | GiveHeart | AddCompanion | OfferOwnDevice | TakeDevice | PutDown | Configure | Start | ArrangeTables | DropMissedWords | Pause | Resume | Skip | SkipHowTo | End | FinishEarly | Hide | ApproveShapes | Admit | DeclineName | LetBack | Reorder | Remove | HandOver | PassHost | HostOnly | AddBot | SeatBot | GoOnWithout;

export interface RoomInfo {
  code: string;
  public_url: string | null;
  addresses: string[];
  names: "free" | "filtered" | "generated" | "approved";
  audience: boolean;
  full: boolean;
}

export type RoomKind = "friends" | "class" | "stream";

export interface SavedList {
  name: string;
  words: string[];
  hints?: string[];
}

export interface Scoresheet {
  game: string;
  format: number;
  players: string[];
  scores: number[];
  winners: number[];
  finished_early: boolean;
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

export interface SeatView {
  seat: number;
}

export interface Sent {
  player: string | null;
  emote: Emote;
}

export type ServerMessage = Welcome | WholeState | Patch | Ack | Refusal | Reaction | BotStumped | Link | Pong | Beat | PoseFrame;

export interface Settings {
  game: string;
  pace: Pace;
  layout: Layout;
  words: WordSource;
  together: boolean;
  locked: boolean;
  stand_in: boolean;
  children: boolean;
  one_screen: boolean;
  fit_game: boolean;
  kind: RoomKind;
  names: "free" | "filtered" | "generated" | "approved";
  self_rename: boolean;
  reactions: boolean;
  show_code: boolean;
  approve_shapes: boolean;
  audience: boolean;
}

export interface ShapePlace {
  round: number;
  maker: number;
  table?: number;
}

export interface ShapeToCheck {
  table: number;
  round: number;
  maker: number;
  outlines: [number, number][][];
}

export interface SharedDevice {
  seats: number[];
  called: number | null;
}

export interface SharingView {
  stage: "off" | "fetching" | "starting" | "ready" | "reconnecting" | "failed";
  url: string | null;
  changed: boolean;
  progress: number;
  failure: string | null;
  installed: boolean;
}

export interface ShowPictures {
  type: "show_pictures";
  player: string;
  on: boolean;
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

export interface Standing {
  player: string;
  name: string;
  badge: number;
  games: number;
  wins: number;
  is_you: boolean;
}

export interface Start {
  type: "start";
  game: string;
  options?: Record<string, unknown>;
  split?: boolean;
  shuffle?: boolean;
  how_to?: boolean;
}

export type Strength = "easy" | "medium" | "hard";

export interface TableSummary {
  seats: SeatHolder[];
  progress: Progress;
  winners: number[];
  goal: TeamGoal | null;
  score: number | null;
  part: number | null;
}

export interface TakeDevice {
  type: "take_device";
  step: number;
}

export interface TakenFor {
  word: string;
  times: number;
}

export interface TeamGoal {
  possible: number;
  stars: [number, number, number];
  best: number | null;
}

export interface View {
  code: string;
  group: string | null;
  players: Player[];
  leavers: Player[];
  former_hosts: string[];
  host: string | null;
  owner: string;
  screens: number;
  watchers: number;
  settings: Settings;
  lobby: Lobby | null;
  match: MatchView | null;
  game: GameView | null;
  clock: Clock;
  you: You | null;
  desk: Desk | null;
}

export interface Wall {
  is_owner: boolean;
  standings: Standing[];
  bests: Best[];
  albums: string[];
}

export interface WallView {
  name: string | null;
  expires: number;
  kept_days: number;
  wall: Wall;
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
  hints?: string[];
  questions?: Question[];
}

export interface WordResult {
  word: string;
  hint: string | null;
  made: number;
  empty: number;
  picks: number;
  right: number;
  taken_for: TakenFor[];
}

export type WordSource = "deck" | "mixed" | "alone";

export interface You {
  id: string;
  role: "player" | "audience" | "host_only" | "waiting";
  seat: number | null;
  guess: number | null;
  device: SharedDevice | null;
  waiting: string[];
}
