"""A word card, from a game's deck or from a host's own list."""

from shapeparty.languages import Language, translate_card
from shapeparty.value import Value


class Word(Value, frozen=True, array_like=True):
    """One card. A card of the deck is known by its English text."""

    text: str
    own: bool = False
    """From a host's own list, and so never translated: it may be this week's vocabulary."""

    def spelled(self, language: Language) -> str:
        return self.text if self.own else translate_card(language, self.text)
