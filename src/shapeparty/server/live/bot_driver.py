"""Drives the bots of a live room. They live on the match's clock, so they stand still whenever it does."""

import logging
from functools import partial
from typing import TYPE_CHECKING

from shapeparty.bots.planning import PlanRequest
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.games.registry import GAMES
from shapeparty.refusal import Refused
from shapeparty.rooms import build_view, tables
from shapeparty.rooms.room import PlayerId
from shapeparty.sdk.bots import BotAction, Effort, Stumped
from shapeparty.sdk.game import Seat, Seconds
from shapeparty.sdk.pose import Pose
from shapeparty.server import tokens
from shapeparty.server.clock import TIMER_SLACK, Alarm
from shapeparty.server.ws.messages import BotStumped, PoseFrame, Reaction

if TYPE_CHECKING:
    from shapeparty.server.live.room import LiveRoom

log = logging.getLogger(__name__)

_FAILURE_SECONDS = 5


class Bots:
    def __init__(self, live: "LiveRoom") -> None:
        self._live = live
        self._match_number = live.room.matches
        self._crews: dict[int, TableBots] = {}
        """By table."""
        self._busy: tuple[Effort, ...] = ()
        """A room has one thought of each effort under way at most, which bounds the queue and shares it."""
        self._running = False
        self._alarm: Alarm | None = None
        self._alarm_moment: Seconds | None = None

    def follow(self, ticking: bool) -> None:
        """After every change. `ticking` says whether the room's own clock runs."""
        room = self._live.room
        match = room.match
        crews, self._crews = self._crews if room.matches == self._match_number else {}, {}
        self._match_number = room.matches
        for index, table in enumerate(match.tables if match else ()):
            strengths = {seat: occupant.bot for seat, occupant in enumerate(table.occupants) if occupant.bot}
            if match and strengths:
                game = GAMES[match.game]
                crew = self._crews[index] = crews.get(index) or TableBots(game.bots, tokens.new_seed())
                crew.notice(seat_views(game, table.state, strengths), strengths, self._now())
        self._running = ticking and not self._live.closed and match is not None and match.stopwatch.running
        self._set_alarm()

    def see(self, frame: PoseFrame) -> None:
        """Only a frame that the table's viewers were shown."""
        for index, crew in self._crews.items():
            if self._live.poses.on_show(self._live.room, index) is frame:
                crew.see(frame.pose, self._now())
                self._set_alarm()

    def stop(self) -> None:
        self._running, self._crews = False, {}
        self._set_alarm()

    def _now(self) -> Seconds:
        match = self._live.room.match
        return match.stopwatch.at(self._live.now()) if match else 0

    def _set_alarm(self) -> None:
        moment = None
        if self._running and self._crews:
            moments = (crew.next_moment(self._busy) for crew in self._crews.values())
            moment = min((each for each in moments if each is not None), default=None)
        if moment == self._alarm_moment:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_moment = None, moment
        if moment is not None:
            wait = max(0.0, moment - self._now()) + TIMER_SLACK
            self._alarm = self._live.services.time.after(wait, self._ring)

    async def _ring(self) -> None:
        """Does one action at most, so that a person's action never queues behind more."""
        async with self._live.queue:
            self._alarm_moment = None
            if self._running:
                self._ask_questions()
                for index, crew in self._crews.items():
                    if due := crew.next_action(self._now()):
                        await self._perform(index, crew, *due)
                        break
            self._set_alarm()

    def _ask_questions(self) -> None:
        live = self._live
        for index, crew in self._crews.items():
            left = build_view.clock_at(live.room, index, live.now(), ticking=True).left
            while request := crew.next_request(self._now(), left, self._busy):
                self._busy += (request.effort,)
                live.services.time.after(0, partial(self._think, crew, request))

    async def _think(self, crew: TableBots, request: PlanRequest) -> None:
        try:
            if not self._live.closed:
                plan = await self._live.services.thinker.think(request)
                crew.adopt(request, plan, self._now())
        except Exception:
            log.exception("A bot could not think, and will try again.")
            crew.try_again(request.seat, self._now() + _FAILURE_SECONDS)
        finally:
            self._busy = tuple(effort for effort in self._busy if effort != request.effort)
            self._set_alarm()

    async def _perform(self, index: int, crew: TableBots, seat: Seat, action: BotAction) -> None:
        live = self._live
        table = live.room.current_match().tables[index]
        player = table.occupants[seat].player
        if isinstance(action, Pose):
            live.relay(player, PoseFrame(table.state.step, action))
        elif isinstance(action, Stumped):
            self._own_up(index, player, action)
        else:
            try:
                await live.change(lambda room, now: tables.play(room, player, action, now))
                live.publish()
            except Refused:
                crew.try_again(seat, self._now())

    def _own_up(self, index: int, player: PlayerId, stumped: Stumped) -> None:
        for viewer in tuple(self._live.viewers):
            if viewer.vantage and viewer.vantage.table == index:
                viewer.send(Reaction(player, "puzzled"))
                viewer.send(BotStumped(player, stumped.words, stumped.making))
