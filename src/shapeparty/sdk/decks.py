"""A game's material, as the command line offers it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shapeparty.languages import Language

Cards = Callable[[Language], Sequence[object]]


@dataclass(frozen=True)
class DeckPack:
    """Material that `shapeparty deck NAME --pack ID` prints in place of the deck's usual cards."""

    id: str
    cards: Cards


@dataclass(frozen=True)
class Deck:
    """Material that `shapeparty deck NAME` prints as JSON."""

    name: str
    help: str
    cards: Cards
    is_translated: bool = False
    packs: tuple[DeckPack, ...] = ()
