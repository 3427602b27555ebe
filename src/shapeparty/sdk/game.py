"""What every game provides, and the few types that all of them share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from shapeparty.languages import Language
from shapeparty.sdk.pose import Pose, Way
from shapeparty.sdk.words import Word
from shapeparty.value import Value

Seat = int
Seconds = float
Step = int
"""Numbers the things that a game asks for in turn: a figure, a round's building, a shape, a reveal."""


class Timer(Value, frozen=True):
    started: Seconds
    seconds: Seconds
    essential: bool = False
    """The game cannot be played without this timer, so even a room that plays without timers keeps it."""

    @property
    def deadline(self) -> Seconds:
        return self.started + self.seconds


def timer(now: Seconds, seconds: Seconds) -> Timer | None:
    """G3: zero seconds means no limit."""
    return Timer(now, seconds) if seconds else None


class Move(Value, frozen=True, kw_only=True):
    """A seat's action. It names its step, so that a late one never lands on the next figure or shape."""

    step: Step


class Options(Value, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class State(Value, frozen=True, kw_only=True, tag_field="game"):
    """Tagged with the game's name."""

    step: Step
    timer: Timer | None
    away: tuple[Seat, ...] = ()
    """G2: seats whose player has left. The game never waits for them."""


class SeatView(Value, frozen=True, kw_only=True):
    """One seat's secrets, and what it may do now: each such field's name starts with `can_`."""

    seat: Seat


class GameView(Value, frozen=True, kw_only=True, tag_field="game"):
    """What everybody may know. Tagged with the game's name."""

    step: Step
    """Every move names it."""
    waiting_for: tuple[Seat, ...]
    away: tuple[Seat, ...]
    scores: tuple[int, ...]
    """By seat."""
    winners: tuple[Seat, ...]
    """Empty until the game is over."""
    you: SeatView | None = None
    """A room puts the viewer's own part here."""


class Scoresheet(Value, frozen=True, kw_only=True, tag_field="game"):
    """The record of a finished game. It carries its own words and outlines, so it outlives the decks."""

    format: int = 1
    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class WordSupply(Value, frozen=True):
    own: tuple[str, ...] = ()
    """The host's list, if there is one."""
    mixed: bool = False
    """Whether the deck is mixed in with that list."""
    avoid: tuple[Word, ...] = ()
    """S15: the words of the room's last game."""


class Setup(Value, frozen=True, kw_only=True):
    seats: int
    seed: int
    first_step: Step = 0
    """A room numbers steps on from its last game, so that a late move never lands in the next one."""
    ways: tuple[Way, ...] = ()
    """How each seat presents. Empty means all in person."""
    words: WordSupply = WordSupply()


class Progress(Value, frozen=True):
    """Turns or shapes done, for a host who watches several tables."""

    done: int
    total: int


OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True, kw_only=True)
class Stage(Generic[StateT]):
    """The part of a game in which somebody poses."""

    presenter: Callable[[StateT], Seat | None]
    """The seat whose frames may be shown right now. None while the pose is hidden or frozen."""
    keep_pose: Callable[[StateT, Pose], StateT]
    """Remembers the presenter's latest frame as this figure's pose."""
    set_way: Callable[[StateT, Seat, Way, Seconds], StateT]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT]):
    """A game's rules. Every function is pure; one that raises `Refused` has changed nothing."""

    name: str
    seats: range
    options: type[OptionsT]

    start: Callable[[Setup, OptionsT, Seconds], StateT]
    """Refuses options that do not fit the seats or the words."""
    act: Callable[[StateT, Seat, Move, Seconds], StateT]
    expire: Callable[[StateT, Seconds], StateT]
    """What happens when the timer runs out. Before its deadline, nothing."""
    skip: Callable[[StateT, Seat, Seconds], StateT]
    """G2: stops waiting for a seat in this step."""
    set_away: Callable[[StateT, Seat, bool, Seconds], StateT]
    """G2: stops waiting for a seat for good, or takes it back."""

    waiting_for: Callable[[StateT], tuple[Seat, ...]]
    """Never empty before the end, so that a game without timers can always go on."""
    shows_result: Callable[[StateT], bool]
    """Whether this step only shows how things turned out, so that a seat that is skipped misses nothing."""
    winners: Callable[[StateT], tuple[Seat, ...]]
    """Empty until the game is over."""
    progress: Callable[[StateT], Progress]

    view: Callable[[StateT, Language], Struct]
    """What everybody may know. Its field `you` is None; a room puts the seat's view there."""
    seat_view: Callable[[StateT, Seat, Language], Struct]
    """One seat's secrets, and what it may do now."""
    scoresheet: Callable[[StateT, Sequence[str]], Scoresheet]

    choices: Callable[[StateT], tuple[int, ...]]
    """What the audience may guess in this step. Empty while no guess is taken."""
    answer: Callable[[StateT, Step], int | None]
    """The right guess for a step, once it has been revealed to all."""

    stage: Stage[StateT] | None = None
    hide: Callable[[StateT, int, Seat, Seconds], StateT] | None = None
    """Takes the shape that a seat made in a round (from 1) off every screen and the scoresheet."""
    round_on_show: Callable[[StateT], int | None] = lambda _: None
    """Whose shapes a stand-in may hide. None once the game is over."""
    most_words: int = 0
    """How many words one table can use up. 0 for a game that has none."""
    words_seen: Callable[[StateT], tuple[Word, ...]] = lambda _: ()
