"""The record of a finished team game."""

from collections.abc import Sequence

from shapeparty.games.figurata.scoresheet import Drawings, FigurataTurnRecord, drawings, turn_records
from shapeparty.games.figurata.teams.options import Teams, TeamsOptions
from shapeparty.games.figurata.teams.rules import TEAMS
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.sdk.models import Scoresheet


class TeamsScoresheet(Scoresheet, frozen=True, kw_only=True, tag="figurata-teams"):
    options: TeamsOptions
    teams: Teams
    turns: tuple[FigurataTurnRecord, ...]
    strokes: Drawings
    """By id, the figures that were presented or guessed."""


def scoresheet(state: TeamsState, players: Sequence[str]) -> TeamsScoresheet:
    turns = turn_records(state)
    return TeamsScoresheet(
        players=tuple(players),
        scores=TEAMS.scores(state),
        winners=TEAMS.winners(state),
        options=state.options,
        teams=state.teams,
        turns=turns,
        strokes=drawings(turns),
    )
