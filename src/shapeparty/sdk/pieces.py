"""Shapely's 26 pieces. The client draws them from the same file."""

from functools import cache
from importlib.resources import files

import msgspec

from shapeparty.sdk.points import Point

PieceId = str


def piece_ids() -> tuple[PieceId, ...]:
    return tuple(_outlines())


def outline(piece: PieceId) -> tuple[Point, ...]:
    """The piece's corners around its pivot, at true size on a canvas of side 1, with y down."""
    return _outlines()[piece]


@cache
def _outlines() -> dict[PieceId, tuple[Point, ...]]:
    deck = files("shapeparty.sdk").joinpath("pieces.json").read_bytes()
    return msgspec.json.decode(deck, type=dict[PieceId, tuple[Point, ...]])
