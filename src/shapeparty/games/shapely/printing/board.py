"""The board, in two halves that lie side by side."""

from functools import partial

from shapeparty.games.shapely.options import ROUNDS
from shapeparty.games.shapely.printing.cards import WORD_CARD
from shapeparty.games.shapely.printing.players import SLOTS
from shapeparty.games.shapely.printing.tokens import TOKEN
from shapeparty.games.shapely.state import TRACK, TrackBonus
from shapeparty.languages import Language, translate, translate_count
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import (
    FAINT,
    INK,
    LINE,
    SKY,
    SOFT_INK,
    SUN,
    TEAL,
    TOMATO,
    VIOLET,
    WHITE,
    Colour,
)
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import HEIGHT, WIDTH, Part, cut_marks

_SCORES = range(40)
"""A perfect game scores 36."""
_SCORES_A_ROW = 8
_EDGE = 5


def board(language: Language) -> Part:
    halves = [partial(half, language=language) for half in (_words_half, _tracks_half)]
    return Part(
        translate(language, "Board, in two halves"),
        halves,
        1,
        translate(language, "Lay the two halves side by side."),
    )


def _heading(pen: Pen, text: str, y: float, colour: Colour) -> None:
    pen.text(text, Area(_EDGE, y, WIDTH - 2 * _EDGE, 9), 7, bold=True, align="left")
    motifs.scrap(pen, _EDGE, y + 9.6, 18, 1.6, colour)


def _words_half(pen: Pen, language: Language) -> None:
    cut_marks(pen, [Area(0, 0, WIDTH, HEIGHT)])
    _heading(pen, translate(language, "Words"), 4, TEAL)
    for slot in SLOTS:
        row, column = divmod(slot - 1, 2)
        with pen.at(_EDGE + 88 * column, 22 + 41 * row):
            pen.box(Area(17, 0, WORD_CARD.width + 4, WORD_CARD.height + 4), Look(line=TEAL, weight=0.6), 3)
            pen.circle(9.5, 17, 9, Look(WHITE, TEAL, 1.2))
            pen.number(slot, 9.5, 17, 12)
    _heading(pen, translate(language, "Round"), 188, VIOLET)
    pen.line((20, 218), (20 + 34 * (ROUNDS - 1), 218), Look(line=VIOLET, weight=1.2))
    for index in range(ROUNDS):
        pen.circle(18 + 34 * index, 218, 12.5, Look(WHITE, VIOLET, 1.2))
        pen.number(index + 1, 18 + 34 * index, 218, 12)
    pen.text("Shapely", Area(110, 208, 64, 20), 15, bold=True, align="right")


def _tracks_half(pen: Pen, language: Language) -> None:
    cut_marks(pen, [Area(0, 0, WIDTH, HEIGHT)])
    _heading(pen, translate(language, "Bonus track"), 4, TOMATO)
    for space, bonus in TRACK.items():
        with pen.at(_EDGE + 28.8 * (space - 1), 26):
            _bonus_space(pen, space, bonus, language)
    _heading(pen, translate(language, "Score"), 93, SUN)
    for score in _SCORES[1:]:
        pen.line(_score_spot(score - 1), _score_spot(score), Look(line=SUN, weight=2))
    for score in _SCORES:
        x, y = _score_spot(score)
        milestone = score % 5 == 0
        pen.circle(x, y, 9.2, Look(WHITE, SUN if milestone else LINE, 1.4 if milestone else 0.3))
        pen.number(score, x, y, 7.5, INK if milestone else SOFT_INK)


def _score_spot(score: int) -> tuple[float, float]:
    """The track snakes down the page."""
    row, step = divmod(score, _SCORES_A_ROW)
    column = _SCORES_A_ROW - 1 - step if row % 2 else step
    return 14.4 + 21.6 * column, 122 + 25.5 * row


def _bonus_space(pen: Pen, space: int, bonus: TrackBonus, language: Language) -> None:
    pen.box(Area(0, 0, 26, 58), Look(line=TOMATO, weight=0.6), 3)
    pen.circle(13, 0, 4.2, Look(TOMATO))
    pen.number(space, 13, 0, 5.5)
    pen.box(Area(4, 7, TOKEN, TOKEN), Look(line=FAINT, weight=0.4, dashes=(1, 1.2)), 2)
    spread = 5.5 if bonus.word and bonus.piece else 0
    if bonus.points:
        pen.text(f"+{bonus.points}", Area(2, 29, 22, 13), 10, bold=True)
    if bonus.word:
        pen.box(Area(8 - spread, 32, 10, 7), Look(line=INK, weight=0.4), 1)
        pen.text("abc", Area(8 - spread, 32, 10, 7), 4, bold=True)
    if bonus.piece:
        motifs.piece(pen, "fin", 13 + spread, 36, 34, Look(SKY))
    pen.text(_bonus_name(bonus, language), Area(2, 43, 22, 13), 3.6)


def _bonus_name(bonus: TrackBonus, language: Language) -> str:
    if bonus.points:
        return translate_count(language, bonus.points, "{count} point", "{count} points")
    if bonus.word and bonus.piece:
        return translate(language, "A word and a piece")
    if bonus.word:
        return translate(language, "A word")
    return translate(language, "A piece") if bonus.piece else translate(language, "No bonus")
