"""Every control of every scene of the tour is tapped twice, and the second tap must do nothing."""

import re
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.party import Party
from tests.browser.tour import CHAPTERS
from tests.browser.tour.touring import FEWEST, Tour, Trail
from tests.support import rewinding
from tests.support.process import Server

GAP_SECONDS = 0.35
"""Of the page's own time. The guard begins when the screen changes, so any shorter gap is held too."""

CARDS_TRIED = (1, 5, 13, 21, 25)
"""The corners and the middle of a table. Every card is the same control."""

MEANT_TWICE = re.compile(
    r"Card \d+|More$|Fewer$|Undo$|Turn (left|right|the puppet)|Hold to peek|Your puppet|the canvas"
    r"|the button to hold"
)


@pytest.fixture(scope="module")
def party(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("taps") / "data"
    with Server(folder, "--limit-scale", "100", command=rewinding.COMMAND) as server:
        with closing(Party(browser, server)) as party:
            yield party
    assert party.faults == []


def touring(party, guarded):
    tour = Tour(party, FEWEST, guarded=guarded)
    tour.tv.set_viewport_size({"width": 960, "height": 540})  # The same layout, with a quarter of the pixels.
    for page in tour.phone, tour.other, tour.tv:
        page.add_init_script(path=Path(__file__).with_name("taps.js"))
        page.on("filechooser", lambda _: None)
        page.on("popup", lambda popup: popup.close())
    return tour


@pytest.fixture(scope="module")
def tour(party):
    return touring(party, guarded=True)


@pytest.fixture(scope="module")
def tried():
    return set()


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_second_tap_has_an_effect_that_was_not_meant(tour, tried, chapter):
    slips = [slip for scene in chapter(tour) for slip in slips_in(tour, scene, tried)]
    assert not slips, "\n".join(slips)


def test_without_the_guard_the_same_taps_do_slip(party):
    tour = touring(party, guarded=False)
    with tour.room(3) as room:
        room.start("figurata", figures=1)
        room.show(tour.phone, room.host)
        slips = list(slips_in(tour, tour.scene("look", tour.phone), set()))
    assert "look: “Menu” and then “the backdrop”" in slips or "look: “Menu” and then “Close”" in slips
    assert "look: “React” and then “React”" in slips


def slips_in(tour, scene, tried):
    """Passes over a control that was `tried` on the same kind of screen."""
    page = scene.page
    code = urlsplit(page.url).path.rpartition("/")[2] or "-"
    rewinding.ask(tour.party.server, "mark", code)
    offer = page.evaluate("tour.pass(0.5).then(taps.offer)")
    start = Trail.from_here(page)
    look_alikes = page.evaluate("taps.lookAlikes()")
    for index, (name, _) in enumerate(offer):
        card = re.match(r"Card (\d+)", name)
        if int(card[1]) not in CARDS_TRIED if card else index in look_alikes:
            continue
        x, y, screen = page.evaluate("index => taps.aim(index)", index)
        if (screen, name) in tried:
            continue
        tried.add((screen, name))
        tap = page.mouse.click if scene.on_tv else page.touchscreen.tap
        tap(x, y)
        if name == "Reload":
            page.wait_for_function("() => window.taps && !taps.taken() && document.querySelector('.lobby')")
        elif page.evaluate("taps.taken()") != name:
            # A late redraw may have guarded it, and with the page's time at a stand that lasts.
            put_back(tour, scene, code, offer, start)
            x, y, _ = page.evaluate("index => taps.aim(index)", index)
            tap(x, y)
            assert page.evaluate("taps.taken()") == name, f"{scene.name}: the first tap missed"
        page.evaluate("seconds => tour.pass(seconds)", GAP_SECONDS)
        tap(x, y)
        second = page.evaluate("taps.taken()")
        if second and not (second == name and MEANT_TWICE.match(name)):
            yield f"{scene.name}: “{name}” and then “{second}”"
        put_back(tour, scene, code, offer, start)


def put_back(tour, scene, code, offer, start):
    """By the cheapest means that gives the same controls again."""
    page = scene.page

    def is_back():
        return page.evaluate("tour.pass(0.5).then(taps.offer)") == offer

    def cut_off():
        page.evaluate("tour.goDeaf()")  # Or it would go on sending its pose.
        rewind(tour, page, code)

    rewind(tour, page, code)
    start.put_storage_back(page)
    if is_back():
        return
    if scene.trail.steps or page.locator("dialog[open], .react-tray").count():
        with suppress(PlaywrightTimeout):
            scene.retrace()
        if is_back():
            return
    # What a TV's controls change mostly lasts until the page is loaded.
    if not scene.trail.steps and not scene.on_tv:
        cut_off()
        page.evaluate("url => tour.reenter(url)", scene.trail.url)
        if is_back():
            return
    cut_off()
    scene.return_to()
    with suppress(PlaywrightTimeout):
        page.wait_for_function("offer => `${taps.offer()}` === `${offer}`", arg=offer)
    assert page.evaluate("tour.pass(0.5).then(taps.offer)") == offer, f"{scene.name} did not come back"


def rewind(tour, page, code):
    page.evaluate("tour.catchUp()")
    if rewinding.ask(tour.party.server, "rewind", code):
        room = tour.rooms[code]
        for guest in room.guests:
            if guest not in room.gone:
                guest.reconnect()
