"""An album's report as CSV files that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from shapeparty.languages import Language, translate
from shapeparty.rooms.reports import PlayerResult, WordResult

Row = Sequence[str | int]

_BETWEEN = " | "
# An Excel that expects another separator starts a cell in the middle of ours, quoted or not.
_FORMULA = re.compile(r"""((?:^|[,;\t\r\n])[\s"]*)([=+\-@\uff1d\uff0b\uff0d\uff20])""")


def word_columns(language: Language) -> Mapping[str, str]:
    """Each column's name for programs, and its heading for people."""
    return {
        "rank": translate(language, "Rank"),
        "word": translate(language, "Word"),
        "hint": translate(language, "Hint"),
        "made": translate(language, "Times made"),
        "empty": translate(language, "Left empty"),
        **_pick_columns(language),
        "taken_for": translate(language, "Taken for"),
    }


def word_rows(words: Iterable[WordResult]) -> Iterable[Row]:
    for rank, word in enumerate(words, 1):
        taken_for = _BETWEEN.join(f"{other.word} ({other.times})" for other in word.taken_for)
        yield rank, word.word, word.hint or "", word.made, word.empty, *_pick_cells(word), taken_for


def player_columns(language: Language) -> Mapping[str, str]:
    return {
        "table": translate(language, "Table number"),
        "player": translate(language, "Name"),
        **_pick_columns(language),
        "no_pick": translate(language, "Not guessed"),
        "mistakes": translate(language, "Mix-ups"),
        "shapes": translate(language, "Own shapes"),
        "shape_picks": translate(language, "Guesses at own shapes"),
        "shape_right": translate(language, "Right guesses at own shapes"),
    }


def player_rows(players: Iterable[PlayerResult]) -> Iterable[Row]:
    for player in players:
        yield (
            player.table,
            player.name,
            *_pick_cells(player),
            player.no_pick,
            _BETWEEN.join(f"{mistake.word} → {mistake.taken_for}" for mistake in player.mistakes),
            _BETWEEN.join(f"{shape.word} ({shape.right}/{shape.picks})" for shape in player.made),
            sum(shape.picks for shape in player.made),
            sum(shape.right for shape in player.made),
        )


def as_csv(rows: Iterable[Row], separator: str) -> bytes:
    """Without the byte order mark, Excel would read it in the computer's own code page."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _pick_columns(language: Language) -> Mapping[str, str]:
    return {
        "picks": translate(language, "Guesses"),
        "right": translate(language, "Right guesses"),
        "missed": translate(language, "Wrong guesses"),
    }


def _pick_cells(result: WordResult | PlayerResult) -> Row:
    return result.picks, result.right, result.picks - result.right


def _as_text(cell: str | int) -> str:
    return _FORMULA.sub(r"\1'\2", str(cell))
