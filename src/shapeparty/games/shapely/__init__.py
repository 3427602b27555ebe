"""Shapely: build a secret word from abstract pieces, and match the others’ shapes to their words."""

from shapeparty.games.shapely import build_view, phases, rules, scoring
from shapeparty.games.shapely.dealing import words_needed
from shapeparty.games.shapely.scoresheet import make_scoresheet
from shapeparty.games.shapely.state import SEATS, ShapelyOptions, ShapelyState
from shapeparty.sdk.game import Game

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
    view=build_view.view,
    seat_view=build_view.seat_view,
    scoresheet=make_scoresheet,
    choices=rules.choices,
    answer=rules.answer,
    hide=rules.hide,
    round_on_show=rules.round_on_show,
    most_words=words_needed(SEATS[-1]).game,
    words_seen=rules.words_seen,
)
