"""Shapely's variants, moves and secrets, for the contract suite."""

from collections import Counter

from msgspec.structs import replace

from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.moves import (
    ArrangePieces,
    ChooseWord,
    ClaimSpace,
    DiscardPiece,
    FinishShape,
    PickSlot,
)
from shapeparty.games.shapely.state import Heat
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.words import Word
from tests.games.contract import NOBODY, Contract, with_item


def _moves(step, random):
    piece = random.choice(piece_ids())
    return [
        ChooseWord(random.randint(-1, 2), step=step),
        ArrangePieces((Placement(piece, random.random(), random.random(), 0),), step=step),
        ClaimSpace(random.randint(0, 7), step=step),
        FinishShape(step=step),
        PickSlot(random.randint(0, 9), step=step),
        DiscardPiece(piece, step=step),
    ]


def _pieces(state):
    found = Counter([*state.supply, *(piece for maker in state.makers for piece in maker.hand)])
    assert set(found) == set(piece_ids())
    return found


def _twins(state):
    yield "the seed", replace(state, seed=state.seed + 1), NOBODY
    pile = state.pile
    cards = pile.cards[: pile.drawn] + pile.cards[pile.drawn :][::-1]
    yield "the word pile", replace(state, pile=replace(pile, cards=cards)), NOBODY
    yield "the supply", replace(state, supply=state.supply[::-1]), NOBODY
    for seat, maker in enumerate(state.makers):
        words = tuple(Word(f"not {word.text}") for word in maker.words)
        yield "words in hand", state.with_maker(seat, replace(maker, words=words, chosen=0)), [seat]
        if state.phase == "make":
            canvas = () if maker.canvas else (Placement(maker.hand[0], 0.5, 0.5, 0),)
            yield "a canvas", state.with_maker(seat, replace(maker, canvas=canvas)), [seat]
    if state.phase in ("guess", "reveal"):
        yield from _shapes(state)


def _crowd_twins(state):
    """It has no supply, and the heats to come are a secret."""
    yield from (twin for twin in _twins(state) if twin[0] != "the supply")
    coming = tuple(Heat(heat.makers[::-1], heat.slots[::-1]) for heat in state.coming[::-1])
    yield "the heats to come", replace(state, coming=coming), NOBODY
    for seat in (seat for heat in state.coming[-1:] for seat in heat.makers):
        yield "a shape to come", state.with_maker(seat, replace(state.makers[seat], canvas=())), [seat]


def _shapes(state):
    shapes = state.round.shapes
    decoy = min(set(range(1, len(state.round.slots) + 1)) - {shape.slot for shape in shapes})
    for index in range(len(state.revealed), len(shapes)):
        moved = with_item(shapes, index, replace(shapes[index], slot=decoy))
        yield "an answer", state.with_round(replace(state.round, shapes=moved)), [shapes[index].maker]
    shape = state.shape
    if shape.bonus_word:
        yield "a bonus word", state.with_shape(replace(shape, bonus_word=Word("other"))), [shape.maker]
    if state.phase == "guess":
        for index, (seat, slot) in enumerate(shape.picks):
            picks = with_item(shape.picks, index, (seat, decoy if slot == shape.slot else shape.slot))
            yield "a pick", state.with_shape(replace(shape, picks=picks)), [seat]


def _shapes_and_finders(sheet):
    for played in sheet.rounds:
        for shape in played.shapes:
            yield shape, [seat for seat, slot in shape.picks if slot == shape.slot]


def _add_up(sheet):
    scores = [0] * len(sheet.players)
    for shape, finders in _shapes_and_finders(sheet):
        scores[shape.maker] += len(finders) + {1: 2, 2: 1}.get(shape.space, 0)
        for seat in finders:
            scores[seat] += 1
    return scores


def _add_up_together(sheet):
    return [sum(len(finders) for _, finders in _shapes_and_finders(sheet))] * len(sheet.players)


CONTRACTS = [
    Contract(
        game="shapely",
        any_moves=_moves,
        twins=_twins,
        add_up=_add_up,
        variants={
            "no-limits": {"make_seconds": 0, "guess_seconds": 0, "discard_seconds": 0},
            "light": {"light": True, "first_artist": 2, "rounds": 2},
        },
        material=_pieces,
        waits_for_all_who_can_act=False,
    ),
    Contract(
        game="shapely-together",
        any_moves=_moves,
        twins=_twins,
        add_up=_add_up_together,
        material=_pieces,
        waits_for_all_who_can_act=False,
    ),
    Contract(
        game="shapely-crowd",
        any_moves=_moves,
        twins=_crowd_twins,
        add_up=_add_up,
        short_game={"rounds": 1},
        waits_for_all_who_can_act=False,
    ),
]
