"""Every game, and the unions by which their values are read from JSON. Nothing else imports a game."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, Union, get_type_hints

from shapeparty.sdk.game import Game
from shapeparty.sdk.models import GameView, Move, Scoresheet, State

# Each has a `game.py` that lists its descriptors in `GAMES`.
FOLDERS = (
    "figurata",
    "shapely",
)

_BY_FOLDER = [import_module(f"shapeparty.games.{folder}.game").GAMES for folder in FOLDERS]

GAMES: Mapping[str, Game[Any, Any]] = {game.name: game for games in _BY_FOLDER for game in games}
VARIANTS: Mapping[str, Sequence[Game[Any, Any]]] = {
    game.name: games for games in _BY_FOLDER for game in games
}
"""For each game, all those of its folder."""
DEFAULT_GAME = next(iter(GAMES))


def game_of(value: State | GameView | Scoresheet) -> Game[Any, Any]:
    return GAMES[str(value.__struct_config__.tag)]


def _returned_by(function: object) -> object:
    return get_type_hints(function)["return"]


if TYPE_CHECKING:
    # Type checkers get the base types, so that code outside a game cannot come to rely on one.
    GameName = str
    AnyMove = Move
    AnyState = State
    AnyView = GameView
    AnyScoresheet = Scoresheet
else:
    GameName = Literal[*GAMES]
    AnyMove = Union[*(move for game in GAMES.values() for move in game.rules.moves)]
    AnyState = Union[*(game.state for game in GAMES.values())]
    AnyView = Union[*(_returned_by(game.view) for game in GAMES.values())]
    AnyScoresheet = Union[*(_returned_by(game.scoresheet) for game in GAMES.values())]
