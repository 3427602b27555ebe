"""Figurata's set, for the classic game and the team game."""

from functools import partial

from shapeparty.games.figurata.deck import figure_ids
from shapeparty.games.figurata.printing.cards import figure_card, figure_cards, number_cards, number_tiles
from shapeparty.games.figurata.printing.glasses import glasses
from shapeparty.games.figurata.printing.rules import rules
from shapeparty.games.figurata.printing.score_sheets import score_sheets
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing.palette import INK, WHITE, bright
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.rulebook import rules_page
from shapeparty.sdk.printing.sheets import Box, Part


def figurata_box(language: Language) -> Box:
    how_to_play = partial(rules_page, title=translate(language, "How to play"), sections=rules(language))
    return Box(
        "Figurata",
        translate(language, "Take the shape of a figure. The others find it among 25. For 3 to 16 players."),
        _fan_of_cards,
        translate(language, "Scissors, glue or tape, a pencil each, and a timer for the team game."),
        [
            # With the cover this fills one sheet, so that the cards start on a front.
            Part(translate(language, "Rules"), [how_to_play]),
            figure_cards(language),
            number_tiles(language),
            number_cards(language),
            glasses(language),
            score_sheets(language),
        ],
    )


def _fan_of_cards(pen: Pen) -> None:
    for index, figure in enumerate(figure_ids()[11::26][:5]):
        step = index - 2
        with pen.at(90 + 35 * step, 21 + 1.7 * step**2, scale=0.55, turn=6 * step):
            pen.box(Area(-28, -27.5, 60, 60), Look(bright(index)), 4)
            pen.box(Area(-30, -30, 60, 60), Look(WHITE, INK, 0.6), 4)
            with pen.at(-30, -30):
                figure_card(pen, figure)
