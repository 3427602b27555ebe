"""What a written word may mean: its singular, its synonyms, and what it is a kind of."""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cache
from importlib.resources import files

import msgspec

_LONGEST_PHRASE = 8
_ARTICLES = {"a", "an", "the"}
_AFTER_THE_HEAD = {"at", "from", "in", "of", "on", "that", "under", "who", "with", "without"}
_PLURALS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us")),
    *(("children", "child"), ("feet", "foot"), ("geese", "goose"), ("mice", "mouse"), ("oxen", "ox")),
    ("teeth", "tooth"),
)


def plain(text: str) -> str:
    """Lower case, without accents or punctuation, and with single spaces."""
    folded = text.casefold()
    # Letter by letter: normalising a whole text sorts its stacked accents, in quadratic time.
    letters = folded.translate({ord(letter): _unaccented(letter) for letter in set(folded)})
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", letters)))


def _unaccented(letter: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(c))


def closest(text: str, familiar: Container[str], named: Container[str] = ()) -> list[str]:
    """The nouns that best stand for the text, the closest first; none if it means nothing that is known.

    A `familiar` noun may stand for its synonyms and its kinds ("bird" for "wren"). A `named` one stands only
    for itself, and is followed by the familiar noun that it is a kind of.
    """
    for reading in _readings(text):
        forms = list(_singulars(reading))
        if same := [form for form in forms if form in familiar]:
            return same[:1]
        itself = [form for form in forms if form in named]
        kin = [noun for form in forms for noun in _ever_broader(form) if noun in familiar]
        if itself or kin:
            return itself[:1] + kin[:1]
    return []


def _readings(text: str) -> Iterator[str]:
    """The whole phrase, then its head: in "a big dog on a hill", "big dog", then "dog"."""
    words = [word for word in plain(text).split() if word not in _ARTICLES][:_LONGEST_PHRASE]
    yield " ".join(words)
    yield "".join(words)
    end = next((at for at, word in enumerate(words) if at and word in _AFTER_THE_HEAD), len(words))
    head = words[:end]
    if len(head) > 1 and head[-1].endswith("ing"):
        yield from (" ".join(head), head[-2])  # "dog sitting" is a dog.
    yield from (" ".join(head[start:]) for start in range(len(head)))
    yield from reversed(head[:-1])
    yield from words[end + 1 :]


def _singulars(noun: str) -> Iterator[str]:
    yield noun
    for plural, singular in _PLURALS:
        if noun.endswith(plural) and not noun.endswith("ss"):
            yield noun.removesuffix(plural) + singular


def _ever_broader(noun: str) -> Iterator[str]:
    meanings, positions = _tree()
    position = positions.get(noun, -1)
    while position >= 0:
        synonyms, position = meanings[position]
        yield from synonyms


@cache
def _tree() -> tuple[list[tuple[tuple[str, ...], int]], dict[str, int]]:
    text = files(__package__).joinpath("built", "nouns.json").read_bytes()
    meanings = msgspec.json.decode(text, type=list[tuple[tuple[str, ...], int]])
    return meanings, {noun: at for at, (synonyms, _) in enumerate(meanings) for noun in synonyms}
