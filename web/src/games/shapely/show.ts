/**
 * The staging of a reveal and a tally. The view has the outcome at once; this lets it out beat by beat.
 * No control waits for it.
 */
import { clock, secondsLeft } from "../../net/clock";
import { holder } from "../../net/room";
import { ownGuess, ownGuessFor, resultOnShow } from "../../sdk/audience";
import { announce } from "../../ui/announce";
import { buzz } from "../../ui/device";
import { playSound, playTableSound } from "../../ui/sound";
import { t, tn } from "../../ui/text";
import { type Beat, useBeats } from "./beats";
import { FLIGHT_SECONDS, flyPoints } from "./parts/flight";
import type { ShapeReveal } from "./protocol";
import { type AnyView, isCrowd, isTogether } from "./selectors";

/** Points on their way to a seat or the team. `from` names the `data-source` on the screen that they come from. */
interface Award {
  readonly to: number | "team";
  readonly points: number;
  readonly from: string;
  /** Each of these seats gets a point at the same moment. */
  readonly pickers?: readonly number[];
}

export interface Show {
  /** The slot that this page's player, guest or watcher has picked. */
  readonly pick: number | null;
  readonly picksShown: boolean;
  readonly answerShown: boolean;
  readonly pointsShown: boolean;
  /** By seat, without the points that have yet to land. */
  readonly scores: readonly number[];
  /** Whether every point has landed. */
  readonly done: boolean;
}

const REVEAL = { picks: 1, answer: 2.2, points: 3, perAward: 0.32 };
const TALLY = { points: 0.3, perAward: 0.55 };
/** The sources are on the screen this long before the first point leaves them. */
const LEAD_SECONDS = 0.5;
/** One short beat, unlike the two that call a player to act. */
const RIGHT_BUZZ = 40;

export function useShow(game: AnyView): Show {
  const pick = ownPick(game);
  const awards = awardsOf(game);
  const pace = game.reveal ? REVEAL : TALLY;
  const leaves = (index: number) => pace.points + LEAD_SECONDS + index * pace.perAward;
  const lands = (index: number) => leaves(index) + FLIGHT_SECONDS;
  const beats: Beat[] = [
    ...(game.reveal ? revealBeats(game.reveal, pick) : []),
    ...awards.flatMap(({ to, points, from }, index) => [
      { at: leaves(index), strike: () => flyPoints(points, from, to) },
      { at: lands(index), strike: () => playTableSound("point", index) },
    ]),
    ...(awards.length > 0 ? [{ at: lands(awards.length), strike: () => announceScores(game, awards) }] : []),
  ].sort((one, other) => one.at - other.at);
  const elapsed = (clock.peek().total ?? 0) - (secondsLeft() ?? 0);
  const now = beats[useBeats(game.step, beats, elapsed) - 1]?.at ?? -1;
  const flying = awards.filter((_, index) => now < lands(index));
  return {
    pick,
    picksShown: now >= REVEAL.picks && !!game.reveal,
    answerShown: now >= REVEAL.answer && !!game.reveal,
    pointsShown: now >= REVEAL.points && !!game.reveal,
    scores: game.scores.map((score, seat) =>
      flying.reduce((sum, award) => sum - shareOf(award, seat), score),
    ),
    done: flying.length === 0,
  };
}

function shareOf({ to, points, pickers }: Award, seat: number): number {
  return to === seat || to === "team" ? points : Number(pickers?.includes(seat) ?? 0);
}

function ownPick({ you, reveal }: AnyView): number | null {
  if (you) return reveal?.picks.find(([seat]) => seat === you.seat)?.[1] ?? you.pick;
  return reveal ? ownGuessFor(resultOnShow.value) : ownGuess.value;
}

function awardsOf(game: AnyView): Award[] {
  const { phase, reveal, tally } = game;
  if (phase === "tally") {
    return tally
      .filter(({ points }) => points > 0)
      .map(({ seat, points }) => ({ to: seat, points, from: `tally-${seat}` }));
  }
  if (!reveal) return [];
  const { maker, right } = reveal;
  // Coin by coin, a crowd's points would outlast the reveal.
  if (isCrowd(game))
    return right.length > 0 ? [{ to: maker, points: right.length, from: "answer", pickers: right }] : [];
  const to = isTogether(game) ? "team" : maker;
  const awards = right.map((picker): Award => ({ to, points: 1, from: `pick-${picker}` }));
  const bonus = reveal.bonus?.points;
  return bonus ? [...awards, { to, points: bonus, from: "bonus" }] : awards;
}

function revealBeats(reveal: ShapeReveal, pick: number | null): Beat[] {
  const verdict = () => {
    // A guesser hears how they did, and the table how the maker did.
    if (pick === null) playTableSound(reveal.right.length > 0 ? "right" : "wrong");
    else playSound(pick === reveal.slot ? "right" : "wrong");
    if (pick === reveal.slot) buzz(RIGHT_BUZZ);
    playTableSound("flip");
    const { word, hint } = reveal;
    announce(
      hint ? t("The word was “{word}”: {hint}", { word, hint }) : t("The word was “{word}”.", { word }),
    );
  };
  return [
    { at: 0, strike: () => playTableSound("drumroll") },
    { at: REVEAL.picks, strike: () => playTableSound("pop") },
    { at: REVEAL.answer, strike: verdict },
    { at: REVEAL.points },
  ];
}

function announceScores(game: AnyView, awards: readonly Award[]): void {
  const own = awards.flatMap(({ pickers = [] }) => pickers.filter((seat) => seat === game.you?.seat));
  for (const to of new Set([...awards.map((award) => award.to), ...own])) announce(scoreLine(game, to));
}

function scoreLine({ scores }: AnyView, of: Award["to"]): string {
  if (of === "team")
    return tn(scores[0] ?? 0, "Your team has {count} point.", "Your team has {count} points.");
  const { name } = holder(of);
  return tn(scores[of] ?? 0, "{name} now has {count} point.", "{name} now has {count} points.", { name });
}

/** What the reveal has come to, for everybody. */
export function revealLine(game: AnyView, show: Show): string {
  const { reveal, scores } = game;
  if (!reveal || !show.answerShown) return t("And the word is…");
  if (reveal.picks.length === 0) return t("It was “{word}”", { word: reveal.word });
  if (reveal.right.length === 0) return scores.length === 2 ? t("Not this time!") : t("Nobody saw it!");
  const { name } = holder(reveal.right[0] ?? 0);
  if (reveal.right.length === 1 && isTogether(game)) return t("{name} got it!", { name });
  if (reveal.right.length === scores.length - 1) return t("Everybody got it!");
  if (reveal.right.length === 1) return t("Only {name} got it!", { name });
  return t("{count} players got it!", { count: reveal.right.length });
}
