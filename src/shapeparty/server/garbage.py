"""Keeps the garbage collector's pauses short, however many are connected.

A full collection stops the server while it visits every object, and each socket has a hundred. So what has
survived one is frozen, and the next visits only what is new. A frozen object is still freed when nothing
refers to it, but not if it is part of a cycle. A closed socket and an unloaded room therefore leave none.
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shapeparty.server.clock import Timer, TimeSource

CHECK_SECONDS = 60
_SOCKETS_LIKE_AN_EMPTY_SERVER = 2000
"""An empty server has about as many objects as these would add."""
_OLDEST_GENERATION = 2
_COLLECTIONS_BEFORE_A_FULL_ONE = 2
"""With Python's ten, it would visit the objects of a thousand new sockets."""


@contextmanager
def short_pauses(time: TimeSource, sockets: Callable[[], int]) -> Iterator[None]:
    """If a library should leave cycles after all, everything is visited once memory has doubled."""
    timer: Timer
    usual: float

    def blocks_for_each_socket() -> float:
        return sys.getallocatedblocks() / (sockets() + _SOCKETS_LIKE_AN_EMPTY_SERVER)

    async def check() -> None:
        nonlocal timer, usual
        timer = time.after(CHECK_SECONDS, check)
        if blocks_for_each_socket() > 2 * usual:
            gc.unfreeze()
            gc.collect()
            usual = blocks_for_each_socket()

    timer, usual = time.after(CHECK_SECONDS, check), blocks_for_each_socket()
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], _COLLECTIONS_BEFORE_A_FULL_ONE)
    gc.freeze()
    gc.callbacks.append(_freeze_survivors)
    gc.enable()
    try:
        yield
    finally:
        timer.cancel()
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(_freeze_survivors)


def _freeze_survivors(phase: str, info: dict[str, int]) -> None:
    if phase == "stop" and info["generation"] == _OLDEST_GENERATION:
        gc.freeze()
