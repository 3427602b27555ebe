"""The table screens in Chromium 83, held against current Chromium, and worked with a remote."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from shapeparty.server.http.pages import STATIC
from tests.browser.old_tv.engine import PYTHON, old_tv
from tests.browser.old_tv.twins import SIZES, TABLE_CHAPTERS, loopback_party, twin_tour
from tests.browser.party import PHONE, TV
from tests.browser.tour.touring import MOST
from tests.support import seeded
from tests.support.process import Server
from tests.support.programs import required

UNKNOWN_RULES = (Path(__file__).parent / "old_tv/unknown.js").read_text()
DISPENSABLE = {
    # The page reads as well without these.
    "accent-color",
    *("text-wrap", "text-decoration", "text-decoration-thickness", "text-underline-offset", "::marker"),
    # These are for other browsers.
    *("-webkit-touch-callout", "::-moz-progress-bar", "forced-color-adjust"),
}


@pytest.fixture(scope="module", autouse=True)
def engine():
    required(str(PYTHON))


@pytest.fixture(scope="module")
def tour(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("tour")
    with (
        Server(home / "data", command=seeded.COMMAND) as server,
        twin_tour(browser, server, MOST, home) as tour,
    ):
        yield tour


@pytest.fixture
def party(browser, server):
    with closing(loopback_party(browser, server)) as party:
        yield party


@pytest.fixture
def tv(tmp_path):
    """As it comes: with its own clock, its animations and its tap guard."""
    with old_tv(tmp_path) as page:
        page.resize(SIZES[0])
        yield page
        assert page.faults == []


@pytest.mark.parametrize("chapter", TABLE_CHAPTERS)
def test_every_table_screen_looks_as_in_a_current_browser(tour, chapter):
    # The chapters share out the sizes, themes and crowds, since each scene in each would take minutes.
    number = TABLE_CHAPTERS.index(chapter)
    width, height = SIZES[number % len(SIZES)]
    tour.tv.set_viewport_size({"width": width, "height": height})
    tour.tv.emulate_media(("light", "dark")[number % 2])
    tour.cast = replace(MOST, crowded=number % 2 == 1)
    for scene in chapter(tour):
        if scene.on_tv:
            assert tour.tv.differences() == [], scene.name
    assert tour.tv.old.faults == []


def test_the_menu_and_its_sheets_look_as_in_a_current_browser(tour):
    # Chromium 83 rounds each line's height to a pixel, which adds up in a long text that is set small.
    tour.tv.set_viewport_size({"width": TV[0], "height": TV[1]})
    with tour.room(3) as room:
        room.show_table()
        for scene in menus(tour):
            assert tour.tv.differences() == [], scene.name


def test_the_comparison_notices_the_sheets_of_a_current_browser(tour):
    with tour.room(3) as room:
        room.host.act("present_by", way="puppet")
        room.start("figurata")
        room.host.play("ready")
        room.strike_pose()
        room.show_table()
        tour.scene("spoilt", tour.tv, ".paper-trunk")
        assert tour.tv.differences() == []
        tour.tv.old.evaluate(
            """new Promise((onload) => {
                const twin = [...document.styleSheets].find(({ cssRules }) =>
                    [...cssRules].some((rule) => rule.selectorText?.startsWith(".spotlight"))).ownerNode;
                const href = twin.href.replace(".old-tv", "");
                twin.replaceWith(Object.assign(twin.cloneNode(), { href, onload }));
            })"""
        )
        found = "\n".join(tour.tv.differences_now())
    assert "card has the edges" in found
    assert "spotlight has the colours" in found


def test_the_engine_knows_everything_in_its_sheets(tour):
    sheets = [sheet.read_text(encoding="utf-8") for sheet in STATIC.glob("assets/*.old-tv.css")]
    assert len(sheets) > 1
    assert set(tour.tv.old.evaluate(UNKNOWN_RULES, "".join(sheets))) <= DISPENSABLE
    assert tour.tv.old.evaluate(UNKNOWN_RULES, "a:is(b){top:0}a{inset:0}") == [":is", "inset"]


def test_a_remote_leads_from_the_home_address_to_a_game_and_through_the_menu(tv, party):
    host, *_ = (party.guest(name) for name in ("Ana", "Ben", "Cleo"))
    tv.goto(party.url)
    tv.wait_for("document.activeElement.matches('.page-code input')")
    for letter in party.code:
        tv.press(letter)
    steer(tv, ("Right", "Show"))
    press_ok(tv)
    tv.wait_for("document.querySelector('.table-lobby')")

    host.act("start", game="figurata", options={}, how_to=False, split=False)
    tv.wait_for("document.querySelectorAll('.board .card').length === 25")
    steer(tv, ("Down", "Menu"))
    press_ok(tv)
    steer(tv, ("Down", "Invite"), ("Left", "Players"), ("Down", "Sound"))
    press_ok(tv)
    tv.wait_for("document.activeElement.checked === false")
    steer(tv, ("Down", "Language"), ("Down", "Dark"), ("Left", "Light"), ("Right", "Dark"))
    assert tv.evaluate("document.documentElement.lang") == "en"
    assert tv.evaluate("document.documentElement.dataset.theme") == "light"
    press_ok(tv)
    tv.wait_for("document.documentElement.dataset.theme === 'dark'")

    tv.evaluate("history.back()")
    tv.wait_for("!document.querySelector('dialog') && document.querySelector('.board')")


def test_the_arrows_lead_a_current_tv_from_the_home_page_to_its_code_form(party):
    page = party.device(TV)
    page.goto(party.url)
    page.get_by_role("button", name="Make a room").focus()
    for name in "Play on one screen", "Room code", "Figurata", "Show a room on this TV":
        page.keyboard.press("ArrowDown")
        page.wait_for_function(f"() => {FOCUSED} === {name!r}")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Which room should this screen show?").wait_for()


def test_nobody_is_let_in_to_play_with_an_old_engine(tv, party):
    notice = "document.getElementById('too-old').offsetHeight > 0"
    tv.goto(f"{party.url}rooms/{party.code}")
    tv.wait_for(f"{notice} && document.querySelector('a[href$=\"/tv/{party.code}\"]')")
    assert tv.evaluate("document.querySelector('main')") is None

    tv.goto(f"{party.url}tv/{party.code}")
    tv.wait_for(f"document.querySelector('.table-lobby') && !({notice})")
    tv.resize(PHONE)
    tv.wait_for(f"{notice} && !document.querySelector('main')")


def test_a_browser_that_runs_no_script_is_told_of_a_cable_and_of_casting(tv, party):
    tv.send("Emulation.setScriptExecutionDisabled", value=True)
    tv.goto(f"{party.url}tv/{party.code}")
    assert "On a TV, plug in a laptop or cast a tab from one." in tv.evaluate("document.body.innerText")


FOCUSED = """(({ labels, ariaLabel, textContent }) =>
    (labels?.[0]?.textContent ?? ariaLabel ?? textContent).trim())(document.activeElement)"""


def menus(tour):
    click = "([selector, index]) => document.querySelectorAll(selector)[index].click()"
    for tile, name in enumerate(("rules", "players", "invite")):
        tour.tv.evaluate(click, [".table-lobby-foot > .button-icon", 0])
        yield tour.scene("menu", tour.tv, ".menu-tiles")
        tour.tv.evaluate(click, [".menu-tiles button", tile])
        yield tour.scene(f"menu-{name}", tour.tv, "dialog[open]")


def steer(tv, *steps):
    """Each arrow must bring the focus to the control of that name."""
    for arrow, name in steps:
        tv.press(arrow)
        tv.wait_for(f"{FOCUSED} === {name!r}")


def press_ok(tv):
    tv.wait_for("!document.activeElement.closest('[data-guarded]')")
    tv.press("Return")
