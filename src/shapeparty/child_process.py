"""Runs a job in a process of its own, under a deadline and a cap on memory.

A thread would not do: it cannot be stopped, and it holds the interpreter against the event loop.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

import psutil

SECONDS = 50.0
"""Just under the minute that proxies wait for an answer."""
MEGABYTES = 400
_SECONDS_BETWEEN_LOOKS = 0.02
_NICENESS = 5

T = TypeVar("T")


class TooSlow(Exception):
    pass


class TooMuchMemory(Exception):
    pass


class Stopped(Exception):
    """The process was ended from outside."""


class ChildJob(Generic[T]):
    def __init__(self, function: Callable[..., T], *arguments: object) -> None:
        self._call = function, arguments
        self._stopped = threading.Event()

    def run(self) -> T:
        """Blocks, and returns or raises what the function does."""
        # A forked child would hold on to the server's sockets and its database.
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        child = context.Process(target=_work, args=(theirs,), daemon=True)
        with ours:
            with theirs:
                child.start()
            try:
                ours.send(self._call)
                self._watch(psutil.Process(child.pid), ours.poll)
                result, error = ours.recv()
            except (EOFError, OSError, psutil.NoSuchProcess):
                raise Stopped from None
            finally:
                child.kill()
                child.join()
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def stop(self) -> None:
        """From any thread."""
        self._stopped.set()

    def _watch(self, child: psutil.Process, has_answered: Callable[[float], bool]) -> None:
        """Memory is watched from outside, since only Linux would enforce a resource limit on it."""
        deadline = time.monotonic() + SECONDS
        while not has_answered(_SECONDS_BETWEEN_LOOKS):
            if self._stopped.is_set():
                raise Stopped
            if time.monotonic() > deadline:
                raise TooSlow
            # One that has just answered may be gone already.
            with suppress(psutil.NoSuchProcess):
                if child.memory_info().rss > MEGABYTES * 1_000_000:
                    raise TooMuchMemory


def become_background_process() -> None:
    """The calling child yields the cores to its parent, and ends with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group, and is for the parent.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


@contextmanager
def ending_with_us(pid: int) -> Iterator[None]:
    """Within it, that process is killed if ours is. Only Linux could do so without a watchdog."""
    watchdog = get_context("spawn").Process(target=_outlive_parent, args=(pid,), daemon=True)
    watchdog.start()
    try:
        yield
    finally:
        watchdog.kill()
        watchdog.join()


def _outlive_parent(pid: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.NoSuchProcess):
        ward = psutil.Process(pid)  # It notices if the number has gone to another process.
        if parent := parent_process():
            parent.join()
            ward.kill()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _work(pipe: "Connection[Any, Any]") -> None:
    become_background_process()
    with suppress(EOFError, ConnectionError):  # The parent is gone.
        function, arguments = pipe.recv()
        answer: tuple[object, Exception | None]
        try:
            answer = function(*arguments), None
        except Exception as error:
            answer = None, error
        pipe.send(answer)
