"""Rooms and albums as stored: JSON, beside the number of the format that it was written in."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

from shapeparty.store.store import Unreadable

FORMAT = 1

Migration = Callable[[type, Any], Any]
MIGRATIONS: Mapping[int, Migration] = {}
"""Entry n turns the parsed JSON of a record of the given type from format n into format n + 1."""

RecordT = TypeVar("RecordT")

encode = msgspec.json.Encoder().encode


def decode(kind: type[RecordT], written_in: int, body: bytes) -> RecordT:
    if not isinstance(written_in, int) or written_in > FORMAT:
        raise Unreadable(f"it is in format {written_in}, and this version knows {FORMAT}")
    try:
        if written_in == FORMAT:
            return msgspec.json.decode(body, type=kind)
        record = msgspec.json.decode(body)
        for step in range(written_in, FORMAT):
            record = MIGRATIONS[step](kind, record)
        return msgspec.convert(record, kind, str_keys=True)
    except (ValueError, TypeError, KeyError, msgspec.DecodeError) as error:
        raise Unreadable(f"it is damaged ({type(error).__name__})") from error
