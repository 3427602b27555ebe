"""A page finds its way back after a reload, a lost connection or an upgrade."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell import at_the_door, heading, join, press, roster

pytestmark = pytest.mark.usefixtures("shared_server")

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })"


def test_a_reload_and_a_second_tab_are_the_same_player(party):
    ana = party.phone("Ana")
    ana.reload()
    tab = ana.context.new_page()
    tab.goto(ana.url)
    expect(roster(tab)).to_have_text(["Ana"])
    party.guest("Ben")
    for page in ana, tab:
        expect(roster(page)).to_have_text(["Ana", "Ben"])


def test_a_player_is_back_after_a_reload_with_storage_blocked(party):
    page = party.device()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    expect(roster(page)).to_have_text(["Ana"])
    page.reload()
    expect(roster(page)).to_have_text(["Ana"])


def test_a_new_room_stays_its_makers_with_storage_blocked(party):
    page = party.device()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(party.url)
    press(page, "Make a room")
    page.get_by_label("Your name").wait_for()
    page.reload()
    press(page, "Host without playing")
    expect(heading(page, "Pick a game")).to_be_visible()


def test_a_lost_connection_is_shown_and_mends_itself(party, server):
    ana = party.phone("Ana")
    expect(roster(ana)).to_have_text(["Ana"])
    ana.wait_for_load_state("networkidle")
    server.kill()
    expect(ana.get_by_text("Connection lost")).to_be_visible()
    server.start()
    party.guest("Ben")
    expect(roster(ana)).to_have_text(["Ana", "Ben"])
    expect(ana.get_by_text("Connection lost")).to_be_hidden()


def test_a_page_from_before_an_upgrade_offers_to_reload(party):
    page = at_the_door(party)
    page.locator("meta[name=build]").evaluate("meta => { meta.content = 'older' }")
    join(page, "Ana")
    expect(page.get_by_text("Shapeparty has been updated")).to_be_visible()
    with page.expect_event("load"):
        press(page, "Reload")
    expect(roster(page)).to_have_text(["Ana"])
    expect(page.get_by_text("Shapeparty has been updated")).to_be_hidden()


def test_a_script_that_fails_to_load_is_no_dead_end(party):
    page = party.device()
    page.route("**/assets/Room-*.js", lambda route: route.abort())
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    expect(heading(page, "This page needs a fresh start")).to_be_visible()
    page.unroute_all()
    press(page, "Reload")
    expect(roster(page)).to_have_text(["Ana"])
