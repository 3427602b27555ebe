"""How a later command finds the server that runs on a data folder, and the secret of this computer's page."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from shapeparty.private_files import write_privately
from shapeparty.server import tokens

log = logging.getLogger(__name__)

_SECRET_FILE = "computer.key"
_NOTE_FILE = "running.json"
_LOCK_FILE = "running.lock"
"""Held while the note is true. A server that is killed cannot take its note away."""
_LOOK_SECONDS = 0.2
"""Whoever looks holds the lock for an instant."""


class Presence(msgspec.Struct, frozen=True, kw_only=True):
    own_url: str
    public_url: str | None
    secret: str
    flags: str
    """Their hash, to tell a second start from a different one."""

    def link(self, url: str) -> str:
        """A browser sends nobody what follows the `#`."""
        return f"{url}#computer={self.secret}"


def computer_secret(folder: Path) -> str:
    """It is kept, so that a browser is still known after a restart. A full disk must not stop the start."""
    file = folder / _SECRET_FILE
    with suppress(OSError, UnicodeError):
        if len(kept := file.read_text("ascii").strip()) >= len(tokens.new_token()):
            return kept
    secret = tokens.new_token()
    with suppress(OSError):
        write_privately(file, secret.encode())
    return secret


@contextmanager
def present_in(folder: Path, presence: Presence) -> Iterator[None]:
    with ExitStack() as held:
        try:
            with ExitStack() as taken:
                taken.enter_context(FileLock(folder / _LOCK_FILE, timeout=_LOOK_SECONDS))
                write_privately(folder / _NOTE_FILE, msgspec.json.encode(presence))
                held.push(taken.pop_all())
        except OSError as error:  # Also where servers that share a database have one folder.
            log.info("other commands cannot find this server", extra={"why": str(error)})
        yield


def running_in(folder: Path) -> Presence | None:
    try:
        if (folder / _NOTE_FILE).exists():
            with FileLock(folder / _LOCK_FILE, timeout=0):
                pass
    except Timeout:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode((folder / _NOTE_FILE).read_bytes(), type=Presence)
    return None
