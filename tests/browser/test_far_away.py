"""From the launch, through the button, to a guest who plays by the tunnel's address."""

import os
import signal
from contextlib import closing
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.party import Party, launch_chromium
from tests.browser.shell import button, heading, join, press
from tests.support.desktop import Desktop
from tests.support.process import Server

LAPTOP = (1280, 720)
CALM = {"reduced_motion": "reduce"}
FROM_AFAR = {"ignore_https_errors": True, **CALM}


@pytest.fixture
def launched(playwright, tmp_path, cloudflared):
    """A party on a server that was started by hand, and the page that its browser was sent to."""
    with closing(Desktop(tmp_path)) as desktop:
        process, link = desktop.start("--port", "0"), desktop.next_page()
        server = Server(desktop.data)
        server.port, server.process = urlsplit(link).port, process
        with closing(launch_chromium(playwright, tunnel_port=cloudflared.port)) as browser:
            with closing(Party(browser, server)) as party:
                laptop = party.device(LAPTOP, **CALM)
                laptop.goto(link)
                yield SimpleNamespace(party=party, laptop=laptop)
    assert party.faults == []


def make_a_room(party, laptop):
    press(laptop, "Make a room")
    join(laptop, "Ana")
    expect(heading(laptop, "1 player")).to_be_visible()
    party.code = laptop.url.rpartition("/")[2]


def open_the_link(laptop):
    press(laptop, "Invite people far away")
    expect(laptop.get_by_role("dialog")).to_contain_text("through Cloudflare")
    button(laptop, "Open the link").press("Enter")
    expect(laptop.get_by_role("dialog").get_by_role("button", name="Copy link")).to_be_focused()
    link = f"https://{laptop.locator('.far-away-link').inner_text()}"
    press(laptop, "Close")
    return link


def code_for(page, link):
    return page.get_by_role("img", name=f"QR code for {link}")


def test_a_guest_plays_by_the_link_that_one_button_opens(launched, cloudflared):
    party, laptop = launched.party, launched.laptop
    expect(button(laptop, "This computer")).to_be_visible()
    assert "#" not in laptop.url
    make_a_room(party, laptop)
    near, tv = party.phone("Ben", **CALM), party.tv()
    press(near, "Invite")
    expect(code_for(near, party.url)).to_be_visible()
    expect(button(near, "Invite people far away")).to_have_count(0)
    assert cloudflared.starts == []

    link = open_the_link(laptop)

    assert link == f"{cloudflared.starts[0]['url']}rooms/{party.code}"
    for page in laptop, near, tv:
        expect(code_for(page, link)).to_be_visible()
    press(near, "Close")
    tv.close()
    far = party.device(**FROM_AFAR)
    far.goto(link)
    join(far, "Cleo")
    expect(heading(laptop, "3 players")).to_be_visible()
    assert far.evaluate("isSecureContext")
    host = party.socket_of(laptop)
    host.act("configure", pace="untimed")
    host.act("start", game="shapely")
    scores = shapely.play_game([laptop, near, far], host, hurry=True)
    assert host.until(lambda view: view["game"]["phase"] == "over")["game"]["scores"] == scores
    expect(far.locator(".podium")).to_be_visible()

    press(laptop, "Menu")
    with laptop.expect_popup() as opened:
        laptop.get_by_role("link", name="This computer").click()
    press(opened.value, "Quit", "Quit")
    expect(heading(opened.value, "Shapeparty has stopped")).to_be_visible()
    assert party.server.process.wait(30) == 0
    assert not psutil.pid_exists(cloudflared.starts[0]["pid"])
    expect(laptop.get_by_text("Shapeparty has stopped. Start it again")).to_be_visible()


def test_a_streams_link_is_copied_whole_but_shown_without_its_code(launched, cloudflared):
    party, laptop = launched.party, launched.laptop
    make_a_room(party, laptop)
    party.socket_of(laptop).act("configure", kind="stream")
    expect(laptop.get_by_text("The code is hidden")).to_be_visible()

    shown = open_the_link(laptop)

    rooms = f"{cloudflared.starts[0]['url']}rooms/"
    assert shown == f"{rooms}•••••"
    laptop.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(laptop, "People far away can join", "Copy link")
    expect(laptop.get_by_role("alert")).to_contain_text("copied")
    assert laptop.evaluate("navigator.clipboard.readText()") == f"{rooms}{party.code}"


def test_a_presenter_takes_their_seat_along_to_the_secure_link_and_all_hear_of_a_new_one(
    launched, cloudflared
):
    party, laptop = launched.party, launched.laptop
    make_a_room(party, laptop)
    ben = party.phone("Ben", **FROM_AFAR)
    seat, host = party.socket_of(ben), party.socket_of(laptop)
    party.guest("Cleo")
    seat.act("present_by", way="camera")
    host.act("reorder", players=[seat.id])
    host.act("start", game="figurata")
    expect(ben.get_by_text("The host gets one with “Invite people far away”.")).to_be_visible()

    press(laptop, "Menu", "Invite")
    link = open_the_link(laptop)
    press(ben, "Switch to the secure link")

    ben.wait_for_url(link)
    expect(ben.locator(".camera")).to_be_visible()
    expect(ben.get_by_text("needs a secure page")).to_have_count(0)
    assert party.socket_of(ben).id == seat.id

    cloudflared.plan("offline")
    os.kill(cloudflared.starts[0]["pid"], signal.SIGKILL)

    expect(laptop.get_by_role("alert")).to_contain_text("The link for people far away has closed")
    cloudflared.plan("works")
    expect(laptop.get_by_role("alert")).to_contain_text("The link has changed")
    expect(ben.get_by_text("the link may have changed")).to_be_visible()
    press(laptop, "Menu", "Invite", "The link has changed")
    new_link = f"{cloudflared.starts[-1]['url']}rooms/{party.code}"
    expect(laptop.locator(".far-away-link")).to_have_text(new_link.removeprefix("https://"))
    press(laptop, "Close", "Menu", "Invite")
    expect(button(laptop, "People far away can join")).to_be_visible()
    press(ben, "Enter the new link")
    for pasted in link, f"Use {new_link} now":
        ben.get_by_label("The host’s new link").fill(pasted)
        press(ben, "Go on")
    ben.wait_for_url(new_link)
    expect(ben.locator(".camera")).to_be_visible()
    assert party.socket_of(ben).id == seat.id


def test_a_page_whose_socket_fails_under_https_names_the_way_out(playwright, tmp_path):
    with Server(tmp_path / "data") as server:
        code = server.create_room()["code"]
    with Server(tmp_path / "data", "--https") as server, closing(launch_chromium(playwright)) as browser:
        page = browser.new_page(ignore_https_errors=True)
        # As reported of iPhones: the page loads, and no socket opens.
        page.add_init_script(
            "window.WebSocket = class extends WebSocket { constructor(url) { super(url + '/no') } }"
        )
        page.goto(f"https://127.0.0.1:{server.port}/rooms/{code}")
        join(page, "Ana")
        expect(page.get_by_role("status")).to_contain_text("Ask the host to press “Invite people far away”")
