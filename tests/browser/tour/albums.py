"""An album of several tables, and its report."""

from shapeparty.languages import catalogue
from tests.browser.quick_play import play_out
from tests.browser.tour.bookends import longest_words


def albums(tour):
    page, text = tour.phone, catalogue(tour.cast.language).gettext
    with tour.room(tour.cast.count(7, 20)) as room:
        room.give_words(longest_words(tour.cast.language))
        room.start("shapely", split=True, rounds=1)
        play_out(room.guests, knowing=0.6)
        album = room.host.catch_up()["lobby"]["album"]
        tour.go(page, f"albums/{album}")
        page.evaluate("pair => localStorage.setItem(...pair)", [f"shapeparty:album:{album}", room.host.token])
        tour.go(page, f"albums/{album}")
        yield tour.scene("albums-tables", page, ".album-tables")

        tour.click(page, page.locator(".album-finishers button").first)
        yield tour.scene("albums-rename", page, "dialog[open]")
        page.keyboard.press("Escape")

        tour.click(page, page.locator(".album-snapshot button").first)
        yield from tour.sheet("albums-hide", page, "Hide this picture")

        tour.go(page, f"albums/{album}/report")
        yield tour.scene("albums-report", page, ".report-words")

        tour.click(page, page.locator(".choice-option", has_text=text("By player")))
        tour.click(page, page.locator(".report-player").first)
        yield tour.scene("albums-report-players", page, ".report-details:visible")


CHAPTERS = (albums,)
