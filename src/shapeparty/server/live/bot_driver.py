"""Runs the bots of a live room. They go by the match's clock, so they pause whenever it does."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from shapeparty.bots.planning import PlanRequest
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.games.registry import GAMES
from shapeparty.refusal import Refused
from shapeparty.rooms import build_view, tables
from shapeparty.rooms.room import Match, PlayerId, Room, Table
from shapeparty.sdk.bots import BotAction, Effort, Plan, Stumped
from shapeparty.sdk.models import Seat, Seconds
from shapeparty.sdk.pose import Pose
from shapeparty.server import tokens
from shapeparty.server.clock import TIMER_SLACK, Timer
from shapeparty.server.live.poses import PoseRelay
from shapeparty.server.live.services import Services
from shapeparty.server.live.transition import Transition
from shapeparty.server.ws.messages import BotStumped, PoseFrame, Reaction, ServerMessage

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5


class RoomWithBots(Protocol):
    """The part of `LiveRoom` that the driver uses."""

    services: Services
    poses: PoseRelay
    closed: bool

    @property
    def room(self) -> Room: ...

    def now(self) -> Seconds: ...

    async def change(self, transition: Transition) -> bool: ...

    async def relay_pose(self, player: PlayerId, frame: PoseFrame) -> None: ...

    async def tell(self, message: ServerMessage, table: int) -> None: ...


@dataclass
class _Thought:
    bots: TableBots
    request: PlanRequest
    answer: asyncio.Future[Plan] | None = None


class BotDriver:
    def __init__(self, live: RoomWithBots) -> None:
        self._live = live
        self._match_number = live.room.matches
        self._bots_by_table: dict[int, TableBots] = {}
        self._thoughts: dict[Effort, _Thought] = {}
        """The plans under way. A room gets one of each effort, so rooms share the pool fairly."""
        self._running = False
        self._timer: Timer | None = None
        self._timer_moment: Seconds | None = None

    def update(self, ticking: bool) -> None:
        """Shows the bots the room after a change. `ticking` says whether the room's own clock runs."""
        room = self._live.room
        match = room.match
        earlier = self._bots_by_table if room.matches == self._match_number else {}
        self._bots_by_table, self._match_number = {}, room.matches
        for index, table in enumerate(match.tables if match else ()):
            strengths = {seat: occupant.bot for seat, occupant in enumerate(table.occupants) if occupant.bot}
            if match and strengths:
                game = GAMES[match.game]
                bots = earlier.get(index) or TableBots(game.bots, tokens.new_seed())
                views = seat_views(game, table.state, strengths)
                bots.notice(views, strengths, self._now(), _deadline(match, table))
                self._bots_by_table[index] = bots
        self._running = ticking and not self._live.closed and match is not None and match.stopwatch.running
        self._set_timer()

    def see(self, frame: PoseFrame) -> None:
        """Bots see a pose only if the people at their table were shown it."""
        for index, bots in self._bots_by_table.items():
            if self._live.poses.current(self._live.room, index) is frame:
                bots.see(frame.pose, self._now())
                self._set_timer()

    def stop(self) -> None:
        self._running, self._bots_by_table = False, {}
        self._set_timer()

    def _now(self) -> Seconds:
        match = self._live.room.match
        return match.stopwatch.at(self._live.now()) if match else 0

    def _is_awaited(self, thought: _Thought) -> bool:
        return thought.bots in self._bots_by_table.values() and thought.bots.awaits(thought.request)

    def _withdraw_stale_requests(self) -> None:
        for thought in self._thoughts.values():
            if thought.answer and not self._is_awaited(thought):
                thought.answer.cancel()

    def _set_timer(self) -> None:
        self._withdraw_stale_requests()
        moment = None
        if self._running and self._bots_by_table:
            moments = (bots.next_moment(self._thoughts) for bots in self._bots_by_table.values())
            moment = min((each for each in moments if each is not None), default=None)
        if moment == self._timer_moment:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_moment = None, moment
        if moment is not None:
            wait = max(0.0, moment - self._now()) + TIMER_SLACK
            self._timer = self._live.services.time.after(wait, self._on_timer)

    async def _on_timer(self) -> None:
        """Does one action at most, so that a person's action never waits behind several."""
        mover: tuple[TableBots, Seat] | None = None

        # The action is picked under the room's lock, since a person may have just taken the seat back.
        async def transition(room: Room, now: Seconds) -> Room | None:
            nonlocal mover
            self._timer_moment = None
            if not self._running:
                return None
            self._request_plans()
            for index, bots in self._bots_by_table.items():
                if due := bots.next_action(self._now()):
                    mover = bots, due[0]
                    return await self._perform(room, now, index, *due)
            return None

        try:
            await self._live.change(transition)
        except Refused:
            if mover:
                bots, seat = mover
                bots.try_again(seat, self._now())
        self._set_timer()

    def _request_plans(self) -> None:
        live = self._live
        for index, bots in self._bots_by_table.items():
            left = build_view.clock_at(live.room, index, live.now(), ticking=True).left
            while request := bots.next_request(self._now(), left, self._thoughts):
                thought = self._thoughts[request.effort] = _Thought(bots, request)
                live.services.time.after(0, partial(self._plan, thought))

    async def _plan(self, thought: _Thought) -> None:
        bots, request = thought.bots, thought.request
        try:
            if not self._live.closed and self._is_awaited(thought):
                thought.answer = asyncio.ensure_future(self._live.services.bot_pool.plan(request))
                await asyncio.wait([thought.answer])
                if not thought.answer.cancelled():
                    bots.adopt(request, thought.answer.result(), self._now())
        except Exception:
            log.exception("A bot could not think, and will try again.")
            bots.try_again(request.seat, self._now() + _RETRY_SECONDS)
        finally:
            del self._thoughts[request.effort]
            self._set_timer()

    async def _perform(
        self, room: Room, now: Seconds, table_index: int, seat: Seat, action: BotAction
    ) -> Room | None:
        """Returns the room after a move. Other actions are only sent on, and leave the room as it is."""
        table = room.current_match().tables[table_index]
        player = table.occupants[seat].player
        if isinstance(action, Pose):
            await self._live.relay_pose(player, PoseFrame(table.state.step, action))
        elif isinstance(action, Stumped):
            await self._announce_unknown_words(table_index, player, action)
        else:
            return tables.play(room, player, action, now)
        return None

    async def _announce_unknown_words(self, table_index: int, player: PlayerId, stumped: Stumped) -> None:
        await self._live.tell(Reaction(player, "puzzled"), table_index)
        await self._live.tell(BotStumped(player, stumped.words, stumped.making), table_index)


def _deadline(match: Match, table: Table) -> Seconds | None:
    """On the match's stopwatch, by which the bots go."""
    timer = tables.timer_at(match, table)
    return timer.deadline * tables.slowness(match) if timer and table.stopped_at is None else None
