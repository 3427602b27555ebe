"""A room's rules: an action or the passing of time in, a new room out."""

from typing import assert_never

from msgspec import UNSET
from msgspec.structs import asdict, replace

from shapeparty.games.registry import GAMES
from shapeparty.refusal import Refused
from shapeparty.rooms import (
    actions,
    audience,
    companions,
    door,
    finishing,
    giving_hearts,
    guests,
    hosting,
    matches,
    passing,
    presets,
    renaming,
    screening,
    seat_option,
    seating,
    tables,
)
from shapeparty.rooms.matches import Supplies
from shapeparty.rooms.room import PlayerId, Room, key_of
from shapeparty.sdk.models import Move, Seconds
from shapeparty.sdk.options import read_options


def act(
    room: Room, player: PlayerId, action: actions.Action, now: Seconds, supplies: Supplies | None = None
) -> Room:
    """`supplies` are needed to start a game, and for nothing else."""
    if isinstance(action, Move):
        return tables.play(room, player, action, now)
    if isinstance(action, actions.HostAction):
        check_host(room, player)
    elif not isinstance(action, actions.Leave):
        door.check_admitted(room, player)
    match action:
        case actions.Leave():
            return door.leave(room, player, now)
        case actions.Rename():
            if player != room.host and _speaks_for(room, player, action.player):
                return renaming.by_themselves(room, action.player, action.name, now)
            check_host(room, player)
            if not _speaks_for(room, player, action.player):
                guests.check_not_owner(room, action.player)
            return renaming.by_the_host(room, action.player, action.name, now)
        case actions.PickTeam():
            return room.with_guest(_self_or_as_host(room, player, action.player), team=action.team)
        case actions.PresentBy():
            return guests.present_by(room, player, action.way, now)
        case actions.ShowPictures():
            return room.with_guest(_self_or_as_host(room, player, action.player), pictures=action.on)
        case actions.Briefed():
            return matches.briefed(room, player, now)
        case actions.GuessAlong():
            match, guest = tables.running_match(room), room.guest(player)
            match = audience.guess_along(match, guest, action.table or 0, action.step, action.choice)
            return replace(room, match=match)
        case actions.GiveHeart():
            return giving_hearts.by_a_guest(room, player, action)
        case actions.AddCompanion():
            return companions.add(room, player, action.name)
        case actions.OfferOwnDevice():
            return companions.offer_own_device(room, player, action.player, key_of(action.token))
        case actions.TakeDevice():
            return passing.take(room, player, action.step, now)
        case actions.PutDown():
            return passing.put_down(room, player)
        case actions.Configure():
            return _configure(room, player, action, now)
        case actions.Start():
            assert supplies is not None
            return screening.follow_setting(matches.start(room, action, supplies, now), now)
        case actions.ArrangeTables():
            return seating.arrange(room, action.tables)
        case actions.DropMissedWords():
            return replace(room, missed_words=())
        case actions.Pause() | actions.Resume():
            return matches.set_paused(room, isinstance(action, actions.Pause), now)
        case actions.Skip():
            return tables.skip(room, action.table, action.step, action.seat, now)
        case actions.SkipHowTo():
            return matches.end_briefing(room, now)
        case actions.End():
            return matches.end(room)
        case actions.FinishEarly():
            return finishing.finish_early(room, action.wait, now)
        case actions.Hide():
            return tables.hide(room, action.table, action.round, action.maker, action.figure, now)
        case actions.ApproveShapes():
            return screening.approve(room, action.shapes, now)
        case actions.Admit():
            return door.admit(room, action.players)
        case actions.DeclineName():
            return door.decline_name(room, action.player, now)
        case actions.LetBack():
            return door.let_back(room, action.player)
        case actions.Reorder():
            return guests.reorder(room, action.players)
        case actions.Remove():
            return door.remove(room, action.player, now)
        case actions.HandOver():
            return guests.hand_over(room, action.player, action.to, now)
        case actions.PassHost():
            return hosting.pass_host(room, player, action.player)
        case actions.HostOnly():
            return guests.host_only(room, player, now)
        case actions.AddBot():
            return guests.add_bot(room, action.strength)
        case actions.SeatBot():
            room = tables.seat_bot(room, action.player, action.strength, now)
            return matches.briefed(room, action.player, now)
        case actions.GoOnWithout():
            return matches.briefed(tables.go_on_without(room, action.player, now), action.player, now)
        case _:
            assert_never(action)


def deadline(room: Room) -> Seconds | None:
    """When `expire` next has something to do."""
    soonest = hosting.stand_in_deadline(room)
    if match := room.match:
        soonest = _sooner(soonest, matches.briefing_deadline(match))
        for table in match.tables:
            soonest = _sooner(soonest, tables.deadline_at(match, table))
            soonest = _sooner(soonest, passing.deadline_at(match, table))
    return soonest


def expire(room: Room, now: Seconds) -> Room:
    return tables.expire(passing.expire(room, now), now)


def settle(room: Room, now: Seconds) -> Room:
    """What follows from any change. The result is the room's next version."""
    room = finishing.settle(matches.settle_briefing(room, now), now)
    room = audience.without_leavers(guests.forget_leavers(room))
    room = presets.with_fitting_game(passing.settle(hosting.settle_host(room, now), now))
    return replace(room, version=room.version + 1, time=now)


def reopen(room: Room) -> Room:
    """A stored room as it wakes: no socket has survived, and the host gets a full while to be back."""
    for guest in room.guests:
        if guest.connected and guest.bot is None:
            room = guests.go_offline(room, guest.id, room.time)
    # The room's clock has stood, so it cannot tell a minute's absence from a week's.
    room = replace(room, guests=tuple(replace(guest, offline_since=None) for guest in room.guests))
    return replace(room, screens=0, host_gone_at=None)


def check_host(room: Room, player: PlayerId) -> None:
    if player != room.host:
        raise Refused("not_host", "Only the host can do that.")


def _sooner(one: Seconds | None, other: Seconds | None) -> Seconds | None:
    return one if other is None or (one is not None and one < other) else other


def _speaks_for(room: Room, player: PlayerId, target: PlayerId) -> bool:
    return any(guest.id == target for guest in room.on_device(player))


def _self_or_as_host(room: Room, player: PlayerId, target: PlayerId) -> PlayerId:
    if not _speaks_for(room, player, target):
        check_host(room, player)
    return room.guest(target).id


def _configure(room: Room, player: PlayerId, action: actions.Configure, now: Seconds) -> Room:
    changes = {
        name: value for name, value in asdict(action).items() if value is not UNSET and name != "options"
    }
    if action.kind is not UNSET:
        changes = {**presets.SETTINGS_OF[action.kind], **changes}
    if "stand_in" in changes:
        guests.check_owner(room, player)
    before = room.settings
    if action.game not in (UNSET, before.game):
        changes.setdefault("fit_game", False)  # The host knows what they want.
    room = presets.follow_settings(replace(room, settings=replace(before, **changes)), before)
    room = guests.follow_usual_way(room, before.usual_way, now)
    if room.settings.approve_shapes != before.approve_shapes:
        room = screening.follow_setting(room, now)
    if action.options is UNSET:
        return room
    read_options(GAMES[room.settings.game].options, action.options)
    room = presets.with_options(room, action.options)
    return replace(room, named_player=seat_option.player_named(room, action.options))
