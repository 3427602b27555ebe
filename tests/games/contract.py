"""What the contract suite needs to know about a game. Each game's test folder has a `contract.py`."""

from collections.abc import Callable
from dataclasses import dataclass, field

NOBODY = ()


@dataclass(kw_only=True)
class Contract:
    game: str
    any_moves: Callable
    """Given a step and a `Random`: one move of each of the game's own kinds, legal or not."""
    twins: Callable
    """For each secret of a state: its name, a state that differs in it alone, and the seats that know it."""
    add_up: Callable
    """The scores that a scoresheet's records come to, by seat."""
    variants: dict = field(default_factory=dict)
    """Options to play with besides the defaults, by a name for the test."""
    short_game: dict = field(default_factory=dict)
    """Options for the game that bots play, if the defaults would keep them busy for long."""
    material: Callable | None = None
    """Counts the cards or pieces in a state, none of which may be lost or doubled."""
    waits_for_all_who_can_act: bool = True
    """False if a seat may do something, such as change its pick, that nobody waits for."""


def with_item(items, index, item):
    return (*items[:index], item, *items[index + 1 :])
