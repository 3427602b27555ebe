"""The team game (T1 to T11): two teams take turns against the clock."""

from shapeparty.games.figurata import turn
from shapeparty.games.figurata.teams import rules, scoresheet, view
from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.sdk.game import Game, Stage

FIGURATA_TEAMS: Game[TeamsOptions, TeamsState] = Game(
    name="figurata-teams",
    seats=rules.SEATS,
    options=TeamsOptions,
    start=rules.start,
    act=rules.act,
    expire=rules.expire,
    skip=rules.skip,
    set_away=rules.set_away,
    waiting_for=rules.waiting_for,
    shows_result=rules.shows_result,
    winners=rules.winners,
    progress=rules.progress,
    view=view.view,
    seat_view=view.seat_view,
    scoresheet=scoresheet.scoresheet,
    choices=rules.choices,
    answer=rules.answer,
    stage=Stage(presenter=turn.on_stage, keep_pose=turn.keep_pose, set_way=turn.set_way),
)
