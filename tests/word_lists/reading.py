"""Shorthands for reading a list."""

import pytest

from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.reader import read_words


def reading(content, filename="", language="", preview=False, **choices):
    data = content.encode() if isinstance(content, str) else content
    return read_words(data, filename, choices, language, preview)


def read(content, filename="", **rest):
    return reading(content, filename, **rest).entries


def doubts(content, filename="", **rest):
    return [question.topic for question in reading(content, filename, **rest).questions]


def refusal(content, filename="", **rest):
    with pytest.raises(WordFileError) as refused:
        read(content, filename, **rest)
    return refused.value
