"""Figurata's line figures, as SVG paths in a 100 × 100 box, and the packs that they come in."""

import json
from functools import cache, partial
from importlib.resources import files
from math import ceil
from typing import Literal, get_args

from shapeparty.languages import Language
from shapeparty.sdk.decks import Deck, DeckPack
from shapeparty.sdk.points import Point

FigureId = str
Stroke = tuple[Point, ...]
Pack = Literal["all", "easy", "seated"]
"""O1. `all` is the 140 figures of the cards, without those that were drawn for another pack."""

_BOX = 100
_CURVE_STEP = 4
"""The length, in the box's units, of the straight bits that stand for a curve."""


def _read(name: str) -> bytes:
    return files(__package__).joinpath(name).read_bytes()


@cache
def _paths() -> dict[FigureId, str]:
    paths: dict[FigureId, str] = json.loads(_read("figures.json")) | json.loads(_read("pack_figures.json"))
    return paths


@cache
def figure_ids(pack: Pack = "all") -> tuple[FigureId, ...]:
    """The pack's figures. In `all`, each family's members are next to each other."""
    return tuple(
        json.loads(_read("figures.json")) if pack == "all" else json.loads(_read("packs.json"))[pack]
    )


@cache
def cards() -> tuple[tuple[FigureId, FigureId], ...]:
    """The two-sided cards (F1). No card has one family on both sides, so near neighbours can meet."""
    ids = figure_ids()
    half = len(ids) // 2
    return tuple(zip(ids[:half], ids[half:], strict=True))


def figure_path(figure: FigureId) -> str:
    """SVG path data in the 100 × 100 box."""
    return _paths()[figure]


@cache
def strokes(figure: FigureId) -> tuple[Stroke, ...]:
    """The figure's centre lines in the unit square."""
    return flatten(figure_path(figure))


def _export(pack: Pack, _: Language) -> list[object]:
    return [{"id": figure, "strokes": strokes(figure)} for figure in figure_ids(pack)]


FIGURES_DECK = Deck(
    "figures",
    "Figurata's figures: centre lines in the unit square.",
    partial(_export, "all"),
    packs=tuple(DeckPack(pack, partial(_export, pack)) for pack in get_args(Pack)),
)


def flatten(path: str) -> tuple[Stroke, ...]:
    """SVG path data in the 100 × 100 box, as polylines in the unit square."""
    # Imported here because a game needs only the ids, and the server should start fast.
    from svg.path import Close, Line, Move, parse_path

    lines: list[list[complex]] = []
    for segment in parse_path(path):
        if isinstance(segment, Move):
            lines.append([segment.end])
        elif segment.start == segment.end:
            continue
        elif isinstance(segment, Line | Close):
            lines[-1].append(segment.end)
        else:
            rough_length = sum(abs(segment.point((i + 1) / 8) - segment.point(i / 8)) for i in range(8))
            steps = max(4, ceil(rough_length / _CURVE_STEP))
            lines[-1].extend(segment.point((i + 1) / steps) for i in range(steps))
    return tuple(tuple((round(p.real / _BOX, 4), round(p.imag / _BOX, 4)) for p in line) for line in lines)
