"""The commands: parse, wire up, print. Each imports what it needs when it runs, so that all start quickly."""

import sys
from typing import Annotated

import typer

from shapeparty.cli.backup import backup, restore
from shapeparty.cli.copying import copy_data
from shapeparty.cli.deck import deck
from shapeparty.cli.errors import Problem
from shapeparty.cli.guess import guess
from shapeparty.cli.printing import print_set
from shapeparty.cli.serve import serve
from shapeparty.cli.simulate import simulate
from shapeparty.cli.streams import OutputFailed, guarded_output, tell
from shapeparty.cli.words import words

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(simulate)
app.command()(words)
app.command()(guess)
app.command("print")(print_set)
app.command()(backup)
app.command()(restore)
app.command()(copy_data)
app.add_typer(deck, name="deck")

_OWN_FLAGS = ("--help", "--version")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"shapeparty {version('shapeparty')}")
        raise typer.Exit


@app.callback()
def shapeparty(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Figurata and Shapely, played from any phone. With no command, it serves."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    with guarded_output():
        status = _run(arguments)
    sys.exit(status)


def _run(arguments: list[str]) -> int | None:
    try:
        status: int | None = app(arguments, prog_name="shapeparty", standalone_mode=False)
        sys.stdout.flush()
    except Problem as problem:
        tell(str(problem))
        return 1
    except typer.TyperException as mistake:
        tell(mistake.format_message())
        return mistake.exit_code
    except typer.Abort:
        return 1
    except OutputFailed as failure:
        if not failure.reader_left:  # As `head` does when it has had enough.
            tell(str(failure))
        return 1
    return status
