"""What travels on the socket (docs/reference/protocol.md). `scripts/types` turns it into TypeScript."""

from collections.abc import Iterable
from itertools import islice
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Raw, Struct

from shapeparty.rooms.room import NameRule, PlayerId
from shapeparty.rooms.view import View
from shapeparty.sdk.models import Step
from shapeparty.sdk.pose import Pose

Emote = Literal["laugh", "wow", "clap", "love", "puzzled"]
Change = tuple[tuple[str | int, ...], Any]
"""A path into the view, and the new value there."""

MOST_REACTIONS = 12
"""In one message. A screen shows no more at once."""


class Hello(Struct, tag="hello"):
    name: str | None = None
    token: str | None = None
    watch: bool = False
    screen: bool = False
    """This watcher is a table screen."""
    language: str = "en"
    nonce: Annotated[str, Meta(min_length=16)] | None = None
    """A secret of the client's choice. Joining again with it gives the same player, not a second one.
    A locked room knows a table screen by it."""
    browser: Annotated[str, Meta(min_length=16)] | None = None
    """A secret that this browser keeps. Once its guest is removed, the room refuses it."""
    beats: bool = False
    """Asks for a `beat` whenever the server has had nothing to say for about five seconds."""
    compact: bool = False
    """Private to the page: asks for patches in the compact notation of `diff`."""


class Act(Struct, tag="act"):
    id: Annotated[str, Meta(min_length=1, max_length=128)]
    action: Raw = Raw(b"null")
    """Read in a second step, so that the refusal of a malformed action can carry its id."""
    player: PlayerId | None = None
    """The companion whose action it is."""


class Prefer(Struct, tag="prefer"):
    language: str | None = None
    table: int | None = None
    """Which of several tables to watch."""


class React(Struct, tag="react"):
    emote: Emote


class Ping(Struct, tag="ping"):
    pass


class PoseFrame(Struct, tag="pose"):
    """Goes both ways: from the presenter, and on to everybody who watches that table."""

    step: Step
    pose: Pose


class Welcome(Struct, tag="welcome"):
    player: PlayerId | None
    token: str | None
    build: str
    """Changes when the server's client does, so that an open page can tell that it is out of date."""


class WholeState(Struct, tag="state"):
    version: int
    view: View


class Patch(Struct, tag="patch"):
    version: int
    changes: list[Change]


class Ack(Struct, tag="ack"):
    id: str


class Refusal(Struct, tag="refused"):
    id: str | None
    code: str
    message: str


class Sent(Struct, frozen=True):
    player: PlayerId | None
    emote: Emote


class Reaction(Struct, tag="reaction", omit_defaults=True):
    player: PlayerId | None
    emote: Emote
    also: tuple[Sent, ...] = ()
    """Others that were gathered into this message."""

    @classmethod
    def gathering(cls, reactions: Iterable[Sent]) -> Self:
        first, *others = islice(reactions, MOST_REACTIONS)
        return cls(first.player, first.emote, tuple(others))


class BotStumped(Struct, tag="stumped"):
    """A bot does not know these words, which are on show."""

    player: PlayerId
    words: tuple[str, ...]
    making: bool
    """It had to build the word. Otherwise it has to guess among them."""


class Link(Struct, tag="link"):
    """The address for invitations has changed, since a tunnel has opened or closed."""

    public_url: str | None


class Pong(Struct, tag="pong"):
    pass


class Beat(Struct, tag="beat"):
    pass


ClientMessage = Hello | Act | Prefer | React | Ping | PoseFrame
ServerMessage = (
    Welcome | WholeState | Patch | Ack | Refusal | Reaction | BotStumped | Link | Pong | Beat | PoseFrame
)


class NewRoom(Struct):
    """The answer to `POST /api/rooms`."""

    code: str
    token: str


class RoomInfo(Struct):
    """The answer to `GET /api/rooms/CODE`."""

    code: str
    public_url: str | None
    addresses: list[str]
    """Where phones on the server's own network can reach it, the likeliest first."""
    names: NameRule
    audience: bool
    """Whether people may watch."""
    full: bool
    """No more guests fit."""
