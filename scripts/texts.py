"""Finds every text that people read in the source, and compares the languages' files with it."""

import argparse
import ast
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from shapeparty.games.shapely.deck import deck_words
from shapeparty.languages import ENGLISH, Translation, languages, translation

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "src/shapeparty/languages"

# Each of these takes its text as the second argument.
_PYTHON_CALLS = {"Refused", "WordFileError", "translate"}
# These pass on the text that their callers gave them, which is collected there.
_PYTHON_RELAY = "translate(language, self._message, **self._details)"
_CLIENT_RELAY = 't(form === "one" ? one : other,'

_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_COUNT = r"(?:[^,()]|\((?:[^()]|\([^()]*\))*\))+"
_CLIENT_CALL = re.compile(r"(?<![\w$])(?<!\w\.)(?<!function )(tn?)\(")
_CLIENT_ARGUMENTS = {
    "t": re.compile(rf"\s*{_STRING}\s*[,)]"),
    "tn": re.compile(rf"{_COUNT},\s*{_STRING},\s*{_STRING}\s*[,)]"),
}


class NotLiteral(Exception):
    def __init__(self, place: str) -> None:
        super().__init__(f"{place}: the text must be one literal string, or no translator will find it.")


@dataclass(frozen=True)
class Use:
    text: str
    place: str


def python_uses(source: str, path: str) -> Iterator[Use]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _PYTHON_CALLS:
            place = f"{path}:{node.lineno}"
            match node.args:
                case [_, ast.Constant(str(text))]:
                    yield Use(text, place)
                case _ if ast.unparse(node) != _PYTHON_RELAY:
                    raise NotLiteral(place)


def client_uses(source: str, path: str) -> Iterator[Use]:
    for call in _CLIENT_CALL.finditer(source):
        if source.startswith(_CLIENT_RELAY, call.start()):
            continue
        line = source.count("\n", 0, call.start()) + 1
        place = f"{path}:{line}"
        arguments = _CLIENT_ARGUMENTS[call[1]].match(source, call.end())
        if not arguments:
            raise NotLiteral(place)
        for literal in arguments.groups():
            yield Use(ast.literal_eval(literal), place)


def source_texts() -> dict[str, list[str]]:
    """Every English text, with the places that use it."""
    places = defaultdict(list)
    for pattern, uses in (("src/**/*.py", python_uses), ("web/src/**/*.ts*", client_uses)):
        for file in sorted(ROOT.glob(pattern)):
            path = file.relative_to(ROOT).as_posix()
            if ".test." not in file.name:
                for use in uses(file.read_text(encoding="utf-8"), path):
                    places[use.text].append(use.place)
    return dict(places)


def faults(translated: Translation, texts: Mapping[str, list[str]]) -> list[str]:
    cards = {word.text: ["the deck"] for word in deck_words()}
    return [
        *_entry_faults(translated.words, cards),
        *_twins(translated.words),
        *_entry_faults(translated.text, texts),
    ]


def _entry_faults(entries: Mapping[str, str], wanted: Mapping[str, list[str]]) -> Iterator[str]:
    for english, places in wanted.items():
        if not entries.get(english):
            yield f"missing {_quoted(english)} ({', '.join(places)})"
        elif _placeholders(entries[english]) != _placeholders(english):
            yield f"other placeholders in {_quoted(english)}"
    for english in sorted(entries.keys() - wanted.keys()):
        yield f"unused {_quoted(english)}"


def _twins(words: Mapping[str, str]) -> Iterator[str]:
    first: dict[str, str] = {}
    for english, word in words.items():
        if word and first.setdefault(word.casefold(), english) != english:
            yield f"one word for {_quoted(first[word.casefold()])} and {_quoted(english)}"


def _placeholders(text: str) -> set[str]:
    """A stray brace counts as one, since Python could not fill that text in."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def updated(translated: Translation, texts: Mapping[str, list[str]]) -> str:
    """A language's file in order, with an empty entry for what it lacks, and nothing unused."""
    cards = sorted(word.text for word in deck_words())
    complete = Translation(
        name=translated.name,
        words={english: translated.words.get(english, "") for english in cards},
        text={english: translated.text.get(english, "") for english in sorted(texts)},
    )
    return json.dumps(msgspec.to_builtins(complete), ensure_ascii=False, indent=2) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/texts", description="List what each language lacks or has left over."
    )
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language, such as de (default: all)")
    parser.add_argument("--write", action="store_true", help="first add empty entries and drop unused ones")
    arguments = parser.parse_args()
    known = [code for code in languages() if code != ENGLISH]
    texts = source_texts()
    complete = True
    for code in arguments.codes or known:
        if code == ENGLISH or not re.fullmatch("[a-z]{2,3}", code):
            parser.error(f"“{code}” is not the code of a language to translate into, such as de")
        if code not in known and not arguments.write:
            parser.error(f"there is no language “{code}” yet; --write starts its file")
        translated = translation(code) if code in known else Translation(name=code)
        if arguments.write:
            written = updated(translated, texts)
            (FOLDER / f"{code}.json").write_text(written, encoding="utf-8")
            translated = msgspec.json.decode(written, type=Translation)
        for fault in faults(translated, texts):
            print(f"{code}: {fault}")
            complete = False
    return 0 if complete else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except NotLiteral as error:
        sys.exit(str(error))
