"""
A walk through every screen, for `scripts/screens` and the tests of access.
A chapter yields scenes whose names begin with its own. Each stands still until the next is asked for.
"""

from tests.browser.tour import figurata, shapely, shell

CHAPTERS = (*shell.CHAPTERS, *figurata.CHAPTERS, *shapely.CHAPTERS)
