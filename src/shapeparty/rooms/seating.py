"""Who plays the next game, at which table and in which team."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil, inf
from random import Random
from typing import Any

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms.room import Guest, PlayerId, Room
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Seat, Seconds

Lineup = tuple[Guest, ...]
Party = list[Guest]
"""The people on one device. It shows one table, so they stay together."""
Plan = tuple[tuple[PlayerId, ...], ...]

SEAT_KEPT_SECONDS: Seconds = 15 * 60
"""A split seats a pupil whose phone has locked, but not the pupils of the last lesson."""


def lineup(room: Room, game: Game[Any, Any]) -> Lineup:
    """As many as the game holds, in the room's order. People go before bots, then who has waited longest."""
    present = ready(room)
    in_line = sorted(present, key=lambda guest: (guest.bot is not None, guest.last_match))
    chosen = {guest.id for guest in in_line[: game.seats[-1]]}
    return tuple(guest for guest in present if guest.id in chosen)


def split(room: Room, game: Game[Any, Any], shuffle: int | None = None) -> tuple[Lineup, ...]:
    """Everybody: as the host has arranged them, or else at as few tables as possible, of even size.

    `shuffle` is a seed, which mixes them first.
    """
    present = tuple(guest for guest in room.guests if _is_expected(room, guest))
    if room.table_plan and (arranged := _split_by_plan(present, game, room.table_plan)):
        return arranged
    tables = max(1, ceil(len(present) / game.seats[-1]))
    if shuffle is not None and tables > 1:
        present = tuple(Random(f"{shuffle}:tables").sample(present, len(present)))
    if any(guest.shares for guest in present):
        return _split_by_device(present, game) or (lineup(room, game),)
    size, larger = divmod(len(present), tables)
    bounds = accumulate((size + (table < larger) for table in range(tables)), initial=0)
    return tuple(present[first:end] for first, end in pairwise(bounds))


def arrange(room: Room, tables: Plan) -> Room:
    """Passes over any who have left meanwhile."""
    named = [player for table in tables for player in table]
    if len(set(named)) < len(named):
        raise Refused("bad_tables", "Nobody can sit at two tables.")
    known = (tuple(player for player in table if room.find(player)) for table in tables)
    return replace(room, table_plan=tuple(filter(None, known)))


def picked_teams(guests: Sequence[Guest]) -> tuple[list[Seat], list[Seat]]:
    """Those who picked a team get it, and each of the others joins the smaller one."""
    teams: tuple[list[Seat], list[Seat]] = ([], [])
    for seat, guest in enumerate(guests):
        if guest.team is not None:
            teams[guest.team].append(seat)
    for seat, guest in enumerate(guests):
        if guest.team is None:
            min(teams, key=len).append(seat)
    return sorted(teams[0]), sorted(teams[1])


def with_picked_teams(game: Game[Any, Any], options: Mapping[str, Any], guests: Lineup) -> Mapping[str, Any]:
    option = game.teams_option
    if option and options.get(option) is None and any(guest.team is not None for guest in guests):
        return {**options, option: picked_teams(guests)}
    return options


def ready(room: Room) -> Lineup:
    return tuple(guest for guest in room.guests if guest.connected and guest.is_playing)


def _is_expected(room: Room, guest: Guest) -> bool:
    gone_for = (
        0 if guest.connected else inf if guest.offline_since is None else room.time - guest.offline_since
    )
    return guest.is_playing and gone_for < SEAT_KEPT_SECONDS


def _split_by_device(guests: Lineup, game: Game[Any, Any]) -> tuple[Lineup, ...] | None:
    """None if no such tables seat everybody."""
    for count in range(ceil(len(guests) / game.seats[-1]), len(guests) // game.seats[0] + 1):
        tables: list[list[Party]] = [[] for _ in range(count)]
        if found := _filled(tables, _parties(guests), guests, game):
            return found
    return None


def _split_by_plan(guests: Lineup, game: Game[Any, Any], plan: Plan) -> tuple[Lineup, ...] | None:
    """Whoever the plan does not know or has no room for joins the smallest table."""
    count = min(max(len(plan), ceil(len(guests) / game.seats[-1])), len(guests) // game.seats[0])
    if count * game.seats[-1] < len(guests) or count == 0:
        return None
    planned = {player: index for index, table in enumerate(plan[:count]) for player in table}
    tables: list[list[Party]] = [[] for _ in range(count)]
    others = []
    for party in _parties(guests):
        index = planned.get(party[0].id)
        if index is not None and _size(tables[index]) + len(party) <= game.seats[-1]:
            tables[index].append(party)
        else:
            others.append(party)
    return _filled(tables, others, guests, game)


def _filled(
    tables: list[list[Party]], parties: list[Party], guests: Lineup, game: Game[Any, Any]
) -> tuple[Lineup, ...] | None:
    for party in sorted(parties, key=len, reverse=True):
        min(tables, key=_size).append(party)
    for table in tables:
        while _size(table) < game.seats[0]:
            fullest = max(tables, key=_size)
            if _size(fullest[:-1]) < game.seats[0]:
                return None
            table.append(fullest.pop())
    if any(_size(table) > game.seats[-1] for table in tables):
        return None
    seated = ({guest.id for party in table for guest in party} for table in tables)
    return tuple(tuple(guest for guest in guests if guest.id in ids) for ids in seated)


def _parties(guests: Lineup) -> list[Party]:
    parties: dict[PlayerId, Party] = {}
    for guest in guests:
        parties.setdefault(guest.device, []).append(guest)
    return list(parties.values())


def _size(table: list[Party]) -> int:
    return sum(map(len, table))
