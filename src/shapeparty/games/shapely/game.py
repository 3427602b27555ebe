"""Shapely's descriptor."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shapeparty.games.shapely import build_view, deck, scripted
from shapeparty.games.shapely.bots import duties
from shapeparty.games.shapely.dealing import words_needed
from shapeparty.games.shapely.rules import ShapelyRules
from shapeparty.games.shapely.scoresheet import deck_words_in, make_scoresheet
from shapeparty.games.shapely.state import SEATS, ShapelyOptions, ShapelyState
from shapeparty.languages import Language
from shapeparty.sdk.bots import Bots
from shapeparty.sdk.decks import Deck
from shapeparty.sdk.game import Game, SeatOption, WordUse
from shapeparty.sdk.queries import Query, QueryKind
from shapeparty.sdk.words import Word

if TYPE_CHECKING:
    from shapeparty.sdk.printing.sheets import Box


def _printable_set(language: Language, own_words: Sequence[Word]) -> "Box":
    from shapeparty.games.shapely.printing import shapely_box  # The PDF library is slow to load.

    return shapely_box(language, own_words or deck.deck_words())


def _shape_query() -> type[Query]:
    from shapeparty.games.shapely.bots.query import ShapeQuery

    return ShapeQuery


SHAPELY: Game[ShapelyOptions, ShapelyState] = Game(
    name="shapely",
    options=ShapelyOptions,
    state=ShapelyState,
    rules=ShapelyRules(),
    view=build_view.view,
    seat_view=build_view.seat_view,
    scoresheet=make_scoresheet,
    bots=Bots(duties.duty_of),
    scripted_move=scripted.next_move,
    seat_option=SeatOption("first_artist", is_used=lambda options: bool(options.get("light"))),
    words=WordUse(
        needed=lambda seats, options: words_needed(seats, options.light).game,
        most=words_needed(SEATS[-1]).game,
        seen=lambda state: state.words_dealt,
        in_scoresheet=deck_words_in,
    ),
    decks=(
        Deck(
            "pieces",
            "Shapely's pieces: outlines at true size, in the middle of the unit canvas.",
            deck.export_pieces,
        ),
        Deck("words", "Shapely's words.", deck.export_words, is_translated=True),
    ),
    printable_set=_printable_set,
    query=QueryKind("polygons", "words", _shape_query),
)

GAMES = (SHAPELY,)
