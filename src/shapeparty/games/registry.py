"""Every game, and the unions by which their values are read from JSON."""

from collections.abc import Mapping
from typing import Any, Literal

from shapeparty.games.figurata import FIGURATA, FIGURATA_TEAMS
from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.figurata.classic.scoresheet import FigurataScoresheet
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.classic.view import FigurataView
from shapeparty.games.figurata.moves import FigurataMove
from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.scoresheet import TeamsScoresheet
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.figurata.teams.view import TeamsView
from shapeparty.games.shapely import SHAPELY
from shapeparty.games.shapely.moves import ShapelyMove
from shapeparty.games.shapely.scoresheet import ShapelyScoresheet
from shapeparty.games.shapely.state import ShapelyOptions, ShapelyState
from shapeparty.games.shapely.view import ShapelyView
from shapeparty.sdk.game import Game
from shapeparty.sdk.moves import Ready

GameName = Literal["figurata", "figurata-teams", "shapely"]

GAMES: Mapping[str, Game[Any, Any]] = {game.name: game for game in (FIGURATA, FIGURATA_TEAMS, SHAPELY)}

AnyMove = Ready | FigurataMove | ShapelyMove
AnyState = FigurataState | TeamsState | ShapelyState
AnyView = FigurataView | TeamsView | ShapelyView
AnyScoresheet = FigurataScoresheet | TeamsScoresheet | ShapelyScoresheet
AnyOptions = FigurataOptions | TeamsOptions | ShapelyOptions
"""Options carry no tag, so this one is for annotations only: `read_options` reads them from JSON."""
