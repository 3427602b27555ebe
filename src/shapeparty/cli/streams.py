"""Standard output and standard error, which may be full, closed or read by nobody."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast


class OutputFailed(Exception):
    """No OSError, so that neither a command nor a library takes it for trouble with a file of its own."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"Cannot write to standard output: {error.strerror or error}.")
        self.reader_left = isinstance(error, BrokenPipeError)


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise OutputFailed(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise OutputFailed(error) from None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Within it, standard output is UTF-8, and fails only with `OutputFailed`."""
    _stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        with redirect_stdout(cast(TextIO, _Output(sys.stdout))):
            yield
    finally:
        # Python flushes both on its way out, and would complain of a failure.
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                discard(stream)


def discard(stream: TextIO) -> None:
    """What the stream holds or gets from now on goes nowhere."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


def tell(message: str) -> None:
    """One line on standard error, if that can be written."""
    with suppress(OSError):
        print("shapeparty:", *message.split(), file=sys.stderr, flush=True)


def _stand_in_for_closed_streams() -> None:
    # Or a socket or the database would get a standard stream's number, and whatever is written to it.
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)
    if sys.stdout is None:
        # It is read-only, so that a result which goes nowhere counts as a failure.
        sys.stdout = os.fdopen(os.dup(descriptor), "w", closefd=False)
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace", closefd=False)
    os.close(descriptor)
