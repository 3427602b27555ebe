"""Passes reactions on to a whole room, in a few messages a second however many people send them."""

from itertools import islice

from shapeparty.rooms.room import PlayerId
from shapeparty.server import limits
from shapeparty.server.clock import TIMER_SLACK, Timekeeper
from shapeparty.server.limits import Bucket
from shapeparty.server.ws.connection import Viewer, framed
from shapeparty.server.ws.messages import Emote, Reaction, Sent

MOST_IN_A_MESSAGE = 12
"""A screen shows no more at once."""


class Reactions:
    def __init__(self, viewers: list[Viewer], time: Timekeeper) -> None:
        self._viewers = viewers
        self._time = time
        self._messages = Bucket(limits.ROOM_REACTIONS, time.now())
        self._gathered: dict[Sent, None] = {}
        """In order and each once, so that any number of watchers leave space for the players."""

    def add(self, player: PlayerId | None, emote: Emote) -> None:
        was_waiting = bool(self._gathered)
        self._gathered[Sent(player, emote)] = None
        if not was_waiting:
            self._send_or_wait()

    def _send_or_wait(self) -> None:
        if not self._messages.take(self._time.now()):
            self._time.after(1 / limits.ROOM_REACTIONS.per_second + TIMER_SLACK, self._ring)
            return
        first, *others = islice(self._gathered, MOST_IN_A_MESSAGE)
        self._gathered = {}
        wire = framed(Reaction(first.player, first.emote, tuple(others)))
        for viewer in self._viewers:
            if not viewer.is_behind:
                viewer.write(wire)

    async def _ring(self) -> None:
        self._send_or_wait()
