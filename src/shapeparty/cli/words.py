"""`shapeparty words`: what a game would take from a word list."""

from pathlib import Path
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem


def words(file: Annotated[Path, typer.Argument(help="A .txt, .csv, .tsv or .xlsx file.")]) -> None:
    """Print the words that a game would take from a file, one a line."""
    print(*read_word_file(file), sep="\n")


def read_word_file(file: Path) -> tuple[str, ...]:
    from shapeparty.child_process import Stopped
    from shapeparty.word_lists import MAX_BYTES, WordFileError, read_words
    from shapeparty.word_lists.bounded import BoundedReading

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        return BoundedReading(read_words, data, file.name).run()
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    except Stopped:
        raise Problem(f"Reading {file} was stopped from outside.") from None
    except WordFileError as error:
        raise Problem(f"{file}: {error}") from None
