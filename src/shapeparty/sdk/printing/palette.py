"""The client's colours and player badges, on white paper."""

from typing import NamedTuple

Colour = str

INK = "#2a1f3d"
SOFT_INK = "#5f5270"
LINE = "#8a7c93"
FAINT = "#cfc8d4"
WHITE = "#ffffff"

TOMATO = "#ff7154"
SUN = "#ffc53d"
LEAF = "#47c684"
TEAL = "#35c4c8"
SKY = "#74a7ff"
VIOLET = "#b594ff"
PINK = "#ff9cc6"
BRIGHTS = (TOMATO, SUN, LEAF, SKY, PINK, TEAL, VIOLET)

FIGURE_INKS = ("#d93a1c", "#2359d1", "#0f8049", "#7a3fd6", "#c4227f", "#08798a", "#b85c00")


class Badge(NamedTuple):
    colour: Colour
    ink: Colour
    symbol: str
    """SVG path data in a box of 24, which tells players apart on a black-and-white printer too."""


BADGES = (
    Badge("#f4603f", INK, "M12 4l2.4 5.1 5.5.7-4.1 3.8 1.1 5.5L12 16.4 7.1 19.1l1.1-5.5-4.1-3.8 5.5-.7z"),
    Badge("#2f6be4", WHITE, "M12 4.5L19 17H5z"),
    Badge("#f7b916", INK, "M12 19l-6-6.2a3.9 3.9 0 0 1 6-5 3.9 3.9 0 0 1 6 5z"),
    Badge("#2bb06c", INK, "M6.5 6.5h11v11h-11z"),
    Badge("#8a52e0", WHITE, "M12 4.5l7.5 7H17V18h-3.3v-4.2h-3.4V18H7v-6.5H4.5z"),
    Badge("#f783b7", INK, "M14 4l-7.5 9.5H11L10 20l7.5-9.5H13z"),
)


def bright(index: int) -> Colour:
    return BRIGHTS[index % len(BRIGHTS)]
