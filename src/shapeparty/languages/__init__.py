"""Translation with gettext. English is the source, and the key of every entry.

The build merges the core's PO catalogues and each game's into one compiled file a language.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

Language = str
ENGLISH: Language = "en"
CARD = "card"
"""The gettext context of a deck's words, which keeps the card “watch” apart from a button."""

COMPILED = Path(__file__).parent / "built"


@cache
def languages() -> tuple[Language, ...]:
    return (ENGLISH, *sorted(file.stem for file in COMPILED.glob("*.mo")))


@cache
def catalogue(language: Language) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (COMPILED / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def closest_language(tag: str) -> Language:
    """The language to use for a browser's tag, such as `de-AT`."""
    language = tag.partition("-")[0].lower()
    return language if language in languages() else ENGLISH


def translate(language: Language, english: str, /, **details: object) -> str:
    return catalogue(language).gettext(english).format(**details)


def translate_count(language: Language, count: int, one: str, other: str, /, **details: object) -> str:
    """Picks the language's plural form, and fills in `{count}`."""
    # Plural rules know no negative numbers, and a score can be one.
    return catalogue(language).ngettext(one, other, abs(count)).format(count=count, **details)


def translate_card(language: Language, english: str) -> str:
    return catalogue(language).pgettext(CARD, english)
