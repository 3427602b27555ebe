// The cards, in the largest square that the parent holds.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { view } from "../../../net/room";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import type { Person } from "../../../ui/PlayerChip";
import { Token } from "../../../ui/Token";
import { list, t } from "../../../ui/text";
import type { AnyFigurata } from "../people";
import { Card } from "./Card";
import { useNewCards } from "./dealing";
import { useCardKeys } from "./keys";
import { arrange, type Place } from "./layouts";
import type { Picking } from "./picking";
import "./Board.css";

export interface Pointer extends Person {
  number: number;
}

interface Props {
  game: AnyFigurata;
  /** Without it the cards are only on show. */
  picking?: Picking;
  pointers?: readonly Pointer[];
  /** For a player who was skipped: the cards must not look as if they could be picked. */
  faded?: boolean;
}

export function Board({ game: { grid, options }, picking, pointers = [], faded }: Props) {
  const board = useRef<HTMLFieldSetElement>(null);
  const side = useWidth(board);
  const { span, places } = arrange(options.cards, view.value?.settings.layout ?? "grid", side);
  const numbers = grid.flatMap((figure, index) => (figure ? [index + 1] : []));
  const keys = useCardKeys(board, places, numbers);
  const dealt = useNewCards(grid);

  const cards = places.map((place, index) => {
    const [number, figure] = [index + 1, grid[index]];
    const style = position(place, span);
    if (!figure) return <span key={number} class="place place-empty" style={style} />;
    const pointing = pointers.filter((pointer) => pointer.number === number);
    const [selected, locked] = [picking?.selected === number, picking?.locked === number];
    const label = cardLabel(number, pointing, locked);
    const card = (
      <span
        class={classes("place-card", dealt.includes(number) && "place-dealt")}
        style={{ "--dealt": dealt.indexOf(number) / dealt.length }}
      >
        <Card figure={figure} number={number} label={picking ? undefined : label} />
        {locked && (
          <span class="place-lock">
            <Icon name="lock" />
          </span>
        )}
        <span class="place-pointers">
          {pointing.map(({ badge }) => (
            <Token key={badge} badge={badge} />
          ))}
        </span>
      </span>
    );
    if (!picking)
      return (
        <span key={figure} class="place" style={style}>
          {card}
        </span>
      );
    return (
      <button
        key={figure}
        type="button"
        class={classes(
          "place",
          (selected || picking.sending === number) && "place-selected",
          locked && "place-locked",
        )}
        style={style}
        data-number={number}
        data-meaning={number}
        data-repeats={!picking.oneTap || undefined}
        data-first-stop={(picking.open && number === keys.current) || undefined}
        tabIndex={number === keys.current ? 0 : -1}
        aria-label={label}
        aria-pressed={selected || locked || picking.sending === number}
        aria-disabled={!picking.open}
        onFocus={() => keys.setCurrent(number)}
        onKeyDown={keys.onKeyDown}
        onClick={() => picking.tap(number)}
      >
        {card}
      </button>
    );
  });

  return (
    <fieldset class={classes("board", faded && "board-faded")} ref={board} aria-label={t("The cards")}>
      {cards}
    </fieldset>
  );
}

function cardLabel(number: number, pointing: readonly Person[], locked: boolean): string {
  if (locked) return t("Card {number}, your guess", { number });
  if (!pointing.length) return t("Card {number}", { number });
  return t("Card {number}, pointed at by {names}", { number, names: list(pointing.map(({ name }) => name)) });
}

function position({ x, y, tilt }: Place, span: number) {
  return { "--x": x, "--y": y, "--span": span, "--tilt": `${tilt}deg` };
}

function useWidth(element: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.offsetWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}
