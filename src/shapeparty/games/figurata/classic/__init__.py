"""The classic game (F4 to F16): everybody guesses, and the quickest earns a bonus."""

from shapeparty.games.figurata import turn
from shapeparty.games.figurata.classic import rules, scoresheet, scoring, view
from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.sdk.game import Game, Stage

FIGURATA: Game[FigurataOptions, FigurataState] = Game(
    name="figurata",
    seats=rules.SEATS,
    options=FigurataOptions,
    start=rules.start,
    act=rules.act,
    expire=rules.expire,
    skip=rules.skip,
    set_away=rules.set_away,
    waiting_for=rules.waiting_for,
    shows_result=rules.shows_result,
    winners=scoring.winners,
    progress=rules.progress,
    view=view.view,
    seat_view=view.seat_view,
    scoresheet=scoresheet.scoresheet,
    choices=rules.choices,
    answer=rules.answer,
    stage=Stage(presenter=turn.on_stage, keep_pose=turn.keep_pose, set_way=turn.set_way),
)
