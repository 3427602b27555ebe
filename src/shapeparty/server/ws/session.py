"""One socket's stay in a room: what each of its messages does."""

import logging
from contextlib import suppress

from shapeparty.languages import closest_language
from shapeparty.refusal import Refused
from shapeparty.rooms import actions, guests, own_words, receipts, rules, screens
from shapeparty.rooms.matches import Supplies
from shapeparty.rooms.room import Key, PlayerId, Room
from shapeparty.sdk.game import Seconds
from shapeparty.server import limits, tokens
from shapeparty.server.limits import Bucket
from shapeparty.server.live.room import LiveRoom, store_failed
from shapeparty.server.live.stored_words import stored_words
from shapeparty.server.ws.connection import Viewer
from shapeparty.server.ws.messages import Ack, Act, Hello, Ping, Pong, PoseFrame, Prefer, React
from shapeparty.server.ws.parsing import read_action, read_message
from shapeparty.store.store import StoreFailed

log = logging.getLogger(__name__)


class Visit:
    def __init__(self, live: LiveRoom, viewer: Viewer) -> None:
        self._live = live
        self._viewer = viewer
        self._time = live.services.time
        now = self._time.now()
        self._messages = Bucket(limits.MESSAGES, now)
        self._poses = Bucket(limits.POSES, now)
        self._reactions = Bucket(limits.REACTIONS, now)
        self._excess = 0

    @property
    def is_flooding(self) -> bool:
        return self._excess > limits.MESSAGES.burst

    def count_frame(self) -> bool:
        """Whether it is within the socket's rate. WebSocket's own pings and pongs count too."""
        within_rate = self._messages.take(self._time.now())
        self._excess = max(0, self._excess - 1) if within_rate else self._excess + 1
        return within_rate

    async def receive(self, text: bytes, within_rate: bool) -> None:
        message = None
        try:
            message = read_message(text)
            if isinstance(message, PoseFrame):
                if self._viewer.player and self._poses.take(self._time.now()):
                    self._live.relay(self._viewer.player, message, self._viewer)
            elif not within_rate:
                raise limits.slow_down()
            else:
                await self._handle(message)
        except Refused as refusal:
            self._live.services.tally.refusals[refusal.code] += 1
            # The action of a room that has moved stays unanswered, so that the client sends it again there.
            if not self._live.closed:
                self._viewer.refuse(refusal, message.id if isinstance(message, Act) else None)

    async def end(self) -> None:
        live, viewer = self._live, self._viewer
        async with live.queue:
            if viewer not in live.viewers:
                return
            live.viewers.remove(viewer)
            with suppress(Refused):
                if viewer.is_screen:
                    await live.change(lambda room, _: screens.switch_off(room), must_store=False)
                elif (player := viewer.player) and not self._tabs(viewer.key):
                    await live.change(lambda room, _: guests.go_offline(room, player), must_store=False)
            live.publish()

    async def _handle(self, message: Hello | Act | Prefer | React | Ping) -> None:
        live, viewer = self._live, self._viewer
        if isinstance(message, Ping):
            viewer.send(Pong())
            return
        async with live.queue:
            if isinstance(message, Hello):
                await self._hello(message)
            elif viewer not in live.viewers:
                raise Refused("no_hello", "Say hello first.")
            elif isinstance(message, Act):
                await self._act(message)
            elif isinstance(message, React):
                self._react(message)
            else:
                viewer.language = closest_language(message.language or viewer.language)
                viewer.chosen_table = message.table
                live.publish()

    async def _hello(self, hello: Hello) -> None:
        live, viewer = self._live, self._viewer
        if viewer.vantage is not None:
            raise Refused("already_here", "This socket has already said hello.")
        viewer.language, viewer.wants_beats = closest_language(hello.language), hello.beats
        if hello.watch:
            await self._watch(hello)
        else:
            await self._enter(hello)
        live.admit(viewer)

    async def _watch(self, hello: Hello) -> None:
        if self._tabs(None) >= limits.WATCHERS:
            raise Refused("too_many_watchers", "{most} people are watching already.", most=limits.WATCHERS)
        if hello.screen:
            nonce, key = (secret and tokens.key_of(secret) for secret in (hello.nonce, hello.token))
            await self._live.change(lambda room, _: screens.switch_on(room, nonce, key), must_store=False)
        self._viewer.is_screen = hello.screen

    async def _enter(self, hello: Hello) -> None:
        token = tokens.new_token() if hello.token is None else hello.token
        key = tokens.key_of(token)
        if hello.token is None:
            nonce = hello.nonce and tokens.key_of(hello.nonce)
            await self._live.change(lambda room, now: guests.join(room, hello.name or "", key, nonce, now))
        elif self._tabs(key) >= limits.TABS:
            raise Refused("too_many_tabs", "This room is open in too many of your tabs. Please close some.")
        else:
            await self._live.change(
                lambda room, now: guests.come_back(room, key, hello.name, now), must_store=False
            )
        self._viewer.token, self._viewer.key = token, key

    async def _act(self, act: Act) -> None:
        live, player = self._live, self._viewer.player
        if player is None:
            raise Refused("watcher", "Watchers cannot act. Join with a name to play.")
        receipt = receipts.receipt_for(act.id)
        if receipts.was_acknowledged(live.room, player, receipt):
            self._viewer.send(Ack(act.id))
            return
        action = read_action(act)
        supplies = await self._supplies(player, action) if isinstance(action, actions.Start) else None

        def transition(room: Room, now: Seconds) -> Room:
            return rules.act(receipts.acknowledge(room, player, receipt), player, action, now, supplies)

        await live.change(transition)
        live.services.tally.actions += 1
        if isinstance(action, actions.Leave):
            self._mark_leaving(player)
        self._viewer.acknowledge(act.id, live.publish)

    async def _supplies(self, player: PlayerId, start: actions.Start) -> Supplies:
        room, store = self._live.room, self._live.services.store
        rules.check_host(room, player)
        try:
            words = await stored_words(store, room) if own_words.are_used(room, start.game) else ()
        except StoreFailed as error:
            log.error("word list not loaded", extra={"why": str(error)})
            raise store_failed() from None
        return Supplies(tokens.new_seed(), tokens.new_album_id(), words)

    def _react(self, react: React) -> None:
        # A locked room keeps out those it removed, who could otherwise come back to watch and heckle.
        may_react = self._viewer.player or not self._live.room.settings.locked
        if may_react and self._reactions.take(self._time.now()):
            self._live.reactions.add(self._viewer.player, react.emote)

    def _mark_leaving(self, player: PlayerId) -> None:
        for viewer in self._live.viewers:
            viewer.is_leaving = viewer.player == player

    def _tabs(self, key: Key | None) -> int:
        return sum(viewer.key == key for viewer in self._live.viewers)
