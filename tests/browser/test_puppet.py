"""Figurata by puppet, on plain http: fingers, mouse and keys on one page, and the pose on another."""

import pytest
from playwright.sync_api import expect

from tests.browser.bodies import (
    HANDS_DOWN,
    HANDS_UP,
    choose_way,
    handle,
    in_phase,
    middle_of,
    raise_both_hands,
    wait_for_pose,
)
from tests.browser.party import TV

pytestmark = pytest.mark.usefixtures("shared_server")


def guess(page, number):
    page.locator(".board").get_by_role("button").nth(number - 1).click()
    page.get_by_role("button", name=f"Lock in {number}").click()


def test_a_whole_classic_game_by_puppet(party):
    phones = {name: party.phone(name) for name in ("Ana", "Ben", "Cleo")}
    seats = [party.socket_of(page) for page in phones.values()]
    seats[0].act("start", game="figurata", options={"figures": 1, "look_seconds": 60, "count_seconds": 60})

    for turn, (name, presenter) in enumerate(phones.items()):
        others = [page for page in phones.values() if page is not presenter]
        choose_way(presenter, "Puppet")
        presenter.get_by_role("button", name="I’m ready").click()
        wait_for_pose(others[0], name, HANDS_DOWN)
        raise_both_hands(presenter)
        secret = seats[turn].catch_up()["game"]["you"]["secret"]
        for page in others:
            wait_for_pose(page, name, HANDS_UP)
            guess(page, secret)

        expect(presenter.locator(".answer-pose")).to_be_visible()
        wait_for_pose(presenter, name, HANDS_UP)
        reveal = seats[turn].catch_up()["game"]["step"]
        for seat in seats:
            seat.try_to("ready", step=reveal)  # Too late, if the reveal has ended by itself.
        seats[0].until(lambda view, turn=turn: view["game"]["presenter"] > turn or view["game"]["winners"])

    # Each was guessed once and guessed right twice; Ana was the runner twice and Ben once.
    assert in_phase(seats[0], "over")["scores"] == [5, 4, 3]


def test_mouse_and_keys_pose_it_in_the_team_game(party):
    ana, tv = party.phone("Ana", TV), party.tv()
    for number in range(5):
        party.guest(f"Guest {number}")
    seat = party.socket_of(ana)
    seat.act("present_by", way="puppet")
    seat.act("start", game="figurata-teams", options={"look_seconds": 0.5, "turn_seconds": 600})

    x, _ = middle_of(ana, "Right foot")
    ana.mouse.down()
    ana.mouse.move(x + 500, ana.viewport_size["height"] / 2, steps=3)
    ana.mouse.up()
    wait_for_pose(tv, "Ana", "right_leg.x > 800 && right_leg.y < 700")

    handle(ana, "Left hand").focus()
    for _ in range(14):
        ana.keyboard.press("ArrowUp")
    handle(ana, "Left knee").press("Enter")
    wait_for_pose(tv, "Ana", "left_arm.y < head.y && left_leg.faded && !right_leg.faded")

    ana.get_by_role("button", name="Skip this figure").click()
    wait_for_pose(tv, "Ana", f"{HANDS_DOWN} && !left_leg.faded")
    for _ in range(2):
        ana.get_by_role("button", name="Turn the puppet right").click()
    wait_for_pose(tv, "Ana", "head.x > left_leg.x + 600")


def test_T7_the_pose_stays_frozen_on_the_presenters_phone_too(party):
    ana, ben = party.phone("Ana"), party.phone("Ben")
    for number in range(4):
        party.guest(f"Guest {number}")
    seat = party.socket_of(ana)
    seat.act("present_by", way="puppet")
    options = {"look_seconds": 60, "turn_seconds": 10, "last_call_seconds": 600}
    seat.act("start", game="figurata-teams", options=options)
    raise_both_hands(ana)
    ana.get_by_role("button", name="I’m ready").click()

    in_phase(seat, "last_call")
    expect(ana.locator(".puppet")).to_have_count(0)
    ben.reload()
    for page in ana, ben:
        expect(page.get_by_text("Frozen!")).to_be_visible()
        wait_for_pose(page, "Ana", HANDS_UP)
