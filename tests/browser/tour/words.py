"""The host's own words."""

from tests.browser.tour.bookends import longest_words


def words(tour):
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(3, 20), game="shapely") as room:
        room.show(phone, room.host)
        room.show_table()
        yield from tour.sheet("words-give", phone, "Play with your own words")
        room.give_words(longest_words("de"))
        tour.click(phone, phone.locator(".words-entry button"))
        yield from tour.sheet("words-read", phone, shows=".words-cards")
        room.host.act("add_bot", strength="easy")
        yield from tour.scenes("words-lobby", ".words-in-play, .words-entry", host=phone, tv=tv)

        table = "".join(f"{word};{word[::-1]}\n" for word in longest_words("de"))
        file = {"name": "list.txt", "mimeType": "text/plain", "buffer": table.encode()}
        tour.click(phone, phone.locator(".words-entry button"))
        tour.press(phone, "Another list")
        tour.do(phone, phone.locator("input[type=file]").set_input_files, file)
        tour.click(phone, phone.locator("dialog").get_by_role("switch"))
        yield from tour.sheet("words-doubts", phone, shows=".words-cards small")


CHAPTERS = (words,)
