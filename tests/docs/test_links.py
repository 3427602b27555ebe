"""The manual's links, pictures and paths lead somewhere, and its index leads to every page."""

import os
import re
from collections import Counter
from fnmatch import fnmatchcase
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
INDEX = ROOT / "docs/README.md"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = (".ci", ".github", "bench", "container", "docs", "examples", "scripts", "src", "tests", "web")
SOURCE_SUFFIXES = (".py", ".ts", ".tsx", ".js", ".cjs", ".css", ".toml", ".yaml", ".yml", ".spec")

every_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())


class Page(HTMLParser):
    """Reads the rendered page, so that links in Markdown and in HTML count alike."""

    def __init__(self, path):
        super().__init__()
        self.path = path
        self.urls = []
        markdown, text = MarkdownIt().enable("table"), path.read_text(encoding="utf-8")
        self.feed(markdown.render(text))
        tokens = markdown.parse(text)
        spans = [span for token in tokens for span in token.children or ()]
        self.code_words = [
            word for span in spans if span.type == "code_inline" for word in span.content.split()
        ]
        self.anchors = anchors_of(
            "".join(span.content for span in tokens[index + 1].children)
            for index, token in enumerate(tokens)
            if token.type == "heading_open"
        )

    def handle_starttag(self, tag, attrs):
        self.urls += [value for name, value in attrs if name in ("href", "src")]

    def local_links(self):
        """The URL as written, the file that it leads to, and the anchor there."""
        for url in self.urls:
            parts = urlsplit(url)
            if not parts.scheme and not parts.netloc:
                target = (self.path.parent / unquote(parts.path)).resolve() if parts.path else self.path
                yield url, target, unquote(parts.fragment)


page_at = cache(Page)


def anchors_of(headings):
    """As on GitHub: lower case, no punctuation, and a number on each repeat."""
    slugs = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {
        f"{slug}-{repeat}" if repeat else slug for slug, count in slugs.items() for repeat in range(count)
    }


def resolves(target, anchor):
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in page_at(target).anchors)


@cache
def repository_paths():
    paths = [path.name for path in ROOT.iterdir()]
    for top in FOLDERS:
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = set(folders) - {"node_modules", "__pycache__", "static"}
            paths += [Path(folder, name).relative_to(ROOT).as_posix() for name in folders + files]
    return paths


def is_missing_path(word):
    """A source file may be named by the end of its path. CAPITALS and <brackets> are placeholders."""
    pattern = re.sub(r"<\w+>|\b[A-Z]{2,}\b", "*", word.partition("::")[0]).rstrip("/")
    if "/" in word and word.split("/")[0] in FOLDERS:
        return not any(fnmatchcase(path, pattern) for path in repository_paths())
    if pattern.endswith(SOURCE_SUFFIXES) and pattern not in SOURCE_SUFFIXES:
        return not any(fnmatchcase(f"/{path}", f"*/{pattern}") for path in repository_paths())
    return False


@every_page
def test_links_anchors_and_pictures_resolve(path):
    assert [url for url, target, anchor in page_at(path).local_links() if not resolves(target, anchor)] == []


@every_page
def test_quoted_repository_paths_exist(path):
    assert [word for word in page_at(path).code_words if is_missing_path(word)] == []


def test_the_index_leads_to_every_page():
    # The README links to pages too, and must not hide a gap in the index.
    unreached, queue = set(PAGES) - {INDEX, ROOT / "README.md"}, [INDEX]
    while queue:
        found = unreached & {target for _, target, _ in page_at(queue.pop()).local_links()}
        unreached -= found
        queue += found
    assert unreached == set()


def test_pages_that_the_source_names_exist():
    sources = [path for path in repository_paths() if path.endswith(SOURCE_SUFFIXES) or "scripts/" in path]
    named = {
        (source, page, anchor)
        for source in sources
        if (ROOT / source).is_file()
        for page, anchor in re.findall(
            r"(?<![\w/])(docs/[\w/-]+\.md)(?:#([\w-]+))?", (ROOT / source).read_text("utf-8", "replace")
        )
    }
    assert named
    assert [
        (source, page, anchor) for source, page, anchor in named if not resolves(ROOT / page, anchor)
    ] == []
