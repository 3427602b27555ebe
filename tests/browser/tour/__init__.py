"""
A walk through every screen, for `scripts/screens` and the tests of access and of double taps.
A chapter yields scenes whose names begin with its own. Each stands still until the next is asked for.
"""

from tests.browser.tour import (
    albums,
    audience,
    desk,
    figurata,
    groups,
    hosting,
    mishaps,
    shapely,
    sharing,
    shell,
    words,
)

CHAPTERS = (
    *shell.CHAPTERS,
    *desk.CHAPTERS,
    *words.CHAPTERS,
    *albums.CHAPTERS,
    *groups.CHAPTERS,
    *hosting.CHAPTERS,
    *mishaps.CHAPTERS,
    *figurata.CHAPTERS,
    *shapely.CHAPTERS,
    *sharing.CHAPTERS,
    *audience.CHAPTERS,
)
