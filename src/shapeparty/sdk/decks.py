"""A game's material, as the command line offers it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shapeparty.languages import Language


@dataclass(frozen=True)
class Deck:
    """Material that `shapeparty deck NAME` prints as JSON."""

    name: str
    help: str
    cards: Callable[[Language], Sequence[object]]
    is_translated: bool = False
