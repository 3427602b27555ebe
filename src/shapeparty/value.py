"""The base of all that rooms and games are made of."""

from msgspec import Struct


class Value(Struct, frozen=True, gc=False):
    """Frozen values form no cycles, so the garbage collector is spared them, and its pauses stay short."""
