"""Counts for the metrics. They are plain numbers, which add almost nothing to the cost of a move."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Counters:
    actions: int = 0
    store_failures: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
