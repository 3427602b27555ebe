"""Whether a name is obscene or a slur, by two published lists: see web/build/rudeWords.ts."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations

import msgspec
import regex

from shapeparty.sdk.spelling import folded

_ORDINARY = """bite chacón con concha cumming cummings dick gerber kike kummer lolita marica martillo mose
mufti noonan orina peter péter rosette santorum scunthorpe semen shota willie"""
"""Names that the lists would refuse. Model-chosen: see docs/reference/order.md."""

_ROOTS = (
    "bitch",
    "cunt",
    "faggot",
    "fotze",
    "fuck",
    "hitler",
    "mierda",
    "nigga",
    "nigger",
    "penis",
    "putain",
    "slut",
)
"""Rude wherever they stand in a word, though the lists have them too short or not at all."""
_EVEN_SPLIT = (*_ROOTS, "arsch", "fick", "merde", "puta", "pute", "shit")
_UNLISTED = ("bigdick", "joder", "polla", "puto")
_SHORTEST_INSIDE = 7
"""A shorter word turns up inside ordinary names."""
_SHORTEST_SPLIT = 6
"""A shorter word turns up across two, as in Ana L."""

_LOOK_ALIKES = str.maketrans("013457@$!аеорсухіοι", "oieastasiaeopcyxioi")
_MARKS = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}\p{Cf}]")
_WORD = regex.compile(r"[\p{L}\p{So}]+")
_NOT_A_NUMBER = regex.compile(r"\S*\p{L}\S*")
_CAPITAL_INSIDE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_STRETCHED = regex.compile(r"(.)\1\1+")


def is_rude(name: str) -> bool:
    whole, inside = _lists()
    ordinary = {_plain(word) for word in _WORD.findall(folded(name)) if word in _ORDINARY.split()}
    return any(
        candidate not in ordinary and (candidate in whole or any(word in candidate for word in inside))
        for reading in _readings(name)
        for candidate in _candidates(_WORD.findall(reading), whole)
    )


def _plain(text: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFKD", text)).casefold()


def _readings(name: str) -> set[str]:
    """As typed, and with the usual disguises taken off: BigWord, w0rd and wooord."""
    readings = {_plain(name), _plain(_CAPITAL_INSIDE.sub(" ", name))}
    readings |= {_NOT_A_NUMBER.sub(lambda run: run[0].translate(_LOOK_ALIKES), each) for each in readings}
    return readings | {_STRETCHED.sub(kept, each) for each in readings for kept in (r"\1", r"\1\1")}


def _candidates(words: list[str], whole: frozenset[str]) -> Iterator[str]:
    """Each word, and neighbours that together are on a list: a phrase, or a word s p e l l e d out."""
    yield from words
    for first, end in combinations(range(len(words) + 1), 2):
        joined = "".join(words[first:end])
        is_plain = len(joined) >= _SHORTEST_SPLIT or len(joined) == end - first or joined in _EVEN_SPLIT
        if joined in whole and is_plain:
            yield joined


@cache
def _lists() -> tuple[frozenset[str], frozenset[str]]:
    """The words that count when they stand alone, and those that count anywhere."""
    listed = files("shapeparty.rooms").joinpath("built", "rude_words.json").read_bytes()
    common, rarer = (
        {"".join(_WORD.findall(_plain(word).translate(_LOOK_ALIKES))) for word in words}
        for words in msgspec.json.decode(listed, type=dict[str, list[str]]).values()
    )
    whole = {word for word in (*common, *rarer, *_ROOTS, *_UNLISTED) if len(word) > 2 or not word.isascii()}
    return frozenset(whole), frozenset((*_ROOTS, *(word for word in common if len(word) >= _SHORTEST_INSIDE)))
