"""Shows in the browser why the app did not start: a double-click leaves no terminal to read it in."""

import sys
from contextlib import suppress
from html import escape
from pathlib import Path
from tempfile import mkdtemp

from platformdirs import user_downloads_path

from shapeparty.languages import ENGLISH, Language, languages, translate
from shapeparty.outside_programs import open_in_browser

_NAME = "Shapeparty did not start.html"
_STYLE = """
:root { color-scheme: only light; background: #fbeed5; color: #2a1f3d }
body { font: 1.125rem/1.4 system-ui, sans-serif }
main { max-width: 34rem; margin: 12vh auto; padding: 0 16px; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; line-height: 1.15 }
#cause { padding: 16px; background: #ffc53d; box-shadow: 0 0.25rem #2a1f3d; font-weight: 600 }
"""
# Only the browser knows its user's language in the same way on every system.
_PICK_LANGUAGE = """
const parts = [...document.querySelectorAll("section")];
const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
const language = wanted.find((code) => parts.some((part) => part.lang === code)) ?? "en";
for (const part of parts) part.hidden = part.lang !== language;
document.documentElement.lang = language;
"""


def show_failure(cause: str) -> None:
    with suppress(OSError):  # Standard error has the cause too.
        page = _folder() / _NAME
        page.write_text(failure_page(cause), encoding="utf-8", errors="replace")
        open_in_browser(page.as_uri())


def failure_page(cause: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Shapeparty</title>'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><style>{_STYLE}</style>'
        f'<main>{"".join(map(_explanation, languages()))}<p id="cause" lang="en">{escape(cause)}</p></main>'
        f"<script>{_PICK_LANGUAGE}</script></html>"
    )


def _explanation(language: Language) -> str:
    title = translate(language, "Shapeparty could not start")
    advice = translate(
        language, "The cause is below. Put it right, or show it to somebody who can help, and start it again."
    )
    hidden = "" if language == ENGLISH else " hidden"
    return f'<section lang="{language}"{hidden}><h1>{escape(title)}</h1><p>{escape(advice)}</p></section>'


def _folder() -> Path:
    """Not the data folder, which may be the cause. A browser from Snap or Flatpak cannot read /tmp."""
    downloads = user_downloads_path()
    return downloads if sys.platform == "linux" and downloads.is_dir() else Path(mkdtemp())
