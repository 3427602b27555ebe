"""The screen says what is so: about a tap on its way, a skip, and who is gone."""

import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.figurata import card, guess, prompt
from tests.browser.shell import button, edges, names, roster
from tests.browser.tour.touring import FEWEST, Tour, allow_motion, let_pass


@pytest.fixture(scope="module")
def tour(long_party):
    return Tour(long_party, FEWEST)


def banner(page):
    return page.locator(".banner")


def test_a_guess_on_a_dead_line_is_sending_until_the_line_is_replaced(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.start("figurata")
        room.host.play("ready")
        room.show(phone, room.guests[1])
        phone.evaluate("tour.goDeaf()")
        guess(phone, 7)
        let_pass(0.5, phone)
        expect(prompt(phone)).to_have_text("Sending number 7…")
        expect(banner(phone)).to_have_text("Sending…")
        expect(phone.locator(".place-lock")).to_have_count(0)
        assert room.game["guessed"] == []
        for seconds in 0.2, 1.3:
            let_pass(seconds, phone)
        expect(prompt(phone)).to_have_text("You locked in number 7")
        expect(banner(phone)).to_have_count(0)


def test_a_pick_on_a_dead_line_is_not_called_picked(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.play_until("guess")
        room.show(tour.phone, room.guests[room.game["waiting_for"][0]])
        tour.phone.evaluate("tour.loseActions()")
        shapely.open_words(tour.phone).first.click()
        expect(prompt(tour.phone)).to_have_text("Sending your pick…")


@pytest.mark.parametrize("light", [False, True])
def test_nothing_can_be_built_while_the_lock_on_a_shape_is_on_its_way(tour, light):
    phone = tour.phone
    with tour.room(3, pace="normal") as room:
        room.start("shapely", light=light, make_seconds=600)
        room.build(0)
        room.show(phone, room.host)
        phone.evaluate("tour.goDeaf()")
        button(phone, "Done").click()
        if not light:
            for space in 4, 1:
                shapely.space(phone, space).click()
            expect(button(phone, "Keep building")).to_be_disabled()
        expect(prompt(phone)).to_have_text("Sending your shape…")
        expect(phone.locator(".canvas")).to_have_count(0)
        expect(phone.locator(".exhibit" if light else ".space-sending")).to_be_visible()
        let_pass(0.5, phone)
        assert edges(banner(phone))["right"] <= edges(phone.get_by_role("timer"))["left"]
        for seconds in 0.2, 1.3:
            let_pass(seconds, phone)
        expect(prompt(phone)).to_have_text("Locked in. Keep it secret!")
        expect(phone.get_by_role("alert")).to_have_count(0)
        assert light or room.game["track"][3]["seat"] == 0


def test_three_tries_at_adding_a_bot_offline_make_one(tour):
    phone = tour.phone
    with tour.room(1) as room:
        room.show(phone, room.host)
        phone.evaluate("tour.goDeaf()")
        for _ in range(3):
            tour.press(phone, "Add a bot", "Easy")
        let_pass(0.5, phone)
        expect(button(phone, "Sending…")).to_be_disabled()
        tour.press(phone, "Menu")
        assert banner(phone).evaluate("banner => banner.parentElement.matches(':popover-open')")
        for seconds in 0.2, 1.3:
            let_pass(seconds, phone)
        expect(banner(phone)).to_have_count(0)
        room.host.until(lambda view: len(view["players"]) > 1)
        let_pass(0, phone)
        assert names(room.host.catch_up()) == ["Ana", "Wedge"]


def test_a_language_picked_offline_says_so_and_loads_when_it_can(party):
    page = party.phone("Ana")
    button(page, "Menu").click()
    page.context.set_offline(True)
    page.get_by_label("Language").select_option("Deutsch")
    expect(page.get_by_text("Deutsch will load once the connection is back.")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_label("Sprache")).to_be_visible()
    expect(page.get_by_text("wird geladen")).to_have_count(0)


@pytest.mark.parametrize("game", ["figurata", "figurata-teams"])
def test_a_skipped_guesser_is_told_and_their_cards_fade(tour, game):
    phone = tour.phone
    with tour.room(6) as room:
        room.start(game)
        room.host.play("ready")
        room.show(phone, room.guests[2])
        room.skip(seat=2)
        expect(prompt(phone)).to_have_text("The host went on without you")
        expect(phone.locator(".board-faded")).to_be_visible()
        expect(card(phone, 1)).to_be_disabled()


def test_a_skipped_maker_is_told_whether_or_not_the_game_moves_on_with_it(tour):
    phone, other = tour.phone, tour.other
    with tour.room(3) as room:
        room.start("shapely")
        room.show(phone, room.guests[1])
        room.show(other, room.guests[2])
        room.skip(seat=1)
        expect(prompt(phone)).to_have_text("The host went on without you")
        room.skip()
        expect(other.get_by_role("alert")).to_have_text("The host went on without you")


def test_the_host_sees_who_is_offline_and_goes_on_without_them(tour):
    phone, other = tour.phone, tour.other
    with tour.room(3) as room:
        room.start("figurata")
        room.host.play("ready")
        room.show(phone, room.host)
        room.show(other, room.guests[1])
        room.show_table()
        room.guess(1, [1])
        room.hang_up(room.guests[2])
        for page in phone, other, tour.tv:
            expect(page.locator(".waiting-for")).to_have_text("Cleo is offline")
        expect(button(other, "Go on…")).to_have_count(0)
        tour.press(phone, "Go on…", "Go on without them")
        expect(phone.get_by_role("dialog")).to_have_count(0)
        room.host.play("ready")
        assert (room.game["figure"], room.game["waiting_for"]) == (2, [1])


def test_a_host_who_is_guessing_can_give_an_offline_presenters_seat_to_a_bot(tour):
    phone = tour.phone
    with tour.room(3) as room:
        room.host.act("reorder", players=[room.guests[1].id])
        room.start("figurata")
        room.guests[1].play("ready")
        room.show(phone, room.host)
        room.hang_up(room.guests[1])
        expect(phone.locator(".spotlight-sign")).to_have_text("Offline")
        tour.press(phone, "Somebody is offline", "Let a bot play", "Easy")
        expect(button(phone, "Rules")).to_be_visible()
        assert room.host.catch_up()["match"]["tables"][0]["seats"][0]["bot"] == "easy"
        room.host.act("end")


def test_leaving_a_locked_room_promises_no_way_back(tour):
    phone = tour.phone
    with tour.room(2) as room:
        room.host.act("configure", locked=True)
        room.show(phone, room.guests[1])
        tour.press(phone, "Menu", "Leave the room")
        expect(phone.get_by_role("dialog")).to_contain_text("only if the host unlocks it")
        tour.press(phone, "Leave")
        expect(phone.get_by_role("main")).to_contain_text("ask the host before you come back")


@pytest.mark.parametrize("seat", [0, 2], ids=["the owner", "a player"])
def test_somebody_who_left_is_handed_their_seat_on_another_device(tour, seat):
    phone, other = tour.phone, tour.other
    with tour.room(4) as room:
        room.start("shapely")
        name = tour.cast.guest_name(seat)
        room.guests[seat].act("leave")
        room.show(phone, room.guests[1 if seat == 0 else 0])
        spare = room.join()
        room.show(other, spare)
        tour.press(phone, "Menu", "Players", f"Manage {name}")
        phone.locator("summary").click()
        tour.press(phone, "Emma", "Hand over")
        view = spare.until(lambda view: view["you"]["seat"] == seat)
        assert view["you"]["id"] not in (view["owner"], view["host"])
        expect(prompt(other)).to_have_text("Locked in. Keep it secret!")


def test_the_owner_takes_their_seat_back_from_the_spare_device(tour):
    with tour.room(3) as room:
        room.start("shapely")
        room.host.act("hand_over", player=room.host.id, to=room.join().id)
        room.show(tour.phone, room.host)
        tour.press(tour.phone, "Menu", "Players", "Manage Ana")
        tour.phone.locator("summary").click()
        tour.press(tour.phone, "This device", "Hand over")
        view = room.host.until(lambda view: view["you"]["seat"] == 0)
        assert view["owner"] == view["you"]["id"]
        expect(tour.phone.locator(".canvas")).to_be_visible()


def test_a_host_who_passed_the_role_on_is_given_it_back_and_can_play(tour):
    phone, other = tour.phone, tour.other
    with tour.room(3) as room:
        room.host.act("host_only")
        room.host.act("pass_host", player=room.guests[1].id)
        room.show(phone, room.host)
        room.show(other, room.guests[1])
        tour.press(other, "Menu", "Players", "Make host", "Make host")
        expect(button(phone, "Options")).to_be_visible()
        room.host.act("pass_host", player=room.guests[1].id)
        tour.press(phone, "Play too")
        phone.get_by_label("Your name").fill("Teacher")
        tour.press(phone, "Join")
        expect(roster(other)).to_have_text(["Teacher", "Ben", "Cleo"])


def test_guessers_see_that_a_camera_presenter_has_left_the_picture(tour):
    phone, other = tour.phone, tour.other
    with tour.room(3) as room:
        room.give_camera(phone)
        room.show(phone, room.host)
        room.start("figurata", look_seconds=600)
        for _ in range(2):
            room.host.play("ready")
        room.show(other, room.guests[1])
        phone.evaluate("tour.camera.allow()")
        phone.evaluate("tour.camera.track(true)")
        expect(other.get_by_role("img", name="Ana’s pose")).to_be_visible()
        phone.evaluate("tour.camera.track(false, '.camera-advice')")
        expect(phone.locator(".camera-advice")).to_be_visible()
        let_pass(0.5, phone)
        expect(other.locator(".spotlight-sign")).to_have_text("Out of the picture")
        expect(other.get_by_role("img", name="Ana’s pose")).to_have_count(0)
        tour.go(phone, "healthz")


# Each time that the track's numbers change: by token, how many cells it stands from its own.
NOTE_SHIFTS = """() => {
    window.shifts = [];
    let stretch;
    new MutationObserver(() => {
        const cells = [...document.querySelectorAll(".score-cells span")];
        const before = stretch;
        stretch = `${cells[0].textContent} ${cells.length}`;
        if (!before || before === stretch) return;
        shifts.push([...document.querySelectorAll(".score-runner")].map((token) => {
            const { x, width } = token.getBoundingClientRect();
            const cell = cells.findIndex((each) => each.getBoundingClientRect().right > x + width / 2);
            return cell - token.style.getPropertyValue("--cell");
        }));
    }).observe(document.body, { subtree: true, childList: true });
}"""


def test_score_tokens_stay_on_their_numbers_when_the_track_shifts(tour):
    tv = tour.tv
    with tour.room(6) as room:
        room.start("shapely")
        room.show_table()
        allow_motion(tv)
        tv.evaluate(NOTE_SHIFTS)
        while not tv.evaluate("shifts.length"):
            room.play_until("reveal")
            let_pass(8, tv)
            tv.evaluate("tour.settle()")
            room.skip()
        assert tv.evaluate("shifts[0]") == [0] * 6
        tv.emulate_media(reduced_motion="reduce")
