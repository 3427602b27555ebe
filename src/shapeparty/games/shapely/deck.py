"""Shapely's word cards."""

from functools import cache
from importlib.resources import files

from shapeparty.sdk.words import Word


@cache
def deck_words() -> tuple[Word, ...]:
    lines = files(__package__).joinpath("words.txt").read_text(encoding="utf-8").splitlines()
    return tuple(map(Word, lines))
