"""What guests can ask of a room, besides the moves of its game."""

from typing import Annotated, Any, get_args

from msgspec import UNSET, Meta, UnsetType, field

from shapeparty.games.registry import AnyMove, GameName
from shapeparty.rooms.room import Layout, NameRule, Pace, PlayerId, RoomKind, Team, WordSource
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.models import Picture, Seat, Step
from shapeparty.sdk.pose import Way
from shapeparty.value import Value


class GuestAction(Value, frozen=True, forbid_unknown_fields=True):
    """Anybody who has joined may do these."""


class Leave(GuestAction, frozen=True, tag="leave"):
    pass


class Rename(GuestAction, frozen=True, tag="rename"):
    """Oneself or a companion, or anybody if one is the host. An owner who only hosted now plays."""

    player: PlayerId
    name: str


class PickTeam(GuestAction, frozen=True, tag="pick_team"):
    """For oneself or a companion, or for anybody if one is the host."""

    player: PlayerId
    team: Team | None


class PresentBy(GuestAction, frozen=True, tag="present_by"):
    way: Way


class ShowPictures(GuestAction, frozen=True, tag="show_pictures"):
    """For oneself or a companion, or for anybody if one is the host."""

    player: PlayerId
    on: bool


class Briefed(GuestAction, frozen=True, tag="briefed"):
    """Has seen enough of the how-to."""


class GuessAlong(GuestAction, frozen=True, tag="guess_along"):
    """A watcher may send it too."""

    step: Step
    choice: int
    table: int | None = None
    """Without it, the table that the sender is watching."""


class GiveHeart(GuestAction, frozen=True, tag="give_heart"):
    """A watcher may send it too."""

    match: int
    """The game's number, so that a late heart never lands in the next."""
    picture: Picture
    table: int = 0
    on: bool = True
    """False takes their heart for that round back."""


class AddCompanion(GuestAction, frozen=True, tag="add_companion"):
    """Somebody else plays on this device too."""

    name: str


class OfferOwnDevice(GuestAction, frozen=True, tag="offer_own_device"):
    """The first device to come with this secret token takes over that companion, seat and all."""

    player: PlayerId
    token: Annotated[str, Meta(min_length=22, max_length=128)]


class TakeDevice(GuestAction, frozen=True, tag="take_device"):
    """Has the shared device to themselves, so it may show their secrets."""

    step: Step


class PutDown(GuestAction, frozen=True, tag="put_down"):
    """The others may look at the shared device again."""


class HostAction(Value, frozen=True, forbid_unknown_fields=True):
    """Only the host may do these."""


class Configure(HostAction, frozen=True, tag="configure"):
    """Changes the settings that it names. `options` replaces those of the chosen game."""

    game: GameName | UnsetType = UNSET
    options: dict[str, Any] | UnsetType = UNSET
    pace: Pace | UnsetType = UNSET
    layout: Layout | UnsetType = UNSET
    words: WordSource | UnsetType = UNSET
    together: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    stand_in: bool | UnsetType = UNSET
    children: bool | UnsetType = UNSET
    one_screen: bool | UnsetType = UNSET
    fit_game: bool | UnsetType = UNSET
    kind: RoomKind | UnsetType = UNSET
    names: NameRule | UnsetType = UNSET
    self_rename: bool | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET
    show_code: bool | UnsetType = UNSET
    approve_shapes: bool | UnsetType = UNSET
    audience: bool | UnsetType = UNSET


class Start(HostAction, frozen=True, tag="start"):
    game: GameName
    options: dict[str, Any] = field(default_factory=dict)
    split: bool = False
    """Seats everybody, at as many even tables as it takes."""
    shuffle: bool = False
    """Deals the guests to those tables at random, unless the host has arranged them."""
    how_to: bool = False


class ArrangeTables(HostAction, frozen=True, tag="arrange_tables"):
    """Who sits together when the room splits. No tables means no arrangement."""

    tables: tuple[tuple[PlayerId, ...], ...]


class DropMissedWords(HostAction, frozen=True, tag="drop_missed_words"):
    pass


class Pause(HostAction, frozen=True, tag="pause"):
    pass


class Resume(HostAction, frozen=True, tag="resume"):
    pass


class Skip(HostAction, frozen=True, tag="skip"):
    """Stops waiting for one seat, or for all."""

    step: Step
    seat: Seat | None = None
    table: int = 0


class SkipHowTo(HostAction, frozen=True, tag="skip_how_to"):
    """For everybody."""


class End(HostAction, frozen=True, tag="end"):
    """Back to the lobby, from a game or from its results."""


class FinishEarly(HostAction, frozen=True, tag="finish_early"):
    """Ends every table with results."""

    wait: bool = False
    """Each table first plays out the shape or turn that it has begun."""


class Hide(HostAction, frozen=True, tag="hide"):
    """What a seat made in a round or turn (from 1): a shape, all its poses, or one figure's (from 1)."""

    round: int
    maker: Seat
    table: int = 0
    figure: int | None = None


class ShapePlace(Value, frozen=True, forbid_unknown_fields=True):
    round: int
    maker: Seat
    table: int = 0


class ApproveShapes(HostAction, frozen=True, tag="approve_shapes"):
    shapes: tuple[ShapePlace, ...]


class Admit(HostAction, frozen=True, tag="admit"):
    """Approves the names of guests who wait."""

    players: tuple[PlayerId, ...]


class DeclineName(HostAction, frozen=True, tag="decline_name"):
    """A guest who waits is sent back, and may try another name."""

    player: PlayerId


class LetBack(HostAction, frozen=True, tag="let_back"):
    """The browser of a guest who was removed may join again."""

    player: PlayerId


class Reorder(HostAction, frozen=True, tag="reorder"):
    """Puts these players first, in this order."""

    players: tuple[PlayerId, ...]


class Remove(HostAction, frozen=True, tag="remove"):
    player: PlayerId


class HandOver(HostAction, frozen=True, tag="hand_over"):
    """The guest `to` becomes `player`, whose own device is lost."""

    player: PlayerId
    to: PlayerId


class PassHost(HostAction, frozen=True, tag="pass_host"):
    player: PlayerId


class HostOnly(HostAction, frozen=True, tag="host_only"):
    """The owner stops playing, and goes on hosting."""


class AddBot(HostAction, frozen=True, tag="add_bot"):
    strength: Strength = "medium"


class SeatBot(HostAction, frozen=True, tag="seat_bot"):
    """A bot plays for somebody who is gone, until they are back."""

    player: PlayerId
    strength: Strength = "medium"


class GoOnWithout(HostAction, frozen=True, tag="go_on_without"):
    """The game stops waiting for somebody who is offline, until they are back."""

    player: PlayerId


RoomAction = (
    Leave
    | Rename
    | PickTeam
    | PresentBy
    | ShowPictures
    | Briefed
    | GuessAlong
    | GiveHeart
    | AddCompanion
    | OfferOwnDevice
    | TakeDevice
    | PutDown
    | Configure
    | Start
    | ArrangeTables
    | DropMissedWords
    | Pause
    | Resume
    | Skip
    | SkipHowTo
    | End
    | FinishEarly
    | Hide
    | ApproveShapes
    | Admit
    | DeclineName
    | LetBack
    | Reorder
    | Remove
    | HandOver
    | PassHost
    | HostOnly
    | AddBot
    | SeatBot
    | GoOnWithout
)
Action = RoomAction | AnyMove


def check_tags_differ(kinds: tuple[type[Value], ...]) -> None:
    """msgspec would refuse them too, but without saying which."""
    seen: dict[object, type[Value]] = {}
    for kind in kinds:
        tag = kind.__struct_config__.tag
        if (other := seen.setdefault(tag, kind)) is not kind:
            raise TypeError(
                f"{other.__name__} and {kind.__name__} both have the tag {tag!r}. Change the newer one."
            )


check_tags_differ(get_args(Action))
