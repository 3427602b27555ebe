"""How the reader says no."""

from shapeparty.languages.errors import WordedError


class WordFileError(WordedError):
    """A word file cannot be read, and the message says why."""
