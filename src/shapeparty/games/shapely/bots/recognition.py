"""How much a shape looks like a word, judged from its outline alone."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from shapeparty.games.shapely.bots.edge_histograms import Numbers, edge_histograms, unit
from shapeparty.games.shapely.bots.silhouettes import Bitmap, bitmap_of, icon_bitmap, straightened
from shapeparty.games.shapely.bots.word_icons import Page, curated, page_for
from shapeparty.sdk.points import Point

_FEWEST_TRAITS, _MOST_TRAITS = 3, 96
_SOFTNESS = 0.1
"""How far below a word's best icon its other icons still count."""
_SHARE_OF_KIND = 0.3
_BATCHES = 64


def knows(word: str) -> bool:
    return page_for(word) is not None


def likeness(polygons: Sequence[Sequence[Point]], words: Sequence[str], care: float = 1.0) -> list[float]:
    """A score from -1 to 1 for each word. The polygons have y down, and any scale and origin.

    With less `care`, down to 0, only the grosser traits of the shape are taken in. A word that is not known
    scores what a word does on average, so it wins when no known word fits. A lead of 0.15 is a clear one.
    """
    shape = bitmap_of(polygons)
    if not shape.any():
        return [0.0] * len(words)
    memory = _memory()
    noticed = round(_FEWEST_TRAITS * (_MOST_TRAITS / _FEWEST_TRAITS) ** (care * care))
    either_way = unit(memory.traits(np.stack([shape, shape[:, ::-1]]))[:, :noticed])

    def resemblance(pictures: Numbers) -> Numbers:
        best: Numbers = (unit(pictures[:, :noticed]) @ either_way.T).max(axis=1)
        return best

    familiar = resemblance(memory.pictures)

    @cache
    def score(page: Page | None) -> float:
        if page is None:
            return _soft_best(familiar)
        own = _soft_best(resemblance(np.concatenate([memory.pictures_of(icon) for icon in page.icons])))
        kind = _soft_best(familiar[memory.rows_of_kind[page.kind]] if page.kind else familiar)
        return own + _SHARE_OF_KIND * (kind - own)

    return [score(page_for(word)) for word in words]


class _Memory:
    """Every icon of the tables, described by the traits in which those icons differ most."""

    def __init__(self) -> None:
        pages = dict.fromkeys(curated().values())
        views = {icon: _views(icon) for icon in sorted({icon for page in pages for icon in page.icons})}
        bitmaps = np.stack([view for each in views.values() for view in each])
        edges = np.concatenate([edge_histograms(batch) for batch in np.array_split(bitmaps, _BATCHES)])
        self._average = edges.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(edges.T))
        # Half-whitened: the finer traits count for more than their variance alone would give them.
        self._axes = (axes[:, -_MOST_TRAITS:] / variances[-_MOST_TRAITS:] ** 0.25)[:, ::-1].astype(np.float32)
        self.pictures = (edges - self._average) @ self._axes

        self._rows: dict[str, list[int]] = {icon: [] for icon in views}
        for row, icon in enumerate(icon for icon, each in views.items() for _ in each):
            self._rows[icon].append(row)
        self.rows_of_kind: dict[str | None, list[int]] = {page.kind: [] for page in pages}
        for page in pages:
            self.rows_of_kind[page.kind] += [row for icon in page.icons for row in self._rows[icon]]

    def traits(self, bitmaps: Bitmap) -> Numbers:
        traits: Numbers = (edge_histograms(bitmaps) - self._average) @ self._axes
        return traits

    def pictures_of(self, icon: str) -> Numbers:
        return self.pictures[self._rows[icon]] if icon in self._rows else self.traits(np.stack(_views(icon)))


@cache
def _memory() -> _Memory:
    return _Memory()


def _views(icon: str) -> list[Bitmap]:
    """Icons show long things aslant to fill their square. People lay them flat or stand them up."""
    bitmap = icon_bitmap(icon)
    return [bitmap, *straightened(bitmap)]


def _soft_best(scores: Numbers) -> float:
    return float(_SOFTNESS * np.log(np.exp(scores / _SOFTNESS).mean()))
