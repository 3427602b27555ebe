"""How often Shapely's guesser picks the right one of eight words, for shapes that it has never seen.

Run it with `.venv/bin/python bench/shapely_sight.py`.
"""

import statistics
import time
from math import comb
from pathlib import Path

import numpy as np
import shapely

from shapeparty.games.shapely.bots.recognition import likeness
from shapeparty.games.shapely.bots.silhouettes import BUILDERS_FAMILIES, icon_bitmap, icons_by_name, traced
from shapeparty.games.shapely.bots.word_icons import curated
from shapeparty.sdk.points import Point

CHOICES = 8
CORNERS = 20
Named = tuple[str, list[list[Point]]]


def arrangements() -> list[Named]:
    lines = Path(__file__).with_name("shapely_arrangements.txt").read_text(encoding="utf-8").splitlines()
    figures = (line.split(":") for line in lines if not line.startswith("#"))
    return [(word, [corners(polygon) for polygon in figure.split("|")]) for word, figure in figures]


def corners(polygon: str) -> list[Point]:
    return [(float(x), -float(y)) for x, y in (corner.split(",") for corner in polygon.split())]


def warped(shapes: list[Named]) -> list[Named]:
    """Sheared, tilted and bent at random, since what people make is seldom so tidy."""
    rng = np.random.default_rng(0)

    def warp(polygons: list[list[Point]]) -> list[list[Point]]:
        size = np.ptp(np.concatenate(polygons), axis=0).max()
        shear = np.eye(2) + rng.normal(0, 0.2, (2, 2))
        ripples, phases = rng.normal(0, 5 / size, (2, 4)), rng.uniform(0, 2 * np.pi, 4)
        heights = rng.normal(0, 0.06 * size, (4, 2))
        return [(each @ shear + np.sin(each @ ripples + phases) @ heights).tolist() for each in polygons]

    return [(word, warp(polygons)) for word, polygons in shapes * 3]


def coarsened(family: str) -> list[Named]:
    """Every icon of the family that is named as a word of the tables, whatever it shows."""
    named = icons_by_name((family,))
    return [(word, few_polygons(named[word][0])) for word in curated() if word in named]


def few_polygons(icon: str) -> list[list[Point]]:
    parts = sorted(shapely.get_parts(traced(icon_bitmap(icon))), key=lambda part: -part.area)[:3]
    shape = shapely.MultiPolygon([shapely.Polygon(part.exterior) for part in parts])
    coarser = (shape.simplify(tolerance) for tolerance in np.arange(1, 30, 0.25))
    coarse = next(each for each in coarser if shapely.count_coordinates(each) <= CORNERS + len(parts))
    return [list(part.exterior.coords) for part in shapely.get_parts(coarse)]


def accuracy(shapes: list[Named], care: float) -> float:
    """Averaged over every way to draw the other seven words from those of the same set."""
    words = sorted({word for word, _ in shapes})
    chances = []
    for word, polygons in shapes:
        scores = likeness(polygons, words, care)
        beaten = sum(score < scores[words.index(word)] for score in scores)
        chances.append(comb(beaten, CHOICES - 1) / comb(len(words) - 1, CHOICES - 1))
    return statistics.mean(chances)


def milliseconds_a_guess(shapes: list[Named]) -> list[float]:
    words = sorted({word for word, _ in shapes})
    times = []
    for at, (_, polygons) in enumerate(shapes):
        start = time.process_time()
        likeness(polygons, [words[(at * CHOICES + slot) % len(words)] for slot in range(CHOICES)])
        times.append(1000 * (time.process_time() - start))
    return times


def main() -> None:
    sets = {"arrangements": arrangements(), "warped": warped(arrangements())}
    sets |= {family: coarsened(family) for family in BUILDERS_FAMILIES}
    first, *later = milliseconds_a_guess(sets["arrangements"])
    print(f"first guess {first:.0f} ms; then median {statistics.median(later):.1f}, most {max(later):.1f}")
    for name, shapes in sets.items():
        results = ", ".join(f"{accuracy(shapes, care):.0%} at care {care}" for care in (1, 0.6, 0.3, 0))
        print(f"{name}: {len(shapes)} shapes, {results}")


if __name__ == "__main__":
    main()
