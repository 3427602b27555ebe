"""Shapely's set, for the standard game and the light variant."""

from collections.abc import Sequence
from functools import partial

from shapeparty.games.shapely.printing.board import board
from shapeparty.games.shapely.printing.cards import word_cards
from shapeparty.games.shapely.printing.pieces import pieces
from shapeparty.games.shapely.printing.players import canvases
from shapeparty.games.shapely.printing.rules import rules
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import INK, LEAF, PINK, SKY, SUN, TEAL, TOMATO, VIOLET
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.rulebook import rules_page
from shapeparty.sdk.printing.sheets import Box, Part
from shapeparty.sdk.words import Word

# A boat, a flower and a storm: each piece with its place on the canvas, its turn and its colour.
_SHAPES = (
    (
        ("wedge", 0.55, 0.43, 0, SUN),
        ("spike", 0.34, 0.375, 0, PINK),
        ("tub", 0.48, 0.62, 0, TOMATO),
        ("wave", 0.5, 0.79, 0, SKY),
    ),
    (
        ("crown", 0.5, 0.25, 0, PINK),
        ("bar", 0.5, 0.55, 90, LEAF),
        ("leaf", 0.67, 0.56, -40, TEAL),
        ("plank", 0.5, 0.835, 0, VIOLET),
    ),
    (
        ("cloud", 0.5, 0.27, 0, SKY),
        ("drop", 0.36, 0.58, 0, TEAL),
        ("dot", 0.52, 0.78, 0, VIOLET),
        ("zigzag", 0.65, 0.58, 100, SUN),
    ),
)


def shapely_box(language: Language, words: Sequence[Word]) -> Box:
    how_to_play = partial(rules_page, title=translate(language, "How to play"), sections=rules(language))
    return Box(
        "Shapely",
        translate(
            language, "Build a secret word from a few pieces. The others guess it. For 3 to 6 players."
        ),
        _three_shapes,
        translate(language, "Scissors, a bag to draw the pieces from, and a book each to build behind."),
        [
            Part(translate(language, "Rules"), [how_to_play]),
            board(language),
            pieces(language),
            canvases(language),
            word_cards(language, words),
        ],
    )


def _three_shapes(pen: Pen) -> None:
    side = 48
    for index, shape in enumerate(_SHAPES):
        with pen.at(32 + 58 * index, 24, turn=4 * (index - 1)), pen.at(-side / 2, -side / 2):
            pen.box(Area(0, 0, side, side), Look(line=INK, weight=0.35), 2)
            for piece, x, y, turn, colour in shape:
                motifs.piece(pen, piece, x * side, y * side, side, Look(colour), turn)
