"""How often a bot finds a body's figure among 25. See docs/contributing/figurata-bots.md."""

import argparse
import json
import random
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.recognition import joints_of, likeness
from shapeparty.games.figurata.bots.stroke_samples import Strokes
from shapeparty.games.figurata.deck import figure_ids, flatten, strokes
from shapeparty.sdk.points import Point
from shapeparty.sdk.pose import Limb

GRID = 25
DRAWINGS = json.loads(Path(__file__).with_suffix(".json").read_text())
SURE_LEADS = (0, 1, 3)


@dataclass(frozen=True)
class Trial:
    """The first figure is the right one."""

    groups: tuple[str, ...]
    joints: dict[str, Point]
    figures: list[Strokes]
    faded: tuple[Limb, ...] = ()


def shape_of(label: str) -> str:
    """Labels that are each other's mirror image share a figure."""
    return re.sub(r"^(Yoga|Traffic|YMCA|Stand)_|Left|Right|2?_(left|right)$", "", label)


def real_trials(skeletons: Path, part: str, unseen: tuple[str, ...]) -> Iterator[Trial]:
    """Each skeleton against every shape in one style, and deck figures that would not be right too."""
    rng = random.Random(0)
    rows = [json.loads(line) for line in skeletons.read_text().splitlines()]
    for style, paths in DRAWINGS[part].items():
        drawn = {shape: flatten(path) for shape, path in paths.items()}
        for row in rows[part == "held_out" :: 2]:
            shape = shape_of(row["label"])
            if shape in drawn:
                figures = [drawn[shape], *(drawn[other] for other in drawn if other != shape)]
                deck = [figure for figure in figure_ids() if figure not in DRAWINGS["also_right"][shape]]
                figures += map(strokes, rng.sample(deck, GRID - len(figures)))
                joints = {name: at for name, at in row["joints"].items() if not name.endswith(unseen)}
                yield Trial((f"style {style}", f"shape {shape}"), joints, list(figures))


def puppet_trials() -> Iterator[Trial]:
    """A bot's own pose for each figure of the deck, on five random tables."""
    rng = random.Random(0)
    seconds = []
    for figure in figure_ids():
        started = time.process_time()
        pose = fit(strokes(figure)).pose()
        seconds.append(time.process_time() - started)
        for _ in range(5):
            others = rng.sample([other for other in figure_ids() if other != figure], GRID - 1)
            yield Trial((), joints_of(pose), [strokes(each) for each in (figure, *others)], pose.faded)
    print(f"a pose takes {statistics.median(seconds):.2f} s of CPU (median), {max(seconds):.2f} s at most")


def report(trials: list[Trial], care: float) -> None:
    results = defaultdict(list)
    seconds = []
    for seed, trial in enumerate(trials):
        started = time.process_time()
        scores = likeness(trial.joints, trial.figures, care, faded=trial.faded, seed=seed)
        seconds.append(time.process_time() - started)
        second, best = sorted(scores)[-2:]
        lead = max(lead for lead in SURE_LEADS if best - second >= lead)
        for group in ("all", f"lead from {lead}", *trial.groups):
            results[group].append(scores[0] > max(scores[1:]))
    print(f"care {care}: a guess takes {1000 * statistics.median(seconds):.1f} ms of CPU (median)")
    for group, right in sorted(results.items()):
        print(f"  {group:22}{statistics.mean(right):7.1%} of {len(right)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skeletons", type=Path, nargs="?", help="JSON lines; without it, the bots' own poses")
    parser.add_argument("--part", choices=["tuning", "held_out"], default="tuning")
    parser.add_argument("--care", type=float, nargs="+", default=[1.0])
    parser.add_argument("--unseen", nargs="+", default=[], help="joints to leave out, such as: knee ankle")
    arguments = parser.parse_args()
    trials = list(
        real_trials(arguments.skeletons, arguments.part, tuple(arguments.unseen))
        if arguments.skeletons
        else puppet_trials()
    )
    for care in arguments.care:
        report(trials, care)


if __name__ == "__main__":
    main()
