"""Browsers as they are: asleep, translating, forced dark, old, behind a proxy, or with a Back button."""

from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.party import HOST_NAME, Party
from tests.browser.shell import age_browser, at_the_door, button, heading, join, press
from tests.browser.tour.touring import FEWEST, Tour
from tests.support.nginx import nginx


@pytest.fixture(scope="module")
def tour(long_party):
    return Tour(long_party, FEWEST)


def test_on_plain_http_a_video_keeps_the_screen_awake_while_the_room_is_open(party):
    page = party.phone("Ana", wake_lock=False)
    assert page.evaluate("'wakeLock' in navigator") is False
    page.wait_for_function("() => document.querySelector('video')?.currentTime > 0")
    press(page, "Menu", "Leave the room", "Leave")
    page.wait_for_function("() => document.querySelector('video').paused")


def test_a_browser_is_told_not_to_translate_any_part_of_a_game(tour):
    with tour.room(3, pace="normal") as room:
        room.start("shapely")
        room.show(tour.phone, room.host)
        expect(tour.phone.get_by_role("timer")).to_be_visible()
        assert (
            tour.phone.evaluate("[...document.querySelectorAll('body *')].filter(each => each.translate)")
            == []
        )


def contrast_within(element, margin):
    """Of the two commonest colours in its picture."""
    picture = Image.open(BytesIO(element.screenshot())).convert("RGB")
    inside = picture.crop((margin, margin, picture.width - margin, picture.height - margin))
    ink_and_paper = [colour for _, colour in sorted(inside.getcolors(100_000))[-2:]]
    darker, lighter = sorted(map(luminance, ink_and_paper))
    return (lighter + 0.05) / (darker + 0.05)


def force_dark(page):
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


# A browser lets a page opt out only if it also says that dark is preferred.
@pytest.mark.parametrize(("preferred", "theme"), [("light", "auto"), ("dark", "auto"), ("dark", "light")])
def test_text_on_coloured_paper_stays_legible_in_forced_dark_mode(party, preferred, theme):
    page = party.device(color_scheme=preferred, device_scale_factor=3)
    force_dark(page)
    page.add_init_script(f"localStorage.setItem('shapeparty:theme', '{theme}')")
    page.goto(party.url)
    for name in "Make a room", "Join":
        assert contrast_within(button(page, name), margin=30) >= 4.5


def test_every_players_symbol_stays_legible_in_forced_dark_mode(party):
    tour = Tour(party, FEWEST, device_scale_factor=3)
    force_dark(tour.phone)
    with tour.room(16) as room:
        room.show(tour.phone, room.host)
        tour.press(tour.phone, "Menu", "Players")
        tokens = tour.phone.locator("dialog .token")
        expect(tokens).to_have_count(16)
        assert min(contrast_within(token, margin=14) for token in tokens.all()) >= 3


def test_an_old_browser_gets_a_plain_page_that_says_what_to_use(party):
    page = party.device()
    age_browser(page)
    page.goto(f"{party.url}rooms/{party.code}")
    expect(heading(page, "This browser is too old for Shapeparty")).to_be_visible()
    expect(page.get_by_text("Chrome, Safari, Firefox or Edge")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()


UPGRADE = (
    'proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
)


@pytest.mark.parametrize(
    ("passed_on", "missing"), [("proxy_set_header Host $http_host;", "Upgrade"), (UPGRADE, "Host")]
)
def test_a_proxy_that_stops_the_socket_is_named_on_the_page_and_in_the_log(
    browser, server, tmp_path, passed_on, missing
):
    location = f"location / {{ proxy_pass http://127.0.0.1:{server.port}; {passed_on} }}"
    with (
        nginx(tmp_path / "nginx", server=location) as port,
        closing(Party(browser, server, f"http://{HOST_NAME}:{port}/")) as party,
    ):
        phone, tv = at_the_door(party), party.tv()
        join(phone, "Ana")
        for page in phone, tv:
            expect(page.get_by_text(f"must pass on the {missing} header")).to_be_visible()
            expect(page.get_by_text("Wi-Fi")).to_have_count(0)
    [line] = server.errors.splitlines()
    assert missing in line


def test_the_keyboards_focus_is_on_each_new_screens_task(tour):
    page = tour.phone
    with tour.room(3) as room:
        room.show(page, room.host)
        page.keyboard.press("Tab")
        room.start("shapely", how_to=True)
        expect(button(page, "Got it!")).to_be_focused()
        room.host.act("skip_how_to")
        expect(shapely.tray(page).first).to_be_focused()
        page.keyboard.press("Enter")
        button(page, "Done").press("Enter")
        expect(shapely.space(page, 1).get_by_role("button")).to_be_focused()
        page.keyboard.press("Enter")
        room.host.until(lambda view: view["game"]["finished"])
        room.play_until("reveal")
        expect(button(page, "Next")).to_be_focused()
        room.skip()
        expect(shapely.open_words(page).first).to_be_focused()
        room.play_until("discard")
        expect(page.locator(".discards button").first).to_be_focused()


def test_back_closes_the_album_or_a_sheet_and_only_then_leaves_the_room(tour):
    page = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        room.play_until("over")
        tour.go(page)
        room.show(page, room.host)
        tour.press(page, "See the album")
        page.locator(".album-snapshot button").first.click()
        for still_open in 1, 0:
            page.go_back()
            expect(page.locator("dialog[open]")).to_have_count(still_open)
        tour.press(page, "Menu", "Close")
        assert page.url.endswith(room.code)
        page.evaluate("history.back()")
        expect(button(page, "Make a room")).to_be_visible()


def test_an_unknown_address_leads_to_the_start_page(party):
    page = party.device()
    assert page.goto(f"{party.url}room/{party.code}/x").status == 404
    expect(heading(page, "There is no such page")).to_be_visible()
    press(page, "Go to the start page")
    expect(button(page, "Make a room")).to_be_visible()


def test_a_print_link_with_the_server_down_leaves_the_page_where_it_is(party, server):
    page = party.device()
    page.goto(party.url, wait_until="networkidle")
    press(page, "Print the games")
    server.kill()
    page.get_by_role("link", name="Download Shapely").click()
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    expect(page.get_by_role("link", name="Download Shapely")).to_be_visible()


def test_play_now_shows_the_how_to_the_first_time_only(party):
    page = party.device()
    for first_screen in "How to play Shapely", "Build your secret word":
        page.goto(party.url)
        press(page, "Shapely")
        expect(heading(page, first_screen)).to_be_visible()
