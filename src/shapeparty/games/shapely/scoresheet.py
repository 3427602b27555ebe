"""The record of a finished game of Shapely."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

from msgspec import field
from msgspec.structs import replace

from shapeparty.games.shapely.canvas import Placement, placed_outline
from shapeparty.games.shapely.options import AnyOptions, CrowdOptions, ShapelyOptions, TogetherOptions
from shapeparty.games.shapely.scoring import winners
from shapeparty.games.shapely.state import MadeShape, Picks, ShapelyRound, ShapelyState
from shapeparty.sdk.models import Picture, Scoresheet, Seat
from shapeparty.sdk.pieces import PieceId
from shapeparty.sdk.points import Point
from shapeparty.sdk.rules import no_such_shape
from shapeparty.value import Value

DECIMALS = 6


class ScoredPiece(Value, frozen=True):
    id: PieceId
    polygon: tuple[Point, ...]
    """As placed on the unit canvas, corners in the deck's order."""


class ScoredShape(Value, frozen=True):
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


class ScoredRound(Value, frozen=True):
    hands: tuple[tuple[PieceId, ...], ...]
    """By seat, as the round starts."""
    words: tuple[str, ...]
    """Slot 1 first. The deck's words are in English."""
    shapes: tuple[ScoredShape, ...]
    """In the order guessed."""
    discards: tuple[PieceId, ...]
    """By seat. Empty in the last round."""


class ScoredHeat(ScoredRound, frozen=True):
    """K2. `hands` has every seat's, and `discards` is empty."""

    round: int
    """From 1."""


RoundT = TypeVar("RoundT", ShapelyRound, ScoredRound)


def hide_in_rounds(
    rounds: tuple[RoundT, ...], round_number: int, maker: Seat, heats: int
) -> tuple[RoundT, ...]:
    """Takes a shape off the record, in a game or on its scoresheet. A round has `heats` entries."""
    of_round = (played for index, played in enumerate(rounds) if index // heats + 1 == round_number)
    played = next(
        (played for played in of_round if any(shape.maker == maker for shape in played.shapes)), None
    )
    if played is None:
        raise no_such_shape()
    shapes = tuple(
        replace(shape, pieces=(), hidden=True) if shape.maker == maker else shape for shape in played.shapes
    )
    return tuple(replace(played, shapes=shapes) if each is played else each for each in rounds)


class _Sheet(Scoresheet, frozen=True, kw_only=True):
    options: AnyOptions
    rounds: tuple[ScoredRound, ...]
    own_words: tuple[str, ...] = ()
    """Those of the rounds' words that came from the host's list, and so are never translated."""
    hints: dict[str, str] = field(default_factory=dict)
    """Of those own words that have one."""

    @property
    def heats(self) -> int:
        return self.options.heats(len(self.players))

    def pictures(self) -> Iterable[Picture]:
        for index, played in enumerate(self.rounds):
            number = index // self.heats + 1
            yield from (Picture(number, shape.maker) for shape in played.shapes if shape.pieces)

    def with_hidden(self, round_number: int, maker: Seat, figure: int | None) -> Self:
        if figure is not None:
            raise no_such_shape()
        return replace(self, rounds=hide_in_rounds(self.rounds, round_number, maker, self.heats))


class ShapelyScoresheet(_Sheet, frozen=True, kw_only=True, tag="shapely"):
    options: ShapelyOptions


class TogetherScoresheet(_Sheet, frozen=True, kw_only=True, tag="shapely-together"):
    options: TogetherOptions


class CrowdScoresheet(_Sheet, frozen=True, kw_only=True, tag="shapely-crowd"):
    options: CrowdOptions
    rounds: tuple[ScoredHeat, ...]


SheetT = TypeVar("SheetT", bound=_Sheet)


def make_scoresheet(state: ShapelyState, players: Sequence[str]) -> ShapelyScoresheet:
    return _fill_in(ShapelyScoresheet, state, players)


def make_together_scoresheet(state: ShapelyState, players: Sequence[str]) -> TogetherScoresheet:
    return _fill_in(TogetherScoresheet, state, players)


def make_crowd_scoresheet(state: ShapelyState, players: Sequence[str]) -> CrowdScoresheet:
    sheet = _fill_in(CrowdScoresheet, state, players)
    heats = (
        ScoredHeat(played.hands, played.words, played.shapes, (), round=index // state.heats + 1)
        for index, played in enumerate(sheet.rounds)
    )
    return replace(sheet, rounds=tuple(heats))


def _fill_in(kind: type[SheetT], state: ShapelyState, players: Sequence[str]) -> SheetT:
    own = {word.text: word.hint for played in state.rounds for word in played.slots if word.own}
    return kind(
        options=state.options,
        players=tuple(players),
        scores=state.scores,
        winners=winners(state),
        finished_early=state.finished_early,
        rounds=tuple(_scored_round(played) for played in state.rounds if played.shapes),
        own_words=tuple(own),
        hints={word: hint for word, hint in own.items() if hint},
    )


def deck_words_in(sheet: _Sheet) -> Iterable[str]:
    return (word for played in sheet.rounds for word in played.words if word not in sheet.own_words)


def _scored_round(played: ShapelyRound) -> ScoredRound:
    return ScoredRound(
        hands=played.hands,
        words=tuple(word.text for word in played.slots),
        shapes=tuple(map(_scored_shape, played.shapes)),
        discards=tuple(piece for _, piece in sorted(played.discards)),
    )


def _scored_shape(shape: MadeShape) -> ScoredShape:
    pieces = tuple(map(_scored_piece, shape.pieces))
    return ScoredShape(shape.maker, shape.space, shape.slot, pieces, shape.picks, shape.hidden)


def _scored_piece(placement: Placement) -> ScoredPiece:
    corners = tuple((round(x, DECIMALS), round(y, DECIMALS)) for x, y in placed_outline(placement))
    return ScoredPiece(placement.piece, corners)
