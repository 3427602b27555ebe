"""The ways in, what goes wrong, the lobby, and a class at several tables."""

from shapeparty.rooms.guests import MAX_GUESTS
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
        room.host.act("configure", locked=False)
        for number in range(MAX_GUESTS - 1):
            room.guest(f"{number}")
        tour.press(phone, "Try again", "Join")
        yield tour.scene("entry-full", phone, ".page-links")


def mishaps(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(3) as room:
        room.show(other, room.guests[1])
        room.host.act("remove", player=room.guests[1].id)
        yield tour.scene("mishaps-removed", other, ".page-links")
        room.show(other, room.guests[2])
        other.evaluate("tour.missAnUpgrade()")
        yield tour.scene("mishaps-upgraded", other, ".banner button")
        room.show(phone, room.host)
        room.show_table()
        for page in phone, tv:
            page.evaluate("tour.dropLine()")
        yield from tour.scenes("mishaps-line-lost", ".banner", host=phone, tv=tv)
    tour.go(phone)
    phone.route("**/api/**", lambda route: route.abort())
    phone.locator(".page-code input").fill(room.code)
    phone.keyboard.press("Enter")
    tour.press(phone, "Make a room")
    yield tour.scene("mishaps-no-server", phone, ".toast")
    phone.unroute_all()
    phone.evaluate("tour.dropLine()")
    phone.locator(".page-code input").press("Enter")
    yield tour.scene("mishaps-no-answer", phone, ".page-later", after=5)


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
        for guest, emote in zip(room.guests, ("love", "clap", "laugh"), strict=False):
            guest.send(type="react", emote=emote)
        yield from tour.sheet("lobby-reactions", other, shows=".reaction:nth-child(3)")
        for page in phone, other, tv:
            page.evaluate("tour.pass(3)")
        yield from tour.sheet("lobby-menu", phone, "Menu")
        yield from tour.sheet("lobby-players", phone, "Menu", "Players")
        yield from tour.sheet("lobby-invite", other, "Invite")
        yield from tour.sheet("lobby-add-tv", phone, "Add a TV")
        yield from tour.sheet("lobby-trouble", phone, "Phones can’t connect?")
        yield from tour.sheet("lobby-leave", other, "Menu", "Leave the room")
        phone.locator("button.roster-tag").nth(1).click()
        phone.locator("summary").click()
        yield from tour.sheet("lobby-player", phone)
        for game in ("figurata", "figurata-teams", "shapely"):
            room.host.act("configure", game=game)
            tour.press(phone, "Options")
            yield tour.scene(f"lobby-options-{game}", phone, "dialog[open]")
            phone.locator("summary").click()
            yield from tour.sheet(f"lobby-more-options-{game}", phone)
            yield from tour.sheet(f"lobby-rules-{game}", phone, "Rules")
            if game == "figurata-teams":
                yield from tour.scenes("lobby-teams", host=phone, guest=other, tv=tv)
                continue
            tour.press(other, "Warm up while you wait")
            yield tour.scene(f"lobby-warm-up-{game}", other, ".room-stage > *")
            tour.press(other, "Back to the lobby")
        yield from tour.sheet("lobby-give-words", phone, "Play with your own words")
        room.give_words(longest_words("de"))
        phone.locator(".words-entry button").click()
        yield from tour.sheet("lobby-own-words", phone, shows=".words-cards")
        room.host.act("add_bot", strength="easy")
        yield from tour.scenes("lobby-words", ".words-in-play, .words-entry", host=phone, tv=tv)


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


CHAPTERS = (entry, mishaps, lobby, tables)
