"""What Figurata shows, says and buzzes, and in which order. A toured page's time passes only when told."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from shapeparty.games.figurata.classic.rules import REVEAL_SECONDS
from shapeparty.rooms.matches import BRIEFING_SECONDS
from tests.browser import figurata as play
from tests.browser.party import PHONE, PHONE_ON_ITS_SIDE, Party
from tests.browser.tour.touring import FEWEST, Tour, allow_motion, let_pass
from tests.support.process import Server

COUNT = ["One!", "Two!", *map(str, range(3, 10))]
# Notes in `moves` each animation that starts: one from the style sheet by its name, any other by its class.
WATCH_MOVES = """() => {
    window.moves = [];
    addEventListener("animationstart", ({ target, animationName }) =>
        moves.push([animationName, target.closest("[data-number]")?.dataset.number]));
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        moves.push([this.className, how[0][0].transform]);
        return animate.apply(this, how);
    };
}"""


@pytest.fixture(scope="module")
def shared_tour(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("feel") / "data") as server, closing(Party(browser, server)) as party:
        yield Tour(party, FEWEST)
    assert party.faults == []


@pytest.fixture
def tour(shared_tour):
    for page in (shared_tour.phone, shared_tour.tv):
        page.emulate_media(reduced_motion="reduce")
    shared_tour.phone.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    yield shared_tour
    shared_tour.phone.evaluate("localStorage.removeItem('shapeparty:language')")


def with_motion(page):
    allow_motion(page)
    page.evaluate(WATCH_MOVES)


def moves(page, name, count):
    """Waits for so many, and returns what each tells: a card's number, or where a point set out."""
    noted = f"moves.filter(([name]) => name === '{name}').map(([, detail]) => detail)"
    page.wait_for_function(f"() => {noted}.length >= {count}")
    return page.evaluate(noted)


def test_a_reveal_turns_the_picks_together_then_the_answer_and_then_pays(tour):
    phone = tour.phone
    with tour.room(4) as room:
        room.start("figurata", figures=1)
        room.show(phone, room.guests[1])
        with_motion(phone)
        room.host.play("ready")
        room.guess(room.own(0)["secret"], [1, 2, 3])
        expect(play.next_button(phone)).to_be_enabled()

        seen = []
        for _ in range(2 * REVEAL_SECONDS):
            seen.append(tuple(phone.evaluate(REVEALED_SO_FAR)))
            let_pass(0.5, phone)

        assert list(dict.fromkeys(seen)) == [
            (0, 0, 0, 0),
            (3, 0, 0, 0),
            (3, 1, 0, 0),
            (3, 1, 3, 0),
            (3, 1, 3, 3),
        ]
        assert len(set(moves(phone, "plus-one", 3))) == 3


REVEALED_SO_FAR = """() => [
    ...[".payout .card:not(.card-down)", ".answer .card:not(.card-down)", ".plus-one"]
        .map(selector => document.querySelectorAll(selector).length),
    [...document.querySelectorAll(".payout-score")].reduce((sum, score) => sum + +score.textContent, 0),
]"""


def test_all_cards_are_dealt_at_first_and_then_only_the_new_one(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.show(phone, room.guests[2])
        with_motion(phone)
        room.start("figurata", figures=1)
        assert len(moves(phone, "turn-up", 25)) == 25

        room.host.play("ready")
        secret = room.own(0)["secret"]
        room.guess(secret, [1, 2])
        expect(play.next_button(phone)).to_be_visible()
        room.skip()

        assert moves(phone, "turn-up", 26)[25:] == [str(secret)]
        expect(phone.locator(".place-dealt")).to_have_count(1)


def test_a_teams_point_flies_to_its_score_unless_motion_is_reduced(tour):
    with tour.room(6) as room:
        room.start("figurata-teams", turn_seconds=600)
        room.show(tour.phone, room.guests[2])
        room.show_table()
        with_motion(tour.tv)
        tour.phone.evaluate(WATCH_MOVES)
        room.host.play("ready")
        room.guess(room.own(0)["secret"], [4])

        assert len(moves(tour.tv, "plus-one", 1)) == 1
        expect(tour.phone.locator(".team-score b")).to_have_text(["1", "0"])
        assert moves(tour.phone, "plus-one", 0) == []


@pytest.mark.parametrize(
    ("together", "with_tv", "speakers"),
    [(True, True, ["tv"]), (True, False, ["host"]), (False, True, ["host", "guest", "tv"])],
)
def test_the_count_is_spoken_by_one_device_together_and_by_all_apart(tour, together, with_tv, speakers):
    pages = {"host": tour.phone, "guest": tour.other, **({"tv": tour.tv} if with_tv else {})}
    with tour.room(4, pace="normal", together=together) as room:
        room.start("figurata", look_seconds=600, present_seconds=600, count_seconds=60)
        room.show(tour.phone, room.host)
        room.show(tour.other, room.guests[3])
        if with_tv:
            room.show_table()
        for page in pages.values():
            page.evaluate(play.SENSES)
            page.keyboard.press("Shift")
        room.host.play("ready")

        for number in range(1, 10):
            if number <= 2:
                room.guess(1, [number])
            for page in pages.values():
                play.wind_clock(page, 60 if number > 2 else 0)
                let_pass(0.1, page)

        spoken = {name: page.evaluate("spoken") for name, page in pages.items()}
        assert spoken == {name: COUNT if name in speakers else [] for name in pages}


def test_with_no_timers_two_gives_way_to_how_many_have_guessed(tour):
    with tour.room(5) as room:
        room.start("figurata")
        room.show(tour.phone, room.host)
        room.host.play("ready")
        room.guess(1, [1, 2])
        shout = tour.phone.locator(".shout")
        expect(shout).to_have_text("Two!Cleo")
        let_pass(2, tour.phone)
        expect(shout).to_have_text("2/4No hurry")
        room.guess(1, [3])
        expect(shout).to_have_text("3/4No hurry")


def test_a_phone_buzzes_when_its_player_is_needed_and_no_other_does(tour):
    presenter, guesser = tour.phone, tour.other

    def buzzes():
        for page in (presenter, guesser):
            let_pass(0, page)
        return [page.evaluate("buzzes.splice(0).length") for page in (presenter, guesser)]

    with tour.room(3) as room:
        room.start("figurata", figures=2)
        for page, guest in zip((presenter, guesser), room.guests, strict=False):
            room.show(page, guest)
            expect(page.locator(".figurata-phone")).to_be_visible()
            let_pass(0, page)
            page.evaluate(play.SENSES)

        room.host.play("ready")
        assert buzzes() == [0, 1]
        room.guess(1, [1, 2])
        assert buzzes() == [1, 0]
        room.host.play("ready")
        assert buzzes() == [0, 1]


@pytest.mark.parametrize(("game", "players"), [("figurata", 3), ("figurata-teams", 6)])
def test_the_how_to_tells_its_five_scenes_in_its_time_and_can_be_left(tour, game, players):
    phone = tour.phone
    with tour.room(players) as room:
        room.start(game, how_to=True)
        room.show(phone, room.host)
        expect(phone.locator(".how .card .figure-glyph")).to_be_attached()
        captions = []
        for _ in range(5):
            let_pass(0.2, phone)
            captions.append(phone.locator(".how-caption").text_content())
            let_pass(3.8, phone)

        assert len(set(captions)) == 5
        expect(phone.locator(".how-caption")).to_have_text(captions[0])
        assert 20 <= BRIEFING_SECONDS <= 25
        tour.press(phone, "Got it!", "Start now")
        expect(phone.get_by_role("img", name="Your secret")).to_be_visible()


@pytest.mark.parametrize(("pace", "rule"), [("normal", "count to ten"), ("untimed", "Take your time")])
def test_the_how_to_and_the_rules_tell_of_a_count_only_if_there_is_one(tour, pace, rule):
    phone = tour.phone
    with tour.room(3, pace=pace) as room:
        room.start("figurata", how_to=True)
        room.host.act("configure", pace="relaxed")  # For the next game.
        room.show(phone, room.host)
        expect(phone.locator(".how .card .figure-glyph")).to_be_attached()
        for _ in range(3):
            let_pass(4, phone)
        expect(phone.locator(".how-caption")).to_contain_text(rule)
        tour.press(phone, "Got it!", "Start now", "Rules")
        expect(phone.locator("dialog[open]")).to_contain_text(rule)


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE])
def test_with_doubled_text_the_pose_and_all_cards_show_and_stay_put_between_two_taps(tour, size):
    phone = tour.phone
    phone.set_viewport_size({"width": size[0], "height": size[1]})
    with tour.room(3) as room:
        room.host.act("rename", player=room.host.view["you"]["id"], name="Maximiliane Wolkenstein")
        room.start("figurata")
        room.show(phone, room.guests[1])
        room.host.act("present_by", way="puppet")
        room.host.play("ready")
        with tour.scene("doubled", phone, ".board [aria-disabled=false]").doubled_text():
            before = play.card(phone, 1).bounding_box()
            play.point_at(phone, 1)
            assert play.card(phone, 1).bounding_box() == before
            for part in (".spotlight", ".board"):
                expect(phone.locator(part)).to_be_in_viewport(ratio=1)


def test_each_reason_in_a_reveal_takes_one_whole_line_in_every_language(tour):
    phone = tour.phone
    with tour.room(4) as room:
        room.start("figurata", figures=1)
        room.host.play("ready")
        room.guess(room.own(0)["secret"], [1, 2, 3])
        room.show(phone, room.host)
        for language in ("de", "es", "fr", "en"):
            phone.evaluate("code => localStorage.setItem('shapeparty:language', code)", language)
            phone.reload()
            expect(phone.locator(f":root[lang={language}] .payout-why")).to_have_count(4)
            for seconds in (0, 1, REVEAL_SECONDS):
                tour.scene("reveal", phone, after=seconds)
                assert phone.locator(".payout-why").evaluate_all(OVERLONG) == []


OVERLONG = """lines => lines
    .filter(line => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).fontSize))
    .map(line => line.textContent)"""
