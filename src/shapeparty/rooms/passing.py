"""Who holds a device that several players share. The games know nothing of it.

A device shows one seat's secrets, from when that player takes it until they no longer need it. Otherwise it
shows what everybody may know, and calls the next in line. Nobody loses time by waiting: the table's timer
stands while a device is passed on, and starts afresh for each player, unless it is a race against the clock.
Where all on a device think at once, nobody is called: the timer stands while one of them enters a move.
"""

from operator import attrgetter

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import tables
from shapeparty.rooms.room import Match, Passing, PlayerId, Room, Table
from shapeparty.sdk.models import Seat, Seconds, Step

PASS_SECONDS: Seconds = 30
"""How long a timer stands at most, so that somebody who has wandered off cannot stall the game."""

TIMED_TURNS = 2
"""Whoever puts the device down unfinished gets the whole time once more, and no oftener."""

Seats = tuple[Seat, ...]


def seats_by_device(room: Room, table: Table) -> dict[PlayerId, Seats]:
    """The seats in which people play, for each device that has companions."""
    devices = {guest.id: guest.shares for guest in room.guests if guest.shares}
    devices |= {device: device for device in devices.values()}
    found: dict[PlayerId, Seats] = {}
    for seat, occupant in enumerate(table.occupants if devices else ()):
        if (device := devices.get(occupant.player)) and not occupant.bot and seat not in table.state.away:
            found[device] = (*found.get(device, ()), seat)
    return found


def take(room: Room, player: PlayerId, step: Step, now: Seconds) -> Room:
    """Anybody may take their device at any time, out of turn too."""
    match = tables.running_match(room)
    index, seat, mates = _place_on_shared_device(room, player)
    table = match.tables[index]
    passing = table.passing
    if passing is None or step != table.state.step:
        raise Refused("too_late", "The game has already moved on.")
    if seat in passing.holding:
        return room
    time = tables.game_time(match, now)
    if _is_owed_time(match, table, seat):
        table = _with_fresh_timer(match, table, time)
    elif _steps_up(match, table, seat) and passing.had_it.count(seat) < TIMED_TURNS:
        table = _with_passing(_running(match, table, time), stopped_at=time)
    holding = (*(other for other in passing.holding if other not in mates), seat)
    return _with_table(room, index, _with_passing(table, holding=holding, had_it=_after_turn(passing, seat)))


def put_down(room: Room, player: PlayerId) -> Room:
    """It names no step and works in a pause, since hiding a secret must never be refused."""
    place = room.match.place_of(player) if room.match else None
    if place is None or not (passing := (table := room.current_match().tables[place[0]]).passing):
        return room
    holding = tuple(seat for seat in passing.holding if seat != place[1])
    return _with_table(room, place[0], _with_passing(table, holding=holding))


def settle(room: Room, now: Seconds) -> Room:
    """Follows every change: takes devices from those who are done, and calls the next."""
    match, has_companions = room.match, any(map(attrgetter("shares"), room.guests))
    for index, table in enumerate(match.tables if match else ()):
        shared = _shared_devices(room, table) if has_companions else []
        if match and (shared or table.passing):
            room = _with_table(room, index, _settled(room, table, shared, tables.game_time(match, now)))
    return room


def deadline_at(match: Match, table: Table) -> Seconds | None:
    """When a timer that stands will run again, on the room's clock."""
    if table.stopped_at is None or tables.timer_at(match, table) is None:
        return None
    return tables.room_time(match, table.stopped_at + PASS_SECONDS)


def expire(room: Room, now: Seconds) -> Room:
    """Comes before the games' own time-outs, which must not hit those who have yet to get their device."""
    for index, table in enumerate(room.match.tables if room.match else ()):
        match = room.current_match()
        if _is_due(deadline_at(match, table), now):
            room = _with_table(room, index, _running(match, table, tables.game_time(match, now)))
        elif table.passing and _is_due(tables.deadline_at(match, table), now):
            for seats in _shared_devices(room, table):
                if _is_online(room, table, seats[0]):
                    room = _cut_short(room, index, seats, now)
    return settle(room, now)


def _settled(room: Room, table: Table, shared: list[Seats], time: Seconds) -> Table:
    match = room.current_match()
    if not shared or match.rules.winners(table.state):
        return replace(_running(match, table, time), passing=None)
    before = _carried_over(match, table, shared)
    passing = replace(before, in_line=(), holding=(), called=())
    for seats in shared:
        line = _line(match, table, seats, before)
        done = [seat for seat in before.in_line if seat in seats and seat not in line]
        holder = tuple(seat for seat in before.holding if seat in seats and seat not in done)[-1:]
        passing = replace(
            passing,
            in_line=passing.in_line + line,
            holding=passing.holding + holder,
            called=passing.called + (() if holder else line[:1]),
        )
        is_open_again = not line and any(before.had_it.count(seat) <= TIMED_TURNS for seat in done)
        if is_open_again and set(seats).intersection(match.rules.waiting_for(table.state)):
            table = _with_fresh_timer(match, table, time)
    table = replace(table, passing=replace(passing, stopped_at=table.stopped_at))

    called = (seat for seat in passing.called if _is_owed_time(match, table, seat))
    awaited = {seat for seat in called if _is_online(room, table, seat)}
    if awaited.difference(before.called):
        return _with_passing(_with_fresh_timer(match, table, time), stopped_at=time)
    if awaited or any(_steps_up(match, table, seat) for seat in passing.holding):
        return table
    return _running(match, table, time)


def _carried_over(match: Match, table: Table, shared: list[Seats]) -> Passing:
    """A new step starts afresh, but for a presenter who keeps the device."""
    step = table.state.step
    before = table.passing or Passing(step)
    if before.step == step:
        return before
    keepers = [_keeper(match, table, seats) for seats in shared]
    kept = tuple(seat for seat in before.holding if seat in keepers)
    return Passing(step, holding=kept, had_it=kept)


def _line(match: Match, table: Table, seats: Seats, passing: Passing) -> Seats:
    """Whoever has put the device down goes to the back, or leaves the line if they are not waited for."""
    due = (*passing.holding, *match.rules.waiting_for(table.state))
    private = [
        seat for seat in match.rules.needs_privacy(table.state) if seat in due or seat not in passing.had_it
    ]
    stepped_up = [seat for seat in passing.holding if _steps_up(match, table, seat)]
    wanting = (*private, *stepped_up, _keeper(match, table, seats))
    line = dict.fromkeys(seat for seat in wanting if seat is not None and seat in seats)
    return tuple(sorted(line, key=passing.had_it.count))


def _is_owed_time(match: Match, table: Table, seat: Seat) -> bool:
    """Whether the timer waits for that seat to get the device. A race against the clock waits only once."""
    timer, passing = table.state.timer, table.passing
    if passing is None or seat not in passing.in_line or seat not in match.rules.needs_privacy(table.state):
        return False
    return passing.had_it.count(seat) < (1 if timer and timer.essential else TIMED_TURNS)


def _steps_up(match: Match, table: Table, seat: Seat) -> bool:
    """Whether that seat thinks in the open, and takes the device only to enter its move unseen."""
    state = table.state
    is_race = state.timer is not None and state.timer.essential
    is_awaited = seat in match.rules.waiting_for(state)
    return is_awaited and not is_race and seat not in match.rules.needs_privacy(state)


def _after_turn(passing: Passing, seat: Seat) -> Seats:
    """Turns that earn no time need not be told apart, so the list cannot grow for ever."""
    return passing.had_it if passing.had_it.count(seat) > TIMED_TURNS else (*passing.had_it, seat)


def _keeper(match: Match, table: Table, seats: Seats) -> Seat | None:
    """A presenter keeps the device from figure to figure, if nobody else on it has anything to do."""
    presenter = match.rules.on_stage(table.state)
    others = set(seats).difference([presenter])
    return (
        presenter if presenter in seats and others.isdisjoint(match.rules.waiting_for(table.state)) else None
    )


def _cut_short(room: Room, index: int, seats: Seats, now: Seconds) -> Room:
    """The time is up for whoever has the device or is called to it, but not for those behind them."""
    match = room.current_match()
    table = match.tables[index]
    passing, state = table.passing, table.state
    if passing is None or passing.step != state.step or state.timer is None or state.timer.essential:
        return room
    first = next((seat for seat in (*passing.holding, *passing.called) if seat in seats), None)
    waiting = match.rules.waiting_for(state)
    behind = set(seats).intersection(waiting).difference([first])
    if first is None or first not in passing.in_line:
        return room
    if all(passing.had_it.count(seat) >= TIMED_TURNS for seat in behind):
        return room
    if first in waiting and not _steps_up(match, table, first):
        room = tables.with_state(room, index, match.rules.skip(state, first, tables.game_time(match, now)))
    holding = tuple(seat for seat in passing.holding if seat != first)
    table = room.current_match().tables[index]
    return _with_table(room, index, _with_passing(table, holding=holding, had_it=_after_turn(passing, first)))


def _running(match: Match, table: Table, time: Seconds) -> Table:
    """Lets a timer that stands run on from where it stood."""
    timer, stopped_at = table.state.timer, table.stopped_at
    if stopped_at is None:
        return table
    stood = time - max(stopped_at, timer.started) if timer else 0
    return _with_passing(replace(table, state=match.rules.delay(table.state, stood)), stopped_at=None)


def _with_fresh_timer(match: Match, table: Table, time: Seconds) -> Table:
    """A timer that stands goes on standing."""
    stands = table.stopped_at is not None
    table = _running(match, table, time)
    if (timer := table.state.timer) and not timer.essential:
        table = replace(table, state=match.rules.delay(table.state, time - timer.started))
    return _with_passing(table, stopped_at=time) if stands else table


def _shared_devices(room: Room, table: Table) -> list[Seats]:
    return [seats for seats in seats_by_device(room, table).values() if len(seats) > 1]


def _is_online(room: Room, table: Table, seat: Seat) -> bool:
    """No time is allowed for passing a device that is offline."""
    guest = room.find(table.occupants[seat].player)
    return guest is not None and guest.connected


def _place_on_shared_device(room: Room, player: PlayerId) -> tuple[int, Seat, Seats]:
    match = room.current_match()
    if place := match.place_of(player):
        for seats in _shared_devices(room, match.tables[place[0]]):
            if place[1] in seats:
                return *place, seats
    raise Refused("not_sharing", "You have no seat on a shared device.")


def _is_due(deadline: Seconds | None, now: Seconds) -> bool:
    return deadline is not None and now >= deadline


def _with_passing(table: Table, **changes: object) -> Table:
    return replace(table, passing=table.passing and replace(table.passing, **changes))


def _with_table(room: Room, index: int, table: Table) -> Room:
    return replace(room, match=tables.with_table(room.current_match(), index, table))
