"""A room is one value: this is all that is stored of it."""

import hashlib
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from shapeparty.games.registry import DEFAULT_GAME, GAMES, AnyState, GameName
from shapeparty.refusal import Refused
from shapeparty.rooms.stopwatch import Stopwatch
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.history import History
from shapeparty.sdk.models import Goal, Picture, Seat, Seconds, Step
from shapeparty.sdk.pose import Way
from shapeparty.sdk.rules import Rules
from shapeparty.sdk.words import Word
from shapeparty.value import Value

PlayerId = str
Key = str
"""The hash of a secret. Tokens themselves are never stored."""
Voter = str
"""Who gave a heart: see `hearts`."""
Timestamp = float
"""Seconds since 1970."""

Pace = Literal["normal", "relaxed", "untimed"]
Layout = Literal["grid", "diamond", "rings", "scattered"]
WordSource = Literal["deck", "mixed", "alone"]
NameRule = Literal["free", "filtered", "generated", "approved"]
RoomKind = Literal["friends", "class", "stream"]
Team = Literal[0, 1]


class Guest(Value, frozen=True, kw_only=True, omit_defaults=True):
    id: PlayerId
    name: str | None
    """None for an owner who only hosts, and for one who has since passed the room on."""
    badge: int
    """Picks the colour and the symbol."""
    key: Key | None = None
    nonce: Key | None = None
    """Recognises a guest who joins again because the welcome never reached them."""
    browser: Key | None = None
    """Recognises their browser once the token is void, so that one that was removed stays out."""
    waiting: bool = False
    """For the host to approve their name, which nobody else is told until then."""
    shares: PlayerId | None = None
    """For a companion: the guest on whose device they play. They come and go with that guest."""
    offered_key: Key | None = None
    """Lets the guest who joined on a shared device move to another, as a companion's `key` does."""
    bot: Strength | None = None
    connected: bool = False
    left: bool = False
    last_seen: int = 0
    """The room's version when they last went offline."""
    offline_since: Seconds | None = None
    """None also for somebody who has not been back since the room was loaded."""
    way: Way = "in_person"
    chose_way: bool = False
    """Until they choose, they present in the room's usual way."""
    pictures: bool | None = None
    """Whether words come with pictures for them. Until they choose, that goes by the room's `children`."""
    team: Team | None = None
    wins: int = 0
    last_match: int = 0
    """Who has waited longest is first in line for a seat."""

    @property
    def is_playing(self) -> bool:
        return self.name is not None and not self.left and not self.waiting

    @property
    def device(self) -> PlayerId:
        """A device is known by the guest who joined on it."""
        return self.shares or self.id


class FormerGuest(Value, frozen=True):
    player: PlayerId
    name: str
    badge: int
    browser: Key


class Member(Value, frozen=True, kw_only=True, omit_defaults=True):
    """Somebody who has finished a game in the room, on any evening."""

    player: PlayerId
    """The guest that they were in their last game."""
    name: str
    badge: int
    browser: Key | None = None
    is_companion: bool = False
    first_album: str
    games: int
    wins: int


class Group(Value, frozen=True):
    """Makes a room one that is kept: see `groups`."""

    name: str
    renewed: Timestamp
    """When its last game ended, or else when it was kept. The time for which it is kept runs from here."""


class Best(Value, frozen=True, kw_only=True):
    """The room's best score in a game that is played together."""

    game: GameName
    players: int
    score: int
    possible: int
    stars: tuple[int, int, int]


class Settings(Value, frozen=True):
    game: GameName = DEFAULT_GAME
    pace: Pace = "normal"
    """`relaxed` doubles every timer, and `untimed` removes all that are not the game itself."""
    layout: Layout = "grid"
    words: WordSource = "deck"
    together: bool = True
    """Everybody is in one place, so one device makes the table's sounds."""
    locked: bool = False
    stand_in: bool = True
    """Whether a player may stand in for an owner who is gone."""
    children: bool = False
    """Small children play, so every game starts from the options that suit them."""
    one_screen: bool = False
    """Everybody plays on the owner's device, so every game starts from its options without a race."""
    fit_game: bool = False
    """In the lobby, the chosen game gives way to the first of its variants that has enough players."""
    kind: RoomKind = "friends"
    """Who the room is for. Choosing one sets the settings that keep order: see `presets`."""
    names: NameRule = "free"
    self_rename: bool = True
    reactions: bool = True
    show_code: bool = True
    """On the table screen and the host's own. Pages honour it: anybody in the room knows the code."""
    approve_shapes: bool = False
    audience: bool = True
    """Whether people may watch without a name. Table screens always may."""

    @property
    def usual_way(self) -> Way:
        return "in_person" if self.together else "puppet"


class Occupant(Value, frozen=True, omit_defaults=True):
    """Who holds a seat. It keeps their name, since the seat outlasts a guest who is removed."""

    player: PlayerId
    name: str
    badge: int
    bot: Strength | None = None
    skipped: Step | None = None
    """The last step in which the host cut them short."""


class Passing(Value, frozen=True, omit_defaults=True):
    """How a table's shared devices have gone round in one step: see `passing`."""

    step: Step
    in_line: tuple[Seat, ...] = ()
    """Those who need their device to themselves."""
    holding: tuple[Seat, ...] = ()
    called: tuple[Seat, ...] = ()
    """For each device that nobody holds, the first in line."""
    had_it: tuple[Seat, ...] = ()
    """Each seat as often as it has had its device."""
    stopped_at: Seconds | None = None
    """The game's time since which its timer stands."""


class Heart(Value, frozen=True, array_like=True):
    voter: Voter
    picture: Picture


class Table(Value, frozen=True, omit_defaults=True):
    occupants: tuple[Occupant, ...] = field(name="chairs")
    """By seat. The stored name is that of format 1."""
    state: AnyState
    goal: Goal | None = None
    best: int | None = None
    """The room's best score for that goal, before this game."""
    passing: Passing | None = None
    top_score: int | None = None
    """Once its game is over."""
    last_part: int | None = None
    """In a game that the host is finishing: the shape or turn after which this table ends."""
    hearts: tuple[Heart, ...] = ()
    """In the order given."""

    @property
    def stopped_at(self) -> Seconds | None:
        return self.passing.stopped_at if self.passing else None


class AudienceMember(Value, frozen=True):
    """A guest without a seat who guesses along."""

    score: int = 0
    guesses: dict[Step, int] = field(default_factory=dict)
    """Those whose answer is not out yet."""
    table: int = 0
    """Where they made those."""


class Briefing(Value, frozen=True):
    """The how-to before a game."""

    started: Seconds
    waiting_for: tuple[PlayerId, ...]


class Match(Value, frozen=True, kw_only=True):
    """One game, at one table or at several side by side."""

    game: GameName
    tables: tuple[Table, ...]
    album: str
    pace: Pace
    stopwatch: Stopwatch
    paused: bool = False
    briefing: Briefing | None = None
    audience: dict[PlayerId, AudienceMember] = field(default_factory=dict)
    started_by_owner: bool = True
    """The first release did not note it. Its games count as the owner's, which gives a stand-in least."""
    keepers: tuple[Key, ...] = ()
    """Who may delete its album."""
    owners: tuple[Key, ...] = ()
    """Those of them who owned the room."""
    finishing: bool = False
    """The host has asked for an early finish."""

    @property
    def rules(self) -> Rules[Any, Any]:
        return GAMES[self.game].rules

    @property
    def over(self) -> bool:
        return all(self.rules.winners(table.state) for table in self.tables)

    def table_at(self, index: int) -> Table:
        if not 0 <= index < len(self.tables):
            raise Refused("no_such_table", "There is no such table.")
        return self.tables[index]

    def place_of(self, player: PlayerId | None) -> tuple[int, Seat] | None:
        """A player's table and seat."""
        for index, table in enumerate(self.tables):
            for seat, occupant in enumerate(table.occupants):
                if occupant.player == player:
                    return index, seat
        return None


class Room(Value, frozen=True, kw_only=True):
    code: str
    version: int = 0
    time: Seconds = 0.0
    """The room's own clock at its last change. It stands while nobody is there."""

    guests: tuple[Guest, ...]
    guests_ever: int = 1
    removed: tuple[FormerGuest, ...] = ()
    """Their browsers stay out."""
    departed: tuple[FormerGuest, ...] = ()
    """The latest to leave a room that keeps order. The host can still keep them out."""
    given_names: dict[Key, str] = field(default_factory=dict)
    """By browser, what the host has renamed its guest to. Leaving and joining again does not undo that."""
    screens: int = 0
    known_screens: tuple[Key, ...] = ()
    """The nonces of the latest table screens, which a locked room lets back in."""
    owner: PlayerId
    host: PlayerId | None = None
    host_gone_at: Seconds | None = None

    settings: Settings = Settings()
    options: dict[GameName, dict[str, Any]] = field(default_factory=dict)
    """What the host has set in the lobby, by game."""
    named_player: PlayerId | None = field(default=None, name="best_artist")
    """Whom a game's seat option meant when it was set. The stored name is that of format 1."""
    table_plan: tuple[tuple[PlayerId, ...], ...] = ()
    """Who sits together when the room splits, as far as the host has arranged it."""
    own_words: int = 0
    """The length of the host's word list, which is stored apart."""
    words_from: PlayerId | None = None

    match: Match | None = None
    matches: int = 0
    next_step: Step = 0
    seen_words: History = b""
    """Those that have been dealt: see `histories`."""
    seen_figures: History = b""
    """Those that have been presented."""
    last_words: tuple[Word, ...] = ()
    """What the first release kept in place of `seen_words`. The room's next game moves them there."""
    missed_words: tuple[Word, ...] = ()
    """Those of an earlier game that the next one deals first."""
    last_album: str | None = None
    albums: tuple[str, ...] = ()
    """The oldest first, deleted ones too."""
    album_edits: int = 0
    bests: dict[str, Best] = field(default_factory=dict, name="best_scores")
    """By challenge: see `goals`."""
    played: Timestamp | None = None
    """When its last game ended. The first release did not note it."""
    members: tuple[Member, ...] = ()
    group: Group | None = None
    regulars: tuple[Guest, ...] = ()
    """The guests of a kept room's earlier evenings, until they are back. Their names are free meanwhile."""

    receipts: dict[PlayerId, bytes] = field(default_factory=dict)
    """Of each player's last actions: see `receipts`."""

    @property
    def in_game(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def player_names(self) -> tuple[str, ...]:
        return tuple(guest.name for guest in self.guests if guest.name and guest.is_playing)

    @property
    def group_name(self) -> str | None:
        return self.group.name if self.group else None

    @property
    def renewed(self) -> Timestamp | None:
        return self.group.renewed if self.group else None

    @property
    def has_stand_in(self) -> bool:
        return self.host != self.owner

    def has_seat(self, player: PlayerId) -> bool:
        return self.occupant_of(player) is not None

    def occupant_of(self, player: PlayerId) -> Occupant | None:
        """In a game that is still being played."""
        place = self.current_match().place_of(player) if self.in_game else None
        return self.current_match().tables[place[0]].occupants[place[1]] if place else None

    def find(self, player: PlayerId | None) -> Guest | None:
        for guest in self.guests:
            if guest.id == player:
                return guest
        return None

    def guest(self, player: PlayerId) -> Guest:
        if guest := self.find(player):
            return guest
        raise Refused("no_such_player", "That player is not in this room any more.")

    def on_device(self, device: PlayerId | None) -> tuple[Guest, ...]:
        """That guest and their companions."""
        return tuple([guest for guest in self.guests if device in (guest.id, guest.shares) and device])

    def holder_of(self, key: Key) -> Guest | None:
        return next((guest for guest in self.guests if guest.key == key), None)

    def with_guest(self, player: PlayerId, **changes: object) -> "Room":
        guests = (replace(guest, **changes) if guest.id == player else guest for guest in self.guests)
        return replace(self, guests=tuple(guests))

    def current_match(self) -> Match:
        if self.match is None:
            raise Refused("no_game", "No game is being played.")
        return self.match


def key_of(token: str) -> Key:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def new_room(code: str, owner_key: Key) -> Room:
    owner = Guest(id="p0", name=None, badge=0, key=owner_key)
    return Room(code=code, guests=(owner,), owner=owner.id)
