"""Errors that people read in their own language."""

from functools import partial

from shapeparty.languages import ENGLISH, Language, translate


class WordedError(Exception):
    """Programs read the code, people the message."""

    def __init__(self, code: str, message: str, /, **details: object) -> None:
        self.code = code
        self._message = message
        self._details = details
        super().__init__(self.worded(ENGLISH))

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a child process."""
        return partial(type(self), **self._details), (self.code, self._message)

    def worded(self, language: Language) -> str:
        return translate(language, self._message, **self._details)
