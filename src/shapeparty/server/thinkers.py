"""Where bots think: in other processes, since a thread would hold the interpreter against the event loop."""

import asyncio
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, Executor
from typing import Protocol

from shapeparty.bots.plans import Plan
from shapeparty.bots.thinking import Effort, Question, think

_MOST_STUDY_WORKERS = 4
_NICENESS = 5
_WINDOWS_BELOW_NORMAL = 0x4000


class Thinker(Protocol):
    async def think(self, question: Question) -> Plan: ...

    def close(self) -> None: ...


class Workers:
    """Each effort has its own pool, so that no guess waits behind a build. A pool starts at its first job."""

    def __init__(self) -> None:
        self._pools: dict[Effort, Executor] = {}

    async def think(self, question: Question) -> Plan:
        effort = question.effort
        if effort == "reflex":
            return think(question)
        pool = self._pools[effort] = self._pools.get(effort) or _new_pool(effort)
        try:
            return await asyncio.wrap_future(pool.submit(think, question))
        except BrokenExecutor:
            if self._pools.get(effort) is pool:
                del self._pools[effort]
            raise

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)


def _new_pool(effort: Effort) -> Executor:
    # Imported here, so that a server without bots starts as fast as ever.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    workers = min(_MOST_STUDY_WORKERS, (os.cpu_count() or 1) // 2) if effort == "study" else 1
    # A forked worker would hold on to the server's sockets and its database.
    return ProcessPoolExecutor(max(1, workers), get_context("spawn"), initializer=_become_worker)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group, and is for the server.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(_NICENESS)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    from multiprocessing import parent_process

    if server := parent_process():
        server.join()
        os._exit(0)
