"""Errors that people read in their own language."""

from shapeparty.languages import ENGLISH, Language, translate


class WordedError(Exception):
    """Programs read the code, people the message."""

    def __init__(self, code: str, message: str, /, **details: object) -> None:
        self.code = code
        self._message = message
        self._details = details
        super().__init__(self.worded(ENGLISH))

    def worded(self, language: Language) -> str:
        return translate(language, self._message, **self._details)
