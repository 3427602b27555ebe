"""Turns a file's bytes into text, whatever it was saved with."""

import codecs
import re
from contextlib import suppress

import regex

from shapeparty.word_lists.error import WordFileError

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, with which it begins.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
LEGACY = (
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949)),
    *("big5", "euc-jp", "gb18030", "koi8-r", "mac-roman"),
)
"""What Windows, Excel and older Macs save. Rarer encodings would only draw wrong guesses."""

WESTERN_ALPHABETS = ("äöüßé", "áéíóúüñ", "àâæçéèêëîïôœùûü", "àèéìòù", "áàâãçéêíóôõú", "åäöé", "åæøé")
NOT_ACCENTS = {*map(chr, range(128)), *"‘’“”„«»–—…•·¡¿°º€"}
UNLIKE_WESTERN = re.compile(r"[^\x00-\x7f]{4}|[a-z][–—‘“„•·«…º][a-z]|^[^\x00-\x7f]{2,}\s*$", re.MULTILINE)
KANA = re.compile("[ぁ-ヺ]{2}")
ODDITY = regex.compile(
    r"[A-Za-z](?:[[\p{S}\p{No}\p{Lu}\p{Co}]--\p{ASCII}]|[\p{L}--\p{Latin}])[a-z]|\p{Hangul}\p{Han}", regex.V1
)
"""What a wrong guess leaves: a sign, a capital or another script in the middle of a word."""
SAMPLE = 2000

OTHER_DOCUMENT = re.compile(rb"%PDF-|\{\\rtf|\xd0\xcf\x11\xe0|\s*<(\?xml|!doctype|html)", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
PADDING = re.compile(r"(?<=[^\0]{2})\0++(?=[\t\r\n,;\"][^\0]|[\r\n]?\Z)")
ACCENT_IN_UTF8 = re.compile(rb"[A-Za-z]\xc3[\x80-\xbf][a-z]")


def decode(data: bytes) -> str:
    if OTHER_DOCUMENT.match(data.removeprefix(codecs.BOM_UTF8)):
        raise other_document()
    text = _as_text(data)
    if text is None or CONTROL.search(text):
        raise WordFileError("binary", "This is a binary file, not text. Use .txt, .csv, .tsv or .xlsx.")
    with suppress(UnicodeError):
        # UTF-8 that a spreadsheet once opened as Windows-1252 and saved again: “KÃ¼hlschrank”.
        return text.encode("cp1252").decode("utf-8")
    return text


def other_document() -> WordFileError:
    return WordFileError(
        "unsupported_format",
        "This kind of document cannot be read. Save it as .txt, .csv, .tsv or .xlsx with no password, "
        "or paste the words.",
    )


def _as_text(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                raise _damaged(error) from None
    if b"\0" in data:
        return _with_nuls(data)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        if _mostly_utf8(data):
            raise _damaged(error) from None
    return _western(data) or _japanese(data) or _detect(data, LEGACY)


def _with_nuls(data: bytes) -> str | None:
    """Text padded by a database's export, or else UTF-16 or UTF-32 with no mark, or no text at all."""
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-8")
        if not CONTROL.search(unpadded := PADDING.sub("", text)):
            return unpadded
    # In the wide encodings every line end brings a NUL, and so does every ASCII character.
    wide = 2 * data.count(0) >= data.count(b"\n") and re.search(rb"[ -~\n\r]\0|\0[ -~\n\r]", data[:200])
    return _detect(data, WIDE) if wide else None


def _damaged(error: UnicodeDecodeError) -> WordFileError:
    before = error.object[: error.start].decode(error.encoding, "replace")
    return WordFileError(
        "bad_encoding",
        "Line {line} is damaged, or in another encoding than the rest. Save the file again as UTF-8.",
        line=len(f"{before}.".splitlines()),
    )


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    lost = text.count("\N{REPLACEMENT CHARACTER}")
    read = len(text) - len(text.encode("ascii", "ignore")) - lost
    return read > 4 * lost or ACCENT_IN_UTF8.search(data) is not None


def _western(data: bytes) -> str | None:
    """A short list gives statistics little to go on, so Windows-1252 wins if each word looks Western."""
    text = data.decode("cp1252", "replace").lower()
    accents = {frozenset(word) - NOT_ACCENTS for word in text.split()}
    fits = all(any(letters <= set(alphabet) for alphabet in WESTERN_ALPHABETS) for letters in accents)
    hungarian = "õ" in text and "ã" not in text  # Its ő, which Portuguese words alone would explain.
    return data.decode("cp1252") if fits and not hungarian and not UNLIKE_WESTERN.search(text) else None


def _japanese(data: bytes) -> str | None:
    """Hardly anything else reads as kana in Shift-JIS, and statistics miss a few short words of them."""
    text = data.decode("cp932", "replace")
    return text if KANA.search(text) and "\N{REPLACEMENT CHARACTER}" not in text else None


def _detect(data: bytes, encodings: tuple[str, ...]) -> str | None:
    import chardet  # Slow to load, and most files are UTF-8.

    guesses = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=encodings, no_match_encoding=encodings[0]
    )
    readings = []
    for guess in guesses:
        if encoding := guess["encoding"]:
            with suppress(UnicodeDecodeError):
                odd = len(ODDITY.findall(data.decode(encoding)[:SAMPLE]))
                # Windows-1252 has had its chance, so it loses a tie.
                readings.append((odd, -guess["confidence"], encoding == "Windows-1252", encoding))
    return data.decode(min(readings)[-1]) if readings else None
