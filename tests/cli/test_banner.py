"""The QR code as a terminal would paint it."""

import io
from contextlib import redirect_stdout

import pytest
import segno
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from shapeparty.cli.banner import announce
from shapeparty.server.http.network import NetworkConfig

URL = "https://example.org/party/"
BLACK, WHITE, GREY = (0, 0, 0), (255, 255, 255), (128, 128, 128)
DARK = TerminalTheme(BLACK, WHITE, [GREY] * 8)
LIGHT = TerminalTheme(WHITE, BLACK, [GREY] * 8)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def banner(monkeypatch):
    def printed(stream, **variables):
        for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE"):
            monkeypatch.delenv(name, raising=False)
        for name, value in ({"TERM": "xterm-256color", "COLUMNS": "80"} | variables).items():
            monkeypatch.setenv(name, value)
        with redirect_stdout(stream):
            announce(NetworkConfig(host="127.0.0.1", port=7427, public_url=URL))
        assert stream.getvalue().startswith("Shapeparty is running at http://127.0.0.1:7427/\n")
        return stream.getvalue()

    return printed


def painted(output, theme):
    """Two rows for each line, with # for black and a dot for white."""
    rows, console = [], Console()
    for line in Text.from_ansi(output).split():
        for inked in ("▀█", "▄█"):
            row = ""
            for at, character in enumerate(line.plain):
                style, is_ink = line.get_style_at_offset(console, at), character in inked
                colour = style.color if is_ink else style.bgcolor
                default = theme.foreground_color if is_ink else theme.background_color
                row += {BLACK: "#", WHITE: "."}.get(colour.get_truecolor(theme) if colour else default, "?")
            rows.append(row)
    return rows


def shows_the_code(output, theme):
    code = ["".join(".#"[dark] for dark in row) for row in segno.make_qr(URL).matrix_iter(border=2)]
    rows = painted(output, theme)
    return any(
        [row[left : left + len(code)] for row in rows[top : top + len(code)]] == code
        for top in range(len(rows))
        for left in range(len(rows[top]))
    )


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(
    "variables", [{}, {"NO_COLOR": "1"}, {"TERM": "dumb"}, {"NO_COLOR": "1", "COLUMNS": "40"}], ids=str
)
def test_the_code_is_dark_on_light_on_any_terminal(banner, theme, variables):
    output = banner(Terminal(), **variables)
    assert shows_the_code(output, theme)
    assert ("\x1b" in output) == (not variables)


def test_a_narrow_terminal_gets_no_line_of_the_code_that_it_would_wrap(banner):
    lines = banner(Terminal(), NO_COLOR="1", COLUMNS="40").splitlines()
    assert max(len(line) for line in lines if "█" in line) <= 40


def test_a_file_gets_plain_characters(banner):
    output = banner(io.StringIO())
    assert "\x1b" not in output
    assert shows_the_code(output, DARK)
