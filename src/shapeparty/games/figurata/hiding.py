"""Takes poses off the record, in a game or on its scoresheet."""

from typing import TypeVar

from msgspec.structs import replace

from shapeparty.games.figurata.scoresheet import FigurataFigureRecord, FigurataTurnRecord
from shapeparty.games.figurata.state import Presented, Turn
from shapeparty.sdk.models import Seat
from shapeparty.sdk.rules import no_such_shape

TurnT = TypeVar("TurnT", Turn, FigurataTurnRecord)
FigureT = TypeVar("FigureT", Presented, FigurataFigureRecord)


def hide_in_turns(
    turns: tuple[TurnT, ...], turn_number: int, presenter: Seat, figure: int | None
) -> tuple[TurnT, ...]:
    if not 1 <= turn_number <= len(turns) or turns[turn_number - 1].presenter != presenter:
        raise no_such_shape()
    return tuple(
        replace(turn, figures=hide_in_figures(turn.figures, figure)) if number == turn_number else turn
        for number, turn in enumerate(turns, 1)
    )


def hide_in_figures(figures: tuple[FigureT, ...], figure: int | None) -> tuple[FigureT, ...]:
    """The pose of one figure, from 1, or of all."""
    if figure is not None and not 1 <= figure <= len(figures):
        raise no_such_shape()
    return tuple(
        replace(each, pose=None, hidden=True) if figure in (None, number) else each
        for number, each in enumerate(figures, 1)
    )
