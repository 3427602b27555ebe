"""The pages around the games suit the device: its size, keyboard, notch and theme."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, PHONE_ON_ITS_SIDE
from tests.browser.shell import at_the_door, button, choose_game, edges, guests, join, press, roster

pytestmark = pytest.mark.usefixtures("shared_server")

# As on iOS and Android, where the keyboard shrinks the visual viewport and nothing else.
KEYBOARD_LEAVES = """height => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def test_the_keyboard_hides_neither_a_field_nor_its_button(party):
    page = at_the_door(party)
    expect(page.get_by_label("Your name")).to_be_focused()
    field, go = edges(page.get_by_label("Your name")), edges(button(page, "Join"))
    assert field["top"] <= go["top"] < go["bottom"] <= field["bottom"]

    page.emulate_media(reduced_motion="reduce")
    join(page, "Ana")
    page.get_by_role("radio", name="Shapely").click()
    press(page, "Play with your own words")
    page.get_by_role("textbox").fill("kite")
    page.evaluate(KEYBOARD_LEAVES, 330)
    field, go = edges(page.get_by_role("textbox")), edges(button(page, "Use these words"))
    assert 0 < field["top"] < go["top"] - 44 < go["bottom"] <= 330


def test_the_host_sees_who_has_come_without_scrolling(party):
    ana = party.phone("Ana", reduced_motion="reduce")
    guests(party, "Ben", "Cleo")
    for game in "Figurata", "Shapely":
        choose_game(ana, game)
        expect(button(ana, f"Start {game}")).to_be_visible()
        for width, height in PHONE_ON_ITS_SIDE, PHONE:
            ana.set_viewport_size({"width": width, "height": height})
            ana.evaluate("scrollTo(0, 0)")
            assert (
                edges(ana.get_by_text("Ben", exact=True))["bottom"]
                <= edges(ana.locator(".lobby-foot"))["top"]
            ), game


def test_the_host_sees_the_first_players_even_with_more_guests_than_seats(party):
    ana = party.phone("Ana", reduced_motion="reduce")
    guests(party, *(f"Guest {number}" for number in range(19)))
    expect(ana.get_by_role("heading", name="20 players")).to_be_visible()
    for game, way in ("Figurata", "Each for"), ("Figurata", "In teams"), ("Shapely", "Each for"):
        choose_game(ana, game, way)
        expect(ana.get_by_role("radio", name=way)).to_be_checked()
        ana.evaluate("scrollTo(0, 0)")
        first, foot = edges(ana.locator(".roster-tag").first), edges(ana.locator(".lobby-foot"))
        assert first["bottom"] <= foot["top"], game


@pytest.mark.parametrize(
    ("size", "insets"),
    [((390, 844), {"top": 47, "bottom": 34}), (PHONE_ON_ITS_SIDE, {"left": 47, "right": 47, "bottom": 21})],
)
def test_controls_keep_clear_of_a_notch_and_the_home_bar(party, size, insets):
    page = party.device(size, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    top, right, bottom, left = (insets.get(side, 0) for side in ("top", "right", "bottom", "left"))

    def expect_clear(*names):
        for name in names:
            box = edges(button(page, name))
            assert left <= box["left"] < box["right"] <= size[0] - right, name
            assert top <= box["top"] < box["bottom"] <= size[1] - bottom, name

    page.goto(party.url)
    expect_clear("Make a room", "Join")
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    expect(roster(page)).to_have_text(["Ana"])
    guests(party, "Ben", "Cy")
    expect_clear("Menu", "React", "Start Figurata")
    press(page, "Options")
    expect_clear("Close", "Done")
    press(page, "Done", "Start Figurata")
    expect_clear("Got it!", "Menu", "React")


def test_a_few_players_stand_on_the_tv_with_names_that_read_from_the_sofa(party):
    tv = party.tv(reduced_motion="reduce")
    for count, name in enumerate(["Ana", "Benjamin", "Cleo", "Dev", "Emma", "Finn", "Gustav", "Hana"], 1):
        party.guest(name)
        expect(tv.locator(".standee:not(.standee-absent)")).to_have_count(count)
    tv.evaluate("document.fonts.ready.then(() => {})")
    tv.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    assert roster(tv).first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 30


@pytest.mark.parametrize("count", [5, 60])
def test_every_name_fits_on_the_tv(party, count):
    host, *_ = guests(party, *(f"Maximiliane {number}" for number in range(count)))
    host.act("configure", game="figurata-teams")
    tv = party.tv(reduced_motion="reduce")
    expect(tv.locator("bdi")).to_have_count(count)
    tv.wait_for_function(
        "([last, menu]) => last.getBoundingClientRect().bottom < menu.getBoundingClientRect().top",
        arg=[tv.locator("bdi").last.element_handle(), button(tv, "Menu").element_handle()],
    )


def test_the_theme_follows_the_device_until_one_is_chosen(party):
    ana = party.phone("Ana", color_scheme="dark")
    expect(ana.locator("html")).to_have_css("color-scheme", "dark only")
    press(ana, "Menu")
    ana.get_by_role("radio", name="Light").click()
    ana.reload()
    expect(roster(ana)).to_have_text(["Ana"])
    expect(ana.locator("html")).to_have_css("color-scheme", "light only")
