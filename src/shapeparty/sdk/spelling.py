"""When two spellings are one word."""

import unicodedata


def folded(word: str) -> str:
    """The same for spellings that differ only in case, spacing, apostrophe or Unicode form."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())
    return " ".join(plain.replace("’", "'").split())
