"""On a busy phone the next frame is late. A page may be tapped or left before it, and must be ready."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.bodies import handle
from tests.browser.party import SLOW_FRAMES
from tests.browser.shell import at_the_door, join
from tests.browser.tour.touring import FEWEST, Tour

pytestmark = pytest.mark.usefixtures("shared_server")

STORAGE = "localStorage"
CLICK = "shown.click()"


@pytest.fixture
def tour(party):
    return Tour(party, FEWEST)


@contextmanager
def when_shown(page, selector, expression):
    """Runs the expression the instant that an element, `shown`, matches. The dict gets the result."""
    page.evaluate(
        f"""selector => new MutationObserver(() => {{
            const shown = document.querySelector(selector);
            if (shown) window.atOnce ??= {{ ...{expression} }};
        }}).observe(document, {{ subtree: true, childList: true, attributes: true }})""",
        selector,
    )
    found = {}
    yield found
    found.update(page.wait_for_function("() => window.atOnce").json_value())


def test_a_room_is_remembered(party):
    page = at_the_door(party)
    with when_shown(page, ".lobby", STORAGE) as stored:
        join(page, "Ana")
    assert f"shapeparty:seen-room:{party.code}" in stored


def test_a_how_to_counts_as_seen(tour):
    with tour.room(3) as room:
        room.show(tour.phone, room.host)
        with when_shown(tour.phone, ".phone-title-card", STORAGE) as stored:
            room.start("shapely", how_to=True)
    assert "shapeparty:how-to:shapely" in stored


def test_a_pose_is_kept(tour):
    with tour.room(3) as room:
        room.host.act("present_by", way="puppet")
        room.start("figurata", figures=1)
        room.show(tour.phone, room.host)
        with when_shown(tour.phone, ".puppet-reset:enabled", STORAGE) as stored:
            handle(tour.phone, "Left hand").press("ArrowUp")
    assert "shapeparty:draft:puppet" in stored


def test_an_album_is_remembered_with_the_right_to_delete_it(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.show(tour.phone, room.host)
        with when_shown(tour.phone, ".results-next", STORAGE) as stored:
            room.play_until("over")
        album = room.host.catch_up()["lobby"]["album"]
    assert f"shapeparty:seen-album:{album}" in stored
    assert stored[f"shapeparty:album:{album}"] == room.host.token


def test_an_album_opens_and_stays_open(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.show(tour.phone, room.host)
        with when_shown(tour.phone, ".results-afterwards button", CLICK):
            room.play_until("over")
        expect(tour.phone.locator(".album-head")).to_be_visible()


def test_a_hidden_code_is_gone_from_the_title(tour):
    with tour.room(1) as room:
        room.show(tour.phone, room.host)
        expect(tour.phone).to_have_title(f"{room.code} · Shapeparty")
        with when_shown(tour.phone, ".ticket-covered", "{ title: document.title }") as seen:
            room.host.act("configure", show_code=False)
    assert seen == {"title": "Shapeparty"}


def test_a_refusal_is_told(tour):
    with tour.room(1, one_screen=True) as room:
        tour.phone.add_init_script(f"({SLOW_FRAMES})(200)")
        room.show(tour.phone, room.host)
        tour.phone.get_by_role("textbox").fill("Ana")
        tour.phone.get_by_role("textbox").press("Enter")
        expect(tour.phone.locator(".toast")).to_contain_text("Ana")
