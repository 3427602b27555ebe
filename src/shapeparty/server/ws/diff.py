"""What changed between two views."""

from functools import cache
from itertools import compress, count
from operator import ne

from msgspec import Struct
from msgspec.structs import astuple

from shapeparty.server.ws.messages import Change


def changes(old: object, new: object, path: tuple[str | int, ...] = ()) -> list[Change]:
    found: list[Change] = []
    if old != new:
        _collect(old, new, path, found)
    return found


def _collect(old: object, new: object, path: tuple[str | int, ...], found: list[Change]) -> None:
    if isinstance(new, Struct) and isinstance(old, type(new)) and _is_plain(type(new)):
        keys, were, are = new.__struct_encode_fields__, astuple(old), astuple(new)
        for index in compress(count(), map(ne, were, are)):
            _collect(were[index], are[index], (*path, keys[index]), found)
    elif isinstance(new, tuple) and isinstance(old, tuple) and len(old) == len(new):
        differing = list(compress(count(), map(ne, old, new)))
        # A change for each of many items takes more bytes than the whole list.
        if len(differing) > 1 + len(new) // 3:
            found.append((path, new))
            return
        for index in differing:
            _collect(old[index], new[index], (*path, index), found)
    else:
        found.append((path, new))


@cache
def _is_plain(kind: type[Struct]) -> bool:
    """Whether every field is on the wire, under its name."""
    config = kind.__struct_config__
    return not (config.array_like or config.omit_defaults)
