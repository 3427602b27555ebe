"""All that a game of Shapely knows, secrets included."""

from bisect import bisect_left
from typing import ClassVar, Literal, Self, TypeVar

from msgspec.structs import replace

from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.options import AnyOptions, CrowdOptions, ShapelyOptions, TogetherOptions
from shapeparty.sdk.models import Seat, Seconds, State, Step
from shapeparty.sdk.pieces import PieceId
from shapeparty.sdk.words import Word
from shapeparty.value import Value

ShapelyPhase = Literal["make", "guess", "reveal", "tally", "discard", "over"]
Picks = tuple[tuple[Seat, int], ...]
"""Each is a seat and the slot that it picked, in seat order."""


class TrackBonus(Value, frozen=True):
    """What a space of the bonus track gives."""

    points: int = 0
    word: bool = False
    piece: bool = False


TRACK = {
    1: TrackBonus(points=2),
    2: TrackBonus(points=1),
    3: TrackBonus(word=True, piece=True),
    4: TrackBonus(piece=True),
    5: TrackBonus(word=True),
    6: TrackBonus(),
}
"""S6, by space."""


class Maker(Value, frozen=True, omit_defaults=True):
    """What lies in front of one seat."""

    hand: tuple[PieceId, ...]
    words: tuple[Word, ...] = ()
    """Oldest first."""
    chosen: int = 0
    """The index of the word being made: the newest, until the player chooses."""
    canvas: tuple[Placement, ...] = ()
    """The last legal arrangement, while the round's shapes are being made."""
    space: int | None = None
    approved: bool = False
    hidden: bool = False
    """The host has hidden the locked shape before it was laid out."""


class MadeShape(Value, frozen=True, omit_defaults=True):
    maker: Seat
    space: int | None
    slot: int
    """The answer."""
    pieces: tuple[Placement, ...]
    picks: Picks = ()
    step: Step | None = None
    """The step in which it was guessed at, once that has begun."""
    hidden: bool = False
    bonus_word: Word | None = None
    bonus_piece: PieceId | None = None

    def pick_of(self, seat: Seat) -> int | None:
        place = bisect_left(self.picks, (seat,))
        return self.picks[place][1] if place < len(self.picks) and self.picks[place][0] == seat else None

    def with_pick(self, seat: Seat, slot: int) -> Self:
        start, end = bisect_left(self.picks, (seat,)), bisect_left(self.picks, (seat + 1,))
        return replace(self, picks=(*self.picks[:start], (seat, slot), *self.picks[end:]))


class ShapelyRound(Value, frozen=True, omit_defaults=True):
    """At one big table, each heat of a round is one of these."""

    hands: tuple[tuple[PieceId, ...], ...]
    """By seat, as the round starts."""
    slots: tuple[Word, ...] = ()
    shapes: tuple[MadeShape, ...] = ()
    """In the order guessed. Like the slots, they are laid out once everybody has finished."""
    discards: tuple[tuple[Seat, PieceId], ...] = ()


class Heat(Value, frozen=True):
    """K2: one that is dealt, and has yet to be laid out."""

    makers: tuple[Seat, ...]
    """In the order guessed."""
    slots: tuple[Word, ...]


class WordPile(Value, frozen=True):
    """The words that this game can use, in the order in which they come."""

    cards: tuple[Word, ...]
    drawn: int = 0
    """Runs past the number of cards when a short list comes round again."""
    first: tuple[Word, ...] = ()
    """Those of the cards that are to be practised, and that no maker has been dealt yet."""


class ShapelyState(State, frozen=True, kw_only=True):
    """The same in every game. Each has a subclass, which carries its name and its options."""

    reveal_seconds: ClassVar[Seconds] = 9

    options: AnyOptions
    seed: int
    phase: ShapelyPhase
    makers: tuple[Maker, ...]
    """By seat."""
    supply: tuple[PieceId, ...]
    pile: WordPile
    rounds: tuple[ShapelyRound, ...]
    """The last is the one being played."""
    showing: int = 0
    """The index of the shape being guessed or revealed."""
    done: tuple[Seat, ...] = ()
    """The seats that have finished this step, or were skipped in it."""
    scores: tuple[int, ...]
    stack: tuple[Seat, ...]
    """S12: of two tokens on one score, the earlier here lies on top."""
    screening: bool = False
    """Whether the host looks at each shape before it is laid out."""

    @property
    def seats(self) -> range:
        return range(len(self.makers))

    @property
    def round(self) -> ShapelyRound:
        return self.rounds[-1]

    @property
    def heats(self) -> int:
        """In each round."""
        return self.options.heats(len(self.makers))

    @property
    def round_number(self) -> int:
        """From 1."""
        return (len(self.rounds) - 1) // self.heats + 1

    @property
    def is_last_round(self) -> bool:
        return self.round_number == self.options.rounds

    @property
    def shape(self) -> MadeShape:
        return self.round.shapes[self.showing]

    @property
    def revealed(self) -> tuple[MadeShape, ...]:
        """This round's shapes whose answers everybody knows."""
        if self.phase in ("guess", "reveal"):
            return self.round.shapes[: self.showing + (self.phase == "reveal")]
        return self.round.shapes

    @property
    def earlier_shapes(self) -> int:
        """How many were guessed before the slots on the table were laid."""
        return sum(len(played.shapes) for played in self.rounds[:-1])

    @property
    def words_dealt(self) -> tuple[Word, ...]:
        return self.pile.cards[: self.pile.drawn]

    @property
    def words_in_hand(self) -> set[Word]:
        return {word for maker in self.makers for word in maker.words}

    def with_maker(self, seat: Seat, maker: Maker) -> Self:
        return replace(self, makers=(*self.makers[:seat], maker, *self.makers[seat + 1 :]))

    def with_done(self, seat: Seat) -> Self:
        return replace(self, done=(*self.done, seat))

    def with_round(self, current: ShapelyRound) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], current))

    def with_shape(self, shape: MadeShape) -> Self:
        shapes = (*self.round.shapes[: self.showing], shape, *self.round.shapes[self.showing + 1 :])
        return self.with_round(replace(self.round, shapes=shapes))


class RivalsState(ShapelyState, frozen=True, kw_only=True, tag="shapely"):
    options: ShapelyOptions


class TogetherState(ShapelyState, frozen=True, kw_only=True, tag="shapely-together"):
    options: TogetherOptions


class CrowdState(ShapelyState, frozen=True, kw_only=True, tag="shapely-crowd"):
    reveal_seconds: ClassVar[Seconds] = 7

    options: CrowdOptions
    coming: tuple[Heat, ...] = ()
    """This round's further heats. Their makers keep their words and canvases until then."""


Item = TypeVar("Item")


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Takes out one copy, for there may be two (L2)."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
