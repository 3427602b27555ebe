"""The record of a finished game of Shapely."""

from msgspec import Struct

from shapeparty.decks.pieces import PieceId
from shapeparty.decks.points import Point
from shapeparty.games.game import Scoresheet, Seat
from shapeparty.games.shapely.state import Picks, ShapelyOptions


class ScoredPiece(Struct, frozen=True):
    id: PieceId
    polygon: tuple[Point, ...]
    """As placed on the unit canvas, corners in the deck's order."""


class ScoredShape(Struct, frozen=True):
    maker: Seat
    space: int | None
    """None in the light variant."""
    slot: int
    """The answer, from 1."""
    pieces: tuple[ScoredPiece, ...]
    picks: Picks
    """Each is [seat, slot]."""
    hidden: bool = False
    """The host has taken its pieces off the record."""


class ScoredRound(Struct, frozen=True):
    hands: tuple[tuple[PieceId, ...], ...]
    """By seat, as the round starts."""
    words: tuple[str, ...]
    """Slot 1 first. The deck's words are in English."""
    shapes: tuple[ScoredShape, ...]
    """In the order guessed."""
    discards: tuple[PieceId, ...]
    """By seat. Empty in the last round."""


class ShapelyScoresheet(Scoresheet, frozen=True, kw_only=True, tag="shapely"):
    options: ShapelyOptions
    rounds: tuple[ScoredRound, ...]
    own_words: tuple[str, ...] = ()
    """Those of the rounds' words that came from the host's list, and so are never translated."""
