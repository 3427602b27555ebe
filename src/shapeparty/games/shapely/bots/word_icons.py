"""Which icons the guesser thinks of for a word: the tables in icons/, and else icons of that name."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from shapeparty.games.shapely.bots.nouns import closest, plain
from shapeparty.games.shapely.bots.silhouettes import GUESSERS_FAMILIES, icons_by_name


@dataclass(frozen=True)
class Page:
    icons: tuple[str, ...]
    kind: str | None
    """The table's heading. Things of a kind look alike, as one four-legged animal does another."""


def page_for(word: str) -> Page | None:
    named = icons_by_name(GUESSERS_FAMILIES)
    pages = [
        curated().get(noun) or Page(tuple(named[noun]), None) for noun in closest(word, curated(), named)
    ]
    return Page(tuple(icon for page in pages for icon in page.icons), pages[-1].kind) if pages else None


@cache
def curated() -> dict[str, Page]:
    pages: dict[str, Page] = {}
    kind = None
    for line in table_lines():
        if line.startswith("["):
            kind = line.strip("[]")
            continue
        heads, _, names = line.partition(":")
        words = [plain(word) for word in heads.split(",")]
        pages |= dict.fromkeys(words, Page(_icons(words, names.split()), kind))
    return pages


def table_lines() -> list[str]:
    tables = sorted(files(__package__).joinpath("icons").iterdir(), key=lambda table: table.name)
    lines = (line for table in tables for line in table.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def icons_called(name: str) -> list[str]:
    """For "dog-side", that icon of every family; for "mdi:dog-side", of one."""
    family, _, bare = name.rpartition(":")
    icons = icons_by_name(GUESSERS_FAMILIES).get(plain(bare), [])
    return [icon for icon in icons if not family or icon == name]


def _icons(words: list[str], names: list[str]) -> tuple[str, ...]:
    misleading = tuple(f"{name[1:]}:" for name in names if name.startswith("-"))
    own = [icon for word in words for icon in icons_called(word) if not icon.startswith(misleading)]
    chosen = [icon for name in names if not name.startswith("-") for icon in icons_called(name)]
    return tuple(dict.fromkeys(own + chosen))
