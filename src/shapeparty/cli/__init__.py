"""The commands: parse, wire up, print. Each imports what it needs when it runs, so that all start quickly."""

import os
import sys
from typing import Annotated

import typer

from shapeparty.cli.backup import backup, restore
from shapeparty.cli.computer_link import computer_link
from shapeparty.cli.copying import copy_data
from shapeparty.cli.deck import deck
from shapeparty.cli.errors import Problem
from shapeparty.cli.guess import guess
from shapeparty.cli.printing import print_set
from shapeparty.cli.serve import forget_service_links, serve
from shapeparty.cli.simulate import simulate
from shapeparty.cli.streams import OutputFailed, guarded_output, tell
from shapeparty.cli.words import words
from shapeparty.outside_programs import is_app

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(computer_link)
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
    forget_service_links()
    with guarded_output():
        status = _run(arguments)
    sys.exit(status)


def _run(arguments: list[str]) -> int | None:
    try:
        status: int | None = app(arguments, prog_name="shapeparty", standalone_mode=False)
        sys.stdout.flush()
    except Problem as problem:
        _fail(str(problem), arguments)
        return 1
    except typer.TyperException as mistake:
        _fail(mistake.format_message(), arguments)
        return mistake.exit_code
    except typer.Abort:
        return 1
    except OutputFailed as failure:
        if not failure.reader_left:  # As `head` does when it has had enough.
            tell(str(failure))
        return 1
    except Exception as error:
        _show_in_browser(f"{type(error).__name__}: {error}", arguments)
        raise
    return status


def _fail(cause: str, arguments: list[str]) -> None:
    tell(cause)
    _show_in_browser(cause, arguments)


def _show_in_browser(cause: str, arguments: list[str]) -> None:
    declined = "--no-browser" in arguments or os.environ.get("SHAPEPARTY_NO_BROWSER")
    if is_app() and arguments[0] == "serve" and not declined:
        from shapeparty.cli.failure_page import show_failure

        show_failure(cause)
