"""The models of what a client is told about a room. `build_view` fills them in."""

from typing import Any, Literal

from shapeparty.games.registry import AnyView
from shapeparty.rooms.room import Pace, PlayerId, Settings, Team
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.models import Options, Picture, Progress, Seat, Seconds, Step
from shapeparty.sdk.points import Point
from shapeparty.sdk.pose import Way
from shapeparty.value import Value


class Player(Value, frozen=True):
    id: PlayerId
    name: str
    badge: int
    connected: bool
    bot: Strength | None
    way: Way
    team: Team | None
    """The team that they have asked for."""
    wins: int
    pictures: bool
    """Whether the deck's words come with pictures for them."""
    shares: PlayerId | None
    """For a companion: the guest on whose device they play."""


class TeamGoal(Value, frozen=True):
    """What a game that is played together is rated against."""

    possible: int
    stars: tuple[int, int, int]
    """The scores that earn one, two and three stars."""
    best: int | None
    """The room's best score before this game, with as many players and like options."""


class Lobby(Value, frozen=True, kw_only=True):
    """What would happen if the host started the chosen game now."""

    options: Options
    """Of the chosen game, defaults included."""
    min_seats: int
    max_seats: int
    lineup: tuple[PlayerId, ...]
    """Who would play, by seat."""
    teams: tuple[tuple[PlayerId, ...], ...]
    """Empty unless the game has teams."""
    split: tuple[int, ...]
    """The sizes of the tables that would seat everybody."""
    tables: tuple[tuple[PlayerId, ...], ...]
    """Who would sit at them, unless they are shuffled. Empty if there would be only one."""
    arranged: bool
    """The host has said who sits together."""
    blocker: str | None
    """Why the game cannot start yet."""
    split_blocker: str | None
    """The same for a start at several tables."""
    own_words: int
    words_from: PlayerId | None
    """Who may see and replace that list, besides the owner."""
    words_needed: int
    """With a list this long, no word comes twice in a game."""
    missed_words: int
    """How many words of an earlier game the next one deals first."""
    album: str | None
    """Of the last finished game."""
    album_edits: int
    """Changes whenever a name or a shape in that album may have."""
    minutes: dict[str, int]
    """Roughly how long each variant of the chosen game would take."""
    without_race: dict[str, Any]
    """If some of the lineup share a device: the changes to the options that would be fairer to them."""
    goal: TeamGoal | None


class SeatHolder(Value, frozen=True):
    player: PlayerId
    name: str
    badge: int
    bot: Strength | None
    away: bool
    skipped: Step | None
    """The last step in which the host cut them short."""


class TableSummary(Value, frozen=True):
    seats: tuple[SeatHolder, ...]
    progress: Progress
    winners: tuple[Seat, ...]
    goal: TeamGoal | None
    score: int | None
    """The winners'."""
    part: int | None
    """Names the shape or turn that is being guessed at or revealed."""


class AudienceScore(Value, frozen=True):
    player: PlayerId
    score: int


class AudienceResult(Value, frozen=True):
    """How the watchers and the guests without a seat guessed, once the answer is out."""

    step: Step
    """In which they guessed."""
    revealed_in: Step
    """The step that shows the answer."""
    answer: int
    counts: tuple[tuple[int, int], ...]
    """Each is a choice and how many took it, the most taken first."""


class Hearted(Value, frozen=True):
    picture: Picture
    hearts: int


class MatchView(Value, frozen=True, kw_only=True):
    number: int
    """Counts the room's games."""
    table: int
    """The table that the view's `game` shows."""
    tables: tuple[TableSummary, ...]
    pace: Pace
    """As it was set when the game began."""
    paused: bool
    briefing: tuple[PlayerId, ...] | None
    """While the how-to runs: who is still watching it."""
    choices: tuple[int, ...]
    """What the audience may guess now, at the table on show."""
    audience: tuple[AudienceScore, ...]
    audience_results: tuple[AudienceResult, ...]
    """The latest at the table on show, oldest first. A step in which nobody guessed along has none."""
    rounds_over: int
    """At the table on show: the rounds or turns whose pictures can be given a heart."""
    sole_maker: Seat | None
    """Who made all the pictures of the last of those."""
    favourite: Hearted | None
    """At the table on show, once it has finished."""
    finishing: bool
    """The host has asked for an early finish."""
    over: bool
    """At every table."""


class Clock(Value, frozen=True):
    """The timer on show, as durations: phones' clocks may be minutes off."""

    left: Seconds | None
    total: Seconds | None
    running: bool


class SharedDevice(Value, frozen=True):
    seats: tuple[Seat, ...]
    called: Seat | None
    """Who should take it, while nobody holds it."""


class You(Value, frozen=True):
    id: PlayerId
    role: Literal["player", "audience", "host_only", "waiting"]
    seat: Seat | None
    """At the table on show. On a shared device, that of whoever holds it."""
    guess: int | None
    """What they guessed along in this step."""
    device: SharedDevice | None = None
    """While several at the table on show play on this device."""
    waiting: tuple[str, ...] = ()
    """The names of this device's companions that the host has yet to approve."""


class Outsider(Value, frozen=True):
    player: PlayerId
    name: str
    badge: int


class ShapeToCheck(Value, frozen=True):
    table: int
    round: int
    maker: Seat
    outlines: tuple[tuple[Point, ...], ...]
    """On the unit canvas."""


class Desk(Value, frozen=True):
    """What the host alone is told."""

    waiting: tuple[Outsider, ...]
    removed: tuple[Outsider, ...]
    departed: tuple[Outsider, ...]
    shapes: tuple[ShapeToCheck, ...]


class View(Value, frozen=True, kw_only=True):
    code: str
    group: str | None
    """The name of a room that is kept."""
    players: tuple[Player, ...]
    leavers: tuple[Player, ...]
    """Those who have left, but still have a seat or own the room."""
    former_hosts: tuple[PlayerId, ...]
    """Those who only hosted, have passed the room on, and are still connected."""
    host: PlayerId | None
    owner: PlayerId
    screens: int
    """How many table screens are on."""
    watchers: int
    """How many people watch without a name."""
    settings: Settings
    lobby: Lobby | None
    """None during a game."""
    match: MatchView | None
    """None in the lobby."""
    game: AnyView | None
    clock: Clock
    you: You | None
    """None for a watcher."""
    desk: Desk | None = None
    """None for all but the host, and while there is nothing on it."""
