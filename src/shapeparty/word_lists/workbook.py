"""The sheets of an .xlsx, .xls or .ods workbook."""

from io import BytesIO

from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.table import Table, check_cells, rows_of


def sheets_of(data: bytes) -> dict[str, Table]:
    """Those that are visible and not empty."""
    sheets, cells = {}, 0
    try:
        book = load_workbook(BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                check_cells(cells := cells + (last_row + 1) * (last_column + 1))
                if rows := rows_of([*map(_text, line)] for line in sheet.to_python(skip_empty_area=False)):
                    sheets[about.name] = Table(rows)
    except CalamineError:
        raise WordFileError(
            "unsupported_format",
            "This is not text or a spreadsheet, or it is damaged or has a password. Paste the words instead.",
        ) from None
    return sheets


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
