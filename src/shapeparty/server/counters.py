"""Counts for the metrics. Plain numbers cost a move next to nothing, whether or not anybody reads them."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    actions: int = 0
    store_failures: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
