"""The record of a finished team game."""

from collections.abc import Sequence

from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.rules import TEAMS
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.figurata.timed.scoresheet import TimedScoresheet, timed_scoresheet


class TeamsScoresheet(TimedScoresheet, frozen=True, kw_only=True, tag="figurata-teams"):
    options: TeamsOptions


def scoresheet(state: TeamsState, players: Sequence[str]) -> TeamsScoresheet:
    return timed_scoresheet(TeamsScoresheet, TEAMS, state, players)
