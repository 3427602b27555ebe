"""A pose or a canvas outlasts a reload, a second tab, a dead line and the end of the time."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.bodies import choose_way, raise_both_hands
from tests.browser.shell import button
from tests.browser.tour.touring import FEWEST, Tour, let_pass

NOSE, LEFT_WRIST = 0, 5


@pytest.fixture(scope="module")
def tour(long_party):
    return Tour(long_party, FEWEST)


@pytest.fixture
def stage(tour):
    """Ana presents by puppet on `phone`, and is still at her look."""
    with tour.room(3) as room:
        room.host.act("present_by", way="puppet")
        room.start("figurata", figures=1)
        room.show(tour.phone, room.host)
        yield room


def frames_for(room, *pages, seconds=3):
    """Whether the hands were up, for each frame that a guesser gets in that much of the pages' time."""
    for _ in range(seconds):
        let_pass(1, *pages)
    guesser, frames = room.guests[1], []
    guesser.send(type="ping")
    while (message := guesser.receive())["type"] != "pong":
        if message["type"] == "pose":
            frames.append(hands_are_up(message["pose"]))
    return frames


def hands_are_up(pose):
    return pose["joints"][LEFT_WRIST][1] < pose["joints"][NOSE][1]


def pose_with_hands_up(room, page):
    room.host.play("ready")
    raise_both_hands(page)
    assert frames_for(room, page)[-1]


def revealed_pose(room):
    room.guess(1, [1, 2])
    return room.game["reveal"]["pose"]


def reload(page):
    page.reload()


def reload_with_nothing_stored(page):
    page.evaluate("localStorage.removeItem('shapeparty:draft:puppet')")
    page.reload()


def go_in_person_and_back(page):
    choose_way(page, "In person")
    expect(page.locator(".puppet")).to_have_count(0)
    choose_way(page, "Puppet")


@pytest.mark.parametrize("mishap", [reload, reload_with_nothing_stored, go_in_person_and_back])
def test_the_puppet_comes_back_as_posed(tour, stage, mishap):
    pose_with_hands_up(stage, tour.phone)
    mishap(tour.phone)
    expect(button(tour.phone, "Stand the puppet up")).to_be_enabled()
    assert set(frames_for(stage, tour.phone)) == {True}
    assert hands_are_up(revealed_pose(stage))


def test_a_puppet_that_came_back_from_the_server_is_shown_again_after_a_pause(tour, stage):
    pose_with_hands_up(stage, tour.phone)
    reload_with_nothing_stored(tour.phone)
    expect(button(tour.phone, "Stand the puppet up")).to_be_enabled()
    frames_for(stage, tour.phone)
    for action in "pause", "resume":
        stage.host.act(action)
    assert set(frames_for(stage, tour.phone)) == {True}


def test_a_puppet_that_was_never_touched_comes_back_with_its_hint(tour, stage):
    stage.host.play("ready")
    assert frames_for(stage, tour.phone)
    tour.phone.reload()
    assert set(frames_for(stage, tour.phone)) == {False}
    expect(tour.phone.locator(".puppet-hint")).to_be_visible()


def test_a_pose_from_the_look_outlasts_a_reload(tour, stage):
    raise_both_hands(tour.phone)
    let_pass(0, tour.phone)
    tour.phone.reload()
    button(tour.phone, "I’m ready").click()
    assert set(frames_for(stage, tour.phone)) == {True}


@pytest.mark.parametrize("shares_storage", [True, False])
def test_an_idle_tab_shows_the_pose_and_never_sends_another(tour, stage, shares_storage):
    idle = tour.phone.context.new_page() if shares_storage else tour.other
    stage.show(idle, stage.host)
    pose_with_hands_up(stage, tour.phone)
    expect(button(idle, "Stand the puppet up")).to_be_enabled()
    assert frames_for(stage, tour.phone, idle) == [True] * 3
    assert hands_are_up(revealed_pose(stage))
    tour.go(idle, "healthz")


def test_a_reload_in_teams_leaves_the_secret_covered(tour):
    phone = tour.phone
    with tour.room(6) as room:
        room.start("figurata-teams", turn_seconds=600)
        room.host.play("ready")
        room.show(phone, room.host)
        room.host.play("abandon")
        expect(phone.get_by_role("img", name="Your secret")).to_be_visible()
        phone.reload()
        expect(phone.locator(".secret-hint")).to_be_visible()
        expect(phone.get_by_role("img", name="Your secret")).to_have_count(0)


@pytest.fixture
def workshop(tour):
    with tour.room(3, pace="normal") as room:
        room.start("shapely", make_seconds=600)
        room.show(tour.phone, room.host)
        shapely.tap_in(tour.phone, 0)
        has_pieces(room, 1)
        yield room


def has_pieces(room, count):
    room.host.until(lambda view: len(view["game"]["you"]["canvas"]) == count)


@pytest.mark.parametrize("paused", [False, True])
def test_pieces_laid_on_a_dead_line_and_undo_outlast_a_reload(tour, workshop, paused):
    phone = tour.phone
    phone.evaluate("tour.loseActions()")
    for index in 1, 2:
        shapely.tap_in(phone, index)
    built = shapely.canvas_reading(phone)
    if paused:
        workshop.host.act("pause")
    phone.reload()
    if paused:
        button(phone, "Resume").click()
    has_pieces(workshop, 3)
    assert shapely.canvas_reading(phone) == built
    phone.reload()
    for left in 2, 1, 0:
        button(phone, "Undo").click()
        has_pieces(workshop, left)


def test_a_piece_under_the_finger_when_time_runs_out_is_put_down_and_the_player_told(tour, workshop):
    phone = tour.phone
    with shapely.fingers(phone) as touch:
        touch(shapely.centre(shapely.tray(phone).nth(1)))
        for y in 0.9, 0.8:
            touch(shapely.on_canvas(phone, 0.2, y))
        let_pass(599, phone)
        has_pieces(workshop, 2)
        workshop.skip()
        expect(phone.get_by_role("alert")).to_have_text("Time is up. The piece in your hand was put down.")


def test_a_move_that_never_arrived_is_owned_up_to(tour, workshop):
    tour.phone.evaluate("tour.loseActions()")
    shapely.tap_in(tour.phone, 1)
    workshop.skip(seat=0)
    expect(tour.phone.get_by_role("alert")).to_contain_text("Your last move came too late")


def test_a_list_is_put_right_with_a_tap_and_keeps_its_hints_through_an_edit_and_a_reload(tour):
    phone = tour.phone
    cards = phone.locator(".words-cards li")
    with tour.room(1, game="shapely") as room:
        room.show(phone, room.host)
        phone.evaluate("""localStorage["shapeparty:word-lists"] = '[{"name": "Old", "words": ["yak"]}]'""")
        tour.press(phone, "Play with your own words")
        phone.get_by_role("textbox").fill("dog - der Hund\ncat - die Katze")
        tour.press(phone, "Use these words")
        phone.get_by_role("radio", name=re.compile("^der Hund")).click()
        phone.get_by_role("switch", name="Keep hints").click()
        expect(cards).to_have_text(["der Hunddog", "die Katzecat"])
        tour.press(phone, "Edit")
        phone.get_by_role("textbox").fill(phone.get_by_role("textbox").input_value() + "\nEis")
        tour.press(phone, "Use these words")
        expect(cards).to_have_count(3)
        room.give_words(["owl"])
        phone.reload()
        phone.locator(".words-entry button").click()
        tour.press(phone, "Another list")
        expect(phone.locator(".words-shelf bdi")).to_have_text(["der Hund, die Katze, Eis", "Old"])
        phone.locator(".words-shelf bdi").first.click()
        expect(cards).to_have_text(["der Hunddog", "die Katzecat", "Eis"])
        phone.get_by_text("Print these words").click()
        with phone.expect_download() as download:
            phone.get_by_role("link", name="Download the word cards").click()
        assert download.value.path().read_bytes().startswith(b"%PDF")
        phone.evaluate("localStorage.removeItem('shapeparty:word-lists')")  # The next test has this browser.


def test_another_list_does_not_take_the_place_of_one_being_edited(tour):
    phone = tour.phone
    with tour.room(1, game="shapely") as room:
        room.show(phone, room.host)
        tour.press(phone, "Play with your own words")
        phone.get_by_role("textbox").fill("kite\nowl")
        tour.press(phone, "Use these words", "Edit")
        phone.get_by_role("textbox").fill("kite\nowl\nfox")
        tour.press(phone, "Close", "Another list")
        expect(phone.get_by_role("textbox")).to_have_value("")
        phone.get_by_role("textbox").fill("anvil\nyak")
        tour.press(phone, "Use these words", "Another list")
        expect(phone.locator(".words-shelf bdi")).to_have_text(["anvil, yak", "kite, owl"])
