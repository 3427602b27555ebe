"""The 70 cards: on the table, in the pile, or put aside. Each is known by the figure that is face up."""

from collections.abc import Iterable
from functools import cache
from random import Random

from shapeparty.games.figurata.deck import cards
from shapeparty.games.figurata.moves import PLACES
from shapeparty.value import Value

NUMBERS = tuple(range(1, PLACES + 1))


class CardTable(Value, frozen=True):
    grid: tuple[str, ...]
    pile: tuple[str, ...]
    aside: tuple[str, ...] = ()

    def figure(self, number: int) -> str:
        return self.grid[number - 1]


def deal(random: Random) -> CardTable:
    """F2: shuffles the cards, either side up, and lays 25 out."""
    deck = [random.choice(sides) for sides in cards()]
    random.shuffle(deck)
    return CardTable(tuple(deck[:PLACES]), tuple(deck[PLACES:]))


def refill(table: CardTable, numbers: Iterable[int], random: Random) -> CardTable:
    """Puts those cards aside and fills their places from the pile."""
    places = [number - 1 for number in sorted(numbers)]
    grid, pile = list(table.grid), list(table.pile)
    aside = [*table.aside, *(grid[place] for place in places)]
    for place in places:
        if not pile:  # F3
            pile, aside = [_other_sides()[figure] for figure in aside], []
            random.shuffle(pile)
        grid[place] = pile.pop()
    return CardTable(tuple(grid), tuple(pile), tuple(aside))


@cache
def _other_sides() -> dict[str, str]:
    return dict(cards()) | {back: front for front, back in cards()}
