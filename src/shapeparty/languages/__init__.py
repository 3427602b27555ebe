"""Translations, one JSON file a language. English is the source, and the key of every entry."""

from functools import cache
from importlib.resources import files

import msgspec

Language = str
ENGLISH: Language = "en"


class Translation(msgspec.Struct, frozen=True):
    name: str
    words: dict[str, str] = {}
    text: dict[str, str] = {}


@cache
def languages() -> tuple[Language, ...]:
    names = (file.name for file in files(__name__).iterdir())
    return (ENGLISH, *sorted(name.removesuffix(".json") for name in names if name.endswith(".json")))


@cache
def translation(language: Language) -> Translation:
    if language == ENGLISH:
        return Translation(name="English")
    return msgspec.json.decode(files(__name__).joinpath(f"{language}.json").read_bytes(), type=Translation)


def closest_language(tag: str) -> Language:
    """The language to use for a browser's tag, such as `de-AT`."""
    language = tag.partition("-")[0].lower()
    return language if language in languages() else ENGLISH


def translate(language: Language, english: str, /, **details: object) -> str:
    return (translation(language).text.get(english) or english).format(**details)
