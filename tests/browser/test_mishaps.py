"""What goes wrong at real parties, as the browser meets it."""

from contextlib import closing
from datetime import datetime, timedelta
from math import ceil

import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.lines import SOCKETS_THAT_CAN_DIE, WAKE
from tests.browser.party import HOST_NAME, Party
from tests.browser.shell import button, roster
from tests.support.nginx import documented_blocks, nginx
from tests.support.short_game import play_out, start_short_game

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = ("Ana", "Ben", "Cleo")


def test_a_game_behind_nginx_survives_a_reload_a_dead_socket_the_host_leaving_and_a_kill(
    browser, server, tmp_path
):
    location = documented_blocks()[0].replace(":7427", f":{server.port}")
    with (
        nginx(tmp_path / "nginx", server=location) as port,
        closing(Party(browser, server, f"http://{HOST_NAME}:{port}/party/")) as party,
    ):
        ana, ben, cleo = phones = [
            party.phone(name, script=SOCKETS_THAT_CAN_DIE, reduced_motion="reduce") for name in NAMES
        ]
        expect(ana.get_by_text(f"{HOST_NAME}:{port}/party", exact=True)).to_be_visible()
        watcher = party.guest(watch=True)
        owner = party.guest(token=party.owner_token)
        owner.act("configure", pace="untimed")
        owner.act("start", game="shapely")

        def reload_and_lose_a_socket(phase):
            if phase == "make":
                built = shapely.canvas_reading(ana)
                party.socket_of(ana).until(lambda view: len(view["game"]["you"]["canvas"]) == 2)
                ana.reload()
                expect(shapely.tray(ana).first).to_be_visible()
                assert shapely.canvas_reading(ana) == built
                ben.evaluate("dieSilently()")
                shapely.tap_in(ben, 2)
                ben.evaluate(WAKE)
                party.socket_of(ben).until(lambda view: len(view["game"]["you"]["canvas"]) == 3)
                owner.close()

        def kill_the_server(phase):
            if phase == "guess":
                server.kill()
                expect(cleo.get_by_text("Connection lost")).to_be_visible()
                server.start()
                watcher.reconnect()

        points = shapely.play_round(phones, watcher, 1, on_phase=reload_and_lose_a_socket)
        points += shapely.play_round(phones, watcher, 2, on_phase=kill_the_server)
        points += shapely.play_round(phones, watcher, 3)
        view = watcher.until(lambda view: view["game"]["winners"] and view["host"] != view["owner"])
        assert view["game"]["scores"] == [points[seat] for seat in range(3)]
        assert [player["name"] for player in view["players"]] == list(NAMES)
        stand_in = [player["id"] for player in view["players"]].index(view["host"])
        expect(button(phones[stand_in], "Play again")).to_be_visible()
    assert party.faults == []


def test_a_countdown_is_right_on_a_phone_whose_clock_is_off(party):
    ana = party.phone("Ana")
    ana.clock.set_system_time(datetime.now() + timedelta(minutes=7))
    ana.reload()
    expect(roster(ana)).to_have_text(["Ana"])
    for name in NAMES[1:]:
        party.guest(name)
    host = party.guest(token=party.owner_token)
    host.act("start", game="shapely", options={"make_seconds": 90})
    host.act("pause")
    left = host.view["clock"]["left"]
    expect(ana.locator(".countdown").first).to_have_text(str(ceil(left)))


def test_the_screen_is_kept_awake_where_the_browser_allows(party):
    table = party.device()
    table.add_init_script(
        "window.locks = 0; navigator.wakeLock = { request: async () => { window.locks++; } }"
    )
    table.goto(f"{party.url}tv/{party.code}")
    expect(table.get_by_text(party.code).first).to_be_visible()
    held = table.wait_for_function("() => window.locks").json_value()
    table.evaluate(WAKE)
    assert table.evaluate("locks") > held


def test_a_host_on_localhost_invites_with_addresses_that_phones_can_reach(browser, server):
    with closing(Party(browser, server, f"http://localhost:{server.port}/")) as party:
        # The test's server listens on loopback alone, so it has no such addresses of its own to report.
        info = {
            "code": party.code,
            "public_url": None,
            "addresses": ["http://wifi.test/", "http://vpn.test/"],
        }
        page = party.phone("Ana")
        page.route("**/api/rooms/*", lambda route: route.fulfill(json=info))
        page.reload()
        expect(page.locator(".ticket-address")).to_have_text("wifi.test")
        button(page, "Phones can’t connect?").click()
        page.get_by_role("dialog").get_by_text("vpn.test").click()
        expect(page.get_by_role("dialog").locator(".ticket-address")).to_have_text("vpn.test")


def test_options_and_results_still_show_when_a_games_screens_cannot_be_fetched(party):
    page = party.phone("Ana")
    seats = [party.socket_of(page), party.guest("Ben"), party.guest("Cleo")]
    page.route("**/assets/screens-*.js", lambda route: route.abort())
    page.reload()
    button(page, "Options").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("did not load")
    page.get_by_role("radio", name="No timers").click()
    seats[0].until(lambda view: view["settings"]["pace"] == "untimed")

    start_short_game(seats)
    play_out(seats)
    game = seats[0].view["game"]
    expect(page.locator(".podium")).to_contain_text(seats[0].view["players"][game["winners"][0]]["name"])


def test_the_host_ends_the_turn_of_a_presenter_who_has_wandered_off(party):
    presenter = party.guest("Ben")
    ana = party.phone("Ana")
    party.guest("Cleo")
    presenter.act("configure", pace="untimed")
    presenter.act("start", game="figurata")
    presenter.play("ready")
    presenter.act("pass_host", player=party.socket_of(ana).id)
    button(ana, "Menu").click()
    button(ana, "End the presenter’s turn").click()
    assert presenter.until(lambda view: view["game"]["phase"] != "present")["game"]["figures"] == 1
