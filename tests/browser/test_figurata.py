"""Both Figurata games, played on phones through the real controls."""

import json
import re
from collections import Counter
from itertools import product
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser import figurata as play
from tests.browser.party import PHONE
from tests.browser.shell import button

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"]
BONUS_ROW = [0, 1, 2, 3, 3, 4, 4]
CALM = {"reduced_motion": "reduce"}


def start(host, game, **options):
    """With no timers, so that a slow machine changes nothing."""
    host.act("configure", pace="untimed")
    host.act("start", game=game, options=options)


def final_scores(host):
    return host.until(lambda view: view["match"]["over"])["game"]["scores"]


def test_three_phones_and_a_tv_play_a_classic_game(party):
    phones = [party.phone(name, **CALM) for name in NAMES[:3]]
    tv = party.tv(**CALM)
    host = party.socket_of(phones[0])
    start(host, "figurata", figures=2)
    # For each presenter and figure: who guesses, in order, and whether they are right.
    script = [
        [[(1, True), (2, True)], [(1, False), (2, True)]],
        [[(0, False), (2, False)], [(2, True), (0, False)]],
        [[(1, True), (0, False)], [(1, True), (0, True)]],
    ]
    points, steps = Counter(), Counter()

    for presenter, figures in enumerate(script):
        secrets = []
        for (runner, runner_right), (second, second_right) in figures:
            secret = play.begin_figure(phones[presenter])
            secrets.append(secret)
            expect(phones[presenter].get_by_role("img", name="Your secret")).to_be_hidden()
            assert play.peek(phones[presenter]) == secret
            wrong = play.other_than(secret, phones[runner])
            play.guess(phones[runner], secret if runner_right else wrong)
            expect(tv.locator(".shout")).to_have_text(f"One!{NAMES[runner]}")
            expect(tv.locator(".waiting-for")).to_have_text(f"Waiting for {NAMES[second]}")
            play.guess(phones[second], secret if second_right else wrong)

        for secret, guesses in zip(secrets, figures, strict=True):
            finders = [seat for seat, right in guesses if right]
            points.update([*finders, presenter] if finders else [])
            steps.update(seat for seat, right in guesses[:1] if right)
            expect(play.prompt(tv)).to_contain_text(re.compile(rf"Number {secret}\b"))
            play.expect_tally(tv, {NAMES[seat]: points[seat] for seat in range(3)})
            play.move_on(phones)

    totals = [points[seat] + BONUS_ROW[steps[seat]] for seat in range(3)]
    assert final_scores(host) == totals == [3, 7, 6]
    expect(play.prompt(tv)).to_contain_text("Ben")


def test_seven_play_a_team_game(party):
    """Three of the first team are on phones. The rest have no browser, which keeps the test short."""
    players = [
        party.phone(name, **CALM) if seat in (0, 2, 4) else party.guest(name)
        for seat, name in enumerate(NAMES)
    ]
    phones, guests = players[0:5:2], [players[seat] for seat in (1, 3, 5, 6)]
    tv = party.tv(**CALM)
    host = party.socket_of(phones[0])
    start(host, "figurata-teams", uneven="sit_out", turn_seconds=600, wrong_goes_to_opponents=True)
    cards = [0, 0]

    def end_turn(presenter, figures):
        # The host cuts the turn short, which leaves one more figure unanswered.
        host.play("skip", seat=presenter)
        expect(tv.locator(".summary > li")).to_have_count(figures + 1)
        expect(tv.locator(".team-score b")).to_have_text([str(count) for count in cards])
        for guest in guests:
            guest.play("ready")
        play.move_on(phones)

    for turn, outcomes in enumerate([["right", "wrong"], ["skip", "right"], ["right", "right"]]):
        presenter = phones[turn]
        guesser, teammate = (phone for phone in phones if phone is not presenter)
        secret = play.begin_figure(presenter)
        for outcome in outcomes:
            if outcome == "skip":
                play.skip_figure(presenter)
            else:
                number = secret if outcome == "right" else play.other_than(secret, guesser)
                play.point_at(teammate, number)
                expect(play.card(guesser, number)).to_have_accessible_name(re.compile("pointed at by"))
                play.guess(guesser, number)
                cards[0 if outcome == "right" else 1] += 1
                for page in (guesser, teammate):
                    expect(play.card(page, secret)).to_be_hidden()
            expect(presenter.get_by_role("button", name=re.compile(rf"card {secret}$"))).to_be_hidden()
            secret = play.peek(presenter)
        end_turn(2 * turn, len(outcomes))

        opponent, their_guesser = guests[turn], guests[(turn + 1) % 3]
        view = opponent.until(lambda view, seat=2 * turn + 1: view["game"]["presenter"] == seat)
        opponent.play("ready")
        expect(play.prompt(guesser)).to_contain_text("No hints!")
        if turn > 0:
            their_guesser.play("guess", number=view["game"]["you"]["secret"])
            cards[1] += 1
        end_turn(2 * turn + 1, int(turn > 0))

    assert cards == [4, 3]
    assert final_scores(host) == [cards[seat % 2] for seat in range(7)]


def test_a_turn_by_keyboard_alone(party):
    ana, ben = (party.phone(name, (1280, 720), has_touch=False, is_mobile=False) for name in NAMES[:2])
    cleo = party.guest("Cleo")
    start(party.socket_of(ana), "figurata", figures=1)

    secret = play.read_secret(ana)
    expect(ana.get_by_role("button", name="ready")).to_be_focused()
    ana.keyboard.press("Enter")

    expect(play.card(ben, 1)).to_be_focused()
    ben.keyboard.type("2413")  # The second number follows the first at once.
    expect(play.card(ben, 13)).to_be_focused()
    row, column = divmod(secret - 1, 5)
    for key in ["ArrowUp"] * 2 + ["ArrowLeft"] * 2 + ["ArrowDown"] * row + ["ArrowRight"] * column:
        ben.keyboard.press(key)
    ben.keyboard.press("Enter")
    expect(play.prompt(ben)).to_have_text("Tap it again to lock it in")
    ben.keyboard.press("Enter")
    cleo.until(lambda view: view["game"] and view["game"]["guessed"] == [1])
    cleo.play("guess", number=secret % 25 + 1)

    play.expect_tally(ben, {"Ana": 1, "Ben": 1, "Cleo": 0})
    cleo.play("ready")
    for page in (ana, ben):
        expect(play.next_button(page)).to_be_focused()
        page.keyboard.press("Enter")
    expect(ben.get_by_role("img", name="Your secret")).to_be_visible()


def test_the_count_runs_to_ten_and_the_last_chance_hides_the_pose(party):
    ana, ben = (party.phone(name) for name in NAMES[:2])
    others = [party.guest(name) for name in NAMES[2:4]]
    options = {"look_seconds": 600, "present_seconds": 0, "count_seconds": 0.5, "last_call_seconds": 600}
    party.socket_of(ana).act("start", game="figurata", options=options)
    play.present_by(ana, "Puppet")
    secret = play.begin_figure(ana)
    expect(ben.get_by_role("img", name="Ana’s pose")).to_be_visible()
    ana.evaluate(play.SENSES)

    for guest in others:
        guest.play("guess", number=secret)

    expect(ben.locator(".shout")).to_have_text("10Last chance!")
    expect(ben.get_by_role("img", name="Ana’s pose")).to_be_hidden()
    ana.wait_for_function("() => spoken.at(-1) === 'Ten! Last chance!'")
    ana.wait_for_function("() => buzzes.length === 1")
    play.guess(ben, secret)
    expect(ben.get_by_text("Figure 2/4")).to_be_visible()


def test_a_presenter_hears_why_a_way_will_not_do_and_keeps_their_choice(party):
    ana = party.phone("Ana", **CALM)
    party.guest("Ben")
    host = party.socket_of(ana)
    host.act("add_bot")
    start(host, "figurata")
    expect(ana.get_by_text("Bots can’t see you")).to_be_visible()

    play.present_by(ana, "Camera")  # Plain http has none.
    ana.get_by_role("button", name="Use the puppet").tap()
    expect(ana.get_by_role("radio", name="Puppet")).to_be_checked()

    # As in a new room, which knows nothing of her.
    host.act("present_by", way="in_person")
    expect(ana.get_by_role("radio", name="In person")).to_be_checked()
    ana.reload()
    expect(ana.get_by_role("radio", name="Puppet")).to_be_checked()


def test_a_latecomer_guesses_along(party):
    ana, ben, cleo = (party.guest(name) for name in NAMES[:3])
    start(ana, "figurata", figures=1)
    late = party.phone("Dev")
    secret = ana.catch_up()["game"]["you"]["secret"]
    ana.play("ready")

    play.guess(late, secret)
    party.socket_of(late).until(lambda view: view["you"]["guess"] == secret)
    expect(play.prompt(late)).to_have_text(f"You locked in number {secret}")
    for guest in (ben, cleo):
        guest.play("guess", number=secret)

    expect(play.prompt(late)).to_have_text("Right! A point for you")
    expect(late.locator(".figurata-status").get_by_text("1 point", exact=True)).to_be_visible()


def test_every_card_is_whole_and_large_enough_on_a_small_phone(party):
    guests = [party.guest(f"{seat:W>24}") for seat in range(15)]
    phone = party.phone("Ana", **CALM)
    start(guests[0], "figurata", figures=6)
    guests[0].play("ready")

    ways = [("in_person", "Look at"), ("puppet", "Which figure")]
    for layout, (way, label) in product(["grid", "diamond", "rings", "scattered"], ways):
        guests[0].act("configure", layout=layout)
        guests[0].act("present_by", way=way)
        expect(play.prompt(phone)).to_contain_text(label)
        for width, height in (PHONE, PHONE[::-1], (844, 390)):
            phone.set_viewport_size({"width": width, "height": height})
            boxes = phone.locator(".board button").evaluate_all(BOXES_AFTER_LAYOUT)
            assert len(boxes) == 25
            assert min(box["width"] for box in boxes) >= 44
            assert all(box["left"] >= 0 and box["right"] <= width for box in boxes)
            assert all(box["top"] >= 0 and box["bottom"] <= height for box in boxes)
            assert phone.get_by_role("main").evaluate("main => main.scrollHeight <= main.clientHeight")


BOXES_AFTER_LAYOUT = """async cards => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return cards.map(card => card.getBoundingClientRect().toJSON());
}"""


def test_the_host_hides_a_live_pose_and_a_revealed_one_whose_reveal_ends_before_they_confirm(party):
    presenter = party.guest("Ana")
    page = party.phone("Ben", **CALM)
    host, third = party.socket_of(page), party.guest("Cleo")
    presenter.act("pass_host", player=host.id)
    for guest in presenter, third:
        guest.act("present_by", way="puppet")
    start(host, "figurata", figures=2)

    def strike_pose(guest):
        guest.catch_up()
        guest.play("ready")
        guest.send(type="pose", step=guest.view["game"]["step"], pose={"joints": [[500, 500]] * 13})
        guest.catch_up()

    for _ in range(2):
        strike_pose(presenter)
        host.catch_up()
        host.play("skip")
    expect(play.next_button(page)).to_be_visible()
    button(page, "Hide the pose").tap()
    host.play("skip")
    expect(play.next_button(page)).to_contain_text("Next up")
    button(page, "Hide it for good").tap()
    host.play("skip")
    host.play("skip", seat=1)

    strike_pose(third)
    expect(page.get_by_role("img", name="Cleo’s pose")).to_be_visible()
    button(page, "Hide the pose").tap()
    button(page, "Hide it for good").tap()
    expect(page.get_by_text("Hidden by the host")).to_be_visible()
    host.catch_up()
    host.play("skip")
    album = host.until(lambda view: view["lobby"])["lobby"]["album"]
    with urlopen(f"http://127.0.0.1:{party.server.port}/api/albums/{album}") as response:
        turns = json.load(response)["tables"][0]["scoresheet"]["turns"]
    assert [[each["hidden"] for each in turn["figures"]] for turn in turns] == [[True, False], [], [True]]
