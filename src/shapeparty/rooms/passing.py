"""Who holds a device that several players share. The games know nothing of it.

A device shows one seat's secrets, from when that player takes it until they no longer need it. Otherwise it
shows what everybody may know, and calls the next in line. Nobody loses time by waiting: the table's timer
stands while a device is passed on, and starts afresh for each player, unless it is a race against the clock.
"""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import tables
from shapeparty.rooms.room import Match, Passing, PlayerId, Room, Table
from shapeparty.sdk.models import Seat, Seconds, Step

PASS_SECONDS: Seconds = 30
"""How long a timer stands at most, so that somebody who has wandered off cannot stall the game."""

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
    if seat in passing.in_line and seat not in passing.had_it:
        table = _with_fresh_timer(match, table, tables.game_time(match, now))
    holding = (*(other for other in passing.holding if other not in mates), seat)
    had_it = tuple(sorted({*passing.had_it, seat}))
    return _with_table(room, index, _with_passing(table, holding=holding, had_it=had_it))


def put_down(room: Room, player: PlayerId) -> Room:
    """It names no step and works in a pause, since hiding a secret must never be refused."""
    place = room.match.place_of(player) if room.match else None
    if place is None or not (passing := (table := room.current_match().tables[place[0]]).passing):
        return room
    holding = tuple(seat for seat in passing.holding if seat != place[1])
    return _with_table(room, place[0], _with_passing(table, holding=holding))


def settle(room: Room, now: Seconds) -> Room:
    """Follows every change: takes devices from those who are done, and calls the next."""
    match = room.match
    for index, table in enumerate(match.tables if match else ()):
        shared = _shared_devices(room, table)
        if match and (shared or table.passing):
            room = _with_table(room, index, _settled(match, table, shared, tables.game_time(match, now)))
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
                room = _cut_short(room, index, seats, now)
    return settle(room, now)


def _settled(match: Match, table: Table, shared: list[Seats], time: Seconds) -> Table:
    state = table.state
    if not shared or match.rules.winners(state):
        return replace(_running(match, table, time), passing=None)
    before = table.passing or Passing(state.step)
    if before.step != state.step:
        keepers = [_keeper(match, table, seats) for seats in shared]
        kept = tuple(seat for seat in before.holding if seat in keepers)
        before = Passing(state.step, holding=kept, had_it=kept, stopped_at=before.stopped_at)

    in_line: Seats = ()
    holding: Seats = ()
    called: Seats = ()
    for seats in shared:
        line = _line(match, table, seats, before)
        is_done = set(before.in_line).difference(line).__contains__
        holder = tuple(seat for seat in before.holding if seat in seats and not is_done(seat))[-1:]
        in_line, holding, called = in_line + line, holding + holder, called + (() if holder else line[:1])
    table = replace(table, passing=replace(before, in_line=in_line, holding=holding, called=called))

    awaited = set(called).difference(before.had_it)
    if awaited.difference(before.called):
        return _with_passing(_with_fresh_timer(match, table, time), stopped_at=time)
    return table if awaited else _running(match, table, time)


def _line(match: Match, table: Table, seats: Seats, passing: Passing) -> Seats:
    """Whoever has put the device down goes to the back, or leaves the line if they are not waited for."""
    state = table.state
    wanting = dict.fromkeys((*match.rules.needs_privacy(state), _keeper(match, table, seats)))
    still_due = (*passing.holding, *match.rules.waiting_for(state))
    line = (seat for seat in wanting if seat in seats and (seat in still_due or seat not in passing.had_it))
    return tuple(sorted((seat for seat in line if seat is not None), key=passing.had_it.__contains__))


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
    if first is None or not set(seats).intersection(passing.in_line).difference(passing.had_it, [first]):
        return room
    if first in match.rules.waiting_for(state):
        room = tables.with_state(room, index, match.rules.skip(state, first, tables.game_time(match, now)))
    holding = tuple(seat for seat in passing.holding if seat != first)
    table = room.current_match().tables[index]
    return _with_table(room, index, _with_passing(table, holding=holding, had_it=(*passing.had_it, first)))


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
