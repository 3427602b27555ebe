/** Reads the scoresheets of any game as one kind of thing: somebody made something, and the others guessed. */
import type { Polygon } from "../games/shapely/Shape";
import type { AlbumTable, AlbumView, AnyScoresheet, Pose, ShapelyScoresheet } from "../net/protocol";
import type { Person } from "../ui/PlayerChip";

/** A word, or a figure with the number that it had on the table. */
export type Subject = { word: string } | { number: number; strokes: readonly Polygon[] };

/** What the others saw. A figure that was presented in person leaves only its card. */
export type Work = { polygons: readonly Polygon[] } | { pose: Pose } | { strokes: readonly Polygon[] };

export interface Guess {
  by: Person;
  /** The moment's own `subject`, the very object, if the guess was right. */
  subject: Subject;
  /** Since the presentation began. Shapely does not time its guesses. */
  seconds?: number;
}

export interface Moment {
  table: number;
  maker: Person;
  work: Work;
  subject: Subject;
  guesses: Guess[];
}

/** All who took a work for one thing. */
export interface Reading {
  subject: Subject;
  right: boolean;
  people: Person[];
}

export interface Finisher extends Person {
  score: number;
  won: boolean;
}

type PersonAt = (seat: number) => Person;

const NOBODY: Person = { name: "", badge: 0 };

export function momentsOf({ tables, words }: Pick<AlbumView, "tables" | "words">): Moment[] {
  const spellings = new Map(Object.entries(words));
  return tables.flatMap((table) => {
    const people = peopleAt(table);
    const at: PersonAt = (seat) => people[seat] ?? NOBODY;
    const sheet = table.scoresheet;
    const made = sheet.game === "shapely" ? shapes(sheet, at, spellings) : figures(sheet, at);
    return made.map((moment) => ({ ...moment, table: table.number }));
  });
}

/** The winners, then the others by their score. */
export function finishersAt(table: AlbumTable): Finisher[] {
  const { scores, winners } = table.scoresheet;
  return peopleAt(table)
    .map((person, seat) => ({ ...person, score: scores[seat] ?? 0, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
}

function peopleAt({ scoresheet, badges }: AlbumTable): Person[] {
  return scoresheet.players.map((name, seat) => ({ name, badge: badges[seat] ?? 0 }));
}

function shapes(sheet: ShapelyScoresheet, at: PersonAt, spellings: Map<string, string>) {
  return sheet.rounds.flatMap((round) => {
    const slots = round.words.map((word) => ({ word: spellings.get(word) ?? word }));
    const inSlot = (slot: number): Subject => slots[slot - 1] ?? { word: "" };
    return round.shapes
      .filter(({ hidden, pieces }) => !hidden && pieces.length > 0)
      .map((shape) => ({
        maker: at(shape.maker),
        work: { polygons: shape.pieces.map(({ polygon }) => polygon) },
        subject: inSlot(shape.slot),
        guesses: shape.picks.map(([seat, slot]) => ({ by: at(seat), subject: inSlot(slot) })),
      }));
  });
}

function figures(sheet: Exclude<AnyScoresheet, ShapelyScoresheet>, at: PersonAt) {
  return sheet.turns.flatMap((turn) => {
    const cards = turn.grid.map((id, index) => ({ number: index + 1, strokes: sheet.strokes[id] ?? [] }));
    const card = (number: number) => cards[number - 1] ?? { number, strokes: [] };
    return turn.figures.map(({ number, pose, guesses, seconds }) => ({
      maker: at(turn.presenter),
      work: pose?.joints.some(Boolean) ? { pose } : { strokes: card(number).strokes },
      subject: card(number),
      guesses: guesses.map(([seat, guess], index) => ({
        by: at(seat),
        subject: card(guess),
        seconds: seconds[index],
      })),
    }));
  });
}

/** The right one first, then the commonest. */
export function readingsOf({ subject: answer, guesses }: Moment): Reading[] {
  return [...new Set(guesses.map(({ subject }) => subject))]
    .map((subject) => ({
      subject,
      right: subject === answer,
      people: guesses.filter((guess) => guess.subject === subject).map(({ by }) => by),
    }))
    .sort((a, b) => Number(b.right) - Number(a.right) || b.people.length - a.people.length);
}
