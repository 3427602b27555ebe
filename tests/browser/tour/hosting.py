"""This computer's page, the tunnel, the password, and an app that did not start.

The server's answers are staged, since a tour that taps every control must neither quit it nor start a tunnel.
"""

import re

import msgspec

from shapeparty.cli.failure_page import failure_page
from shapeparty.languages import translate
from shapeparty.server.http.room_list import ListedAlbum, ListedRoom
from shapeparty.server.http.routes.computer import Overview, SharingView
from tests.browser.tour.shell import submit
from tests.support.cloudflared import TUNNEL_DOMAIN

LINK = "https://administration-responsibilities-recommendations-characteristics.trycloudflare.com/"
PLAYED = 1_800_000_000
OFF = SharingView(stage="off", url=None, changed=False, progress=0, failure=None, installed=False)


def stage(page, path, answer, status=200):
    body = msgspec.json.encode(answer)
    page.route(re.compile(f"/api/{path}$"), lambda route: route.fulfill(body=body, status=status))


def stage_sharing(page, **changes):
    stage(page, r"computer/sharing(\?fetch)?", msgspec.structs.replace(OFF, **changes))


def refusal(tour, code, english):
    return {"code": code, "message": translate(tour.cast.language, english)}


def let_in(tour, page):
    stage(
        page,
        "computer/.*",
        refusal(tour, "slow_down", "That was too much at once. Please wait a moment and try again."),
        429,
    )
    stage(page, "computer/quit", {})
    stage_sharing(page)
    tour.go(page, "healthz")
    page.evaluate("localStorage.setItem('shapeparty:computer', 'secret')")


def show_out(page):
    page.evaluate("localStorage.removeItem('shapeparty:computer')")
    page.goto("about:blank")
    page.unroute_all()


def overview(tour):
    players = tuple(map(tour.cast.guest_name, range(tour.cast.count(3, 16))))
    room = ListedRoom(
        code="WMBXZ",
        changed=PLAYED,
        game="figurata-teams",
        players=players,
        online=3,
        in_game=True,
        locked=True,
    )
    return Overview(
        version="0.1.0",
        addresses=["http://192.168.178.120:7427/", "http://172.17.0.1:7427/"],
        folder=r"C:\Users\Wolkenstein-Hammerschmidt\AppData\Local\shapeparty",
        rooms=[room, ListedRoom(code="KLSTY", changed=PLAYED)][: tour.cast.count(1, 2)],
        more_rooms=tour.cast.crowded,
        albums=[ListedAlbum(id="gone", changed=PLAYED, game="shapely", players=players)],
        more_albums=False,
    )


def computer(tour):
    phone = tour.phone
    tour.go(phone, "computer")
    yield tour.scene("computer-not-yours", phone, "h1 + p")
    let_in(tour, phone)
    stage(phone, r"computer\?.*", overview(tour))
    tour.go(phone, "computer")
    yield tour.scene("computer-page", phone, ".far-away")
    tour.click(phone, phone.locator(".computer-row button").first)
    yield tour.scene("computer-room", phone, "dialog[open]", leads_on=True)
    yield from tour.sheet("computer-take-back", phone, "Take the room back")
    tour.press(phone, "Quit", "Quit")
    yield tour.scene("computer-stopped", phone, ".page")
    show_out(phone)

    cause = "The data folder /home/ana/.local/share/shapeparty cannot be used: Permission denied."
    phone.route(
        "**/did-not-start", lambda route: route.fulfill(body=failure_page(cause), content_type="text/html")
    )
    tour.go(phone, "did-not-start")
    yield tour.scene("computer-did-not-start", phone)
    stage(phone, "rooms", refusal(tour, "wrong_password", "That is not the password."), 403)
    tour.go(phone)
    tour.press(phone, "Make a room")
    tour.do(phone, submit, phone.locator("[type=password]"), "guess")
    yield from tour.sheet("computer-password", phone, shows="[aria-invalid=true]")
    phone.unroute_all()


def sharing(tour):
    phone, other = tour.phone, tour.other
    blocked = translate(tour.cast.language, "Cloudflare cannot be reached. Is this computer online?")
    with tour.room(3) as room:
        shared = {"code": room.code, "public_url": LINK, "addresses": []}
        let_in(tour, phone)
        stage(phone, f"rooms/{room.code}", shared)
        room.show(phone, room.host)
        yield tour.scene("sharing-lobby", phone, ".far-away-button")
        for name, state in {
            "offer": {},
            "fetching": {"stage": "fetching", "progress": 0.4},
            "failed": {"stage": "failed", "installed": True, "failure": blocked},
            "changed": {"stage": "ready", "installed": True, "url": LINK, "changed": True},
        }.items():
            stage_sharing(phone, **state)
            tour.click(phone, phone.locator(".far-away-button"))
            yield from tour.sheet(f"sharing-{name}", phone, shows=f"[data-stage={state.get('stage', 'off')}]")
        stage(tour.tv, f"rooms/{room.code}", shared)
        room.show_table()
        yield tour.scene("sharing-tv", tour.tv, ".ticket-address:has-text('trycloudflare')")
        show_out(phone)

        room.host.act("present_by", way="camera")
        room.start("figurata")
        yield tour.scene("sharing-tv-game", tour.tv, ".corner-join")
        tour.tv.unroute_all()
        room.show(other, room.host)
        yield tour.scene("sharing-camera-ask", other, ".camera-failed")
        stage(other, f"rooms/{room.code}", shared)
        # The page then stays where it is.
        other.route(f"{LINK}**", lambda route: route.fulfill(status=204))
        room.show(other, room.host)
        yield tour.scene("sharing-camera-switch", other, ".camera-failed button")
        other.unroute_all()

        old_link = f"http://old.{TUNNEL_DOMAIN}:{room.server.port}/rooms/{room.code}"
        other.goto(f"{old_link}#seat={room.guests[1].token}")
        other.locator(".phone-screen").wait_for()
        tour.do(other, other.evaluate, "tour.dropLine()")
        yield tour.scene("sharing-link-lost", other, ".banner button", leads_on=True)
        tour.press(other, "Enter the new link")
        tour.do(other, submit, other.get_by_role("textbox"), room.code)
        yield from tour.sheet("sharing-new-link", other, shows="[aria-invalid=true]")
        tour.go(other)


CHAPTERS = (computer, sharing)
