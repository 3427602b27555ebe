"""One phone against bots, on a real server with its worker processes."""

import pytest
from playwright.sync_api import expect

from tests.browser import figurata, shapely
from tests.browser.shapely import centre, drag
from tests.browser.shell import button, roster

pytestmark = pytest.mark.usefixtures("shared_server")

CALM = {"reduced_motion": "reduce"}


def add_bot(page, strength):
    button(page, "Add a bot").tap()
    button(page, strength).tap()


def start_against_two_bots(page, seat, game, **options):
    """With no timers, so that a slow machine changes nothing."""
    seat.act("configure", game=game, options=options, pace="untimed")
    for count in 2, 3:
        add_bot(page, "Hard")
        # The same action again, before the first is answered, would count as a double tap.
        expect(roster(page)).to_have_count(count)
    seat.act("start", game=game, options=options)


def reach(seat, holds):
    return seat.until(lambda view: view["game"] and holds(view["game"]))["game"]


def expect_winner(page, seat):
    game = reach(seat, lambda game: game["phase"] == "over")
    winners = [seat.view["players"][winner]["name"] for winner in game["winners"]]
    expect(page.locator(".podium")).to_contain_text(winners[0])


@pytest.mark.parametrize(("title", "game"), [("Figurata", "figurata"), ("Shapely", "shapely")])
def test_one_tap_and_the_how_to_lead_from_the_home_page_into_a_game(party, title, game):
    page = party.device(**CALM)
    page.goto(party.url)
    page.get_by_role("group", name="Play now against bots").get_by_role("button", name=title).tap()
    button(page, "Got it!").tap()
    expect(page.locator(".board, .secret-word").first).to_be_visible()
    party.code = page.url.rpartition("/")[2]
    view = party.socket_of(page).view
    assert view["game"]["game"] == game
    assert [(player["bot"], player["way"]) for player in view["players"]] == [
        ("easy", "puppet"),
        (None, "puppet"),
        ("medium", "puppet"),
    ]


def test_the_host_adds_and_removes_bots_and_is_told_what_they_cannot_see(party):
    page = party.phone("Ana", **CALM)
    add_bot(page, "Easy")
    add_bot(page, "Hard")
    expect(page.get_by_role("img", name="hard bot")).to_be_visible()
    page.get_by_role("button", name="easy bot").tap()
    button(page, "Remove from the room").tap()
    expect(page.get_by_role("img", name="easy bot")).to_be_hidden()

    note = page.get_by_text("Bots can’t see you")
    expect(note).to_be_visible()
    button(page, "Use the puppet").tap()
    expect(note).to_be_hidden()
    players = party.socket_of(page).view["players"]
    assert [(player["bot"], player["way"]) for player in players] == [(None, "puppet"), ("hard", "puppet")]


def test_the_host_lets_a_bot_play_until_somebody_is_back(party):
    page = party.phone("Ana", **CALM)
    ben, cleo = party.guest("Ben"), party.guest("Cleo")
    party.socket_of(page).act("start", game="shapely")
    cleo.close()
    button(page, "Menu").tap()
    button(page, "Let a bot play").tap()
    button(page, "Medium").tap()
    ben.until(lambda view: view["match"] and view["match"]["tables"][0]["seats"][2]["bot"] == "medium")
    assert party.guest(token=cleo.token).view["match"]["tables"][0]["seats"][2]["bot"] is None


def test_one_phone_plays_figurata_against_bots(party):
    page = party.phone("Ana", **CALM)
    seat = party.socket_of(page)
    start_against_two_bots(page, seat, "figurata", figures=1)
    figurata.present_by(page, "Puppet")
    figurata.begin_figure(page)
    button(page, "Left hand").hover()  # It waits for the screen to come to rest.
    hand, head = centre(button(page, "Left hand")), centre(button(page, "Head"))
    drag(page, hand, (hand[0], head[1]))

    for presenter in range(3):
        if presenter:
            while (message := seat.receive())["type"] != "pose" or seat.view["game"][
                "presenter"
            ] != presenter:
                pass
            assert message["step"] == seat.view["game"]["step"]
            expect(page.locator(".character").first).to_be_visible()
            figurata.guess(page, 7)
        reveal = reach(seat, lambda game: game["phase"] == "reveal")["reveal"]
        assert {guess["seat"] for guess in reveal["guesses"]} == {0, 1, 2} - {presenter}
        assert reveal["pose"]
        figurata.move_on([page])
    expect_winner(page, seat)


def test_one_phone_plays_shapely_against_bots(party):
    page = party.phone("Ana", **CALM)
    seat = party.socket_of(page)
    start_against_two_bots(page, seat, "shapely")

    def in_phase(phase):
        return reach(seat, lambda game: game["phase"] == phase)

    for number in range(1, shapely.ROUNDS + 1):
        in_phase("make")
        shapely.choose_word(page)
        shapely.tap_in(page, 0)
        shapely.finish(page, claim=6)
        for _ in range(3):
            game = in_phase("guess")
            shape = game["shapes"][game["showing"]]
            assert shape["pieces"]
            if shape["maker"] != 0:
                shapely.open_words(page).first.click()
            assert len(in_phase("reveal")["reveal"]["picks"]) == 2
            shapely.go_on([page])
        in_phase("tally")
        expect(page.locator(".shapely-tally")).to_be_visible()
        shapely.go_on([page])
        if number < shapely.ROUNDS:
            shapely.discard(page)
    expect_winner(page, seat)
