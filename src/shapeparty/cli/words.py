"""`shapeparty words`: what a game would take from a word list."""

import locale
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shapeparty.cli.errors import Problem
from shapeparty.word_lists.questions import Choices, Question

if TYPE_CHECKING:
    from shapeparty.word_lists.reader import Reading

Encoding = Annotated[str, typer.Option(metavar="NAME", help="The list's encoding, such as cp1250.")]
Sheet = Annotated[str, typer.Option(metavar="NAME", help="The workbook's sheet.")]
Separator = Annotated[
    str,
    typer.Option(metavar="TEXT", help="What parts a line's cells: that text, or tab, gloss, any or none."),
]
Header = Annotated[str, typer.Option(metavar="N", help="How many filled rows stand above the words.")]
Column = Annotated[str, typer.Option(metavar="N", help="The words' column, from 1, or all for every cell.")]
Hints = Annotated[bool, typer.Option("--hints", help="Keep a second column as hints.")]
HintColumn = Annotated[str, typer.Option(metavar="N", help="Keep this column as hints.")]

_DOUBTS = {
    "encoding": "The file is not Unicode, so its encoding is a guess",
    "sheet": "Several sheets could hold the words",
    "separator": "The separator is a guess",
    "header": "It is not clear whether the file begins with a title or header",
    "column": "It is not clear which column holds the words",
}
_OTHERS_SHOWN = 3


def words(
    file: Annotated[Path, typer.Argument(help="A text, CSV or JSON file, or a workbook.")],
    encoding: Encoding = "",
    sheet: Sheet = "",
    separator: Separator = "",
    header: Header = "",
    column: Column = "",
    hints: Hints = False,
    hint_column: HintColumn = "",
) -> None:
    """Print the words that a game would take from a file, one a line. A hint follows after a tab."""
    choices = choices_of(encoding, sheet, separator, header, column, hints, hint_column)
    entries, questions = read_word_file(file, choices)
    for entry in entries:
        print(entry if isinstance(entry, str) else "\t".join(entry))
    print_notices(file, questions)


def choices_of(
    encoding: str, sheet: str, separator: str, header: str, column: str, hints: bool, hint_column: str
) -> Choices:
    return {
        "encoding": encoding,
        "sheet": sheet,
        "separator": separator.replace("\\t", "\t"),
        "header": header,
        "column": column,
        "hints": hint_column or ("yes" if hints else "no"),
    }


def read_word_file(file: Path, choices: Choices) -> "Reading":
    from shapeparty.child_process import Stopped
    from shapeparty.word_lists.bounded import BoundedReading
    from shapeparty.word_lists.error import WordFileError
    from shapeparty.word_lists.reader import MAX_BYTES, read_words

    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        return BoundedReading(read_words, data, file.name, choices, _language()).run()
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    except Stopped:
        raise Problem(f"Reading {file} was stopped from outside.") from None
    except WordFileError as error:
        raise Problem(f"{file}: {error}") from None


def print_notices(file: Path, questions: Iterable[Question]) -> None:
    """Each names the flag that settles a doubt, with the words that its values give."""
    for question in questions:
        flag, values = f"--{question.topic}", [way for way, _ in question.ways if way != question.taken]
        shown = {way: f"{flag} {shlex.quote(way)} ({' | '.join(words)})" for way, words in question.ways}
        others = [shown[way] if n < _OTHERS_SHOWN else shlex.quote(way) for n, way in enumerate(values)]
        advice = f"It was read with {shown[question.taken]}. If that is wrong, try"
        print(f"{file}: {_DOUBTS[question.topic]}. {advice}", " or ".join(others), file=sys.stderr)


def _language() -> str:
    """The system's. Windows calls Polish `Polish_Poland`."""
    try:
        return locale.normalize((locale.getlocale()[0] or "").partition("_")[0]).partition("_")[0]
    except ValueError:
        return ""
