"""How much one client may ask: far more than a party needs. docs/hosting/server.md lists the limits."""

from collections import Counter
from dataclasses import dataclass
from math import inf

from shapeparty.refusal import Refused

MESSAGE_BYTES = 16 * 1024
FRAME_BYTES = 1024 * 1024
"""A message past MESSAGE_BYTES is refused with a reason; one past this closes the socket unread."""
NESTING = 32
BACKLOG_BYTES = 512 * 1024
"""Unsent bytes that may pile up for a client that has stopped reading, before it is dropped."""
HELLO_SECONDS = 20
WATCHERS = 10_000
WATCHER_BACKLOG_BYTES = 128 * 1024
GUESSES_IN_A_STEP = 2 * WATCHERS
"""A watcher could otherwise come again and again, as a new browser."""
SPARE_SOCKETS = 100
"""Watchers leave this many to the guests, of an address's, and twice as many of the server's open files."""
SCREENS = 200
KNOWN_ADDRESSES = 2 * WATCHERS
"""A room remembers no more watchers' addresses."""
TABS = 20
"""Connections of one guest."""

_HOUR = 3600
_DAY = 24 * _HOUR
IDLE_SECONDS = 120
"""How long an empty room stays in memory."""
UNUSED_ROOM_SECONDS = _DAY
ROOM_DAYS = 14
ALBUM_DAYS = 90
GROUP_DAYS = 365
PURGE_SECONDS = _HOUR


@dataclass(frozen=True)
class Retention:
    room_days: int = ROOM_DAYS
    album_days: int = ALBUM_DAYS
    group_days: int = GROUP_DAYS

    @property
    def room_seconds(self) -> int:
        return self.room_days * _DAY

    @property
    def album_seconds(self) -> int:
        return self.album_days * _DAY

    @property
    def group_seconds(self) -> int:
        return self.group_days * _DAY


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


MESSAGES = Rate(per_second=100, burst=400)
POSES = Rate(per_second=40, burst=20)
REACTIONS = Rate(per_second=1, burst=5)
ROOM_REACTIONS = Rate(per_second=4, burst=8)
"""The messages that carry all of a room's reactions."""


class TokenBucket:
    """Allows a burst, and then a steady rate."""

    __slots__ = ("_rate", "_tokens", "_updated")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._updated = now

    def level(self, now: float) -> float:
        return min(self._rate.burst, self._tokens + (now - self._updated) * self._rate.per_second)

    def take(self, now: float) -> bool:
        level = self.level(now)
        allowed = level >= 1
        self._tokens, self._updated = level - allowed, now
        return allowed


class AddressRateLimit:
    """A bucket for each address that has lately used one."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, TokenBucket] = {}

    def take(self, address: str, now: float) -> bool:
        return self._buckets.setdefault(address, TokenBucket(self._rate, now)).take(now)

    def is_exhausted(self, address: str, now: float) -> bool:
        return address in self._buckets and self._buckets[address].level(now) < 1

    def forget_idle(self, now: float) -> None:
        self._buckets = {
            address: bucket
            for address, bucket in self._buckets.items()
            if bucket.level(now) < self._rate.burst
        }


class AddressLimits:
    """A school may share one address, so `scale` multiplies them all."""

    def __init__(self, scale: int = 1, open_files: float = inf) -> None:
        self.rooms = AddressRateLimit(Rate(scale * 200 / _HOUR, scale * 200))
        self.groups = AddressRateLimit(Rate(scale * 30 / _DAY, scale * 30))
        self.histories = AddressRateLimit(Rate(scale * 60 / 60, scale * 200))
        self.wrong_codes = AddressRateLimit(Rate(scale * 30 / 60, scale * 100))
        self.wrong_passwords = AddressRateLimit(Rate(scale * 5 / 60, scale * 20))
        self.heavy_requests = AddressRateLimit(Rate(scale * 30 / 60, scale * 60))
        self._most_sockets = scale * 1000
        self._open_files = open_files
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def open_sockets(self) -> int:
        return self._all_sockets

    def check_sockets(self, address: str) -> None:
        if self._sockets[address] >= self._most_sockets:
            raise _too_many_sockets()

    def check_space_for_a_watcher(self, address: str) -> None:
        """Whose socket is open already. A player who has to reconnect must still get one."""
        if self._sockets[address] > self._most_sockets - SPARE_SOCKETS:
            raise _too_many_sockets()
        if self._all_sockets > self._open_files - 2 * SPARE_SOCKETS:
            raise Refused("too_many_watchers", "This server has no space for another watcher.")

    def open_socket(self, address: str) -> None:
        self.check_sockets(address)
        self._sockets[address] += 1
        self._all_sockets += 1

    def close_socket(self, address: str) -> None:
        self._sockets[address] -= 1
        self._all_sockets -= 1
        if not self._sockets[address]:
            del self._sockets[address]

    def forget_idle(self, now: float) -> None:
        rates = (
            self.rooms,
            self.groups,
            self.histories,
            self.wrong_codes,
            self.wrong_passwords,
            self.heavy_requests,
        )
        for rate in rates:
            rate.forget_idle(now)


def _too_many_sockets() -> Refused:
    return Refused("too_many_sockets", "Too many devices are connected from your network.")


def slow_down() -> Refused:
    return Refused("slow_down", "That was too much at once. Please wait a moment and try again.")


def too_many_watchers(most: int) -> Refused:
    return Refused("too_many_watchers", "{most} people are watching already.", most=most)


def too_big(most: int = MESSAGE_BYTES) -> Refused:
    return Refused("too_big", "A message can have {most} bytes at most.", most=most)
