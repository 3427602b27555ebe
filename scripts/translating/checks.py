"""What is wrong with a language's catalogues, a line for each fault."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Message

from shapeparty.languages import CARD

from .catalogues import TEMPLATE, Catalogues, entries, forms, read_all
from .extract import Text, Wanted


def language_faults(root: Path, code: str, wanted: Wanted) -> Iterator[str]:
    catalogues = read_all(root, f"{code}.po")
    for folder in sorted(catalogues.keys() | wanted.keys()):
        found = entries(catalogues[folder]) if folder in catalogues else {}
        for fault in (*_entry_faults(found, wanted.get(folder, {})), *_twin_cards(found)):
            yield f"{folder.as_posix()}/{code}.po: {fault}"
    for folder, fault in _disagreements(catalogues):
        yield f"{folder.as_posix()}/{code}.po: {fault}"


def template_faults(root: Path, wanted: Wanted) -> Iterator[str]:
    templates = {folder: entries(template) for folder, template in read_all(root, TEMPLATE).items()}
    for folder in sorted(templates.keys() | wanted.keys()):
        if templates.get(folder, {}).keys() != wanted.get(folder, {}).keys():
            yield f"{folder.as_posix()}/{TEMPLATE}: out of date"


def _entry_faults(found: dict[Text, Message], wanted: dict[Text, list[str]]) -> Iterator[str]:
    for text, places in wanted.items():
        message = found.get(text)
        allowed = [_placeholders(english) for english in (text.english, text.plural) if english]
        if message is None or not all(forms(message)):
            yield f"missing {_quoted(text)} ({', '.join(places)})"
        elif message.fuzzy:
            yield f"fuzzy {_quoted(text)}"
        elif any(_placeholders(form) not in allowed for form in forms(message)):
            yield f"other placeholders in {_quoted(text)}"
    for text in sorted(found.keys() - wanted.keys()):
        yield f"unused {_quoted(text)}"


def _twin_cards(found: dict[Text, Message]) -> Iterator[str]:
    first: dict[str, Text] = {}
    for text, message in found.items():
        word = forms(message)[0].casefold()
        if text.context == CARD and word and first.setdefault(word, text) != text:
            yield f"one word for {_quoted(first[word])} and {_quoted(text)}"


def _disagreements(catalogues: Catalogues) -> Iterator[tuple[Path, str]]:
    """The build merges a language's catalogues, so two games must agree on a text that both have."""
    first: dict[Text, tuple[Path, list[str]]] = {}
    for folder, catalogue in catalogues.items():
        for text, message in entries(catalogue).items():
            if all(forms(message)):
                other, translation = first.setdefault(text, (folder, forms(message)))
                if translation != forms(message):
                    yield folder, f"{_quoted(text)} reads otherwise in {other.as_posix()}"


def _placeholders(text: str) -> set[str]:
    """A stray brace counts as one, since Python could not fill that text in."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _quoted(text: Text) -> str:
    return json.dumps(text.english, ensure_ascii=False)
