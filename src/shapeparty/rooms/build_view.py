"""Builds views field by field: the part that everybody at a table shares, and each guest's own."""

from collections.abc import Iterable

from msgspec import field
from msgspec.structs import replace

from shapeparty.games.registry import GAMES, AnyView
from shapeparty.languages import Language
from shapeparty.rooms import goals, hearts, matches, passing, tables
from shapeparty.rooms.build_desk import desk_of
from shapeparty.rooms.room import Guest, Match, PlayerId, Room, Table
from shapeparty.rooms.view import (
    AudienceResult,
    AudienceScore,
    Clock,
    Desk,
    Lobby,
    MatchView,
    Player,
    SeatHolder,
    SharedDevice,
    TableSummary,
    View,
    You,
)
from shapeparty.sdk.models import Seat, SeatView, Seconds
from shapeparty.value import Value

NO_CLOCK = Clock(left=None, total=None, running=False)


class Vantage(Value, frozen=True):
    """Connections with the same vantage share all of their view but the personal part."""

    table: int
    language: Language
    is_compact: bool = False
    """Whether their patches are."""


class Personal(Value, frozen=True):
    you: You | None = None
    seat_view: SeatView | None = None
    desk: Desk | None = None


class Places(Value, frozen=True):
    """Who sits where, which each guest's own part of the view is built from."""

    seated: dict[PlayerId, tuple[int, Seat, You]] = field(default_factory=dict)
    """The table and seat of each device that has one seat, and who it is there."""
    sharing: dict[PlayerId, tuple[int, tuple[Seat, ...]]] = field(default_factory=dict)
    """The table and seats of each that has several."""
    waiting: tuple[Guest, ...] = ()
    made_from: object = None


class Roster(Value, frozen=True):
    """Who is there. Hardly any move changes that, so it is kept from view to view."""

    players: tuple[Player, ...] = ()
    leavers: tuple[Player, ...] = ()
    former_hosts: tuple[PlayerId, ...] = ()
    seats: tuple[tuple[SeatHolder, ...], ...] = ()
    """By table."""
    places: Places = field(default_factory=Places)
    made_from: tuple[object, ...] = ()


def roster_of(room: Room, last: Roster) -> Roster:
    in_play = room.match.tables if room.match else ()
    seating = [(table.occupants, table.state.away) for table in in_play]
    made_from = seating, room.guests, room.owner, room.settings
    if made_from == last.made_from:
        return last
    nameless = (guest for guest in room.guests if guest.name is None and guest.connected)
    return Roster(
        players=_players(room, (guest for guest in room.guests if not guest.left)),
        leavers=_players(room, (guest for guest in room.guests if guest.left)),
        former_hosts=tuple(guest.id for guest in nameless if guest.id != room.owner),
        seats=last.seats if made_from[:1] == last.made_from[:1] else tuple(map(_seat_holders, in_play)),
        places=_places_of(room, seating, last.places),
        made_from=made_from,
    )


def _places_of(room: Room, seating: object, last: Places) -> Places:
    waiting = tuple(guest for guest in room.guests if guest.waiting)
    made_from = seating, waiting, [(guest.id, guest.name is None, guest.shares) for guest in room.guests]
    if made_from == last.made_from:
        return last
    in_play = room.match.tables if room.match else ()
    seated = {
        occupant.player: (index, seat, You(occupant.player, "player", seat, None))
        for index, table in enumerate(in_play)
        for seat, occupant in enumerate(table.occupants)
    }
    sharing = {}
    for index, table in enumerate(in_play):
        for device, seats in passing.seats_by_device(room, table).items():
            if len(seats) > 1:
                sharing[device] = index, seats
            else:
                seated[device] = index, seats[0], You(device, "player", seats[0], None)
    return Places(seated, sharing, waiting, made_from)


def table_shown_to(room: Room, player: PlayerId | None, chosen_table: int | None) -> int:
    """A player sees their own table, unless they have chosen to watch another."""
    match = room.match
    if match is None or len(match.tables) == 1:
        return 0
    if chosen_table is not None and 0 <= chosen_table < len(match.tables):
        return chosen_table
    places = (match.place_of(guest.id) for guest in room.on_device(player)) if player else ()
    return next((place[0] for place in places if place), 0)


def game_view(room: Room, vantage: Vantage) -> AnyView | None:
    match = room.match
    return GAMES[match.game].view(match.tables[vantage.table].state, vantage.language) if match else None


def shared_view(
    room: Room,
    roster: Roster,
    summaries: tuple[TableSummary, ...],
    lobby: Lobby | None,
    game: AnyView | None,
    table: int,
    watchers: int = 0,
    audience_results: tuple[AudienceResult, ...] = (),
) -> View:
    """A watcher's view, without the clock."""
    match = room.match
    match_view = _match_view(match, room.matches, summaries, table, audience_results) if match else None
    return View(
        code=room.code,
        group=room.group_name,
        players=roster.players,
        leavers=roster.leavers,
        former_hosts=roster.former_hosts,
        host=room.host,
        owner=room.owner,
        screens=room.screens,
        watchers=watchers,
        settings=room.settings,
        lobby=lobby,
        match=match_view,
        game=game,
        clock=NO_CLOCK,
        you=None,
    )


def personal_view(room: Room, places: Places, player: PlayerId | None, vantage: Vantage) -> Personal:
    if player is None:
        return Personal()
    personal = _own_part(room, places, player, vantage)
    if places.waiting and personal.you:
        names = tuple(guest.name or "" for guest in places.waiting if guest.shares == player)
        personal = replace(personal, you=replace(personal.you, waiting=names))
    desk = desk_of(room) if player == room.host else None
    return replace(personal, desk=desk) if desk else personal


def _own_part(room: Room, places: Places, player: PlayerId, vantage: Vantage) -> Personal:
    match, place = room.match, places.seated.get(player)
    if match and (shared := places.sharing.get(player)):
        return _shared_device_view(match, player, vantage, *shared)
    if match and place and place[0] == vantage.table:
        table, seat, you = place
        return Personal(you, GAMES[match.game].seat_view(match.tables[table].state, seat, vantage.language))
    guest = room.guest(player)
    if guest.name is None or guest.waiting:
        return Personal(You(player, "waiting" if guest.waiting else "host_only", None, None))
    if match is None or place:
        return Personal(You(player, "player", None, None))
    member, step = match.audience.get(player), match.tables[vantage.table].state.step
    guess = member.guesses.get(step) if member and member.table == vantage.table else None
    return Personal(You(player, "audience", None, guess))


def _shared_device_view(
    match: Match, device: PlayerId, vantage: Vantage, index: int, seats: tuple[Seat, ...]
) -> Personal:
    """It is told the secrets of whoever holds it, and nobody else's."""
    if index != vantage.table:
        return Personal(You(device, "player", None, None))
    table = match.tables[index]
    holding, called = (table.passing.holding, table.passing.called) if table.passing else ((), ())
    holder, first = (next((seat for seat in some if seat in seats), None) for some in (holding, called))
    you = You(device, "player", holder, None, SharedDevice(seats, first))
    if holder is None:
        return Personal(you)
    return Personal(you, GAMES[match.game].seat_view(table.state, holder, vantage.language))


def whole_view(shared: View, personal: Personal, clock: Clock) -> View:
    game = shared.game and replace(shared.game, you=personal.seat_view)
    return replace(shared, game=game, you=personal.you, desk=personal.desk, clock=clock)


def clock_at(room: Room, table: int, now: Seconds, ticking: bool) -> Clock:
    """`ticking` says whether the room's own clock runs."""
    match = room.match
    if match is None:
        return NO_CLOCK
    if match.briefing:
        deadline = matches.briefing_deadline(match)
        return NO_CLOCK if deadline is None else _clock(deadline - now, matches.BRIEFING_SECONDS, ticking)
    timer = tables.timer_at(match, match.tables[table])
    if timer is None:
        return NO_CLOCK
    stopped_at, slowness = match.tables[table].stopped_at, tables.slowness(match)
    time = tables.game_time(match, now) if stopped_at is None else max(stopped_at, timer.started)
    running = ticking and match.stopwatch.running and stopped_at is None
    return _clock((timer.deadline - time) * slowness, timer.seconds * slowness, running)


def clock_setting(room: Room, table: int, ticking: bool) -> object:
    """Differs whenever a client's countdown has to be set anew."""
    match = room.match
    if match is None:
        return None
    shown = match.tables[table]
    return shown.state.timer, shown.stopped_at, match.stopwatch, match.briefing is None, match.album, ticking


def _clock(left: Seconds, total: Seconds, running: bool) -> Clock:
    return Clock(round(max(left, 0.0), 3), total, running)


def table_summary(match: Match, index: int, roster: Roster) -> TableSummary:
    rules, table = match.rules, match.tables[index]
    return TableSummary(
        roster.seats[index],
        rules.progress(table.state),
        rules.winners(table.state),
        goals.team_goal(table.goal, table.best),
        table.top_score,
        rules.under_way(table.state),
    )


def _match_view(
    match: Match,
    number: int,
    summaries: tuple[TableSummary, ...],
    shown: int,
    audience_results: tuple[AudienceResult, ...],
) -> MatchView:
    rules = match.rules
    hearted = hearts.counted(match.tables[shown]) if summaries[shown].winners else ()
    return MatchView(
        number=number,
        table=shown,
        tables=summaries,
        pace=match.pace,
        paused=match.paused,
        briefing=match.briefing.waiting_for if match.briefing else None,
        choices=rules.choices(match.tables[shown].state),
        audience=_audience_scores(match) if match.audience else (),
        audience_results=audience_results,
        rounds_over=rules.rounds_over(match.tables[shown].state),
        sole_maker=rules.sole_maker(match.tables[shown].state),
        favourite=hearted[0] if hearted else None,
        finishing=match.finishing,
        over=all(summary.winners for summary in summaries),
    )


def _audience_scores(match: Match) -> tuple[AudienceScore, ...]:
    return tuple(AudienceScore(player, member.score) for player, member in match.audience.items())


def _players(room: Room, guests: Iterable[Guest]) -> tuple[Player, ...]:
    return tuple(
        Player(
            id=guest.id,
            name=guest.name,
            badge=guest.badge,
            connected=guest.connected,
            bot=guest.bot,
            way=guest.way,
            team=guest.team,
            wins=guest.wins,
            pictures=room.settings.children if guest.pictures is None else guest.pictures,
            shares=guest.shares,
        )
        for guest in guests
        if guest.name is not None and not guest.waiting
    )


def _seat_holders(table: Table) -> tuple[SeatHolder, ...]:
    return tuple(
        SeatHolder(
            occupant.player,
            occupant.name,
            occupant.badge,
            occupant.bot,
            seat in table.state.away,
            occupant.skipped,
        )
        for seat, occupant in enumerate(table.occupants)
    )
