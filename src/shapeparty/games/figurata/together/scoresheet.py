"""The record of a finished game that was played together."""

from collections.abc import Sequence

from shapeparty.games.figurata.timed.scoresheet import TimedScoresheet, timed_scoresheet
from shapeparty.games.figurata.together.rules import TOGETHER
from shapeparty.games.figurata.together.state import TogetherState


class TogetherScoresheet(TimedScoresheet, frozen=True, kw_only=True, tag="figurata-together"):
    """`teams` has one list, of every seat."""


def scoresheet(state: TogetherState, players: Sequence[str]) -> TogetherScoresheet:
    return timed_scoresheet(TogetherScoresheet, TOGETHER, state, players)
