"""Reads and writes the PO files. They name no files or lines, so that moving code leaves them alone."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from .extract import CORE, SourceError, Text, Wanted

TEMPLATE = "template.pot"
"""The English alone. Poedit and Weblate start a language from it."""

Catalogues = dict[Path, Catalog]
"""The files of one name, such as de.po, by their folder. The core's comes first."""


def language_codes(root: Path) -> list[str]:
    return sorted(file.stem for file in (root / CORE).glob("*.po"))


def read_all(root: Path, name: str) -> Catalogues:
    files = [*(root / CORE).glob(name), *sorted(root.glob(f"src/shapeparty/games/*/languages/{name}"))]
    return {file.parent.relative_to(root): _read(file) for file in files}


def entries(catalogue: Catalog) -> dict[Text, Message]:
    return {_text_of(message): message for message in catalogue if message.id}


def forms(message: Message) -> list[str]:
    """Its one translation, or each plural form."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def update_all(root: Path, name: str, wanted: Wanted) -> None:
    """Adds empty entries and drops unused ones. A text that has a new owner takes its translation along."""
    before = read_all(root, name)
    code = None if name == TEMPLATE else name.removesuffix(".po")
    core = before[CORE] if CORE in before else _new_catalogue(code)
    anywhere = _translated(reversed(before.values()))
    for folder in before.keys() - wanted.keys():
        (root / folder / name).unlink()
    for folder, texts in wanted.items():
        old = before.get(folder, core)
        known = entries(old) | anywhere | _translated([old])
        catalogue = _with_header_of(old, core)
        for text in sorted(texts, key=lambda text: (text.context, text)):
            message = copy(known[text]) if text in known else _empty(text)
            # Babel takes a percent sign for a placeholder, which translators' tools would then insist on.
            message.flags.discard("python-format")
            catalogue[message.id] = message
        (root / folder).mkdir(parents=True, exist_ok=True)
        with (root / folder / name).open("wb") as file:
            # With no wrapping, a search for a sentence finds it.
            write_po(file, catalogue, width=0, no_location=True)


def _read(file: Path) -> Catalog:
    try:
        with file.open("rb") as content:
            return read_po(content, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise SourceError(f"{file} cannot be read: {error}") from None


def _translated(catalogues: Iterable[Catalog]) -> dict[Text, Message]:
    found = (entry for catalogue in catalogues for entry in entries(catalogue).items())
    return {text: message for text, message in found if any(forms(message))}


def _new_catalogue(code: str | None) -> Catalog:
    """Babel knows each language's plural rule."""
    catalogue = Catalog(locale=code, header_comment="# See docs/contributing/translating.md.", fuzzy=False)
    if code and catalogue.locale is None:
        raise SourceError(f"“{code}” is not the code of a known language.")
    catalogue.project, catalogue.version = "Shapeparty", ""
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    return catalogue


def _with_header_of(old: Catalog, core: Catalog) -> Catalog:
    """An empty catalogue. A language has one plural rule, which is the core's."""
    catalogue = Catalog(header_comment=old.header_comment, fuzzy=False)
    rule = [header for header in core.mime_headers if header[0] == "Plural-Forms"]
    catalogue.mime_headers = [*old.mime_headers, *rule]
    catalogue.charset = "utf-8"
    return catalogue


def _empty(text: Text) -> Message:
    return Message((text.english, text.plural) if text.plural else text.english, context=text.context or None)


def _text_of(message: Message) -> Text:
    english, plural = (message.id, "") if isinstance(message.id, str) else message.id
    return Text(english, plural, message.context or "")
