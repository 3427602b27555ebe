"""A QR code in a terminal. Many phones read only dark modules on a light ground."""

import sys

import segno

_BORDER = 2
_BLOCKS = " ▄▀█"
_OPPOSITES = str.maketrans(_BLOCKS, _BLOCKS[::-1])
_WHITE_ON_BLACK = "color(231) on color(16)"
"""From the fixed part of the palette: a theme may redefine the first sixteen colours."""
_GAP = "  "


def print_code(url: str) -> None:
    rows = _rows(url)
    if not sys.stdout.isatty():
        print(*rows, sep="\n")
        return
    from rich.console import Console  # Slow to import, and a service has no terminal.

    console = Console(highlight=False)
    if console.color_system and not console.no_color:
        for row in rows:
            console.out(row, style=_WHITE_ON_BLACK)
        return
    # The ground is unknown and cannot be set, but one of these two is right on it.
    opposite = [row.translate(_OPPOSITES) for row in rows]
    if 2 * len(rows[0]) + len(_GAP) <= console.width:
        print(*map(_GAP.join, zip(rows, opposite, strict=True)), sep="\n")
    else:
        print(*rows, "", *opposite, sep="\n")


def _rows(url: str) -> list[str]:
    """Two modules a character. The light ones are drawn, which suits a dark ground if colours get lost."""
    light = [[not dark for dark in row] for row in segno.make_qr(url).matrix_iter(border=_BORDER)]
    light.append(light[-1])  # A code has an odd number of rows.
    return [
        "".join(_BLOCKS[2 * upper + lower] for upper, lower in zip(*light[at : at + 2], strict=True))
        for at in range(0, len(light), 2)
    ]
