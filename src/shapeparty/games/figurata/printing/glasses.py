"""The presenter's glasses: they hide the gaze, and hold the number card while the hands are busy."""

from functools import partial

from shapeparty.games.figurata.printing.cards import NUMBER_CARD
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import (
    FAINT,
    INK,
    LINE,
    PINK,
    SOFT_INK,
    SUN,
    TEAL,
    TOMATO,
    WHITE,
    Colour,
)
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.rulebook import Section, flow
from shapeparty.sdk.printing.sheets import CUT, FOLD, WIDTH, Part

# The front is drawn from the middle of its top edge. The hinges are as far apart as an adult's temples.
_FRONT = (
    "M-22 0H22Q28 0 29 6L31 22Q32 29 40 29H62Q68 29 70 36h{flap}V56H70C70 72 56 79 38 79C24 79 15 74 11 64"
    "Q7 52 0 52Q-7 52 -11 64C-15 74 -24 79 -38 79C-56 79 -70 72 -70 56h-{flap}V36H-70Q-68 29 -62 29H-40"
    "Q-32 29 -31 22L-29 6Q-28 0 -22 0Z"
)
_FLAP = 18
_HINGE = 70
_EYE = (32, 52)
_SLIT = NUMBER_CARD.width + 2
# From the glued end, the ear comes after 108. Sliding the arm along its flap takes that down to a child's 90.
_ARM = "M0 0H30L104 3C126 4 141 16 144 35Q145 42 138 42Q133 42 131 36C127 23 118 15 104 15L30 20H0Z"


def glasses(language: Language) -> Part:
    pairs = [partial(_pair, language=language, colour=colour) for colour in (TOMATO, TEAL)]
    return Part(
        translate(language, "Pairs of glasses"),
        pairs,
        len(pairs),
        translate(language, "Cut along the thin dark lines. Fold along dashed lines."),
    )


def _pair(pen: Pen, language: Language, colour: Colour) -> None:
    with pen.at(WIDTH / 2, 2):
        _front(pen, colour)
        _hinges(pen, language)
    with pen.at(33, 88):
        _arm(pen, colour)
    with pen.at(WIDTH - 33, 115, mirrored=True):
        _arm(pen, colour)
    flow(pen, [_instructions(language)], [Area(0, 166, 122, 76)])
    with pen.at(154, 192, scale=0.29):
        _worn(pen, colour)


def _front(pen: Pen, colour: Colour) -> None:
    pen.path(_FRONT.format(flap=_FLAP), CUT._replace(weight=0.3))
    for y in (10, 24):
        pen.line((-_SLIT / 2, y), (_SLIT / 2, y), CUT._replace(weight=0.4))
    pen.text("Figurata", Area(-18, 13, 36, 8), 6, bold=True, colour=colour)
    _features(pen, colour)


def _features(pen: Pen, colour: Colour) -> None:
    for side in (-1, 1):
        x, y = side * _EYE[0], _EYE[1]
        pen.circle(x + side * 3, y + 1, 19, Look(line=colour, weight=3))
        pen.box(Area(x + side - 11, y - 3.5, 22, 7), CUT._replace(fill=FAINT, weight=0.3), 3.5)
        motifs.piece(pen, "bow", x + side * 2, y - 9, 42, Look(INK), turn=side * 6)
        motifs.piece(pen, "dot", x + side * 8, y + 10.5, 45, Look(PINK))
    pen.path("M-17.5 46Q0 36 17.5 46", Look(line=colour, weight=3))


def _hinges(pen: Pen, language: Language) -> None:
    for side in (-1, 1):
        pen.line((side * _HINGE, 36), (side * _HINGE, 56), FOLD)
        pen.text(
            translate(language, "glue"), Area(side * (_HINGE + _FLAP / 2) - 7, 38, 14, 16), 3, colour=SOFT_INK
        )


def _arm(pen: Pen, colour: Colour) -> None:
    pen.path(_ARM, CUT._replace(weight=0.3))
    motifs.piece(pen, "zigzag", 20, 10, 56, Look(colour))
    motifs.piece(pen, "dot", 41, 10, 50, Look(SUN))
    motifs.piece(pen, "wave", 61, 9.6, 52, Look(colour))
    motifs.piece(pen, "dot", 81, 9.4, 38, Look(PINK))


def _worn(pen: Pen, colour: Colour) -> None:
    """A face with the glasses on, and a card in them."""
    sketch = Look(WHITE, LINE, 1.2)
    for side in (-1, 1):
        pen.circle(side * 74, 62, 13, sketch)
    pen.box(Area(-72, -38, 144, 176), sketch, 70)
    pen.path("M-20 100Q0 118 20 100", Look(line=INK, weight=3))
    pen.path(_FRONT.format(flap=0), Look(WHITE, INK, 1.2))
    _features(pen, colour)
    pen.box(Area(-NUMBER_CARD.width / 2, -16, *NUMBER_CARD), Look(SUN, INK, 1), 2)
    pen.box(Area(-_SLIT / 2, 10, _SLIT, 14), Look(WHITE, INK, 1))


def _instructions(language: Language) -> Section:
    steps = [
        translate(language, "Cut out the front and both arms. Thin card holds its shape best."),
        translate(
            language,
            "Cut out the two grey eye holes, and cut the two slits above them. "
            "To start a cut, bend the paper across it and snip.",
        ),
        translate(
            language,
            "Fold the flaps back. Hook the arms over your ears, slide them along the flaps until the glasses "
            "fit, and glue or tape them there. Trim what sticks out.",
        ),
        translate(
            language,
            "Push a number card in at the upper slit and out at the lower one, with its number towards you.",
        ),
    ]
    return Section(translate(language, "Make the glasses"), steps, numbered=True)
