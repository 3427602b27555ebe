"""Puts a set's pages on paper, behind its cover."""

from functools import partial
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from shapeparty.languages import Language
from shapeparty.printing.cover import cover
from shapeparty.sdk.printing.lettering import font_for
from shapeparty.sdk.printing.palette import SOFT_INK
from shapeparty.sdk.printing.pen import Area, Pen
from shapeparty.sdk.printing.sheets import HEIGHT, WIDTH, Box, Drawing, Part

_PAPER_SIZES = {"a4": A4, "letter": LETTER}


def bind(box: Box, paper: str, language: Language, *, with_cover: bool = True) -> bytes:
    width, height = _PAPER_SIZES[paper]
    file = BytesIO()
    # ReportLab's own first font is not embedded, and `invariant` leaves out the date.
    canvas = Canvas(
        file,
        (width, height),
        invariant=True,
        initialFontName=font_for(""),  # type: ignore[arg-type]  # The stubs take it for a number.
        lang=language,
    )
    canvas.setTitle(box.title)
    canvas.setAuthor("Shapeparty")
    canvas.setSubject(box.tagline)
    canvas.setViewerPreference("PrintScaling", "None")

    def add_page(*drawings: Drawing) -> None:
        pen = Pen(canvas, (width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
        for drawing in drawings:
            drawing(pen)
        canvas.showPage()

    if with_cover:
        add_page(partial(cover, box=box, language=language))
    for part in box.parts:
        canvas.bookmarkPage(part.name)
        canvas.addOutlineEntry(part.name, part.name)
        for page in part.pages:
            add_page(page, partial(_margins, title=box.title, part=part, number=canvas.getPageNumber()))
    canvas.save()
    return file.getvalue()


def _margins(pen: Pen, title: str, part: Part, number: int) -> None:
    pen.text(f"{title} · {part.name}", Area(0, -11, WIDTH - 20, 5), 3.4, bold=True, align="left")
    pen.text(str(number), Area(WIDTH - 20, -11, 20, 5), 3.4, bold=True, align="right")
    pen.text(part.advice, Area(0, HEIGHT + 5, WIDTH, 7), 2.8, colour=SOFT_INK)
