"""Makes the bots' plans in other processes, since a thread would compete with the event loop for the GIL."""

import asyncio
import os
from concurrent.futures import BrokenExecutor, Executor
from typing import Protocol

from shapeparty.bots.planning import PlanRequest, think
from shapeparty.sdk.bots import Effort, Plan

_MOST_STUDY_WORKERS = 4


class BotPool(Protocol):
    async def plan(self, request: PlanRequest) -> Plan: ...

    def close(self) -> None: ...


class ProcessBotPool:
    """Each effort has its own pool, so a quick plan never waits behind a slow one. Pools start on demand."""

    def __init__(self) -> None:
        self._pools: dict[Effort, Executor] = {}

    async def plan(self, request: PlanRequest) -> Plan:
        effort = request.effort
        if effort == "reflex":
            return think(request)
        pool = self._pools[effort] = self._pools.get(effort) or _new_pool(effort)
        try:
            return await asyncio.wrap_future(pool.submit(think, request))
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

    from shapeparty.child_process import become_background_process

    workers = min(_MOST_STUDY_WORKERS, (os.cpu_count() or 1) // 2) if effort == "study" else 1
    # A forked worker would hold on to the server's sockets and its database.
    return ProcessPoolExecutor(max(1, workers), get_context("spawn"), initializer=become_background_process)
