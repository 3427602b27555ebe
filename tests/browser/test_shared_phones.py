"""Five people on two phones."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import figurata, shapely
from tests.browser.lines import SOCKETS_THAT_CAN_DIE, WAKE
from tests.browser.sharing import add_companions, cover, holder_tag, holding, secret_card, take_device
from tests.browser.shell import button, choose_game, final_scores, press, roster

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = ["Ana", "Mia", "Leo", "Ben", "Zoe"]
SEATS = range(len(NAMES))
# No page could have one of these by chance, as it could "star".
WORDS = [f"quux{letter}ling" for letter in "abcdefghijklmnopqrstuvwx"]
SHAPELY_SECRETS = ".secret-word, .word-choice, .canvas, .slot-own, .slot-picked, .discards"


@pytest.fixture
def phones(party):
    """By seat. The first three share Ana's, and the others Ben's."""
    ana = party.phone("Ana", reduced_motion="reduce")
    add_companions(ana, "Mia", "Leo")
    ben = party.phone("Ben", reduced_motion="reduce")
    add_companions(ben, "Zoe")
    expect(roster(ana)).to_have_text(NAMES)
    return [ana] * 3 + [ben] * 2


def start(party, host, game, **options):
    """With no timers, so that a slow machine changes nothing."""
    socket = party.socket_of(host)
    socket.act("configure", pace="untimed")
    socket.act("start", game=game, options=options)
    return socket


def words_in(page):
    source = page.content()
    return {word for word in WORDS if word in source}


def test_shapely_never_shows_one_player_s_secret_to_the_next(party, phones):
    party.server.give_words(party.code, party.owner_token, WORDS)
    party.socket_of(phones[0]).act("configure", words="alone")
    start(party, phones[0], "shapely", light=True, rounds=2)
    table = party.guest(watch=True)
    tabs = {phone: party.socket_of(phone) for phone in set(phones)}
    points, hand_overs = Counter(), []

    def hand_over(seat):
        page, name = phones[seat], NAMES[seat]
        expect(cover(page, name)).to_be_visible()
        assert (page.locator(SHAPELY_SECRETS).count(), words_in(page)) == (0, set())
        assert tabs[page].catch_up()["game"]["you"] is None
        take_device(page, name)
        hand_overs.append(seat)
        return page

    def build(seat):
        page = hand_over(seat)
        word = shapely.choose_word(page)
        assert words_in(page) == {word}
        assert not any(shapely.canvas_reading(page))
        shapely.tap_in(page, seat % 3)
        if seat == 1:
            reload_behind_the_cover(page, word)
        shapely.finish(page)
        return word

    def reload_behind_the_cover(page, word):
        canvas = shapely.canvas_reading(page)
        page.reload()
        expect(cover(page, "Mia")).to_be_visible()
        assert (page.locator(SHAPELY_SECRETS).count(), words_in(page)) == (0, set())
        take_device(page, "Mia")
        assert (shapely.choose_word(page), shapely.canvas_reading(page)) == (word, canvas)

    def pick(seat, maker, words):
        page = hand_over(seat)
        expect(shapely.open_words(page).first).to_be_visible()
        assert page.locator(".slot-picked").count() == 0
        own = page.locator(".slot", has=page.locator(".slot-own")).all_inner_texts()
        is_face_up = seat not in guessed
        assert [words[seat] in text for text in own] == [True] * is_face_up
        right = (seat + 2 * maker) % 3 != 0
        shapely.pick(page, words[maker], right)
        expect(page.locator(".slot-picked")).to_be_visible()
        press(page, "Lock in")
        points.update([seat, maker] * right)

    for number in 1, 2:
        words, guessed = [build(seat) for seat in SEATS], []
        for showing in SEATS:
            game = table.until(
                lambda view, now=(number, "guess", showing): (
                    view["game"]
                    and (view["game"]["round"], view["game"]["phase"], view["game"]["showing"]) == now
                )
            )["game"]
            maker = game["shapes"][showing]["maker"]
            for seat in set(SEATS) - {maker}:
                pick(seat, maker, words)
            guessed.append(maker)
            shapely.go_on(tabs)
        for page in tabs:
            expect(page.locator(".shapely-tally")).to_be_visible()
        shapely.go_on(tabs)
        for seat in SEATS if number == 1 else ():
            shapely.discard(hand_over(seat))

    assert len(hand_overs) == 2 * (5 + 5 * 4) + 5
    for page in tabs:
        assert final_scores(page) == {name: points[seat] for seat, name in enumerate(NAMES)}


def test_figurata_takes_each_guess_unseen_and_scores_it_for_its_own_player(party, phones):
    choose_game(phones[0], "Figurata")
    press(phones[0], "Play without the race")
    host = party.socket_of(phones[0])
    options = host.until(lambda view: not view["lobby"]["without_race"])["lobby"]["options"]
    start(party, phones[0], "figurata", **options | {"figures": 1})
    points = Counter()

    for presenter, page in enumerate(phones):
        expect(cover(page, NAMES[presenter])).to_be_visible()
        take_device(page, NAMES[presenter])
        secret = figurata.begin_figure(page)
        finders = [seat for seat in SEATS if seat != presenter and seat * presenter % 4 in (1, 2)]
        # The last first: whoever has found the figure need not wait for their turn.
        for seat in sorted(set(SEATS) - {presenter}, reverse=True):
            page = phones[seat]
            expect(button(page, f"{NAMES[seat]} guesses")).to_be_visible()
            assert page.locator(".secret-card, .place-selected, .place-locked, .board :focus").count() == 0
            press(page, f"{NAMES[seat]} guesses")
            expect(figurata.card(page, 1)).to_have_attribute("aria-pressed", "false")
            assert page.locator(".place-selected").count() == 0
            number = secret if seat in finders else figurata.other_than(secret, page)
            figurata.point_at(page, number)
            press(page, f"Lock in {number}")
        points.update([*finders, presenter] if finders else [])
        figurata.move_on(set(phones))

    assert len(set(points.values())) > 1
    assert final_scores(phones[-1]) == {name: points[seat] for seat, name in enumerate(NAMES)}


def test_a_tap_lifts_no_cover_and_the_holder_can_put_it_back_on_a_dead_line(party, phones):
    page = phones[0]
    start(party, page, "figurata")
    page.get_by_role("button", name="I’m Ana").tap()
    expect(page.get_by_text("Keep your finger on it")).to_be_visible()
    assert party.socket_of(page).catch_up()["game"]["you"] is None
    with holding(page):
        expect(secret_card(page)).to_be_visible()
    expect(button(page, "I’m ready")).to_be_visible()  # The finger has let go on top of it.

    party.server.kill()
    holder_tag(page, "Ana").tap()
    expect(cover(page, "Ana")).to_be_visible()
    assert secret_card(page).count() == 0


def test_a_press_on_a_dead_line_does_not_lift_the_cover_much_later(party, phones):
    page = phones[0]
    start(party, page, "figurata")
    page.add_init_script(SOCKETS_THAT_CAN_DIE)
    page.clock.install()
    page.reload()
    expect(cover(page, "Ana")).to_be_visible()
    page.evaluate("dieSilently()")
    page.get_by_role("button", name="I’m Ana").press("Enter")
    page.clock.fast_forward(6000)
    page.evaluate(WAKE)
    party.socket_of(page).until(lambda view: view["game"]["you"])
    party.guest("Late")
    press(page, "Menu", "Players")
    expect(page.get_by_role("dialog")).to_contain_text("Late")  # The page has caught up.
    assert secret_card(page).count() == 0


def test_a_reload_in_the_middle_of_a_guess_lays_the_cards_open_again(party, phones):
    start(party, phones[0], "figurata").play("ready")
    page = phones[-1]
    press(page, "Zoe guesses")
    figurata.point_at(page, 7)
    page.reload()
    expect(page.get_by_title("Everybody may look")).to_be_visible()
    assert page.locator(".place-selected").count() == 0


def test_a_companion_s_puppet_stays_on_show_for_the_others_on_both_phones(party, phones):
    page, other = phones[0], phones[-1]
    start(party, page, "figurata").play("skip", seat=0)
    take_device(page, "Mia")
    figurata.present_by(page, "Puppet")
    figurata.begin_figure(page)
    expect(other.get_by_role("img", name="Mia’s pose")).to_be_visible()
    press(page, "Let them guess")
    expect(page.get_by_role("img", name="Mia’s pose")).to_be_visible()
    assert secret_card(page).count() == 0
    ways = party.guest(watch=True).catch_up()["game"]["ways"]
    assert ways == ["in_person", "puppet", "in_person", "in_person", "in_person"]


@pytest.mark.parametrize(("mover", "stayer"), [("Zoe", "Ben"), ("Ben", "Zoe")])
def test_either_can_move_to_a_phone_of_their_own_in_the_middle_of_a_game(party, phones, mover, stayer):
    page = phones[-1]
    start(party, phones[0], "shapely", light=True)
    if mover == "Zoe":
        page.get_by_role("button", name="Pass to Zoe").click()
    take_device(page, mover)
    word = shapely.choose_word(page)

    page.evaluate("navigator.clipboard = { writeText: async (text) => (window.copied = text) }")
    press(page, "Menu", "Players")
    page.get_by_role("dialog").get_by_role("button", name=mover).click()
    press(page, "Move to another phone", "Copy link")
    assert page.locator(SHAPELY_SECRETS).count() == 0
    own_phone = party.device()
    own_phone.goto(page.evaluate("copied"))

    assert shapely.choose_word(own_phone) == word
    expect(page.get_by_text(f"{mover} now plays on their own phone.")).to_be_visible()
    expect(cover(page, stayer)).to_be_visible()
