"""`shapeparty guess`: what the computer players see in a shape or a body."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem

_MB = 2**20
_MOST_LINE_MB = 16
_MOST_FILE_MB = 256
_MOST_LINES = 1_000_000


def guess(file: Annotated[Path, typer.Argument(help="A shape or a body on each line, as JSON.")]) -> None:
    """Ask the computer players what they see, and print a ranking a line."""
    import msgspec

    from shapeparty.bots.queries import read_query
    from shapeparty.sdk.queries import BadQuery

    try:
        lines = list(_lines(file))
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    # Each line is parsed twice, since all of them at once would take many times the file's size.
    for number, line in lines:
        try:
            read_query(line)
        except BadQuery as error:
            raise Problem(f"{file}, line {number}: {error}") from None
    for _, line in lines:
        print(msgspec.json.encode(read_query(line).answer()).decode())


def _lines(file: Path) -> Iterator[tuple[int, bytes]]:
    """Those that are not blank, with their numbers. The file may be endless."""
    size = 0
    # Latin-1 keeps the bytes as they are, and reading them as text knows every kind of line end.
    with file.open(encoding="latin-1") as stream:
        for number, text in enumerate(iter(lambda: stream.readline(_MOST_LINE_MB * _MB + 1), ""), 1):
            line = text.encode("latin-1").removesuffix(b"\n")
            size += len(text)
            if len(line) > _MOST_LINE_MB * _MB:
                raise Problem(f"{file}, line {number}: A line may have {_MOST_LINE_MB} MB at most.")
            if size > _MOST_FILE_MB * _MB:
                raise Problem(f"{file}: A file may have {_MOST_FILE_MB} MB at most.")
            if number > _MOST_LINES:
                raise Problem(f"{file}: A file may have {_MOST_LINES:,} lines at most.")
            if number == 1:
                line = line.removeprefix(b"\xef\xbb\xbf")
            if line.strip():
                yield number, line
