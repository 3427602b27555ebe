"""Two tokens for each player, and the round marker."""

from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import BADGES, VIOLET
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import WIDTH, cut_marks

TOKEN = 18


def tokens(pen: Pen, language: Language) -> None:
    """In two rows, with a column for each player and one for the marker."""
    left = (WIDTH - (len(BADGES) + 1) * TOKEN) / 2
    places = []
    for row, use in enumerate((translate(language, "Score"), translate(language, "Bonus"))):
        for column, badge in enumerate(BADGES):
            place = Area(left + column * TOKEN, row * TOKEN, TOKEN, TOKEN)
            motifs.badge(pen, badge, place.x + TOKEN / 2, place.y + 7.4, 11.5)
            _label(pen, use, place)
            places.append(place)
    marker = Area(left + len(BADGES) * TOKEN, 0, TOKEN, TOKEN)
    motifs.piece(pen, "crown", marker.x + TOKEN / 2, 8, 44, Look(VIOLET))
    _label(pen, translate(language, "Round"), marker)
    cut_marks(pen, [*places, marker])


def _label(pen: Pen, text: str, token: Area) -> None:
    pen.text(text, Area(token.x + 1.5, token.y + 13.4, TOKEN - 3, 3.6), 2.7, bold=True)
