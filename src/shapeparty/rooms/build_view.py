"""Builds views field by field: the part that everybody at a table shares, and each guest's own."""

from collections.abc import Iterable

from msgspec import field
from msgspec.structs import replace

from shapeparty.games.registry import GAMES
from shapeparty.languages import Language
from shapeparty.refusal import Refused
from shapeparty.rooms import matches, own_words, seat_option, seating, tables
from shapeparty.rooms.actions import Start
from shapeparty.rooms.room import Guest, Match, PlayerId, Room, Table
from shapeparty.rooms.view import (
    AudienceScore,
    Clock,
    Lobby,
    MatchView,
    Player,
    SeatHolder,
    TableSummary,
    TeamGoal,
    View,
    You,
)
from shapeparty.sdk.models import Seat, SeatView, Seconds
from shapeparty.sdk.options import read_options
from shapeparty.value import Value

NO_CLOCK = Clock(left=None, total=None, running=False)

# More than any game deals, so a longer list behaves the same when the lobby tries a start.
_WORDS_FOR_A_TRIAL = 64


class Vantage(Value, frozen=True):
    """Connections with the same vantage share all of their view but the personal part."""

    table: int
    language: Language


class Personal(Value, frozen=True):
    you: You | None = None
    seat_view: SeatView | None = None


class Roster(Value, frozen=True):
    """Who is there and who sits where. Hardly any move changes that, so it is kept from view to view."""

    players: tuple[Player, ...] = ()
    leavers: tuple[Player, ...] = ()
    former_hosts: tuple[PlayerId, ...] = ()
    seats: tuple[tuple[SeatHolder, ...], ...] = ()
    """By table."""
    seated: dict[PlayerId, tuple[int, Seat, You]] = field(default_factory=dict)
    """Each seat holder's table and seat, and who they are there."""
    made_from: object = None


def roster_of(room: Room, last: Roster) -> Roster:
    in_play = room.match.tables if room.match else ()
    made_from = (
        room.guests,
        room.owner,
        room.settings,
        [(table.occupants, table.state.away) for table in in_play],
    )
    if made_from == last.made_from:
        return last
    nameless = (guest for guest in room.guests if guest.name is None and guest.connected)
    seated = {
        occupant.player: (index, seat, You(occupant.player, "player", seat, None))
        for index, table in enumerate(in_play)
        for seat, occupant in enumerate(table.occupants)
    }
    return Roster(
        players=_players(room, (guest for guest in room.guests if not guest.left)),
        leavers=_players(room, (guest for guest in room.guests if guest.left)),
        former_hosts=tuple(guest.id for guest in nameless if guest.id != room.owner),
        seats=tuple(map(_seat_holders, in_play)),
        seated=seated,
        made_from=made_from,
    )


def vantage_of(room: Room, player: PlayerId | None, language: Language, chosen_table: int | None) -> Vantage:
    """A player sees their own table, unless they have chosen to watch another."""
    match = room.match
    if match is None or len(match.tables) == 1:
        return Vantage(0, language)
    if chosen_table is not None and 0 <= chosen_table < len(match.tables):
        return Vantage(chosen_table, language)
    place = match.place_of(player)
    return Vantage(place[0] if place else 0, language)


def shared_view(room: Room, roster: Roster, lobby: Lobby | None, vantage: Vantage) -> View:
    """A watcher's view, without the clock."""
    match = room.match
    match_view = _match_view(match, roster, vantage.table) if match else None
    return View(
        code=room.code,
        players=roster.players,
        leavers=roster.leavers,
        former_hosts=roster.former_hosts,
        host=room.host,
        owner=room.owner,
        screens=room.screens,
        settings=room.settings,
        lobby=lobby,
        match=match_view,
        game=GAMES[match.game].view(match.tables[vantage.table].state, vantage.language) if match else None,
        clock=NO_CLOCK,
        you=None,
    )


def personal_view(room: Room, roster: Roster, player: PlayerId | None, vantage: Vantage) -> Personal:
    if player is None:
        return Personal()
    match, place = room.match, roster.seated.get(player)
    if match and place and place[0] == vantage.table:
        table, seat, you = place
        return Personal(you, GAMES[match.game].seat_view(match.tables[table].state, seat, vantage.language))
    if room.guest(player).name is None:
        return Personal(You(player, "host_only", None, None))
    if match is None or place:
        return Personal(You(player, "player", None, None))
    member = match.audience.get(player)
    return Personal(
        You(player, "audience", None, member.guesses.get(match.tables[0].state.step) if member else None)
    )


def whole_view(shared: View, personal: Personal, clock: Clock) -> View:
    game = shared.game and replace(shared.game, you=personal.seat_view)
    return replace(shared, game=game, you=personal.you, clock=clock)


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
    left, slowness = timer.deadline - tables.game_time(match, now), tables.slowness(match)
    return _clock(left * slowness, timer.seconds * slowness, ticking and match.stopwatch.running)


def clock_setting(room: Room, table: int, ticking: bool) -> object:
    """Differs whenever a client's countdown has to be set anew."""
    match = room.match
    if match is None:
        return None
    return match.tables[table].state.timer, match.stopwatch, match.briefing is None, match.album, ticking


def _clock(left: Seconds, total: Seconds, running: bool) -> Clock:
    return Clock(round(max(left, 0.0), 3), total, running)


def _match_view(match: Match, roster: Roster, shown: int) -> MatchView:
    rules, summaries, over = match.rules, [], True
    for index, table in enumerate(match.tables):
        winners = rules.winners(table.state)
        goal = table.goal and TeamGoal(table.goal.possible, table.goal.stars, table.best)
        summaries.append(TableSummary(roster.seats[index], rules.progress(table.state), winners, goal))
        over = over and bool(winners)
    return MatchView(
        table=shown,
        tables=tuple(summaries),
        pace=match.pace,
        paused=match.paused,
        briefing=match.briefing.waiting_for if match.briefing else None,
        choices=rules.choices(match.tables[0].state) if shown == 0 else (),
        audience=_audience_scores(match) if match.audience else (),
        over=over,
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
        )
        for guest in guests
        if guest.name is not None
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


def lobby_of(room: Room, language: Language) -> Lobby | None:
    if room.in_game:
        return None
    game = GAMES[room.settings.game]
    lineup = seating.lineup(room, game)
    given = seat_option.updated(room, game, lineup)
    options = read_options(game.options, given)
    teams = seating.picked_teams(lineup) if game.teams_option else ()
    return Lobby(
        options=options,
        min_seats=game.seats[0],
        max_seats=game.seats[-1],
        lineup=tuple(guest.id for guest in lineup),
        teams=tuple(tuple(lineup[seat].id for seat in team) for team in teams),
        split=tuple(map(len, seating.split(room, game))),
        blocker=_blocker(room, Start(room.settings.game, dict(given)), language),
        own_words=room.own_words,
        words_from=room.words_from,
        words_needed=own_words.needed(game, max(len(lineup), game.seats[0]), options),
        album=room.last_album,
    )


def _blocker(room: Room, start: Start, language: Language) -> str | None:
    """Tries the start with placeholder words, so that the reason is the one that a real start would get."""
    words = tuple(map(str, range(min(room.own_words, _WORDS_FOR_A_TRIAL))))
    try:
        matches.deal(room, start, matches.Supplies(seed=0, album="", own_words=words))
    except Refused as refusal:
        return refusal.worded(language)
    return None
