"""How well a judge who is not told the word reads the shapes that Shapely's bots build.

    .venv/bin/python bench/shapely_building.py sheets FOLDER    writes sheet-N.png, and key.json
    .venv/bin/python bench/shapely_building.py score FOLDER     compares picks.txt with the key
    .venv/bin/python bench/shapely_building.py reveal FOLDER    writes the sheets again with their answers

The judge looks only at the sheets, and writes picks.txt: a line such as "12 frying pan" for each shape.
"""

import argparse
import json
import math
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypedDict

from PIL import Image, ImageDraw, ImageFont

from shapeparty.games.shapely.bots.builder import build
from shapeparty.games.shapely.bots.recognition import likeness
from shapeparty.games.shapely.canvas import Placement, placed_outline
from shapeparty.games.shapely.deck import deck_words
from shapeparty.sdk.pieces import piece_ids
from shapeparty.sdk.points import Point

CHOICES = 8
COLUMNS, ROWS = 4, 6
CANVAS, LIST = 180, 125
Builder = Callable[[str, Sequence[str], Random], Sequence[Placement]]


class Puzzle(TypedDict):
    word: str
    choices: list[str]
    polygons: list[Sequence[Point]]


def deal(builder: Builder, words: list[str], count: int, pieces: int, rng: Random) -> list[Puzzle]:
    """Each shape has its own random hand and no choice of word, as in a game's first round."""
    puzzles: list[Puzzle] = []
    seconds = []
    for word in rng.sample(words, count):
        start = time.process_time()
        shape = builder(word, rng.sample(piece_ids(), pieces), rng)
        seconds.append(time.process_time() - start)
        others = rng.sample([other for other in words if other != word], CHOICES - 1)
        polygons = [placed_outline(placement) for placement in shape]
        puzzles.append({"word": word, "choices": sorted([word, *others]), "polygons": polygons})
    print(f"seconds a shape: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")
    return puzzles


def write_sheets(puzzles: list[Puzzle], folder: Path, *, answers: bool) -> None:
    font = ImageFont.load_default(15)
    for number, first in enumerate(range(0, len(puzzles), COLUMNS * ROWS), 1):
        sheet = Image.new("RGB", (COLUMNS * (CANVAS + LIST), ROWS * CANVAS), "white")
        pen = ImageDraw.Draw(sheet)
        for at, puzzle in enumerate(puzzles[first : first + COLUMNS * ROWS]):
            left, top = at % COLUMNS * (CANVAS + LIST), at // COLUMNS * CANVAS
            pen.rectangle((left, top, left + CANVAS + LIST, top + CANVAS), outline="gray")
            pen.text((left + 4, top + 2), str(first + at + 1), "red", font)
            for polygon in puzzle["polygons"]:
                pen.polygon([(left + x * CANVAS, top + y * CANVAS) for x, y in polygon], "#246")
            words = [puzzle["word"]] if answers else puzzle["choices"]
            pen.multiline_text((left + CANVAS, top + 12), "\n".join(words), "black", font)
        sheet.save(folder / f"{'answers' if answers else 'sheet'}-{number}.png")


def read_picks(path: Path, puzzles: list[Puzzle]) -> list[str]:
    lines = [line.strip().partition(" ") for line in path.read_text(encoding="utf-8").splitlines()]
    picks = {number: word.strip().lower() for number, _, word in lines}
    for number, puzzle in enumerate(puzzles, 1):
        if picks.get(str(number)) not in puzzle["choices"]:
            raise SystemExit(f"{path} needs a line with {number} and one of: {', '.join(puzzle['choices'])}")
    return [picks[str(number)] for number in range(1, len(puzzles) + 1)]


def bots_pick(puzzle: Puzzle) -> str:
    return max(zip(likeness(puzzle["polygons"], puzzle["choices"]), puzzle["choices"], strict=True))[1]


def report(judge: str, picks: list[str], puzzles: list[Puzzle]) -> None:
    right = sum(pick == puzzle["word"] for pick, puzzle in zip(picks, puzzles, strict=True))
    share = right / len(puzzles)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(puzzles))
    print(f"{judge}: {right} of {len(puzzles)}, {share:.0%} ± {margin:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["sheets", "score", "reveal"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=96)
    parser.add_argument("--pieces", type=int, default=4)
    parser.add_argument("--care", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    key = options.folder / "key.json"

    if options.task == "sheets":

        def builder(word: str, hand: Sequence[str], rng: Random) -> Sequence[Placement]:
            return build(word, hand, rng, options.care)

        words = [word.text for word in deck_words()]
        puzzles = deal(builder, words, options.count, options.pieces, Random(options.seed))
        options.folder.mkdir(parents=True, exist_ok=True)
        key.write_text(json.dumps(puzzles), encoding="utf-8")
        write_sheets(puzzles, options.folder, answers=False)
        report("the bots' guesser", [bots_pick(puzzle) for puzzle in puzzles], puzzles)
        return
    puzzles = json.loads(key.read_text(encoding="utf-8"))
    if options.task == "reveal":
        write_sheets(puzzles, options.folder, answers=True)
    else:
        report("the judge", read_picks(options.folder / "picks.txt", puzzles), puzzles)


if __name__ == "__main__":
    main()
