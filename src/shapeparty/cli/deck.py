"""`shapeparty deck`: the games' material as JSON, with a subcommand for each deck."""

import json
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem
from shapeparty.games.registry import GAMES
from shapeparty.languages import ENGLISH, languages
from shapeparty.sdk.decks import Deck


def deck_commands() -> typer.Typer:
    commands = typer.Typer(help="Print a game's figures, pieces or words as JSON.")
    for deck in dict.fromkeys(deck for game in GAMES.values() for deck in game.decks):
        _add_command(commands, deck)
    return commands


def _add_command(commands: typer.Typer, deck: Deck) -> None:
    def translated(language: Annotated[str, typer.Option(help="A language's code.")] = ENGLISH) -> None:
        if language not in languages():
            raise Problem(f"There is no language {language!r}. The languages are: {', '.join(languages())}.")
        print(json.dumps(deck.cards(language), ensure_ascii=False, separators=(",", ":")))

    def untranslated() -> None:
        translated(ENGLISH)

    commands.command(deck.name, help=deck.help)(translated if deck.is_translated else untranslated)
