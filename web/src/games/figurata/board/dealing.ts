// F15: only a card that is new to its place is dealt, however often the board leaves the screen.
import { useEffect, useState } from "preact/hooks";
import { playTableSound } from "../../../ui/sound";

type Grid = readonly (string | null)[];

let lastShown: Grid = [];

/** The numbers of the cards that are new since this device last showed the board. */
export function useNewCards(grid: Grid): number[] {
  const [numbers] = useState(() =>
    grid.flatMap((figure, index) => (figure && figure !== lastShown[index] ? [index + 1] : [])),
  );
  useEffect(() => {
    lastShown = grid;
  }, [grid]);
  useEffect(() => {
    if (numbers.length) playTableSound("deal");
  }, []);
  return numbers;
}
