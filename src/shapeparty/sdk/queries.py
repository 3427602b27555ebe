"""A query of `shapeparty guess`: something from outside a game, shown to that game's bots."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

Name = str | int

MOST_POINTS = 500_000
MOST_LINES = 100_000
"""Polygons, or strokes."""


class BadQuery(Exception):
    pass


class Answer(Struct, omit_defaults=True):
    ranking: list[Name]
    unknown: list[str] = []
    """The words that the bots do not know, and have ranked as best they could."""


class Query(Struct):
    """One line of the file."""

    def answer(self) -> Answer:
        raise NotImplementedError


class QueryKind(NamedTuple):
    subject: str
    """The field that holds what is shown. It tells this kind of line from the others."""
    candidates: str
    """The field that holds what is to be ranked."""
    model: Callable[[], type[Query]]
    """A function, so that the bots' libraries load only when there is a query."""


def check_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise BadQuery(f"A line may have {most:,} {what}, and this one has {count:,}.")


def ranked(names: Sequence[Name], scores: Sequence[float]) -> list[Name]:
    return [names[at] for at in sorted(range(len(names)), key=lambda at: -scores[at])]
