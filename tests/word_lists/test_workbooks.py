"""Word lists in workbooks."""

from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.word_lists.reading import doubts, read, reading, refusal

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
    assert read(workbook(Sheet=rows), "list.txt") == WORDS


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
    assert reading(workbook(**sheets)) == (WORDS, ())


def test_of_sheets_that_could_each_be_the_list_the_first_is_taken_and_the_others_offered():
    data = workbook(Farm=PLAIN, Zoo=[["lion"], [7]])
    entries, (question,) = reading(data)
    assert (entries, question.ways) == (WORDS, (("Farm", WORDS[:3]), ("Zoo", ("lion", "7"))))
    assert reading(data, sheet="Zoo") == (("lion", "7"), ())
    assert "no sheet “Sea”" in str(refusal(data, sheet="Sea"))


def test_columns_are_numbered_as_the_spreadsheet_shows_them():
    data = workbook(Sheet=[[None, word[::-1], word] for word in WORDS])
    assert "column" in doubts(data)
    assert read(data, column="3") == WORDS


def test_a_strict_workbook():
    data, old = workbook(Sheet=PLAIN), b"http://schemas.openxmlformats.org/"
    for part in SHEET, "xl/workbook.xml":
        data = edited(data, part, old + b"spreadsheetml/2006", b"http://purl.oclc.org/ooxml/spreadsheetml")
    for part in "xl/workbook.xml", "xl/_rels/workbook.xml.rels":
        data = edited(data, part, old + b"officeDocument/2006", b"http://purl.oclc.org/ooxml/officeDocument")
    assert read(data) == WORDS


@pytest.mark.parametrize("name", ["list.xls", "list.ods"])
def test_old_excel_and_open_document(name):
    assert reading(Path(__file__).with_name(name).read_bytes()) == (WORDS, ())


def test_a_wrong_stated_size_does_not_cut_the_list_short():
    assert read(edited(workbook(Sheet=PLAIN), SHEET, b"A1:A4", b"A1:A1")) == WORDS


def test_a_workbook_is_limited_by_its_cells():
    assert refusal(edited(workbook(Sheet=PLAIN), SHEET, b'r="A4"', b'r="A500001"')).code == "too_many_cells"


def test_an_empty_or_damaged_workbook_is_refused():
    data = workbook(Farm=PLAIN, Zoo=[])
    assert refusal(workbook(Sheet=[])).code == "no_words"
    for damaged in data[:-40], edited(data, SHEET, b"</sheetData>", b""):
        assert "damaged" in str(refusal(damaged))


def test_another_zipped_document_is_refused():
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    assert refusal(saved.getvalue()).code == "unsupported_format"
