"""The ways in, the lobby, and a class at several tables."""

from tests.browser.tour.bookends import longest_words


def entry(tour):
    phone, tv = tour.phone, tour.tv
    tour.go(phone)
    yield tour.scene("entry-home", phone, ".page-code")
    yield from tour.sheet("entry-print", phone, "Print the games")
    tour.press(phone, "Make a room")
    yield tour.scene("entry-new-room", phone, "[autocomplete=nickname]")
    tour.go(tv, "tv")
    yield tour.scene("entry-tv", tv, ".page-code")
    tour.go(phone, "rooms/XXXXX")
    yield tour.scene("entry-no-room", phone, ".page-code")
    tour.go(phone, "albums/gone")
    yield tour.scene("entry-no-album", phone, "h1 + p")
    with tour.room(1) as room:
        tour.go(phone, f"rooms/{room.code}")
        name = phone.get_by_role("textbox")
        yield tour.scene("entry-join", phone, "input")
        name.fill(tour.cast.guest_name(0))
        name.press("Enter")
        yield tour.scene("entry-name-taken", phone, "[aria-invalid=true]")
        room.host.act("configure", locked=True)
        name.fill(tour.cast.guest_name(1))
        name.press("Enter")
        yield tour.scene("entry-locked", phone, ".page-links")
        room.show(phone, room.host)
        phone.evaluate("tour.dropLine()")
        yield tour.scene("entry-line-lost", phone, ".banner")


def lobby(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(1) as room:
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("lobby-empty", host=phone, tv=tv)
        yield from tour.sheet("lobby-add-bot", phone, "Add a bot")
        for _ in range(tour.cast.count(2, 19)):
            room.join()
        room.show(other, room.guests[1])
        yield from tour.scenes("lobby", host=phone, guest=other, tv=tv)
        tour.press(other, "React")
        yield from tour.sheet("lobby-reactions", other, shows=".react-tray")
        yield from tour.sheet("lobby-menu", phone, "Menu")
        yield from tour.sheet("lobby-players", phone, "Menu", "Players")
        yield from tour.sheet("lobby-invite", other, "Invite")
        yield from tour.sheet("lobby-add-tv", phone, "Add a TV")
        yield from tour.sheet("lobby-trouble", phone, "Phones can’t connect?")
        yield from tour.sheet("lobby-leave", other, "Menu", "Leave the room")
        phone.locator("button.roster-tag").nth(1).click()
        yield from tour.sheet("lobby-player", phone)
        for game in ("figurata", "figurata-teams", "shapely"):
            room.host.act("configure", game=game)
            yield from tour.sheet(f"lobby-options-{game}", phone, "Options")
            yield from tour.sheet(f"lobby-rules-{game}", phone, "Rules")
            if game == "figurata-teams":
                yield from tour.scenes("lobby-teams", guest=other, tv=tv)
                continue
            tour.press(other, "Warm up while you wait")
            yield tour.scene(f"lobby-warm-up-{game}", other, ".room-stage > *")
            tour.press(other, "Back to the lobby")
        yield from tour.sheet("lobby-give-words", phone, "Play with your own words")
        room.give_words(longest_words("de"))
        phone.locator(".words-entry button").click()
        yield from tour.sheet("lobby-own-words", phone, shows=".words-cards")


def tables(tour):
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(7, 20)) as room:
        room.start("shapely", split=True)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("tables", tv=tv)
        yield from tour.sheet("tables-menu", phone, "Menu")
        while room.game["phase"] != "over":
            room.skip()
        yield from tour.scenes("tables-results", ".results", host=phone, tv=tv)


CHAPTERS = (entry, lobby, tables)
