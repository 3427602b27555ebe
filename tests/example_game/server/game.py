"""Lowball's descriptor."""

from shapeparty.games.lowball.bots import duty_of, scripted_move
from shapeparty.games.lowball.rules import RULES
from shapeparty.games.lowball.scoresheet import scoresheet
from shapeparty.games.lowball.state import LowballOptions, LowballState
from shapeparty.games.lowball.view import seat_view, view
from shapeparty.sdk.bots import Bots
from shapeparty.sdk.game import Game

LOWBALL = Game(
    name="lowball",
    options=LowballOptions,
    state=LowballState,
    rules=RULES,
    view=view,
    seat_view=seat_view,
    scoresheet=scoresheet,
    bots=Bots(duty_of),
    scripted_move=scripted_move,
)

GAMES = (LOWBALL,)
