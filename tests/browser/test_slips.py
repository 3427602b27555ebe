"""Second and late taps, and fast play that must stay fast. The pages' own time stands still."""

import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.figurata import card
from tests.browser.shell import button, edges
from tests.browser.tour.touring import FEWEST, Tour, click, let_pass


@pytest.fixture(scope="module")
def tour(long_party):
    return Tour(long_party, FEWEST, guarded=True)


def spot_on(control, across=0.5):
    control.scroll_into_view_if_needed()
    box = edges(control)
    return box["left"] + across * box["width"], box["top"] + box["height"] / 2


def tap(page, spot, after=0):
    let_pass(after, page)
    page.touchscreen.tap(*spot)
    let_pass(0, page)


def tap_twice(control, across=0.5):
    spot = spot_on(control, across)
    tap(control.page, spot, after=0.5)
    tap(control.page, spot, after=0.35)


@pytest.mark.parametrize("opener", ["Leave the room", "Remove from the room"])
def test_a_second_tap_passes_no_confirmation_and_a_third_in_good_time_does(tour, opener):
    phone = tour.phone
    with tour.room(3) as room:
        room.show(phone, room.host)
        click(button(phone, "Menu" if opener == "Leave the room" else "Ben"))
        spot = spot_on(button(phone, opener), across=0.75)
        tap_twice(button(phone, opener), across=0.75)
        assert len(room.guests[2].catch_up()["players"]) == 3
        tap(phone, spot, after=0.2)
        assert len(room.guests[2].catch_up()["players"]) == 2


def test_a_second_tap_hides_no_shape_and_deletes_no_album(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        room.play_until("guess")
        room.show(phone, room.host)
        click(button(phone, "Hide a shape"))
        tap_twice(button(phone, "Hide this shape").first)
        expect(button(phone, "Hide it for good?")).to_be_visible()
        assert not any(shape["hidden"] for shape in room.game["shapes"])

        room.play_until("over")
        click(button(phone, "See the album"))
        tap_twice(button(phone, "Delete the album"), across=0.9)
        expect(button(phone, "Delete")).to_be_visible()
        assert room.host.catch_up()["lobby"]["album"]


def test_skipping_one_row_skips_no_other(tour):
    with tour.room(6) as room:
        room.start("shapely")
        room.show(tour.phone, room.host)
        click(button(tour.phone, "Menu"))
        tap_twice(button(tour.phone, "Skip Ben"))
        assert room.game["waiting_for"] == [0, 2, 3, 4, 5]


def test_in_teams_neither_a_late_nor_a_second_tap_abandons_a_figure(tour):
    phone = tour.phone
    with tour.room(6) as room:
        room.start("figurata-teams", turn_seconds=600)
        room.show(phone, room.host)
        spot = spot_on(button(phone, "I’m ready"))
        let_pass(1, phone)
        room.host.play("ready")
        tap(phone, spot, after=0.2)
        assert room.game["step"] == 0
        tap_twice(button(phone, "Skip this figure"))
        assert room.game["step"] == 1

        # The button stays as it is when a teammate's guess brings the next figure.
        let_pass(1, phone)
        room.guess(room.own(0)["secret"], [4])
        tap(phone, spot, after=0.2)
        assert room.game["step"] == 2

        room.host.act("present_by", way="camera")
        tap_twice(button(phone, "Use the puppet"))
        assert (room.game["step"], room.game["ways"][0]) == (2, "puppet")


def test_a_second_press_of_enter_and_a_held_one_abandon_no_figure(tour):
    phone = tour.phone
    with tour.room(6) as room:
        room.start("figurata-teams", turn_seconds=600)
        room.host.play("ready")
        room.show(phone, room.host)
        button(phone, "Skip this figure").focus()
        for gap in 0.5, 0.35:
            let_pass(gap, phone)
            phone.keyboard.press("Enter")
        assert room.game["step"] == 1
        for _ in range(3):
            let_pass(0.5, phone)
            phone.keyboard.down("Enter")
        phone.keyboard.up("Enter")
        let_pass(0, phone)
        assert room.game["step"] == 2


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_second_press_does_not_follow_the_focus_to_claim_a_space(tour, key):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        room.build(0)
        room.show(phone, room.host)
        button(phone, "Done").focus()
        for gap, taken_by in (0.5, None), (0.35, None), (0.2, 0):
            let_pass(gap, phone)
            phone.keyboard.press(key)
            let_pass(0, phone)
            assert room.game["track"][0]["seat"] == taken_by


def test_start_anyway_leaves_the_look_to_be_had(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.give_camera(phone)
        room.show(phone, room.host)
        room.start("figurata", look_seconds=600)
        phone.locator(".camera-asking").wait_for()
        phone.evaluate("tour.camera.allow()")
        phone.evaluate("tour.camera.track(false, '[data-status=tracking] .camera-caption')")
        tap_twice(button(phone, "Start anyway"))
        assert room.game["phase"] == "look"


def test_done_stays_on_the_bonus_track_and_a_claim_picks_no_word(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        for seat in range(3):
            room.build(seat)
        for seat in 1, 2:
            room.guests[seat].play("claim", space=seat)
        room.show(phone, room.host)
        tap_twice(button(phone, "Done"))
        tap_twice(shapely.space(phone, 6).get_by_role("button"))
        assert (room.game["phase"], room.own(0)["pick"]) == ("guess", None)


def test_next_skips_no_tally(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.play_until("reveal")
        while room.game["showing"] < 2 or room.game["phase"] != "reveal":
            room.skip()
        for guest in room.guests[1:]:
            guest.play("ready")
        room.show(tour.phone, room.host)
        tap_twice(button(tour.phone, "Next"))
        assert (room.game["phase"], room.game["waiting_for"]) == ("tally", [0, 1, 2])


@pytest.mark.parametrize("lock_by", ["card", "button"])
def test_select_then_lock_needs_no_pause_even_as_others_guess(tour, lock_by):
    phone = tour.phone
    with tour.room(4) as room:
        room.start("figurata")
        room.host.play("ready")
        room.show(phone, room.guests[1])
        let_pass(0.5, phone)
        room.guess(1, [2, 3])
        for number in 8, 7:
            tap(phone, spot_on(card(phone, number)))
        tap(phone, spot_on(card(phone, 7) if lock_by == "card" else button(phone, "Lock in 7")))
        assert (room.game["step"], room.game["phase"]) == (1, "look")


def test_the_lock_takes_a_tap_at_once_even_from_the_card_beside_it(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("figurata")
        room.host.play("ready")
        room.show(phone, room.guests[1])
        box = edges(card(phone, 23))
        tap(phone, (box["left"] + 20, box["bottom"] - 3), after=0.5)
        tap(phone, spot_on(button(phone, "Lock in 23")))
        assert room.own(1)["guess"] == 23


def test_a_key_meant_for_a_space_that_was_just_taken_claims_no_other(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        for seat in 0, 1:
            room.build(seat)
        room.show(phone, room.host)
        click(button(phone, "Done"))
        shapely.space(phone, 2).get_by_role("button").press("Tab")
        let_pass(0.5, phone)
        room.guests[1].play("claim", space=3)
        expect(shapely.space(phone, 1).get_by_role("button")).to_be_focused()
        phone.keyboard.press("Enter")
        let_pass(0, phone)
        assert room.game["finished"] == [1]


def test_the_race_for_a_bonus_needs_no_pause(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("shapely")
        room.show(phone, room.host)
        tap(phone, spot_on(shapely.tray(phone).first), after=0.5)
        tap(phone, spot_on(shapely.tray(phone).last))
        tap(phone, spot_on(button(phone, "Done")))
        room.build(1)
        room.guests[1].play("claim", space=2)
        tap(phone, spot_on(shapely.space(phone, 1)))
        assert (room.game["track"][0]["seat"], len(room.own(0)["canvas"])) == (0, 2)
