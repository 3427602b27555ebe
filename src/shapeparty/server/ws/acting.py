"""Carries out a connection's action. When one of these returns, the connection is owed its `ack`."""

import logging

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import actions, audience, companions, giving_hearts, own_words, receipts, rules, tables
from shapeparty.rooms.matches import Supplies
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.sdk.models import Seconds
from shapeparty.server import limits, tokens
from shapeparty.server.limits import TokenBucket
from shapeparty.server.live import album_edits
from shapeparty.server.live.room import LiveRoom, store_failed
from shapeparty.server.live.stored_words import stored_words
from shapeparty.server.ws.connection import Connection
from shapeparty.server.ws.messages import Act
from shapeparty.server.ws.parsing import read_action
from shapeparty.store.store import StoreFailed

log = logging.getLogger(__name__)

_ERASING = (actions.Rename, actions.Hide, actions.Remove, actions.DeclineName)
"""What these take out of a room must not stay in its record, and so in backups."""


async def as_guest(live: LiveRoom, connection: Connection, act: Act) -> None:
    receipt = receipts.receipt_for(act.id)
    action: actions.Action | None = None

    async def transition(room: Room, _: Seconds) -> Room | None:
        nonlocal action
        # Checked under the lock, since the change before this one may have removed the guest.
        live.check_has(connection)
        player = connection.player
        assert player is not None
        if receipts.was_acknowledged(room, player, receipt):
            return None
        action, actor = read_action(act), companions.actor(room, player, act.player)
        if isinstance(action, actions.GuessAlong):
            action = replace(action, table=_table_of(action, connection, room))
        supplies = await _supplies(live, actor, action) if isinstance(action, actions.Start) else None
        now = live.now()  # Only now, so that a slow store takes no time from a game's first timer.
        changed = rules.act(receipts.acknowledge(room, player, receipt), actor, action, now, supplies)
        if isinstance(action, _ERASING):
            live.store_whole_next()
        if isinstance(action, actions.Rename) and actor == room.owner == room.host:
            await album_edits.follow_rename(live.services, room, changed, action.player)
        return changed

    def follow_up() -> None:
        connection.owe_ack(act.id)
        if isinstance(action, actions.Leave) and act.player in (None, connection.player):
            live.mark_leaving(connection.player)

    if await live.change(transition, update_connections=follow_up):
        live.services.counters.actions += 1


async def as_watcher(live: LiveRoom, connection: Connection, act: Act, heart_limit: TokenBucket) -> None:
    """It needs no receipt, since a guess or a heart that is sent twice is the same one."""
    live.check_has(connection)
    try:
        action = read_action(act)
    except Refused:
        action = None
    if isinstance(action, actions.GuessAlong) and connection in live.audience.watchers:
        table = _table_of(action, connection, live.room)
        audience.check_guess(tables.running_match(live.room), table, action.step, action.choice)
        live.audience_guesses.add(connection.browser or connection.number, table, action.step, action.choice)
    elif not isinstance(action, actions.GiveHeart):
        raise giving_hearts.only_watching()
    elif not heart_limit.take(live.services.time.now()):
        raise limits.slow_down()
    else:
        async with live.audience.heart_lock:
            await live.change(lambda room, _: giving_hearts.by_a_watcher(room, connection.browser, action))
    live.services.counters.actions += 1
    connection.owe_ack(act.id)


def _table_of(guess: actions.GuessAlong, connection: Connection, room: Room) -> int:
    return connection.vantage_in(room).table if guess.table is None else guess.table


async def _supplies(live: LiveRoom, player: PlayerId, start: actions.Start) -> Supplies:
    room, store = live.room, live.services.store
    rules.check_host(room, player)
    try:
        words = await stored_words(store, room) if own_words.are_used(room, start.game) else ()
    except StoreFailed as error:
        log.error("word list not loaded", extra={"why": str(error)})
        raise store_failed() from None
    return Supplies(tokens.new_seed(), tokens.new_album_id(), words)
