"""The commands: parse, wire up, print. Each imports what it needs when it runs, so that all start quickly."""

import os
import sys
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem
from shapeparty.cli.serve import forget_service_links, serve
from shapeparty.cli.streams import OutputFailed, guarded_output, tell
from shapeparty.outside_programs import is_app

_OWN_FLAGS = ("--help", "--version")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"shapeparty {version('shapeparty')}")
        raise typer.Exit


def shapeparty(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Figurata and Shapely, played from any phone. With no command, it serves."""


def _app(command: str) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, callback=shapeparty)
    app.command()(serve)
    if command != "serve":  # The server starts sooner without them.
        from shapeparty.cli.commands import add_commands

        add_commands(app)
    return app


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
        app = _app(arguments[0])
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
