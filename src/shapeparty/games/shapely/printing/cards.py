"""The word cards."""

from collections.abc import Sequence
from functools import partial

from shapeparty.languages import Language, translate
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.lettering import font_for
from shapeparty.sdk.printing.palette import SOFT_INK, bright
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import Grid, Part
from shapeparty.sdk.words import Word

WORD_CARD = Grid(60, 30)


def word_cards(language: Language, words: Sequence[Word]) -> Part:
    faces = [(word.spelled(language), word.hint) for word in words]
    for word, hint in faces:
        font_for(word, bold=True)  # Refuses a word at once, and not after a thousand pages.
        font_for(hint or "")
    cards = [partial(_card, word=word, hint=hint, index=index) for index, (word, hint) in enumerate(faces)]
    return Part(
        translate(language, "Word cards"),
        WORD_CARD.pages(cards),
        len(words),
        translate(language, "These are secret. If a word shows through, glue the page to a second sheet."),
        has_words=True,
    )


def _card(pen: Pen, word: str, hint: str | None, index: int) -> None:
    colour = bright(index)
    pen.path("M12 3H55Q57 3 57 5V25Q57 27 55 27H5Q3 27 3 25V12", Look(line=colour, weight=0.5))
    motifs.piece(pen, piece_ids()[index % len(piece_ids())], 5.5, 5.5, 20, Look(colour), turn=-45)
    pen.text(word, Area(6, 7.5, 48, 11 if hint else 16), 7.5, bold=True)
    if hint:
        pen.text(hint, Area(6, 19, 48, 6.5), 3.6, colour=SOFT_INK)
