"""How fast people play. These are estimates: no group has been timed."""

from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.figurata.classic.rules import REVEAL_SECONDS
from shapeparty.games.figurata.options import CommonOptions
from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.rules import turns_per_round
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.games.figurata.timed.rules import SUMMARY_SECONDS
from shapeparty.sdk.models import Seconds

_SEARCH_TIME = {9: 0.7, 16: 0.85, 25: 1.0}
"""By the cards on the table: fewer are quicker to search, but a pose takes as long to make."""
_HANDOVER_SECONDS = 10
"""Somebody sits down, and the next presenter gets up."""
_LOOK_SECONDS = 5
_RACE_SECONDS, _CALM_SECONDS = 20, 30
"""For everybody to guess a classic figure, with a runner and without."""
_CARD_SECONDS = 18
"""For a team to win a card, with its wrong guesses and skipped figures."""


def scaled(seconds: Seconds, options: CommonOptions) -> Seconds:
    """What takes that long among 25 cards, on the chosen table."""
    return seconds * _SEARCH_TIME[options.cards]


def classic_minutes(seats: int, options: FigurataOptions) -> float:
    guessing = scaled(_RACE_SECONDS if options.runner else _CALM_SECONDS, options)
    if options.present_seconds:
        guessing = min(guessing, options.present_seconds + options.last_call_seconds)
    figure = min(options.look_seconds, _LOOK_SECONDS) + guessing + REVEAL_SECONDS
    return seats * (_HANDOVER_SECONDS + options.figures * figure) / 60


def teams_minutes(seats: int, options: TeamsOptions) -> float:
    return timed_minutes(turns_per_round(seats, options), options)


def timed_minutes(turns_in_a_round: int, options: TimedOptions) -> float:
    """A turn ends early when the table is cleared."""
    posing = min(options.turn_seconds, options.cards * scaled(_CARD_SECONDS, options))
    look, last_call = min(options.look_seconds, _LOOK_SECONDS), min(options.last_call_seconds, _LOOK_SECONDS)
    turn = _HANDOVER_SECONDS + look + posing + last_call + SUMMARY_SECONDS
    return turns_in_a_round * options.rounds * turn / 60
