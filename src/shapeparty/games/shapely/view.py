"""What the table and each seat may know of a game of Shapely."""

from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.state import Picks, ShapelyPhase, TrackBonus
from shapeparty.sdk.models import GameView, Seat, SeatView
from shapeparty.sdk.pieces import PieceId
from shapeparty.value import Value

Card = str | None
"""The deck's English word, which names the card's picture. None for a word from the host's own list."""
Hint = str | None
"""What the host's own list says beside a word, such as its translation."""


class TrackSpace(Value, frozen=True):
    space: int
    """From 1."""
    bonus: TrackBonus
    seat: Seat | None
    """Who has claimed it this round."""


class WordSlot(Value, frozen=True):
    slot: int
    """From 1."""
    word: str
    card: Card
    hint: Hint
    face_down: bool
    """S10: its shape has been revealed, so it cannot be picked."""


class ShownShape(Value, frozen=True):
    maker: Seat
    space: int | None
    """None in the light variant."""
    pieces: tuple[Placement, ...]
    """Empty if the maker built nothing or the shape is hidden."""
    hidden: bool
    """The host has taken it off the screens."""
    slot: int | None
    """The answer, once revealed."""
    picks: Picks
    """Each is [seat, slot]. Empty until revealed."""


class ShapeReveal(Value, frozen=True):
    """S9: how the shape on show has turned out. `scores` already counts the maker's points."""

    maker: Seat
    slot: int
    """The answer."""
    word: str
    card: Card
    hint: Hint
    picks: Picks
    """Each is [seat, slot]. A seat that made no pick has no entry."""
    right: tuple[Seat, ...]
    """Who picked the answer. The maker scores a point for each."""
    bonus: TrackBonus | None
    """What the maker's space gives on top. None in the light variant."""
    bonus_piece: PieceId | None
    """The piece won. None in the last round, when nothing is left to use it for."""


class TallyLine(Value, frozen=True):
    seat: Seat
    points: int
    """One for each right pick this round."""


class ShapelySeatView(SeatView, frozen=True, kw_only=True):
    """One seat's secrets, and what it may do now."""

    hand: tuple[PieceId, ...]
    """All the seat's pieces, on the canvas or not. It can hold two copies of one id (L2)."""
    words: tuple[str, ...]
    """The words in hand, oldest first. The one that was made leaves when the slots are laid."""
    cards: tuple[Card, ...]
    """One for each of `words`."""
    hints: tuple[Hint, ...]
    """One for each of `words`."""
    chosen: int | None
    """In `make`, the index of the word being made: the newest, until the seat chooses."""
    canvas: tuple[Placement, ...]
    """In `make`, the last legal arrangement."""
    hidden: bool
    """In `make`, whether the host has hidden the seat's locked shape."""
    own_slot: int | None
    """Where the word that this seat made lies, once the slots are laid."""
    pick: int | None
    """The slot picked for the shape being guessed."""
    bonus_word: str | None
    """In the reveal of this seat's shape, the word that it has won."""
    bonus_card: Card
    can_build: bool
    """Whether `choose` and `arrange` are taken."""
    can_claim: tuple[int, ...]
    """The spaces that `claim` may name. Empty while the canvas is."""
    can_finish: bool
    """Whether `finish` is taken (light variant). False while the canvas is empty."""
    can_pick: tuple[int, ...]
    """The slots that `pick` may name."""
    can_discard: bool
    """Whether `discard` is taken, for any piece in hand."""
    can_ready: bool
    """Whether `ready` is awaited, in a reveal or a tally."""


class ShapelyView(GameView, frozen=True, kw_only=True, tag="shapely"):
    phase: ShapelyPhase
    """A round is `make`, then `guess` and `reveal` for each shape, `tally`, and `discard` unless the last."""
    round: int
    """From 1."""
    rounds: int
    light: bool
    stack: tuple[Seat, ...]
    """S12: every seat. Of two tokens on one score, the earlier here lies on top."""
    track: tuple[TrackSpace, ...]
    """The bonus track. Empty in the light variant."""
    finished: tuple[Seat, ...]
    """In `make`, who has locked their shape, earliest first."""
    held: bool
    """In `make`: everybody has finished, and the host has yet to look at a shape."""
    slots: tuple[WordSlot, ...]
    """Empty in `make`."""
    shapes: tuple[ShownShape, ...]
    """This round's, in the order guessed. Empty in `make`."""
    showing: int | None
    """In `guess` and `reveal`, the index of the shape on show."""
    picked: tuple[Seat, ...]
    """In `guess`, who has a pick in."""
    reveal: ShapeReveal | None
    """Only in `reveal`."""
    tally: tuple[TallyLine, ...]
    """S11: the guessers' points so far this round, in the order added. `scores` has them from `tally` on."""
    you: ShapelySeatView | None = None


class TogetherView(ShapelyView, frozen=True, kw_only=True, tag="shapely-together"):
    """Every seat has the team's score, and `tally` stays empty."""

    hand_size: int
    """How many pieces each player builds with in this round."""


class CrowdView(ShapelyView, frozen=True, kw_only=True, tag="shapely-crowd"):
    """`slots` and `shapes` are one heat's. Each reveal pays the pickers too, so `tally` stays empty."""

    heat: int
    """From 1 in each round."""
    heats: int
    last_call: bool
    """K4: three quarters have picked, so the time of the others is short."""
