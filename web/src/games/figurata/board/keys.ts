// The board is one stop for the Tab key. Within it, the arrows and a typed number move the focus.
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../geometry/vector";
import { neighbour, type Place } from "./layouts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Two digits typed within this time are one number. */
const TYPING_MS = 1000;

export function useCardKeys(board: { current: HTMLElement | null }, places: Place[], numbers: number[]) {
  const [last, setCurrent] = useState(1);
  const typed = useRef({ digit: "", at: 0 });
  const current = numbers.includes(last) ? last : (numbers[0] ?? last);

  function typedNumber({ key, timeStamp }: KeyboardEvent): number {
    const { digit, at } = typed.current;
    const both = Number(digit + key);
    const continues = digit !== "" && timeStamp - at < TYPING_MS && numbers.includes(both);
    typed.current = { digit: continues ? "" : key, at: timeStamp };
    return continues ? both : Number(key);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter must not select a card and lock it in at one stroke.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Enter" || event.key === " ") typed.current.digit = "";
    const arrow = ARROWS[event.key];
    if (!arrow && !/^\d$/.test(event.key)) return;
    event.preventDefault();
    const number = arrow ? neighbour(places, numbers, current, arrow) : typedNumber(event);
    board.current?.querySelector<HTMLElement>(`[data-number="${number}"]`)?.focus();
  }

  return { current, setCurrent, onKeyDown };
}
