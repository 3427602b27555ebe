"""What `LiveRoom.change` is given."""

from collections.abc import Awaitable, Callable

from shapeparty.rooms.room import Room
from shapeparty.sdk.models import Seconds

Transition = Callable[[Room, Seconds], Room | Awaitable[Room | None] | None]
"""Takes the room and its time. Returns the next room, or None to leave it as it is, or raises `Refused`.

It runs under the room's lock, so what it checks still holds when its result is stored.
"""
