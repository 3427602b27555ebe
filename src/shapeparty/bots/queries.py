"""Shapes and bodies from outside a game, put to the same sight that bots play with."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from shapeparty.games.figurata.bots import recognition as figurata
from shapeparty.games.shapely.bots import recognition as shapely
from shapeparty.sdk.points import Point
from shapeparty.sdk.pose import JOINTS

Name = str | int

_MOST_POINTS = 500_000
_MOST_LINES = 100_000
"""Polygons, or strokes."""
_MOST_WORDS = 100_000
_MOST_CHARACTERS = 1_000_000
_MOST_FIGURES = 20_000


class BadRiddle(Exception):
    pass


class Answer(Struct, omit_defaults=True):
    ranking: list[Name]
    unknown: list[str] = []
    """The words that the bots do not know, and have ranked as best they could."""


class ShapeRiddle(Struct):
    polygons: list[Annotated[list[Point], Meta(min_length=3)]]
    words: list[str]

    def __post_init__(self) -> None:
        _limit(len(self.polygons), _MOST_LINES, "polygons")
        _limit(sum(map(len, self.polygons)), _MOST_POINTS, "corners")
        _limit(len(self.words), _MOST_WORDS, "words")
        _limit(sum(map(len, self.words)), _MOST_CHARACTERS, "characters in its words")

    def answer(self) -> Answer:
        unknown = [word for word in self.words if not shapely.knows(word)]
        return Answer(_ranked(self.words, shapely.likeness(self.polygons, self.words)), unknown)


class Figure(Struct):
    id: Name
    strokes: list[list[Point]]


class BodyRiddle(Struct):
    joints: dict[str, Point | None]
    figures: list[Figure]

    def __post_init__(self) -> None:
        strokes = [stroke for figure in self.figures for stroke in figure.strokes]
        _limit(len(self.figures), _MOST_FIGURES, "figures")
        _limit(len(strokes), _MOST_LINES, "strokes")
        _limit(sum(map(len, strokes)), _MOST_POINTS, "points in its strokes")

    def answer(self) -> Answer:
        seen = {name: joint for name in JOINTS if (joint := self.joints.get(name))}
        scores = figurata.likeness(seen, [figure.strokes for figure in self.figures])
        return Answer(_ranked([figure.id for figure in self.figures], scores))


def read_riddle(line: bytes) -> ShapeRiddle | BodyRiddle:
    try:
        fields = msgspec.json.decode(line, type=dict[str, object])
        if ("polygons" in fields) == ("joints" in fields):
            raise BadRiddle("A line needs either “polygons” and “words”, or “joints” and “figures”.")
        if "polygons" in fields:
            return msgspec.convert(fields, ShapeRiddle)
        return msgspec.convert(fields, BodyRiddle)
    except msgspec.MsgspecError as error:
        raise BadRiddle(f"{error}.") from None
    except UnicodeError:
        raise BadRiddle("This is not UTF-8 text.") from None
    except RecursionError:
        raise BadRiddle("The JSON is nested too deeply.") from None


def _limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise BadRiddle(f"A line may have {most:,} {what}, and this one has {count:,}.")


def _ranked(names: Sequence[Name], scores: Sequence[float]) -> list[Name]:
    return [names[at] for at in sorted(range(len(names)), key=lambda at: -scores[at])]
