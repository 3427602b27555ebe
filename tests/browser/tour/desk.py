"""The host's desk: keeping order, and arranging a class's tables."""

from tests.browser.tour.shell import knock


def stream(tour):
    with tour.room(3, kind="stream") as room:
        room.show(tour.phone, room.host)
        room.show_table()
        yield from tour.scenes("stream-code-hidden", ".ticket-covered", host=tour.phone, tv=tour.tv)


def desk(tour):
    phone, other = tour.phone, tour.other
    with tour.room(3, kind="stream", game="shapely") as room:
        room.show(phone, room.host)
        yield from tour.sheet("desk-order", phone, "Menu", "Keep order")
        tour.go(other, f"rooms/{room.code}")
        yield tour.scene("desk-surprise-name", other, "h1 + p")

        room.host.act("configure", names="approved")
        knock(tour, room, 3, other)
        other.locator("h1 + p + button").wait_for()
        tour.go(other, f"rooms/{room.code}")
        yield tour.scene("desk-waiting", other, "h1 + p + button")
        for _ in range(tour.cast.count(0, 5)):
            room.guest(tour.cast.guest_name(len(room.host.catch_up()["desk"]["waiting"]) + 3))
        tour.click(phone, phone.locator(".desk-alert"))
        yield from tour.sheet("desk-names", phone, shows=".desk-name")
        for waiting in room.host.catch_up()["desk"]["waiting"]:
            room.host.act("remove", player=waiting["player"])
        other.locator(".page-links").wait_for()
        tour.press(phone, "Menu", "Players")
        tour.click(phone, phone.locator("summary"))
        yield from tour.sheet("desk-removed", phone)

        tour.go(phone)  # Its canvas would disagree with what the host's socket builds.
        room.start("shapely", light=True)
        for seat, guest in enumerate(room.guests):
            room.build(seat)
            guest.play("finish")
        room.show(phone, room.host)
        yield tour.scene("desk-held-host", phone, ".desk-alert-brief")
        tour.click(phone, phone.locator(".desk-alert-brief"))
        tour.click(phone, phone.locator(".desk-shape").first)
        yield from tour.sheet("desk-shapes", phone, shows=".desk-shape[aria-pressed=true]")


def tables(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(tour.cast.count(7, 20), game="shapely") as room:
        room.host.act("arrange_tables", tables=room.host.catch_up()["lobby"]["tables"])
        room.show(phone, room.host)
        room.show(other, room.guests[-1])
        room.show_table()
        yield from tour.scenes("tables-lobby", host=phone, guest=other, tv=tv)
        tour.press(phone, "Arrange the tables")
        tour.click(phone, phone.locator(".arrange-table li button").first)
        yield from tour.sheet("tables-arrange", phone, shows=".arrange-table [aria-pressed=true]")

        room.start("shapely", split=True)
        yield from tour.scenes("tables", ".tables-tag, .tables-tabs", guest=other, tv=tv)
        yield from tour.sheet("tables-menu", phone, "Menu")
        room.play_until("reveal")
        room.host.act("finish_early")
        yield from tour.scenes("tables-results", ".results", host=phone, tv=tv)


CHAPTERS = (stream, desk, tables)
