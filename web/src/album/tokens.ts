/** The host's token for each album, so that they can delete it long after the room is gone. */
import { recall, remember } from "../browser/storage";

export function albumToken(id: string): string | undefined {
  return recall(`album:${id}`) ?? undefined;
}

/** Null forgets it. */
export function keepAlbumToken(id: string, token: string | null): void {
  remember(`album:${id}`, token);
}
