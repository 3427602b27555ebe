"""The record of a finished game against the clock."""

from collections.abc import Sequence
from typing import Any, TypeVar

from shapeparty.games.figurata.scoresheet import Drawings, FigurataTurnRecord, drawings, turn_records
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.games.figurata.timed.rules import TimedRules
from shapeparty.games.figurata.timed.state import Lineup, TimedPlayT
from shapeparty.sdk.models import Scoresheet


class TimedScoresheet(Scoresheet, frozen=True, kw_only=True):
    options: TimedOptions
    teams: Lineup
    turns: tuple[FigurataTurnRecord, ...]
    strokes: Drawings
    """By id, the figures that were presented or guessed."""


SheetT = TypeVar("SheetT", bound=TimedScoresheet)


def timed_scoresheet(
    kind: type[SheetT], rules: TimedRules[Any, TimedPlayT], state: TimedPlayT, players: Sequence[str]
) -> SheetT:
    turns = turn_records(state)
    return kind(
        players=tuple(players),
        scores=rules.scores(state),
        winners=rules.winners(state),
        options=state.options,
        teams=state.teams,
        turns=turns,
        strokes=drawings(turns),
    )
