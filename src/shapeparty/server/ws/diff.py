"""What changed between two views, as a patch in either of two notations.

The plain one is the protocol's. The page asks for the compact one, which takes less than half the bytes: a
patch is `[version, {path: value}]`, and an action's id may follow in place of an `ack`. Each letter of such a
path is a position in a list or among an object's keys, counted from "A".
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.messages import Patch

Path = Any
"""A tuple or a string, so that `+` joins two."""
Changes = list[tuple[Path, object]]


class Notation(ABC):
    root: Path

    def __init__(self) -> None:
        self._steps_into = cache(self._field_steps)

    def changes(self, old: object, new: object, path: Path) -> Changes:
        found: Changes = []
        if old != new:
            self._collect(old, new, path, found)
        return found

    def step_to(self, owner: Struct, field: str) -> Path:
        return self._steps_into(type(owner))[owner.__struct_fields__.index(field)]

    @abstractmethod
    def patch(self, version: int, changes: Changes) -> bytes: ...

    @abstractmethod
    def _index_step(self, index: int) -> Path: ...

    @abstractmethod
    def _key_step(self, key: str, position: int) -> Path: ...

    def _field_steps(self, kind: type[Struct]) -> Sequence[Path]:
        """Empty unless every field is on the wire, under its name."""
        config = kind.__struct_config__
        keys = () if config.array_like or config.omit_defaults else kind.__struct_encode_fields__
        return [self._key_step(key, position) for position, key in enumerate(keys, config.tag is not None)]

    def _collect(self, old: Any, new: Any, path: Path, found: Changes) -> None:
        if type(old) is not type(new):
            found.append((path, new))
        elif isinstance(new, tuple):
            # A change for each of many items takes more bytes than the whole list.
            differing = list(compress(count(), map(ne, old, new))) if len(old) == len(new) else ()
            if 0 < len(differing) <= 1 + len(new) // 3:
                for index in differing:
                    self._collect(old[index], new[index], path + self._index_step(index), found)
            else:
                found.append((path, new))
        elif isinstance(new, Struct) and (steps := self._steps_into(type(new))):
            were, are = astuple(old), astuple(new)
            for index in compress(count(), map(ne, were, are)):
                self._collect(were[index], are[index], path + steps[index], found)
        else:
            found.append((path, new))


class Plain(Notation):
    root = ()

    def patch(self, version: int, changes: Changes) -> bytes:
        return encode(Patch(version, changes))

    def _index_step(self, index: int) -> Path:
        return (index,)

    def _key_step(self, key: str, position: int) -> Path:
        return (key,)


class Compact(Notation):
    root = ""

    def patch(self, version: int, changes: Changes, ack: str | None = None) -> bytes:
        return encode((version, dict(changes), ack) if ack else (version, dict(changes)))

    def _index_step(self, index: int) -> Path:
        return chr(ord("A") + index)

    def _key_step(self, key: str, position: int) -> Path:
        return self._index_step(position)


PLAIN, COMPACT = Plain(), Compact()
