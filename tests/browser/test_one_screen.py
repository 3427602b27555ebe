"""A whole party on one tablet."""

import pytest
from playwright.sync_api import expect

from tests.browser import figurata
from tests.browser.party import TABLET
from tests.browser.sharing import cover, holding, secret_card, take_device, type_names
from tests.browser.shell import choose_game, edges, final_scores, press

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]


def peek(tablet, name):
    expect(figurata.prompt(tablet)).to_have_text(f"{name} peeks at the next figure. Look away!")
    assert tablet.locator(".board [aria-disabled=false], .secret-card").count() == 0
    with holding(tablet):
        tablet.mouse.move(0, 0)  # A hand that strays is still holding.
        return figurata.read_secret(tablet)


def test_six_go_from_the_home_page_to_the_end_of_a_team_game(party):
    tablet = party.device(TABLET, reduced_motion="reduce")
    tablet.goto(party.url)
    press(tablet, "Play on one screen")
    type_names(tablet, *NAMES)
    assert tablet.locator(".qr-code").count() == 0
    party.code = tablet.url.rpartition("/")[2]
    host = party.socket_of(tablet)
    host.act("configure", pace="untimed", game="figurata-teams", options={"turn_seconds": 600})
    choose_game(tablet, "Shapely")
    choose_game(tablet, "Figurata", "In teams")
    press(tablet, "Start Figurata in teams", "Got it!")
    cards = [0, 0]
    turns = [["right", "wrong", "right"], ["skip", "right"], ["right"], ["wrong"], ["right"], ["right"]]

    for seat, outcomes in enumerate(turns):
        name = NAMES[seat]
        expect(cover(tablet, name)).to_be_visible()
        take_device(tablet, name)
        secret = figurata.begin_figure(tablet)
        expect(tablet.locator(".board button")).to_have_count(25)
        assert edges(tablet.locator(".board"))["width"] > 0.9 * TABLET[0]
        for index, outcome in enumerate(outcomes):
            secret = peek(tablet, name) if index else secret
            expect(figurata.prompt(tablet)).to_have_text(f"Touch the figure that {name} is making")
            assert secret_card(tablet).count() == 0
            if outcome == "skip":
                figurata.skip_figure(tablet)
            else:
                figurata.card(
                    tablet, secret if outcome == "right" else figurata.other_than(secret, tablet)
                ).tap()
            cards[seat % 2] += outcome == "right"
        expect(figurata.prompt(tablet)).to_contain_text("Look away!")
        host.play("skip", seat=seat)  # In place of the ten minutes.
        figurata.move_on([tablet])

    assert cards == [4, 2]
    assert final_scores(tablet) == {"Team Sun": 4, "Team Moon": 2}
