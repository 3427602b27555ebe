"""Files that only their owner may read."""

from pathlib import Path
from tempfile import NamedTemporaryFile


def write_privately(path: Path, content: bytes) -> None:
    """A temporary file is its owner's alone from the start, and takes the old one's place whole."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    unfinished = NamedTemporaryFile(dir=path.parent, delete=False)  # noqa: SIM115
    try:
        with unfinished:
            unfinished.write(content)
        Path(unfinished.name).replace(path)
    finally:
        Path(unfinished.name).unlink(missing_ok=True)
