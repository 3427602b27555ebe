"""What a change did to a room's JSON. Applying that needs no rules, so it outlasts any upgrade of them."""

from base64 import b64decode, b64encode
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields

Path = tuple[str | int, ...]


class Edit(Struct, array_like=True, omit_defaults=True, gc=False):
    """The new value at a path. A key that is new is added, and so is an index just past the end."""

    path: Path
    value: Any
    kept: int = 0
    """For bytes: how many of the last of the old ones come before these."""


def edits_between(old: Struct, new: Struct) -> list[Edit]:
    """Values are frozen, so a part that is the same object is passed over, however large it is."""
    found: list[Edit] = []
    _collect(old, new, (), found)
    return found


def apply(document: Any, edits: list[Edit]) -> None:
    for edit in edits:
        inner, (*outer, last), value = document, edit.path, edit.value
        for key in outer:
            inner = inner[key]
        if edit.kept:
            value = b64encode(b64decode(inner[last])[-edit.kept :] + b64decode(value)).decode()
        if isinstance(inner, list) and last == len(inner):
            inner.append(value)
        else:
            inner[last] = value


def _collect(old: Any, new: Any, path: Path, found: list[Edit]) -> None:
    if type(new) is not type(old) or not old:  # What is empty may have been left out of the JSON.
        found.append(Edit(path, new))
    elif isinstance(new, Struct) and (keys := _keys_of(type(new))):
        were, are = astuple(old), astuple(new)
        for index in compress(count(), map(is_not, were, are)):
            _collect(were[index], are[index], (*path, keys[index]), found)
    elif isinstance(new, tuple) and len(new) >= len(old) and isinstance(old[0], Struct):
        for index in compress(count(), map(is_not, old, new)):
            _collect(old[index], new[index], (*path, index), found)
        if len(new) > len(old):
            found += (Edit((*path, index), new[index]) for index in range(len(old), len(new)))
    elif isinstance(new, dict) and list(new)[: len(old)] == list(old):
        for key in compress(new, map(is_not, old.values(), new.values())):
            _collect(old[key], new[key], (*path, str(key)), found)
        if len(new) > len(old):
            found += (Edit((*path, str(key)), new[key]) for key in list(new)[len(old) :])
    elif isinstance(new, bytes) and (kept := _overlap(old, new)):
        found.append(Edit(path, new[kept:], kept))
    else:
        found.append(Edit(path, new))


def _overlap(old: bytes, new: bytes) -> int:
    """A player's receipts grow at the end and shrink at the start. Whole, they would be most of a move."""
    start = old.find(new[:6])
    return len(old) - start if start >= 0 and new.startswith(old[start:]) else 0


@cache
def _keys_of(kind: type[Struct]) -> tuple[str, ...]:
    """Empty for a struct that is replaced whole, since a path might find nothing in its JSON."""
    config = kind.__struct_config__
    omits_parts = config.omit_defaults and any(
        field.default and isinstance(field.default, tuple | Struct) for field in fields(kind)
    )
    return () if config.array_like or omits_parts else tuple(field.encode_name for field in fields(kind))
