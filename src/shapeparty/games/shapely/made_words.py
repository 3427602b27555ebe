"""Reads from a scoresheet what each shape was meant to be, and what it was taken for."""

from collections.abc import Iterator

from shapeparty.games.shapely.scoresheet import CrowdScoresheet, ShapelyScoresheet, TogetherScoresheet
from shapeparty.sdk.game import MadeWord
from shapeparty.sdk.words import Word


def made_words(sheet: ShapelyScoresheet | TogetherScoresheet | CrowdScoresheet) -> Iterator[MadeWord]:
    for played in sheet.rounds:
        slots = {
            slot: Word(text, text in sheet.own_words, sheet.hints.get(text))
            for slot, text in enumerate(played.words, 1)
        }
        for shape in played.shapes:
            picked = {seat: slots[slot] for seat, slot in shape.picks}
            # A shape that the host had to hide was no fair picture of its word, so its picks say nothing.
            asked = range(len(sheet.players)) if shape.pieces and not shape.hidden else ()
            yield MadeWord(
                maker=shape.maker,
                word=slots[shape.slot],
                picks={seat: picked.get(seat) for seat in asked if seat != shape.maker},
                is_empty=not shape.pieces and not shape.hidden,
            )
