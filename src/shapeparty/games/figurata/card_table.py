"""The cards: on the table, in the pile, or put aside. Each is known by the figure that is face up."""

from collections.abc import Iterable
from random import Random

from shapeparty.games.figurata.deck import Pack, cards, figure_ids
from shapeparty.value import Value


class CardTable(Value, frozen=True):
    grid: tuple[str, ...]
    pile: tuple[str, ...]
    aside: tuple[str, ...] = ()

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.grid) + 1))

    def figure(self, number: int) -> str:
        return self.grid[number - 1]


def deal(pack: Pack, places: int, random: Random) -> CardTable:
    """F2: shuffles the cards, either side up, and fills the places.

    O1: a smaller pack has one figure a card, since two-sided cards would be too few to fill a table.
    """
    deck = [random.choice(sides) for sides in cards()] if pack == "all" else list(figure_ids(pack))
    random.shuffle(deck)
    return CardTable(tuple(deck[:places]), tuple(deck[places:]))


def refill(table: CardTable, pack: Pack, numbers: Iterable[int], random: Random) -> CardTable:
    """Puts those cards aside and fills their places from the pile."""
    places = [number - 1 for number in sorted(numbers)]
    grid, pile = list(table.grid), list(table.pile)
    aside = [*table.aside, *(grid[place] for place in places)]
    for place in places:
        if not pile:  # F3
            pile, aside = _turned_over(aside) if pack == "all" else aside, []
            random.shuffle(pile)
        grid[place] = pile.pop()
    return CardTable(tuple(grid), tuple(pile), tuple(aside))


def _turned_over(figures: Iterable[str]) -> list[str]:
    other_sides = dict(cards()) | {back: front for front, back in cards()}
    return [other_sides[figure] for figure in figures]
