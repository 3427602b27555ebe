"""A player's sheet: a line for each turn, a runner box for each guess, and the bonus row."""

from functools import partial

from shapeparty.games.figurata.classic.scoring import step_value
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing.palette import INK, LINE, SOFT_INK, SUN, TOMATO, WHITE
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import Grid, Part

_SHEET = Grid(90, 120)
_COPIES = 8
_TURNS = 8
_FIGURES = 4
_STEPS_A_LINE = 12
_STEPS = 2 * _STEPS_A_LINE

_FIELD = Look(line=LINE, weight=0.2)
_RUNNER = Look(WHITE, TOMATO, 0.35)


def score_sheets(language: Language) -> Part:
    return Part(
        translate(language, "Score sheets"),
        _SHEET.pages([partial(_sheet, language=language)] * _COPIES),
        _COPIES,
        translate(
            language, "Print more as you need them. With more than eight players, everybody takes two."
        ),
    )


def _sheet(pen: Pen, language: Language) -> None:
    pen.text("Figurata", Area(5, 5, 28, 8), 6, bold=True, align="left")
    pen.text(translate(language, "Name"), Area(33, 8, 13, 4), 2.8, colour=SOFT_INK, align="right")
    pen.line((47, 11.5), (85, 11.5), _FIELD)
    _turns(pen, language)
    _bonus_row(pen, language)
    _sum(pen, language)


def _turns(pen: Pen, language: Language) -> None:
    figures = [translate(language, "Figure {number}", number=n) for n in range(1, _FIGURES + 1)]
    for column, label in enumerate([*figures, translate(language, "Points")]):
        pen.text(label, Area(11 + 15 * column, 15, 14, 4), 2.7, colour=SOFT_INK)
    for turn in range(_TURNS):
        y = 19.5 + 7.5 * turn
        pen.number(turn + 1, 7, y + 3.3, 3.2, SOFT_INK)
        for column in range(_FIGURES):
            pen.box(Area(11 + 15 * column, y, 14, 6.6), _FIELD, 1)
            pen.box(Area(21 + 15 * column, y + 1.8, 3, 3), _RUNNER)
        pen.box(Area(71, y, 14, 6.6), Look(line=INK, weight=0.3), 1)
    pen.box(Area(11, 80.4, 2.4, 2.4), _RUNNER)
    legend = translate(language, "Runner: tick it when you were the first to guess.")
    pen.text(legend, Area(15, 79.6, 70, 4), 2.6, colour=SOFT_INK, align="left")


def _bonus_row(pen: Pen, language: Language) -> None:
    pen.text(translate(language, "Bonus row"), Area(5, 85, 80, 4), 3, bold=True, align="left")
    for step in range(_STEPS):
        line, place = divmod(step, _STEPS_A_LINE)
        x, y = 8 + place * 74 / (_STEPS_A_LINE - 1), 92.6 + 6.6 * line
        pen.circle(x, y, 2.8, Look(line=SUN, weight=0.5))
        pen.number(step_value(step + 1, None), x, y, 2.9)


def _sum(pen: Pen, language: Language) -> None:
    labels = (translate(language, "Points"), translate(language, "Bonus"), translate(language, "Total"))
    for column, (label, sign) in enumerate(zip(labels, ("+", "=", ""), strict=True)):
        x = 5 + 29 * column
        pen.text(label, Area(x, 103.6, 22, 4), 2.7, colour=SOFT_INK)
        pen.box(Area(x, 107.6, 22, 8), _FIELD if sign else Look(line=INK, weight=0.5), 1)
        pen.text(sign, Area(x + 22, 107.6, 7, 8), 5, bold=True)
