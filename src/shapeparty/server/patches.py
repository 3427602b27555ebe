"""What changed between two views."""

from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from shapeparty.server.messages import Change


def changes(old: object, new: object, path: tuple[str | int, ...] = ()) -> list[Change]:
    found: list[Change] = []
    if old != new:
        _collect(old, new, path, found)
    return found


def _collect(old: object, new: object, path: tuple[str | int, ...], found: list[Change]) -> None:
    if isinstance(new, Struct) and isinstance(old, type(new)) and _is_plain(type(new)):
        for key, was, now in zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True):
            if was is not now and was != now:
                _collect(was, now, (*path, key), found)
    elif isinstance(new, tuple) and isinstance(old, tuple) and len(old) == len(new):
        differing = [index for index, was in enumerate(old) if was != new[index]]
        # Naming most of a list's places takes more bytes than sending it whole.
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
