/** Work in progress that outlasts a reload, and that this browser's other tabs can follow. */

import { onRemembered, recall, remember } from "../browser/storage";
import { ownSeat, view } from "../net/room";

export interface Draft<T> {
  read(): T | undefined;
  write(work: T): void;
  /** Reports what another tab writes, until the returned function is called. */
  follow(adopt: (work: T) => void): () => void;
}

/** This player's, for one step of a game. A `kind` keeps only its latest; a new shape of data needs a new kind. */
export function draftOf<T>(kind: string, step: number): Draft<T> {
  const key = `draft:${kind}`;
  const room = view.peek();
  const heading = `${room?.code} ${ownSeat.peek()?.player ?? room?.you?.id} ${step}\n`;

  function read(): T | undefined {
    const text = recall(key);
    return text?.startsWith(heading) ? JSON.parse(text.slice(heading.length)) : undefined;
  }

  return {
    read,
    write: (work) => void remember(key, heading + JSON.stringify(work)),
    follow: (adopt) =>
      onRemembered(key, () => {
        const work = read();
        if (work !== undefined) adopt(work);
      }),
  };
}
