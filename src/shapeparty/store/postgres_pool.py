"""Runs statements on PostgreSQL under a deadline, and tells a failure from an unknown outcome."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Self

import asyncpg

from shapeparty.store.postgres_url import connection_options
from shapeparty.store.store import OutcomeUnknown, StoreFailed

PATIENCE_SECONDS = 3.0
_CONNECTIONS = 8

_ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
# After any other error of PostgreSQL's, the statement has surely been rolled back.
_INTERRUPTIONS = (asyncpg.PostgresConnectionError, asyncpg.OperatorInterventionError)
_NO_ANSWER = "it does not answer"
# It waits for whatever a real write would wait for, short of a row.
_PROBE = "UPDATE rooms SET write = write WHERE false"


class Pool:
    def __init__(self, pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool
        self.patience = PATIENCE_SECONDS
        self._is_hanging = False
        self._errands: set[asyncio.Task[None]] = set()

    @classmethod
    async def connect(cls, url: str) -> Self:
        with failing_in_one_line("The database cannot be used: "):
            pool = await asyncpg.create_pool(
                **{"timeout": PATIENCE_SECONDS, **connection_options(url)},
                min_size=1,
                max_size=_CONNECTIONS,
                command_timeout=PATIENCE_SECONDS,
                reset=_leave_as_it_is,
                # Behind PgBouncer the next statement may meet another backend, which has prepared nothing.
                statement_cache_size=0,
            )
        return cls(pool)

    async def run(self, statement: str, *values: object) -> list[Any]:
        """While the database hangs this fails at once, so that callers do not each wait in turn."""
        if self._is_hanging:
            raise StoreFailed(_NO_ANSWER)
        try:
            return await self._run(statement, *values)
        except StoreFailed as failure:
            if _timed_out(failure) and not self._is_hanging:
                self._is_hanging = True
                self._in_the_background(self._wait_for_a_sign_of_life())
            raise

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Any]:
        async with self._pool.acquire() as connection, connection.transaction():
            yield connection

    def close(self) -> None:
        for errand in self._errands:
            errand.cancel()
        self._pool.terminate()

    async def _run(self, statement: str, *values: object) -> list[Any]:
        with failing_in_one_line():
            connection = await self._pool.acquire(timeout=self.patience)
            try:
                # Most hangs show in this first step, after which nothing can have been done.
                prepared = await connection.prepare(statement, name="", timeout=self.patience)
                rows = await _execute(prepared, values, self.patience)
            except BaseException:
                # Releasing waits for the statement to be cancelled.
                self._in_the_background(self._release(connection))
                raise
        await self._release(connection)
        return rows

    async def _release(self, connection: Any) -> None:
        with suppress(*_ERRORS):
            await self._pool.release(connection)

    async def _wait_for_a_sign_of_life(self) -> None:
        while self._is_hanging:
            try:
                await self._run(_PROBE)
                self._is_hanging = False
            except StoreFailed as failure:
                self._is_hanging = _timed_out(failure)

    def _in_the_background(self, work: Coroutine[None, None, None]) -> None:
        errand = asyncio.create_task(work)
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)


async def _execute(prepared: Any, values: tuple[object, ...], seconds: float) -> list[Any]:
    try:
        rows: list[Any] = await prepared.fetch(*values, timeout=seconds)
    except _ERRORS as error:
        if isinstance(error, asyncpg.PostgresError) and not isinstance(error, _INTERRUPTIONS):
            raise
        raise OutcomeUnknown(str(error) or _NO_ANSWER) from error
    return rows


def _timed_out(failure: StoreFailed) -> bool:
    return isinstance(failure.__cause__, TimeoutError)


async def _leave_as_it_is(connection: object) -> None:
    """No statement changes a connection's state, so the pool's reset would be a wasted round trip."""


@contextmanager
def failing_in_one_line(opening: str = "") -> Iterator[None]:
    try:
        yield
    except _ERRORS as error:
        raise StoreFailed(f"{opening}{str(error) or _NO_ANSWER}") from error
    except ValueError:
        # Its text may quote the URL, password and all.
        raise StoreFailed(f"{opening}its URL is malformed") from None
