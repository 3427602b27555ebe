"""The refusals that both games share. None depends on a secret."""

from collections.abc import Container

from shapeparty.games.figurata.state import Play
from shapeparty.games.figurata.turn import GUESSING
from shapeparty.refusal import Refused
from shapeparty.sdk.game import Move


def seat_count(seats: int, allowed: range) -> None:
    if seats not in allowed:
        raise Refused(
            "player_count", "This game needs {least} to {most} players.", least=allowed[0], most=allowed[-1]
        )


def step(state: Play, move: Move) -> None:
    if state.phase == "over":
        raise Refused("game_over", "The game is over.")
    if move.step != state.step:
        raise Refused("too_late", "Too late: the game has moved on.")


def unwanted(move: Move, kinds: tuple[type[Move], ...]) -> Refused:
    if isinstance(move, kinds):
        return Refused("not_now", "You cannot do that now.")
    return Refused("wrong_game", "That move is not part of this game.")


def may_guess(state: Play, allowed: bool) -> None:
    if state.phase not in GUESSING:
        raise Refused("not_now", "No guess is taken right now.")
    if not allowed:
        raise Refused("not_yours", "This figure is not yours to guess.")


def card(number: int, on_table: Container[int]) -> None:
    if number not in on_table:
        raise Refused("no_card", "There is no card at number {number}.", number=number)
