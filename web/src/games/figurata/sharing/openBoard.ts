// On a device that guessers share, the cards lie open to all, as they do on a table.
import { sharedDevice } from "../../../net/sharing";
import { type AnyFigurata, guessersOf, isGuessing, isOnScreen } from "../people";

export const isHere = (seat: number): boolean => sharedDevice.value?.seats.includes(seat) ?? false;

export const guessersHere = (game: AnyFigurata): number[] => guessersOf(game).filter(isHere);

export function staysOpen(game: AnyFigurata): boolean {
  const inHandOf = game.you?.seat ?? sharedDevice.value?.called;
  const isPosedThrough = inHandOf === game.presenter && isOnScreen(game);
  return isGuessing(game) && guessersHere(game).length > 0 && !isPosedThrough;
}
