"""A couple plays both games as one team."""

import pytest
from playwright.sync_api import expect

from tests.browser import figurata, shapely
from tests.browser.shell import button, heading, press

pytestmark = pytest.mark.usefixtures("shared_server")


@pytest.fixture
def phones(party):
    """Ana makes the room on the home page, and Ben joins it."""
    ana = party.device(reduced_motion="reduce")
    ana.goto(party.url)
    press(ana, "Make a room")
    ana.get_by_role("textbox").fill("Ana")
    ana.keyboard.press("Enter")
    expect(heading(ana, "1 player")).to_be_visible()
    party.code = ana.url.rpartition("/")[2]
    return [ana, party.phone("Ben", reduced_motion="reduce")]


def start(phones, game):
    """The way to play is not chosen: it is the one on offer."""
    phones[0].get_by_role("radio", name=game, exact=True).click()
    expect(button(phones[0], f"Start {game} together")).to_be_enabled()
    expect(phones[0].get_by_role("group", name="Way to play").get_by_role("radio")).to_have_count(1)
    press(phones[0], f"Start {game} together")
    for phone in phones:
        press(phone, "Got it!")


def test_figurata_together_is_rated_and_played_again_for_a_better_score(party, phones):
    host = party.socket_of(phones[0])
    options = {"cards": 9, "pack": "easy", "turn_seconds": 600}
    host.act("configure", pace="untimed", options=options)

    def play(*turns):
        """Each turn is a list of whether its guesses are right. Returns the cards taken."""
        for seat, guesses in enumerate(turns):
            presenter, guesser = phones[seat], phones[1 - seat]
            secret = figurata.begin_figure(presenter)
            for index, right in enumerate(guesses):
                secret = figurata.peek(presenter) if index else secret
                step = host.catch_up()["game"]["step"]
                figurata.guess(guesser, secret if right else figurata.other_than(secret, guesser))
                expect(presenter.locator(f".phone-task[data-step='{step}']")).to_have_count(0)
            if sum(guesses) < 9:
                host.play("skip", seat=seat)  # In place of the ten minutes.
            figurata.move_on(phones)
        return sum(map(sum, turns))

    start(phones, "Figurata")
    first = play([True, False, True], [False, True])
    for phone in phones:
        expect(heading(phone, f"{first} of 18 possible")).to_be_visible()
        expect(phone.get_by_role("img", name="0 of 3 stars")).to_be_visible()

    press(phones[0], "Play again")
    second = play([True] * 9, [True])
    for phone in phones:
        expect(heading(phone, f"{second} of 18 possible")).to_be_visible()
        expect(heading(phone, "A new best!")).to_be_visible()
        expect(phone.get_by_text(f"Your best was {first}.")).to_be_visible()
    game = host.catch_up()["game"]
    assert (game["scores"], game["winners"]) == ([second] * 2, [0, 1])


def test_shapely_together_has_four_rounds_and_a_point_for_each_right_pick(party, phones):
    host = party.socket_of(phones[0])
    host.act("configure", pace="untimed")
    start(phones, "Shapely")
    points = 0

    for number, pieces in enumerate([5, 4, 3, 2], 1):
        words = [shapely.choose_word(phone) for phone in phones]
        for phone in phones:
            expect(shapely.tray(phone)).to_have_count(pieces)
            shapely.tap_in(phone, 0)
            shapely.finish(phone)
        for maker in 0, 1:
            right = (number + maker) % 3 != 0
            expect(shapely.open_words(phones[1 - maker])).to_have_count(8 - maker)
            shapely.pick(phones[1 - maker], words[maker], right)
            points += right
            shapely.go_on(phones)
        for phone in phones:
            expect(phone.locator(".slots")).to_have_count(0)
        shapely.go_on(phones)
        for phone in phones if number < 4 else ():
            shapely.discard(phone)

    for phone in phones:
        expect(heading(phone, f"{points} of 8 possible")).to_be_visible()
    assert host.catch_up()["game"]["scores"] == [points] * 2 == [6, 6]
    press(phones[0], "See the album")
    expect(heading(phones[0], f"{points} points together · 3 of 3 stars")).to_be_visible()
