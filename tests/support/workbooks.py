"""Workbooks that are hard to read."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook_of(rows):
    book, saved = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def workbook_with_styles(count):
    """Two words, and a few kilobytes that unpack into so many cell styles."""
    packed = BytesIO()
    with (
        ZipFile(BytesIO(workbook_of([["cat"], ["dog"]]))) as plain,
        ZipFile(packed, "w", ZIP_DEFLATED) as out,
    ):
        for name in plain.namelist():
            out.writestr(name, plain.read(name).replace(b"</cellXfs>", b"<xf/>" * count + b"</cellXfs>"))
    return packed.getvalue()
