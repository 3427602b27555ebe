"""The descriptors of Shapely's games."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from shapeparty.games.shapely import build_view, deck, scripted
from shapeparty.games.shapely.bots import duties
from shapeparty.games.shapely.crowd import CrowdRules
from shapeparty.games.shapely.dealing import words_needed, words_seen
from shapeparty.games.shapely.duration import crowd_minutes, minutes
from shapeparty.games.shapely.goal import goal
from shapeparty.games.shapely.made_words import made_words
from shapeparty.games.shapely.options import (
    CROWD_SEATS,
    ROUNDS,
    SEATS,
    TOGETHER_SEATS,
    AnyOptions,
    CrowdOptions,
    ShapelyOptions,
    TogetherOptions,
)
from shapeparty.games.shapely.rules import ShapelyRules
from shapeparty.games.shapely.scoresheet import (
    deck_words_in,
    make_crowd_scoresheet,
    make_scoresheet,
    make_together_scoresheet,
)
from shapeparty.games.shapely.state import CrowdState, RivalsState, ShapelyState, TogetherState
from shapeparty.languages import Language
from shapeparty.sdk.bots import Bots
from shapeparty.sdk.game import Game, SeatOption, WordUse
from shapeparty.sdk.queries import Query, QueryKind
from shapeparty.sdk.words import Word

if TYPE_CHECKING:
    from shapeparty.sdk.printing.sheets import Box


def _printable_set(language: Language, words: Sequence[Word]) -> "Box":
    from shapeparty.games.shapely.printing import shapely_box  # The PDF library is slow to load.

    return shapely_box(language, words or deck.deck_words())


def _shape_query() -> type[Query]:
    from shapeparty.games.shapely.bots.query import ShapeQuery

    return ShapeQuery


def _word_use(most_seats: int, longest: AnyOptions) -> WordUse[AnyOptions, ShapelyState]:
    return WordUse(
        needed=lambda seats, options: words_needed(seats, options).game,
        most=words_needed(most_seats, longest).game,
        seen=words_seen,
        set_aside=lambda state: state.pile.cards,
        packs={pack: partial(deck.deck_words, pack) for pack in deck.PACKS},
        in_scoresheet=deck_words_in,
        made=made_words,
    )


_FOR_CHILDREN = {"packs": ("first",), "rounds": 2}

_variant = partial(
    Game[AnyOptions, ShapelyState],
    seat_view=build_view.seat_view,
    bots=Bots(duties.duty_of),
    scripted_move=scripted.next_move,
    minutes=minutes,
    shared_options=("packs",),
)

SHAPELY = _variant(
    name="shapely",
    options=ShapelyOptions,
    state=RivalsState,
    rules=ShapelyRules(RivalsState, SEATS),
    view=build_view.view,
    scoresheet=make_scoresheet,
    for_children=_FOR_CHILDREN | {"light": True},
    without_race={"light": True},
    seat_option=SeatOption("first_artist", is_used=lambda options: bool(options.get("light"))),
    words=_word_use(SEATS[-1], ShapelyOptions()),
    decks=deck.DECKS,
    printable_set=_printable_set,
    query=QueryKind("polygons", "words", _shape_query),
)

SHAPELY_TOGETHER = _variant(
    name="shapely-together",
    options=TogetherOptions,
    state=TogetherState,
    rules=ShapelyRules(TogetherState, TOGETHER_SEATS),
    view=build_view.together_view,
    scoresheet=make_together_scoresheet,
    goal=goal,
    for_children=_FOR_CHILDREN,
    words=_word_use(TOGETHER_SEATS[-1], TogetherOptions()),
)

SHAPELY_CROWD = _variant(
    name="shapely-crowd",
    options=CrowdOptions,
    state=CrowdState,
    rules=CrowdRules(CrowdState, CROWD_SEATS),
    view=build_view.crowd_view,
    scoresheet=make_crowd_scoresheet,
    minutes=crowd_minutes,
    for_children=_FOR_CHILDREN | {"rounds": 1},
    words=_word_use(CROWD_SEATS[-1], CrowdOptions(rounds=ROUNDS)),
)

GAMES = (SHAPELY, SHAPELY_TOGETHER, SHAPELY_CROWD)
