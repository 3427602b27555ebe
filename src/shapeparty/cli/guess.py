"""`shapeparty guess`: what the computer players see in a shape or a body."""

from pathlib import Path
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem


def guess(file: Annotated[Path, typer.Argument(help="A shape or a body on each line, as JSON.")]) -> None:
    """Ask the computer players what they see, and print a ranking a line."""
    import msgspec

    from shapeparty.bots.riddles import BadRiddle, read_riddle

    try:
        lines = file.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    riddles = []
    for number, line in enumerate(lines, 1):
        try:
            riddles += [read_riddle(line)] if line.strip() else []
        except BadRiddle as error:
            raise Problem(f"{file}, line {number}: {error}") from None
    for riddle in riddles:
        print(msgspec.json.encode(riddle.answer()).decode())
