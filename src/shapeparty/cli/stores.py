"""Opens the store that the flags name."""

from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from shapeparty.cli.errors import Problem
from shapeparty.server import tokens

if TYPE_CHECKING:
    from shapeparty.store.postgres import PostgresStore


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("shapeparty", appauthor=False)


async def open_database(url: str) -> "PostgresStore":
    if not url.startswith(("postgresql://", "postgres://")):
        raise Problem("--database takes a URL that starts with postgresql://. For SQLite, use --data.")
    try:
        from shapeparty.store.postgres import PostgresStore
    except ModuleNotFoundError:
        raise Problem('--database needs the postgres extra: pip install ".[postgres]"') from None
    return await PostgresStore.connect(url, tokens.new_token())
