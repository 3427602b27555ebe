"""How every layer says no."""

from shapeparty.languages.errors import WordedError


class Refused(WordedError):
    """Something was not done, and nothing has changed."""
