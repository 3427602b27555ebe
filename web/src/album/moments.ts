/** Reads an album: its moments, what each was taken for, and the final scores. */
import type { AlbumTable, AlbumView } from "../net/protocol";
import type { Moment, Subject } from "../sdk/moments";
import type { Person } from "../ui/PlayerChip";
import { momentReaders } from "./load";

/** All who took a picture for one thing. */
export interface Reading {
  subject: Subject;
  right: boolean;
  people: Person[];
}

export interface Finisher extends Person {
  score: number;
  won: boolean;
}

const NOBODY: Person = { name: "", badge: 0 };

/** With the number of the table at which each happened. */
export function momentsOf({
  tables,
  words,
}: Pick<AlbumView, "tables" | "words">): (Moment & { table: number })[] {
  const translations = new Map(Object.entries(words));
  return tables.flatMap((table) => {
    const people = peopleAt(table);
    const moments = momentReaders.get(table.scoresheet.game)?.(table.scoresheet, {
      personAt: (seat) => people[seat] ?? NOBODY,
      translate: (word) => translations.get(word) ?? word,
    });
    return (moments ?? []).map((moment) => ({ ...moment, table: table.number }));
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

/** The subject's thumbnail, unless the picture shows the same. */
export function thumbnailOf({ subject, showsSubject }: Moment) {
  return showsSubject ? undefined : subject.Thumbnail;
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
