"""O4: every game's screens and album bear a game that ends before anything was revealed."""

import pytest
from playwright.sync_api import expect

from shapeparty.games.registry import GAMES
from tests.browser.shell import button

pytestmark = pytest.mark.usefixtures("shared_server")


def test_each_game_that_is_finished_at_once_has_results_and_an_album(party):
    phone, tv = party.phone("Ana", reduced_motion="reduce"), party.tv(reduced_motion="reduce")
    host = party.socket_of(phone)
    for name in "Ben", "Cy", "Dee", "Eli", "Flo", "Gus":
        party.guest(name)
    for game in GAMES:
        host.act("start", game=game)
        expect(phone.locator(".shapely-build, .figurata-phone")).to_be_visible()
        expect(tv.locator(".shapely-table, .figurata-table")).to_be_visible()
        host.act("finish_early")
        expect(tv.locator(".results")).to_be_visible()
        button(phone, "See the album").click()
        expect(phone.locator(".album-head")).to_be_visible()
        phone.keyboard.press("Escape")
