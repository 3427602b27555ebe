"""Shapely: build a secret word from abstract pieces, and match the others’ shapes to their words."""

from shapeparty.games.game import Game
from shapeparty.games.shapely import phases, rules, scoring, viewing
from shapeparty.games.shapely.dealing import words_needed
from shapeparty.games.shapely.scoresheet import make_scoresheet
from shapeparty.games.shapely.state import SEATS, ShapelyOptions, ShapelyState

__all__ = ["SHAPELY", "words_needed"]

SHAPELY: Game[ShapelyOptions, ShapelyState] = Game(
    name="shapely",
    seats=SEATS,
    options=ShapelyOptions,
    start=rules.start,
    act=rules.act,
    expire=rules.expire,
    skip=rules.skip,
    set_away=rules.set_away,
    waiting_for=phases.waiting_for,
    shows_result=phases.shows_result,
    winners=scoring.winners,
    progress=rules.progress,
    view=viewing.view,
    seat_view=viewing.seat_view,
    scoresheet=make_scoresheet,
    choices=rules.choices,
    answer=rules.answer,
    hide=rules.hide,
    round_on_show=rules.round_on_show,
    most_words=words_needed(SEATS[-1]).game,
    words_seen=rules.words_seen,
)
