"""What all the live rooms of a server share."""

import asyncio
from dataclasses import dataclass, field

from shapeparty.server.clock import TimeSource
from shapeparty.server.counters import Counters
from shapeparty.server.live.bot_pool import BotPool
from shapeparty.server.wall_clock import WallClock
from shapeparty.store.store import Store


@dataclass(frozen=True)
class Services:
    store: Store
    time: TimeSource
    wall_clock: WallClock
    bot_pool: BotPool
    client_build: str
    counters: Counters = field(default_factory=Counters, kw_only=True)
    album_lock: asyncio.Lock = field(default_factory=asyncio.Lock, kw_only=True)
    """Held while a stored album is read, changed and written back."""
