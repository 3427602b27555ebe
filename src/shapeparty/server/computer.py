"""What belongs to whoever started the server, and not to any room."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from shapeparty.rooms.room import Key


@dataclass(frozen=True, kw_only=True)
class Computer:
    key: Key
    """The hash of their secret. An address proves nothing: behind a proxy, all come from this machine."""
    folder: Path
    quit: asyncio.Event = field(default_factory=asyncio.Event)
