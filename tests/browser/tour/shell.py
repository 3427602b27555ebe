"""The ways in, and the lobby."""

from shapeparty.rooms.guests import MAX_GUESTS
from tests.browser.tour.touring import click


def submit(field, text):
    field.fill(text)
    field.press("Enter")


def knock(tour, room, guest, page=None):
    page = page or tour.phone
    tour.go(page, f"rooms/{room.code}")
    tour.do(page, submit, page.get_by_role("textbox"), tour.cast.guest_name(guest))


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
    tour.go(phone, "no/such/page")
    yield tour.scene("entry-no-page", phone, "h1 + p")
    with tour.room(1) as room:
        tour.go(phone, f"rooms/{room.code}")
        yield tour.scene("entry-join", phone, "input")
        knock(tour, room, 0)
        yield tour.scene("entry-name-taken", phone, "[aria-invalid=true]")
        room.host.act("configure", locked=True)
        knock(tour, room, 1)
        yield tour.scene("entry-locked", phone, ".page-links")
        room.host.act("configure", locked=False)
        for number in range(MAX_GUESTS - 1):
            room.guest(f"{number}")
        tour.go(phone, f"rooms/{room.code}")
        yield tour.scene("entry-full", phone, ".page-links")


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
        tour.click(phone, phone.locator("button.roster-tag").nth(1))
        tour.click(phone, phone.locator("summary"))
        yield from tour.sheet("lobby-player", phone)
        for game in ("figurata", "figurata-teams", "shapely"):
            room.host.act("configure", game=game)
            tour.press(phone, "Options")
            yield tour.scene(f"lobby-options-{game}", phone, "dialog[open]", leads_on=True)
            tour.click(phone, phone.locator("summary"))
            yield from tour.sheet(f"lobby-more-options-{game}", phone)
            yield from tour.sheet(f"lobby-rules-{game}", phone, "Rules")
            if game == "figurata-teams":
                yield from tour.scenes("lobby-teams", host=phone, guest=other, tv=tv)
                continue
            tour.press(other, "Warm up while you wait")
            yield tour.scene(f"lobby-warm-up-{game}", other, ".room-stage > *")
            click(tour.button(other, "Back to the lobby"))


CHAPTERS = (entry, lobby)
