"""Word lists in .xlsx workbooks."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from shapeparty.word_lists import WordFileError, read_words

WORDS = ("drum", "salt, pepper", "Löwe", "niño")
PLAIN = [[word] for word in WORDS]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def edited(data, part, old, new):
    with ZipFile(BytesIO(data)) as source, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if name == part else source.read(name))
    return saved.getvalue()


def refusal(data):
    with pytest.raises(WordFileError) as refused:
        read_words(data)
    return refused.value


@pytest.mark.parametrize(
    "rows",
    [
        PLAIN,
        [list(WORDS)],
        [["word"], *PLAIN, ["#N/A"]],
        [["Our fair"], [], ["Word", "Notes"], *PLAIN],
        [[], [None, "Nr.", "Wort"], *([None, number, word] for number, word in enumerate(WORDS))],
        [[date(2026, 5, day), word, 1.5] for day, word in enumerate(WORDS, 1)],
        [[word, word[::-1]] for word in WORDS],
    ],
)
def test_a_sheet_gives_its_words_whatever_the_file_is_called(rows):
    assert read_words(workbook(Sheet=rows), "list.txt") == WORDS


@pytest.mark.parametrize(
    "sheets",
    [
        {"Empty": [], "Fair": PLAIN},
        {"Notes": [["Ask the class"]], "Fair": PLAIN},
        {"Marks": [["Ana", 3]], "Fair": [["Word"], *PLAIN]},
        {"Marks": [["Ana", 3]], "Vokabeln": PLAIN},
        {"Fair": PLAIN, "Old": [["cat"]], "hidden": ["Old"]},
    ],
)
def test_the_sheet_with_the_words_is_found(sheets):
    assert read_words(workbook(**sheets)) == WORDS


def test_sheets_that_could_each_be_the_list_are_named():
    assert "Farm, Zoo" in str(refusal(workbook(Farm=PLAIN, Zoo=PLAIN)))


def test_a_wrong_stated_size_does_not_cut_the_list_short():
    assert read_words(edited(workbook(Sheet=PLAIN), SHEET, b"A1:A4", b"A1:A1")) == WORDS


def test_a_workbook_is_limited_by_its_unpacked_size_and_its_rows():
    data = workbook(Sheet=PLAIN)
    assert "20 MB when unpacked" in str(refusal(edited(data, SHEET, b"</sheetData>", b" " * 20_000_000)))
    assert refusal(edited(data, SHEET, b'<row r="4"', b'<row r="999999999"')).code == "too_many_cells"


def test_an_empty_or_damaged_workbook_is_refused():
    data = workbook(Farm=PLAIN, Zoo=[])
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet '
    assert refusal(workbook(Sheet=[])).code == "no_words"
    for damaged in (
        data[:-40],
        edited(data, SHEET, b"</sheetData>", b""),
        edited(data, SHEET, b"<worksheet ", entity),
        edited(data, "xl/_rels/workbook.xml.rels", b"sheet2.xml", b"sheet1.xml"),
    ):
        assert refusal(damaged).code == "damaged_workbook"


def test_another_zipped_document_is_refused():
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    assert refusal(saved.getvalue()).code == "unsupported_format"
