"""A page may be left the instant that it shows something, so the browser must have stored it by then."""

from contextlib import contextmanager

import pytest

from tests.browser.bodies import handle
from tests.browser.tour.touring import FEWEST, Tour

pytestmark = pytest.mark.usefixtures("shared_server")

# An observer runs straight after the change, before any frame or timer.
_WATCH = """selector => new MutationObserver(() => {
    if (document.querySelector(selector)) window.storedThen ??= { ...localStorage };
}).observe(document, { subtree: true, childList: true, attributes: true })"""


@pytest.fixture
def tour(party):
    return Tour(party, FEWEST)


@contextmanager
def stored_when_shown(page, selector):
    """Afterwards it holds the page's storage as it was at the moment when the selector first matched."""
    stored = {}
    page.evaluate(f"selector => void ({_WATCH})(selector)", selector)
    yield stored
    stored.update(page.wait_for_function("() => window.storedThen").json_value())


def test_a_room_is_remembered(party):
    page = party.device()
    page.goto(f"{party.url}rooms/{party.code}")
    with stored_when_shown(page, ".lobby") as stored:
        page.get_by_role("textbox").fill("Ana")
        page.get_by_role("textbox").press("Enter")
    assert f"shapeparty:seen-room:{party.code}" in stored


def test_a_how_to_counts_as_seen(tour):
    with tour.room(3) as room:
        room.show(tour.phone, room.host)
        with stored_when_shown(tour.phone, ".phone-title-card") as stored:
            room.start("shapely", how_to=True)
    assert "shapeparty:how-to:shapely" in stored


def test_a_pose_is_kept(tour):
    with tour.room(3) as room:
        room.host.act("present_by", way="puppet")
        room.start("figurata", figures=1)
        room.show(tour.phone, room.host)
        with stored_when_shown(tour.phone, ".puppet-reset:enabled") as stored:
            handle(tour.phone, "Left hand").press("ArrowUp")
    assert "shapeparty:draft:puppet" in stored


def test_an_album_is_remembered_with_the_right_to_delete_it(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.show(tour.phone, room.host)
        with stored_when_shown(tour.phone, ".results-next") as stored:
            room.play_until("over")
        album = room.host.catch_up()["lobby"]["album"]
    assert f"shapeparty:seen-album:{album}" in stored
    assert stored[f"shapeparty:album:{album}"] == room.host.token
