"""Several people on one device: adding them, the cover, and each game as it is passed round."""

from tests.browser.tour.shell import submit


def add_companions(tour, room, guest, count):
    """Returns their ids."""
    first = len(guest.catch_up()["players"])
    for index in range(first, first + count):
        guest.act("add_companion", name=tour.cast.guest_name(index))
    return [player["id"] for player in guest.view["players"][first:]]


def hold(page):
    """As a key does it, since the page's time stands still."""
    page.locator(".hold-button").dispatch_event("click")


def companions(tour):
    phone, other = tour.phone, tour.other
    with tour.room(2, fit_game=True) as room:
        room.show(phone, room.host)
        yield from tour.scenes("companions-couple", host=phone)
        add_companions(tour, room, room.guests[1], tour.cast.count(2, 6))
        room.host.act("configure", game="shapely")
        room.show(other, room.guests[1])
        yield from tour.scenes("companions-lobby", ".roster-shares", host=phone, guest=other)
        yield from tour.sheet("companions-add", other, "Add somebody on this device")
        tour.click(other, other.locator("button.roster-tag").nth(1))
        yield tour.scene("companions-player", other, "dialog[open]", leads_on=True)
        yield from tour.sheet("companions-move", other, "Move to another phone", shows="dialog .qr-code")
        room.host.act("configure", children=True)
        yield from tour.scenes("companions-children", host=phone)
    with tour.room(1, one_screen=True) as room:
        room.host.act("host_only")
        add_companions(tour, room, room.host, tour.cast.count(3, 8))
        room.show(phone, room.host)
        tour.do(phone, submit, phone.get_by_role("textbox"), tour.cast.guest_name(0))
        yield tour.scene("companions-one-screen", phone, ".toast")


def passing(tour):
    phone = tour.phone
    with tour.room(1, pace="normal") as room:
        add_companions(tour, room, room.host, tour.cast.count(2, 5))
        room.start("shapely", light=True)
        room.show(phone, room.host)
        yield tour.scene("passing-cover", phone, ".cover")
        tour.do(phone, hold, phone)
        yield tour.scene("passing-holder", phone, "button.holder-tag")


def tabletop(tour):
    phone = tour.phone
    with tour.room(1, one_screen=True) as room:
        seats = [room.host.id, *add_companions(tour, room, room.host, tour.cast.count(3, 9))]
        room.start("figurata", figures=1)
        room.host.play("ready")
        room.host.play("guess", by=seats[1], number=1)
        room.show(phone, room.host)
        yield tour.scene("tabletop-classic", phone, ".open-guessers")
        tour.click(phone, phone.locator(".open-guessers button:enabled").first)
        tour.click(phone, phone.locator(".board [data-number='7']"))
        yield tour.scene("tabletop-guesser", phone, ".place-selected")
    with tour.room(1, one_screen=True) as room:
        seats = [room.host.id, *add_companions(tour, room, room.host, 5)]
        room.start("figurata-teams", turn_seconds=600)
        room.host.play("ready")
        room.show(phone, room.host)
        yield tour.scene("tabletop-touch", phone, ".figurata-open")
        room.host.play("guess", by=seats[2], number=1)
        yield tour.scene("tabletop-peek-due", phone, ".hold-button.button-primary")
        tour.do(phone, hold, phone)
        yield tour.scene("tabletop-peek", phone, ".secret-card")


CHAPTERS = (companions, passing, tabletop)
