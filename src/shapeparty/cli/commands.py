"""Every command but `serve`, in the order in which the help lists them."""

import typer

from shapeparty.cli.backup import backup, restore
from shapeparty.cli.computer_link import computer_link
from shapeparty.cli.copying import copy_data
from shapeparty.cli.deck import deck_commands
from shapeparty.cli.guess import guess
from shapeparty.cli.printing import print_set
from shapeparty.cli.simulate import simulate
from shapeparty.cli.words import words


def add_commands(app: typer.Typer) -> None:
    app.command()(computer_link)
    app.command()(simulate)
    app.command()(words)
    app.command()(guess)
    app.command("print")(print_set)
    app.command()(backup)
    app.command()(restore)
    app.command()(copy_data)
    app.add_typer(deck_commands(), name="deck")
