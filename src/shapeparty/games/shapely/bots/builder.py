"""Builds a word from a hand of pieces as a person would: its telling parts, upright and touching."""

from collections.abc import Sequence
from random import Random

from shapeparty.games.shapely.bots.assembly import Shape, assemble
from shapeparty.games.shapely.bots.icon_sketches import sketches_from
from shapeparty.games.shapely.bots.nouns import closest
from shapeparty.games.shapely.bots.piece_matching import Cast, casts
from shapeparty.games.shapely.bots.silhouettes import BUILDERS_FAMILIES, icons_by_name
from shapeparty.games.shapely.bots.sketch import Sketch, sketched, sketches_of
from shapeparty.games.shapely.canvas import Placement, find_fault
from shapeparty.sdk.pieces import PieceId

_CASTS_TRIED = 40
_CASTS_GLANCED_AT = 4
_WHIM = 0.5
"""How far the judgement of a builder who takes no care may be off, as a share of a shape's merit."""


def can_picture(word: str) -> bool:
    return bool(_nouns_for(word))


def build(word: str, hand: Sequence[PieceId], rng: Random, care: float = 1.0) -> tuple[Placement, ...]:
    """A legal shape of at least one piece. For a word that it cannot picture, it builds something else.

    With less `care`, down to 0, it may settle for a poorer choice of pieces.
    """
    if not hand:
        raise ValueError("A shape needs at least one piece, and the hand is empty.")
    sketches = _sketches_for(word) or sketches_of(rng.choice(sorted(sketched())))
    shapes = _shapes(sketches, hand, _CASTS_TRIED)
    whim = _WHIM * (1 - care)
    return max(shapes, key=lambda shape: shape.merit * rng.uniform(1 - whim, 1 + whim)).placements


def easiest(words: Sequence[str], hand: Sequence[PieceId]) -> str:
    """The word that this hand shows best (S3)."""

    def promise(word: str) -> float:
        return max(
            (shape.merit for shape in _shapes(_sketches_for(word), hand, _CASTS_GLANCED_AT)), default=-1
        )

    return max(words, key=promise)


def _shapes(sketches: list[Sketch], hand: Sequence[PieceId], count: int) -> list[Shape]:
    # Pieces cannot be mirrored, but the picture can.
    both_ways = [view for sketch in sketches for view in (sketch, sketch.mirrored())]
    ranked = sorted((cast for view in both_ways for cast in casts(view, hand)), key=lambda cast: -cast.merit)
    return [_legal_shape(cast) for cast in ranked[:count]]


def _legal_shape(cast: Cast) -> Shape:
    """If the pieces overhang the canvas, the least telling go. One piece alone always fits."""
    shape = assemble(cast)
    if find_fault(shape.placements) is None:
        return shape
    *kept, dropped = cast.roles
    share = 1 - dropped.weight / sum(role.weight for role in cast.roles)
    return _legal_shape(Cast(tuple(kept), (*cast.left_out, dropped.part), cast.scale, cast.merit * share))


def _nouns_for(word: str) -> list[str]:
    return closest(word, sketched(), icons_by_name(BUILDERS_FAMILIES))


def _sketches_for(word: str) -> list[Sketch]:
    nouns = _nouns_for(word)
    if not nouns:
        return []
    if nouns[0] in sketched():
        return sketches_of(nouns[0])
    return [sketch for icon in icons_by_name(BUILDERS_FAMILIES)[nouns[0]] for sketch in sketches_from(icon)]
