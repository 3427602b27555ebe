"""How the reader says no."""

from shapeparty.languages.errors import WordedError


class WordFileError(WordedError):
    """A word file cannot be read, and the message says why."""


def bad_choice(topic: str, value: str) -> WordFileError:
    return WordFileError("bad_choice", "This file has no {topic} “{way}”.", topic=topic, way=value[:40])
