"""`shapeparty guess` for a body: which of these figures does it show?"""

from msgspec import Struct

from shapeparty.games.figurata.bots.recognition import likeness
from shapeparty.sdk.points import Point
from shapeparty.sdk.pose import JOINTS
from shapeparty.sdk.queries import MOST_LINES, MOST_POINTS, Answer, Name, Query, check_limit, ranked

_MOST_FIGURES = 20_000


class Figure(Struct):
    id: Name
    strokes: list[list[Point]]


class BodyQuery(Query):
    joints: dict[str, Point | None]
    figures: list[Figure]

    def __post_init__(self) -> None:
        strokes = [stroke for figure in self.figures for stroke in figure.strokes]
        check_limit(len(self.figures), _MOST_FIGURES, "figures")
        check_limit(len(strokes), MOST_LINES, "strokes")
        check_limit(sum(map(len, strokes)), MOST_POINTS, "points in its strokes")

    def answer(self) -> Answer:
        seen = {name: joint for name in JOINTS if (joint := self.joints.get(name))}
        scores = likeness(seen, [figure.strokes for figure in self.figures])
        return Answer(ranked([figure.id for figure in self.figures], scores))
