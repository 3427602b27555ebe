"""`shapeparty simulate`: whole games with no server."""

import secrets
from random import Random
from typing import Annotated, Literal

import typer

from shapeparty.cli.errors import Problem
from shapeparty.games.registry import GAMES


def simulate(
    name: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")],
    players: Annotated[int, typer.Option(help="How many seats.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same output.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=JSON", help="One of the game's options. Repeatable.")
    ] = None,
    skill: Annotated[float, typer.Option(help="The chance, 0 to 1, that a player is told the answer.")] = 0.5,
    bots: Annotated[
        bool, typer.Option("--bots", help="Seat computer players, who are told nothing.")
    ] = False,
    strength: Annotated[Literal["easy", "medium", "hard"], typer.Option(help="Of the bots.")] = "hard",
) -> None:
    """Play whole games with no server, and print a scoresheet a line."""
    import msgspec

    from shapeparty.bots import scripted_players as scripted
    from shapeparty.bots import simulation
    from shapeparty.refusal import Refused
    from shapeparty.sdk.models import Setup
    from shapeparty.sdk.options import read_options

    if name not in GAMES:
        raise Problem(f"There is no game {name!r}. The games are: {', '.join(GAMES)}.")
    if not 0 <= skill <= 1:
        raise Problem(f"--skill must be between 0 and 1, not {skill}.")
    game = GAMES[name]
    seeds = Random(secrets.randbits(64) if seed is None else str(seed))  # As an int, -1 would equal 1.
    try:
        options = read_options(game.options, dict(map(_named_value, option or ())))
        for _game in range(games):
            setup = Setup(seats=players, seed=seeds.getrandbits(63))
            if bots:
                *_, last = simulation.play(game, setup, options, strength)
            else:
                *_, last = scripted.play(game, setup, options, skill)
            names = [f"Player {seat + 1}" for seat in range(players)]
            print(msgspec.json.encode(game.scoresheet(last, names)).decode())
    except Refused as refusal:
        raise Problem(str(refusal)) from None


def _named_value(option: str) -> tuple[str, object]:
    import msgspec

    name, equals, value = option.partition("=")
    if not equals:
        raise Problem(f"--option takes NAME=JSON, such as figures=3, not {option!r}.")
    try:
        return name, msgspec.json.decode(value)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise Problem(
            f"The value of the option “{name}” is not JSON. Text needs quotes: '\"repeat\"'."
        ) from None
