"""Keeps the garbage collector's pauses short, however many are connected.

A full collection stops the server while it visits every object, and each socket has a hundred. So what has
survived one is frozen, and the next visits only what is new. A frozen object is still freed when nothing
refers to it, but not if it is part of a cycle. A closed socket and an unloaded room therefore leave none.
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shapeparty.server.clock import Job, Timer, TimeSource

CHECK_SECONDS = 60
COLLECT_SECONDS = 0.25
_MANY_SOCKETS = 1000
_SOCKETS_LIKE_AN_EMPTY_SERVER = 2000
"""An empty server has about as many objects as these would add."""
_OLDEST_GENERATION = 2


@contextmanager
def short_pauses(time: TimeSource, sockets: Callable[[], int]) -> Iterator[None]:
    """If a library should leave cycles after all, everything is visited once memory has doubled."""
    timers: dict[Job, Timer] = {}
    usual = _blocks_for_each(sockets())

    async def check() -> None:
        nonlocal usual
        timers[check] = time.after(CHECK_SECONDS, check)
        if _blocks_for_each(sockets()) > 2 * usual:
            gc.unfreeze()
            gc.collect()
            usual = _blocks_for_each(sockets())

    async def collect() -> None:
        # Python collects when objects grow in number. Those that only take others' place would pile up.
        timers[collect] = time.after(COLLECT_SECONDS, collect)
        if sockets() >= _MANY_SOCKETS:
            gc.collect()

    timers |= {check: time.after(CHECK_SECONDS, check), collect: time.after(COLLECT_SECONDS, collect)}
    gc.freeze()
    gc.callbacks.append(_freeze_survivors)
    gc.enable()
    try:
        yield
    finally:
        for timer in timers.values():
            timer.cancel()
        gc.callbacks.remove(_freeze_survivors)


def _blocks_for_each(sockets: int) -> float:
    return sys.getallocatedblocks() / (sockets + _SOCKETS_LIKE_AN_EMPTY_SERVER)


def _freeze_survivors(phase: str, info: dict[str, int]) -> None:
    if phase == "stop" and info["generation"] == _OLDEST_GENERATION:
        gc.freeze()
