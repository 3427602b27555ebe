"""Reads the PDFs back, and measures them in millimetres."""

import io
from collections import Counter
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import pdfplumber
import pytest

from shapeparty import languages
from shapeparty.games.figurata.deck import cards, strokes
from shapeparty.games.shapely.deck import deck_words
from shapeparty.printing.sets import printable_set
from shapeparty.refusal import Refused
from shapeparty.sdk.pieces import outline, piece_ids
from shapeparty.sdk.printing.palette import BADGES, FIGURE_INKS

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
WEB = Path(__file__).parents[2] / "web/src"

on_both_papers = pytest.mark.parametrize("paper", PAPERS)


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


@cache
def read(game, paper):
    return pages_of(printable_set(game, paper, "en"))


def part(pages, name):
    return [page for page in pages if f"· {name}" in page.extract_text().partition("\n")[0]]


def text_in(page, x, y, width, height):
    """The text that lies wholly in an area of the centred 180 × 240 frame."""
    left, top = page.width / 2 + (x - 90) * MM, page.height / 2 + (y - 120) * MM
    return page.within_bbox((left, top, left + width * MM, top + height * MM)).extract_text()


def card_texts(pages, width, height, top=0, margin=2):
    texts = (
        text_in(page, x + margin, y + margin, width - 2 * margin, height - 2 * margin)
        for page in pages
        for y in range(top, 240 - height + 1, height)
        for x in range(0, 180, width)
    )
    return [text for text in texts if text]


def figures_on(page):
    """Each figure's id by the middle of its card, measured from the middle of the paper."""
    inks = {tuple(bytes.fromhex(ink[1:])) for ink in FIGURE_INKS}
    ends = {}
    for line in page.curves + page.lines + page.rects:
        if line["stroke"] and tuple(round(255 * value) for value in line["stroking_color"]) in inks:
            for x, y in (line["pts"][0], line["pts"][-1]):
                x, y = (x - page.width / 2) / MM, (y - page.height / 2) / MM
                middle = (60 * round(x / 60), 60 * (y // 60) + 30)
                ends.setdefault(middle, []).append(
                    complex(x - middle[0], y - middle[1] - 2.5) / 48 + 0.5 + 0.5j
                )
    return ends


def is_figure(ends, figure):
    wanted = [complex(*point) for stroke in strokes(figure) for point in (stroke[0], stroke[-1])]
    return all(min(abs(end - point) for end in ends) < 0.002 for point in wanted)


@on_both_papers
@pytest.mark.parametrize("game", ["figurata", "shapely"])
def test_every_page_is_vector_art_of_the_right_size_within_a_printers_margins(game, paper):
    for page in read(game, paper):
        assert (page.width / MM, page.height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
        assert not page.images
        for mark in page.chars + page.curves + page.lines + page.rects:
            assert (
                min(mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"]) > 7 * MM
            )


@on_both_papers
def test_F1_each_of_the_70_cards_has_its_back_behind_its_front(paper):
    pages = part(read("figurata", paper), "Figure cards")
    assert pages[0].page_number % 2 == 1
    printed = []
    for fronts, backs in zip(map(figures_on, pages[::2]), map(figures_on, pages[1::2]), strict=True):
        assert len(fronts) == len(backs)
        printed += [(ends, backs[-x, y]) for (x, y), ends in sorted(fronts.items(), key=lambda c: c[0][::-1])]
    assert len(printed) == 70
    for (front_ends, back_ends), (front, back) in zip(printed, cards(), strict=True):
        assert is_figure(front_ends, front), front
        assert is_figure(back_ends, back), back


def test_F1_both_sides_of_each_card_have_the_top_marked():
    pages = part(read("figurata", "a4"), "Figure cards")
    marks = [
        (curve["top"] - page.height / 2) / MM for page in pages for curve in page.curves if curve["fill"]
    ]
    assert len(marks) == 140
    assert all(top % 60 < 6 for top in marks)


def test_figurata_has_its_tiles_number_cards_glasses_and_score_sheets():
    pages = read("figurata", "a4")
    numbers = [str(number) for number in range(1, 26)]
    assert card_texts(part(pages, "Number tiles"), 36, 36) == numbers
    assert [text.split()[0] for text in card_texts(part(pages, "Number cards"), 36, 48)] == numbers
    sheets = card_texts(part(pages, "Score sheets"), 90, 120)
    assert len(sheets) == 8
    assert all("Runner" in sheet and "1 2 3 3 4 4 5 5 6" in sheet for sheet in sheets)
    slits = [
        line
        for page in part(pages, "Pairs of glasses")
        for line in page.lines
        if 37 < line["width"] / MM < 39
    ]
    assert len(slits) == 4


def test_one_set_serves_a_game_and_its_variant():
    assert printable_set("figurata-teams", "a4", "en") == printable_set("figurata", "a4", "en")
    assert "The team game" in part(read("figurata", "a4"), "Rules")[0].extract_text()
    assert "The light variant" in part(read("shapely", "a4"), "Rules")[0].extract_text()


def test_S1_all_216_words_are_text_on_their_cards():
    words = card_texts(part(read("shapely", "a4"), "Word cards"), 60, 30)
    assert [word.replace("\n", " ") for word in words] == [word.text for word in deck_words()]


@on_both_papers
def test_S4_the_26_pieces_are_unmirrored_and_at_the_scale_of_the_six_canvases(paper):
    pages = read("shapely", paper)
    frames = [box for page in part(pages, "Canvases") for box in page.rects if box["stroke"]]
    sides = [(frame["width"] / MM, frame["height"] / MM) for frame in frames]
    assert sides == [pytest.approx((160, 160), abs=0.01)] * 6

    def form(corners, scale):
        left, top = (min(axis) for axis in zip(*corners, strict=True))
        return [complex(x - left, y - top) * scale for x, y in corners]

    shapes = [
        shape for page in part(pages, "Pieces") for shape in page.curves + page.rects if shape["stroke"]
    ]
    printed = [form([corner for _, corner in shape["path"][:-1]], 1 / MM) for shape in shapes]
    assert len(printed) == 26
    for piece in piece_ids():
        assert pytest.approx(form(outline(piece), 160), abs=0.01) in printed, piece


def test_shapely_has_its_guess_cards_board_and_tokens():
    pages = read("shapely", "a4")
    assert card_texts(part(pages, "Canvases"), 45, 30, top=180) == list("12345678") * 6
    words, tracks = part(pages, "Board")
    assert text_in(words, 0, 20, 180, 165).split() == list("12345678")
    assert text_in(words, 0, 205, 105, 30).split() == list("123")
    assert "2 points" in text_in(tracks, 5, 20, 26, 66)
    assert sorted(map(int, text_in(tracks, 0, 110, 180, 130).split())) == list(range(40))
    tokens = text_in(part(pages, "Pieces")[-1], 0, 195, 180, 45).split()
    assert Counter(tokens) == {"Score": 6, "Bonus": 6, "Round": 1}


def test_own_words_stay_text_and_fit_their_cards():
    own = (
        "Łódź",
        "θάλασσα",
        "ёжик",
        "Việt Nam",
        "<b>{x}</b> (a\\b)",
        "W" * 60,
        "a rather long phrase " * 2 + "too",
    )
    texts = card_texts(pages_of(printable_set("shapely", "a4", "en", own))[-1:], 60, 30, margin=4)
    assert ["".join(text.split()) for text in texts] == ["".join(word.split()) for word in own]


@pytest.mark.parametrize("word", ["猫", "قطة", "חתול", "बिल्ली", "ນ້ຳ", "cat 🐈"])
def test_a_word_that_cannot_be_drawn_or_shaped_is_named(word):
    with pytest.raises(Refused, match=f"“{word}” cannot be printed"):
        printable_set("shapely", "a4", "en", ["dog", word])


class Longer(NullTranslations):
    def gettext(self, english):
        return f"{english} {' '.join(['ñü'] * (len(english) // 7))} ¿"


@pytest.mark.parametrize("game", ["figurata", "shapely"])
def test_the_rules_of_a_wordier_language_still_fit_their_page(game, monkeypatch):
    monkeypatch.setattr(languages, "catalogue", lambda _: Longer())
    rules = pages_of(printable_set(game, "a4", "en"))[1]
    assert rules.extract_text().count("¿") > 20
    assert max(letter["bottom"] for letter in rules.chars) < rules.height / 2 + 125 * MM


def test_players_and_figures_have_the_colours_that_they_have_on_screen():
    badges = (WEB / "ui/badges.ts").read_text(encoding="utf-8")
    assert all(badge.colour in badges and badge.symbol in badges for badge in BADGES)
    card = (WEB / "games/figurata/board/Card.tsx").read_text(encoding="utf-8")
    assert '", "'.join(FIGURE_INKS) in card
