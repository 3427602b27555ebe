"""`shapeparty guess` for a shape: which of these words does it show?"""

from typing import Annotated

from msgspec import Meta

from shapeparty.games.shapely.bots.recognition import knows, likeness
from shapeparty.sdk.points import Point
from shapeparty.sdk.queries import MOST_LINES, MOST_POINTS, Answer, Query, check_limit, ranked

_MOST_WORDS = 100_000
_MOST_CHARACTERS = 1_000_000


class ShapeQuery(Query):
    polygons: list[Annotated[list[Point], Meta(min_length=3)]]
    words: list[str]

    def __post_init__(self) -> None:
        check_limit(len(self.polygons), MOST_LINES, "polygons")
        check_limit(sum(map(len, self.polygons)), MOST_POINTS, "corners")
        check_limit(len(self.words), _MOST_WORDS, "words")
        check_limit(sum(map(len, self.words)), _MOST_CHARACTERS, "characters in its words")

    def answer(self) -> Answer:
        unknown = [word for word in self.words if not knows(word)]
        return Answer(ranked(self.words, likeness(self.polygons, self.words)), unknown)
