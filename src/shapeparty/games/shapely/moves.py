"""What a seat can do in Shapely."""

from typing import Annotated

from msgspec import Meta

from shapeparty.games.shapely.canvas import Placement
from shapeparty.sdk.models import Move
from shapeparty.sdk.pieces import PieceId


class ChooseWord(Move, frozen=True, tag="choose"):
    """S3: which of the words in hand to make. It can be changed until the shape is locked."""

    word: int
    """An index into the seat's `words`, from 0."""


class ArrangePieces(Move, frozen=True, tag="arrange"):
    """S4: the whole canvas, sent whenever a piece is let go. It may be empty."""

    pieces: Annotated[tuple[Placement, ...], Meta(max_length=16)]


class ClaimSpace(Move, frozen=True, tag="claim"):
    """S5: locks the shape and takes a free space of the bonus track."""

    space: int
    """From 1."""


class FinishShape(Move, frozen=True, tag="finish"):
    """L1: locks the shape in the light variant."""


class PickSlot(Move, frozen=True, tag="pick"):
    """S8: a guess at the shape on show. It can be changed until the last one is in."""

    slot: int
    """From 1."""


class DiscardPiece(Move, frozen=True, tag="discard"):
    """S13: returns a piece to the supply."""

    piece: PieceId
