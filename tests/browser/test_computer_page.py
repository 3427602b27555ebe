"""This computer's page and the host's password, on a real server."""

import subprocess
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.party import HOST_NAME, Party
from tests.browser.shell import button, guests, heading, press
from tests.support.process import COMMAND, Server


def computers_page(party):
    link = subprocess.check_output([COMMAND, "computer-link", "--data", party.server.data], text=True)
    page = party.device((1280, 720))
    page.goto(link.strip().replace("127.0.0.1", HOST_NAME))
    expect(heading(page, "This computer")).to_be_visible()
    return page


def test_a_room_is_taken_back_closed_and_deleted(party):
    owner = party.guest("<b>Olga</b>", token=party.owner_token)
    ben = party.phone("Ben")
    page = computers_page(party)
    expect(page.get_by_role("listitem")).to_contain_text("<b>Olga</b> and Ben")

    press(page, f"Manage room {party.code}", "Take the room back", "Take it back")
    expect(heading(page, "Pick a game")).to_be_visible()
    assert party.socket_of(page).id == owner.id

    page.go_back()
    press(page, f"Manage room {party.code}", "Close the room", "Close the room")
    expect(heading(ben, "You are no longer in this room")).to_be_visible()
    expect(page.get_by_role("listitem")).to_contain_text("Locked")
    press(page, f"Manage room {party.code}", "Let people in again")
    expect(page.get_by_role("listitem")).not_to_contain_text("Locked")

    cleo = party.phone("Cleo")
    press(page, f"Manage room {party.code}", "Delete the room", "Delete")
    expect(page.get_by_text("No rooms yet.")).to_be_visible()
    expect(heading(cleo, f"There is no room {party.code}")).to_be_visible()


def test_an_album_is_opened_backed_up_and_deleted_by_keyboard(party, tmp_path):
    host, *_ = guests(party, "Ana", "Ben", "Cleo")
    host.act("start", game="shapely")
    while host.catch_up()["game"]["phase"] != "over":
        host.play("skip")
    page = computers_page(party)

    with page.expect_popup() as album:
        page.get_by_role("link", name="Open").last.press("Enter")
    expect(album.value.get_by_role("heading", level=1)).to_have_text("The album")
    with page.expect_download() as backup:
        page.get_by_role("link", name="Download a backup").press("Enter")
    restore = [COMMAND, "restore", backup.value.path(), "--data", tmp_path / "new"]
    assert subprocess.run(restore, capture_output=True).returncode == 0

    page.get_by_role("button", name="Delete the album of").press("Enter")
    button(page, "Delete").press("Enter")
    expect(page.get_by_text("Every finished game leaves an album here.")).to_be_visible()


def test_a_browser_on_the_same_machine_is_not_let_in_without_the_secret(party):
    page = party.device()
    for link in "computer", "computer#computer=a-guess":
        page.goto(party.url + link)
        page.wait_for_function("() => !location.hash && !localStorage.getItem('shapeparty:computer')")
        expect(heading(page, "This page is for whoever started Shapeparty.")).to_be_visible()


def test_a_tab_that_wakes_late_does_not_wipe_the_token_of_a_room_that_was_taken_back(party):
    page, name = party.device(), f"shapeparty.token.{party.code}"
    page.goto(f"{party.url}rooms/{party.code}#seat={party.owner_token}")
    expect(heading(page, "Pick a game")).to_be_visible()
    page.evaluate("name => localStorage.setItem(name, 'newer')", name)
    press(computers_page(party), f"Manage room {party.code}", "Take the room back", "Take it back")
    expect(heading(page, "You are no longer in this room")).to_be_visible()
    assert page.evaluate("name => localStorage.getItem(name)", name) == "newer"


def test_a_refused_secret_does_not_wipe_a_newer_one(party):
    page = party.device()
    page.goto(f"{party.url}#computer=older")
    expect(button(page, "This computer")).to_be_visible()
    link = subprocess.check_output([COMMAND, "computer-link", "--data", party.server.data], text=True)
    page.evaluate(
        "newer => localStorage.setItem('shapeparty:computer', newer)", link.strip().rpartition("=")[2]
    )
    press(page, "This computer", "Try again")
    expect(heading(page, "Rooms")).to_be_visible()


def test_a_link_with_somebody_elses_seat_does_not_take_a_players_own(party):
    ana, ben = party.phone("Ana"), party.guest("Ben")
    ana.goto(f"{party.url}rooms/{party.code}#seat={ben.token}")
    ana.wait_for_function("() => !location.hash")
    assert party.socket_of(ana).id != ben.id


def test_the_password_is_asked_of_hosts_alone_and_then_the_game_begins(browser, tmp_path):
    with Server(tmp_path / "data") as server:
        party = Party(browser, server)
    server.flags = ("--host-password", "sesame")
    with server, closing(party):
        party.phone("Guest")
        page = party.device()
        page.goto(party.url)
        press(page, "Make a room")
        expect(page.get_by_label("Password")).to_be_focused()
        press(page, "Close")
        page.get_by_role("group", name="Play now against bots").get_by_role("button", name="Shapely").tap()
        page.get_by_label("Password").fill("guess")
        press(page, "Go on")
        expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        page.get_by_label("Password").fill("sesame")
        page.keyboard.press("Enter")
        expect(button(page, "Got it!")).to_be_visible()

        own = computers_page(party)
        press(own, "Play", "Make a room")
        expect(own.get_by_label("Your name")).to_be_visible()
    assert party.faults == []
