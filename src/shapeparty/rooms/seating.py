"""Who plays the next game, at which table and in which team."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

from shapeparty.rooms.room import Guest, Room
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Seat

Lineup = tuple[Guest, ...]


def lineup(room: Room, game: Game[Any, Any]) -> Lineup:
    """As many as the game holds, in the room's order. People go before bots, then who has waited longest."""
    present = ready(room)
    in_line = sorted(present, key=lambda guest: (guest.bot is not None, guest.last_match))
    chosen = {guest.id for guest in in_line[: game.seats[-1]]}
    return tuple(guest for guest in present if guest.id in chosen)


def split(room: Room, game: Game[Any, Any]) -> tuple[Lineup, ...]:
    """Everybody, at as few tables as possible, whose sizes differ by one at most."""
    present = ready(room)
    if any(guest.shares for guest in present):
        return _split_by_device(present, game) or (lineup(room, game),)
    tables = max(1, ceil(len(present) / game.seats[-1]))
    size, larger = divmod(len(present), tables)
    bounds = accumulate((size + (table < larger) for table in range(tables)), initial=0)
    return tuple(present[first:end] for first, end in pairwise(bounds))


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


def _split_by_device(guests: Lineup, game: Game[Any, Any]) -> tuple[Lineup, ...] | None:
    """A device shows one table, so its people stay together. None if no such tables seat everybody."""
    parties: dict[str, list[Guest]] = {}
    for guest in guests:
        parties.setdefault(guest.device, []).append(guest)
    for count in range(ceil(len(guests) / game.seats[-1]), len(guests) // game.seats[0] + 1):
        tables: list[list[Guest]] = [[] for _ in range(count)]
        for party in sorted(parties.values(), key=len, reverse=True):
            min(tables, key=len).extend(party)
        if all(len(table) in game.seats for table in tables):
            return tuple(tuple(guest for guest in guests if guest in table) for table in tables)
    return None
