"""Every scene of the tour, with the most players and longest words: docs/reference/accessibility.md."""

import re
from pathlib import Path

import pytest

from tests.browser.party import PHONE, SMALL_PHONE
from tests.browser.tour import CHAPTERS
from tests.browser.tour.touring import MOST, Tour

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SCORING = re.compile(r"-(reveal|tally)-|teams-present")
A_SCORE = r"(hat jetzt|Punktestand).* \d"


@pytest.fixture(scope="module")
def tour(long_party):
    return Tour(long_party, MOST)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_screen_is_open_to_everybody(tour, chapter):
    faults = []
    for scene in chapter(tour):
        equip(scene.page)
        expect_announcements(scene)
        faults += [f"{scene.name}, {how}: {fault}" for how, found in examine(scene) for fault in found]
    assert not faults, "\n".join(faults)


def test_the_measurements_notice_a_spoilt_screen(tour):
    with tour.room(3) as room:
        room.start("figurata")
        room.show(tour.phone, room.host)
        page = tour.scene("spoilt", tour.phone, ".phone-action button").page
        equip(page)
        page.locator("h1").evaluate(
            "prompt => prompt.style = 'color: #ddd; margin-left: 330px; width: 200px'"
        )
        page.locator(".phone-action button").evaluate(
            "main => main.style = 'min-height: 0; translate: 500px'"
        )
        page.locator(".phone-task").evaluate("task => task.style = 'height: 900px'")
        page.locator(".phone-bar button").first.evaluate("menu => menu.ariaLabel = menu.title = ''")
        found = page.evaluate(
            "async tags => [await access.violations(tags), access.smallTargets(), access.overflow(),"
            " access.lostControls()].join()",
            WCAG_22_AA,
        )
    for fault in ("button-name", "under 44 px", "the screen scrolls", "cut off", "out of reach"):
        assert fault in found


def test_what_moves_is_noticed_and_stands_still_with_reduced_motion(tour):
    page = tour.phone
    tour.go(page)
    motion = {}
    for wish in "no-preference", "reduce":
        page.emulate_media(reduced_motion=wish)
        for scene in tour.sheet("print", page, "Print the games"):
            scene.settle()
            motion[wish] = page.evaluate("tour.motion()")
    assert "rise-in moves sheet" in motion["no-preference"]
    assert motion["reduce"] == []


def equip(page):
    if not page.evaluate("'access' in window"):
        page.evaluate(AXE.read_text() + Path(__file__).with_name("access.js").read_text())


def expect_announcements(scene):
    """What a screen of play asks for is also said, and so is a new score."""
    heard = "line => tour.announced.includes(line)"
    for prompt in scene.page.locator(":is(.phone-prompt, .table-headline):visible").all_text_contents():
        scene.page.wait_for_function(heard, arg=prompt)
    if SCORING.search(scene.name):
        scene.page.wait_for_function(f"() => tour.announced.slice(-8).some(said => /{A_SCORE}/.test(said))")


def examine(scene):
    page = scene.page
    yield "light", page.evaluate("tags => access.violations(tags)", WCAG_22_AA)
    scene.show_in("dark")
    yield "dark", page.evaluate("access.violations(['color-contrast', 'link-in-text-block'])")
    page.emulate_media(color_scheme="light")
    yield "reduced motion", page.evaluate("tour.motion()")
    if scene.on_tv:
        yield "TV", page.evaluate("access.overflow()")
        return
    for size in (PHONE[::-1], SMALL_PHONE, PHONE):
        scene.show_at(size)
        yield (
            size,
            page.evaluate("[...access.overflow(), ...access.smallTargets(), ...access.lostControls()]"),
        )
    with scene.doubled_text():
        yield "doubled text", page.evaluate("[...access.lostControls(), ...access.spill()]")
