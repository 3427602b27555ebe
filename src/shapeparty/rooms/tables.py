"""Passes what happens in a room on to the games at its tables."""

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, AnyState
from shapeparty.languages import ENGLISH
from shapeparty.refusal import Refused
from shapeparty.rooms import albums, audience, goals, standings
from shapeparty.rooms.room import Match, PlayerId, Room, Table
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.models import Move, Seat, Seconds, Step, Timer
from shapeparty.sdk.pose import Pose, Way

RELAXED_FACTOR = 2


def slowness(match: Match) -> int:
    """Timers are doubled by running the games' time at half speed, so that no game need know."""
    return RELAXED_FACTOR if match.pace == "relaxed" else 1


def game_time(match: Match, now: Seconds) -> Seconds:
    return match.stopwatch.at(now) / slowness(match)


def room_time(match: Match, time: Seconds) -> Seconds | None:
    """When the games' time will be that. Never, while it stands."""
    return match.stopwatch.when(time * slowness(match))


def timer_at(match: Match, table: Table) -> Timer | None:
    timer = table.state.timer
    return timer if timer and (timer.essential or match.pace != "untimed") else None


def deadline_at(match: Match, table: Table) -> Seconds | None:
    """On the room's clock. None also while the timer stands for a device to be passed on."""
    timer = timer_at(match, table)
    return room_time(match, timer.deadline) if timer and table.stopped_at is None else None


def expire(room: Room, now: Seconds) -> Room:
    for index, table in enumerate(room.match.tables if room.match else ()):
        match, timer = room.current_match(), table.state.timer
        deadline = deadline_at(match, table)
        if timer and deadline is not None and now >= deadline:
            # Rounding between the two clocks must not leave the game a hair short of its deadline.
            time = max(game_time(match, now), timer.deadline)
            room = with_state(room, index, match.rules.expire(table.state, time))
    return room


def play(room: Room, player: PlayerId, move: Move, now: Seconds) -> Room:
    match = running_match(room)
    place = match.place_of(player)
    if place is None:
        raise Refused("no_seat", "You have no seat in this game.")
    index, seat = place
    state = match.rules.act(match.tables[index].state, seat, move, game_time(match, now))
    return with_state(room, index, state)


def skip(room: Room, index: int, step: Step, seat: Seat | None, now: Seconds) -> Room:
    """One seat, which may be a presenter whom the others are looking at, or all who are waited for."""
    match = running_match(room)
    table = match.table_at(index)
    state = table.state
    for skipped in match.rules.waiting_for(state) if seat is None else (seat,):
        if state.step == step and 0 <= skipped < len(table.occupants):
            before, state = state, match.rules.skip(state, skipped, game_time(match, now))
            if state != before and not match.rules.shows_result(before):
                room = with_occupant(room, table.occupants[skipped].player, skipped=step)
    if state == table.state:
        raise Refused("too_late", "The game has already moved on.")
    return with_state(room, index, state)


def hide(room: Room, index: int, round_number: int, maker: Seat, figure: int | None, now: Seconds) -> Room:
    match = room.current_match()
    if not match.rules.has_shapes:
        raise Refused("nothing_to_hide", "This game has no shapes to hide.")
    table = match.table_at(index)
    before = table.state
    if room.has_stand_in and match.started_by_owner and round_number != match.rules.round_on_show(before):
        raise Refused("not_owner", "Only the room’s owner can do that.")  # It would change the owner's album.
    state = match.rules.hide(before, round_number, maker, game_time(match, now), figure)
    hearts = tuple(heart for heart in table.hearts if not heart.picture.is_among(round_number, maker, figure))
    room = replace(room, match=with_table(match, index, replace(table, hearts=hearts)))
    return albums.with_edit_counted(with_state(room, index, state))


def presenter_at(match: Match, index: int) -> PlayerId | None:
    """Whose poses may be shown at a table right now."""
    table = match.tables[index]
    seat = match.rules.on_stage(table.state) if match.stopwatch.running else None
    return None if seat is None else table.occupants[seat].player


def keep_pose(room: Room, index: int, pose: Pose) -> Room:
    match = room.current_match()
    return with_state(room, index, match.rules.keep_pose(match.tables[index].state, pose))


def set_way(room: Room, player: PlayerId, way: Way, now: Seconds) -> Room:
    match = room.match
    if match is None or not (place := _place_in_play(match, player)):
        return room
    index, seat = place
    state = match.rules.set_way(match.tables[index].state, seat, way, game_time(match, now))
    return with_state(room, index, state)


def leave_seat(room: Room, player: PlayerId, now: Seconds) -> Room:
    return _set_away(with_occupant(room, player, bot=None), player, True, now)


def take_seat_back(room: Room, player: PlayerId, now: Seconds) -> Room:
    guest = room.guest(player)
    if guest.name is None:
        return room
    room = _set_away(with_occupant(room, player, bot=None), player, False, now)
    return set_way(room, player, guest.way, now)


def seat_bot(room: Room, player: PlayerId, strength: Strength, now: Seconds) -> Room:
    if not _is_seat_empty(room, player):
        raise Refused("seat_not_free", "A bot can only take the seat of somebody who is gone.")
    room = _set_away(with_occupant(room, player, bot=strength), player, False, now)
    return set_way(room, player, "puppet", now)


def go_on_without(room: Room, player: PlayerId, now: Seconds) -> Room:
    if not _is_seat_empty(room, player):
        raise Refused("seat_not_free", "The game can only go on without somebody who is gone.")
    return leave_seat(room, player, now)


def with_occupant(room: Room, player: PlayerId, **changes: object) -> Room:
    is_in_play = room.match and _place_in_play(room.match, player)
    return _with_occupant(room, player, **changes) if is_in_play else room


def with_name(room: Room, player: PlayerId, name: str) -> Room:
    """Unlike any other change, a new name reaches a table that has finished, and so its album."""
    return albums.with_edit_counted(standings.renamed(_with_occupant(room, player, name=name), player, name))


def _with_occupant(room: Room, player: PlayerId, **changes: object) -> Room:
    if room.match is None or not (place := room.match.place_of(player)):
        return room
    table = room.match.tables[place[0]]
    occupants = tuple(
        replace(occupant, **changes) if occupant.player == player else occupant
        for occupant in table.occupants
    )
    return replace(room, match=with_table(room.match, place[0], replace(table, occupants=occupants)))


def running_match(room: Room) -> Match:
    match = room.current_match()
    if match.paused:
        raise Refused("paused", "The game is paused.")
    if match.briefing:
        raise Refused("briefing", "The game starts after the how-to.")
    return match


def _place_in_play(match: Match, player: PlayerId) -> tuple[int, Seat] | None:
    place = match.place_of(player)
    return place if place and not match.rules.winners(match.tables[place[0]].state) else None


def _is_seat_empty(room: Room, player: PlayerId) -> bool:
    guest = room.find(player)
    is_there = guest is not None and guest.connected and guest.is_playing
    return _place_in_play(room.current_match(), player) is not None and not is_there


def _set_away(room: Room, player: PlayerId, away: bool, now: Seconds) -> Room:
    match = room.match
    if match is None or not (place := _place_in_play(match, player)):
        return room
    index, seat = place
    state = match.tables[index].state
    if (seat in state.away) == away:
        return room
    return with_state(room, index, match.rules.set_away(state, seat, away, game_time(match, now)))


def with_table(match: Match, index: int, table: Table) -> Match:
    return replace(match, tables=(*match.tables[:index], table, *match.tables[index + 1 :]))


def with_state(room: Room, index: int, state: AnyState) -> Room:
    """Every change of a game passes here, so that wins and the audience's points are counted once."""
    match = room.current_match()
    table = match.tables[index]
    room = replace(room, match=audience.score_guesses(with_table(match, index, replace(table, state=state))))
    has_ended = match.rules.winners(state) and not match.rules.winners(table.state)
    return _with_result(room, index) if has_ended else room


def _with_result(room: Room, index: int) -> Room:
    match = room.current_match()
    table = match.tables[index]
    table = replace(table, top_score=max(GAMES[match.game].view(table.state, ENGLISH).scores))
    room = goals.with_result(room, match.game, table)
    # Playing together beats nobody, and neither does a game that was finished before any point.
    is_contest = table.goal is None and (table.top_score or not match.finishing)
    winners = [table.occupants[seat].player for seat in match.rules.winners(table.state) if is_contest]
    for winner in filter(None, map(room.find, winners)):
        room = room.with_guest(winner.id, wins=winner.wins + 1)
    if table.top_score or not match.finishing:
        room = standings.with_game(room, table.occupants, winners if table.top_score else ())
    keepers = albums.keepers_with(room, room.owner, None if match.started_by_owner else room.host)
    # The last player to be waited for may leave during a pause, and results cannot be resumed.
    match = replace(
        with_table(match, index, table),
        paused=match.paused and not match.over,
        keepers=keepers,
        owners=albums.owners_with_present(room),
    )
    return albums.with_newest(replace(room, match=match), match.album)
