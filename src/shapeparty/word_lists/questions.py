"""Where a file could be meant in several ways, the likeliest is taken, and the host can choose another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Literal

from shapeparty.value import Value

Topic = Literal["encoding", "sheet", "separator", "header", "column", "hints"]
Choices = Mapping[Topic, str]
Guess = tuple[str, Sequence[str], bool]
"""The likeliest way, the ways to offer, and whether the likeliest is beyond doubt."""


class Question(Value, frozen=True):
    topic: Topic
    taken: str
    sure: bool
    ways: tuple[tuple[str, tuple[str, ...]], ...]
    """Each with sample words, from where the ways part."""


class Decisions:
    def __init__(self, choices: Choices) -> None:
        self.choices = {topic: way for topic, way in choices.items() if way}
        self._made: list[tuple[Topic, Guess, Callable[[str], list[str]]]] = []

    def take(self, topic: Topic, guess: Guess, outcome: Callable[[str], list[str]]) -> str:
        """`outcome` gives a way's words near the top of the file."""
        self._made.append((topic, guess, outcome))
        return self.choices.get(topic, guess[0])

    def questions(self, preview: bool) -> Iterator[Question]:
        """The doubts that no choice has settled or, for a preview, all that could be chosen otherwise."""
        for topic, (likeliest, ways, sure), outcome in self._made:
            if preview or not (sure or topic in self.choices):
                taken = self.choices.get(topic, likeliest)
                distinct: dict[tuple[str, ...], str] = {}
                for way in dict.fromkeys([*ways, taken]):
                    words = tuple(outcome(way))
                    if way == taken or (words and words not in distinct):
                        distinct[words] = way
                if len(distinct) > 1:
                    start = [len(set(words)) > 1 for words in zip_longest(*distinct)].index(True)
                    samples = tuple((way, words[start:][:3] or words[-3:]) for words, way in distinct.items())
                    yield Question(topic, taken, sure, samples)
