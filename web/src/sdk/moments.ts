/** What the album keeps of any game: somebody made something, and the others guessed what it was. */
import type { ComponentType } from "preact";
import type { Scoresheet } from "../net/protocol";
import type { Person } from "../ui/PlayerChip";

/** What can be made and guessed, such as a word. Guesses of the same thing share one object. */
export interface Subject {
  name(): string;
  /** One small square `<svg>`, for a subject that its name does not describe. */
  Thumbnail?: ComponentType;
}

export interface Guess {
  by: Person;
  /** The moment's own `subject`, the very object, if the guess was right. */
  subject: Subject;
  /** How long it took. Only timed guesses can win the award for the fastest. */
  seconds?: number;
}

export interface Moment {
  maker: Person;
  /** Where it is on the scoresheet, as `hide` names it: round or turn and figure from 1, and the maker's seat. */
  place: { round: number; maker: number; figure?: number };
  subject: Subject;
  guesses: Guess[];
  /** One square `<svg>` that fills its width, so that the page and the saved PNG draw the same thing. */
  Picture: ComponentType;
  /** The picture shows the subject itself, so its thumbnail is not repeated. */
  showsSubject?: boolean;
}

export interface AlbumLookups {
  personAt(seat: number): Person;
  /** One of the scoresheet's words in the reader's language. */
  translate(word: string): string;
}

export type MomentReader<Sheet = Scoresheet> = (sheet: Sheet, lookups: AlbumLookups) => Moment[];
