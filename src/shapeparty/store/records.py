"""Rooms and albums as stored: JSON, beside the number of the format that it was written in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from shapeparty.rooms.room import Room
from shapeparty.store.edits import Edit, apply
from shapeparty.store.store import Unreadable

FORMAT = 2
"""Since format 2, a room's JSON is followed by `edits` to it, in the same format."""

Migration = Callable[[type, Any], Any]
MIGRATIONS: Mapping[int, Migration] = {1: lambda _, record: record}
"""Entry n turns the parsed JSON of a record of the given type from format n into format n + 1."""

RecordT = TypeVar("RecordT")

encode = msgspec.json.Encoder().encode


def decode(kind: type[RecordT], written_in: int, body: bytes, edits: Sequence[bytes] = ()) -> RecordT:
    if not isinstance(written_in, int) or written_in > FORMAT:
        raise Unreadable(f"it is in format {written_in}, and this version knows {FORMAT}")
    try:
        if written_in == FORMAT and not edits:
            return msgspec.json.decode(body, type=kind)
        record = msgspec.json.decode(body)
        for encoded in edits:
            apply(record, msgspec.json.decode(encoded, type=list[Edit]))
        for step in range(written_in, FORMAT):
            record = MIGRATIONS[step](kind, record)
        return msgspec.convert(record, kind, str_keys=True)
    except (ValueError, TypeError, LookupError, msgspec.DecodeError) as error:
        raise Unreadable(f"it is damaged ({type(error).__name__})") from error


def decode_room(written_in: int, version: int, body: bytes, edits: Sequence[bytes]) -> Room:
    """`version` is that of the body. Each of the edits, in order, leads to the next."""
    room = decode(Room, written_in, body, edits)
    if edits and room.version != version + len(edits):
        raise Unreadable("it is damaged (a change is missing)")
    return room
