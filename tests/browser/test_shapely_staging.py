"""What is seen, heard and felt in Shapely, beat by beat. The pages' clocks move only when told to."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.bundles import bundled
from tests.browser.party import PHONE, PHONE_ON_ITS_SIDE
from tests.browser.shapely import centre
from tests.browser.shell import button
from tests.browser.tour.bookends import REVEALED
from tests.browser.tour.touring import FEWEST, MOST, Tour, allow_motion, let_pass

pytestmark = pytest.mark.usefixtures("shared_server")

HARD_WORDS = [
    "Vorhängeschloss",
    "balançoire à bascule",
    "espantapájaros",
    "arc-en-ciel",
    "WWW MAMMOTH",
    "Rindfleischetikettierungsgesetz",
    "globo aerostático",
    "the cow that jumped over the moon",
]

MISFITS = """() => [...document.querySelectorAll(".word bdi")].flatMap((word) => {
    const card = word.closest(".paper").getBoundingClientRect();
    return [...word.textContent.matchAll(/[^ \\u00ad-]+/g)].flatMap(({ 0: part, index }) => {
        const range = new Range();
        // Right after a soft hyphen, a range takes in the line before.
        range.setStart(word.firstChild, index + (word.textContent[index - 1] === "\\u00ad"));
        range.setEnd(word.firstChild, index + part.length);
        const boxes = [...range.getClientRects()];
        const { left, right } = boxes[0];
        return boxes.length > 1 || left < card.left || right > card.right ? [part] : [];
    });
})"""

SPILLING = """boxes => boxes
    .filter((box) => box.scrollHeight > box.clientHeight + 16)
    .map((box) => box.textContent)"""


@pytest.fixture(scope="module")
def senses():
    script = f"() => {{ {bundled('cues')}\n{Path(__file__).with_name('senses.js').read_text()} }}"

    def attach(*pages):
        for page in pages:
            page.evaluate(script)
            allow_motion(page)
            page.keyboard.press("x")

    return attach


def noticed(page, what):
    return page.evaluate(f"senses.{what}()")


def test_a_reveal_lets_out_the_picks_then_the_word_then_each_point(party, senses):
    tour = Tour(party, FEWEST)
    phone, tv = tour.phone, tour.tv
    with tour.room(3) as room:
        room.start("shapely")
        words = [room.build(seat) for seat in range(3)]
        room.guests[1].play("claim", space=1)
        room.show(phone, room.host)
        room.show_table()
        senses(phone, tv)
        room.skip()
        let_pass(0, phone, tv)
        assert "deal" in noticed(tv, "sounds")
        assert (noticed(phone, "sounds"), len(noticed(phone, "buzzes"))) == ([], 1)
        phone.wait_for_function("() => senses.animations().includes('shapely-deal')")
        expect(tv.locator(".waiting-for")).to_have_text("Waiting for Ana and Cleo")

        room.pick([0, 2])
        pickers, answer = tv.locator(".slot-pickers .token"), tv.locator(".flip-card")
        tv.wait_for_function("() => senses.sounds().includes('drumroll')")
        let_pass(0.5, phone, tv)
        assert (pickers.count(), answer.inner_text()) == (0, "?")
        expect(button(phone, "Next")).to_be_enabled()

        let_pass(1, phone, tv)
        assert (pickers.count(), answer.inner_text()) == (2, "?")
        assert (noticed(phone, "sounds"), noticed(phone, "buzzes")) == ([], [])

        let_pass(1, phone, tv)
        expect(answer).to_have_text(words[1])
        assert {"right", "flip"} <= set(noticed(tv, "sounds"))
        assert (noticed(phone, "sounds"), len(noticed(phone, "buzzes"))) == (["right"], 1)
        tv.wait_for_function("() => senses.animations().includes('flip-over')")

        let_pass(0.7, tv)
        tv.evaluate("tour.settle()")
        maker = centre(tv.get_by_role("img", name="Ben: 0 points"))
        sources = [centre(tv.locator(source)) for source in (".slot-right .token", ".payoff .bonus-picture")]
        let_pass(0.8, tv)
        assert noticed(tv, "flights") == [
            [coin, pytest.approx(source, abs=2), pytest.approx(maker, abs=2)]
            for coin, source in zip(("+1", "+2"), sources, strict=True)
        ]
        let_pass(2, tv)
        assert "point" in noticed(tv, "sounds")
        expect(tv.get_by_role("img", name="Ben: 3 points")).to_be_visible()


def test_the_winner_gets_a_fanfare_and_only_their_phone_buzzes(party, senses):
    tour = Tour(party, FEWEST)
    pages = tour.phone, tour.other, tour.tv
    with tour.room(3) as room:
        room.start("shapely")
        while (game := room.game)["round"] < game["rounds"] or game["phase"] != "tally":
            room.skip()
        lead = max(game["shapes"], key=lambda shape: game["scores"][shape["maker"]])["maker"]
        room.show(tour.phone, room.guests[lead])
        room.show(tour.other, room.guests[lead - 1])
        room.show_table()
        senses(*pages)
        room.skip()
        assert room.game["winners"] == [lead]
        tour.tv.wait_for_function("() => senses.sounds().includes('drumroll')")
        for page in pages:
            page.locator(".podium").wait_for()
        assert noticed(tour.phone, "buzzes") == []
        let_pass(1, *pages)
        assert "fanfare" in noticed(tour.tv, "sounds")
        assert [len(noticed(page, "buzzes")) for page in pages] == [1, 0, 0]
        expect(tour.tv.locator(".podium-place-1 p")).to_have_text(FEWEST.guest_name(lead))

        with tour.scene("results", tour.phone).doubled_text():
            assert tour.phone.locator(".results-scroll, .phone-task").evaluate_all(SPILLING) == []


@pytest.mark.parametrize("light", [False, True])
def test_the_how_to_tells_a_round_within_twenty_seconds_and_can_be_skipped(party, light):
    tour = Tour(party, FEWEST)
    with tour.room(3) as room:
        room.start("shapely", how_to=True, light=light)
        room.show(tour.phone, room.host)
        caption, told = tour.phone.locator(".lesson-caption"), []
        for _ in range(9):
            told.append(caption.inner_text())
            let_pass(2, tour.phone)
        assert [line.split()[0] for line in dict.fromkeys(told)] == [
            word for word in ("You", "Build", "Finish", "Then", "A") if word != "Finish" or not light
        ]
        button(tour.phone, "Got it!").click()
        button(tour.phone, "Start now").click()
        expect(tour.phone.locator(".canvas")).to_be_visible()


def test_no_word_is_broken_and_no_card_overflows_at_any_size(party):
    tour = Tour(party, MOST)
    phone, tv = tour.other, tour.tv

    def examine(shows):
        for page in phone, tv:
            let_pass(REVEALED, page)
        tour.scene("tv", tv, ".table-screen")
        scene = tour.scene("phone", phone, shows)
        found = tv.evaluate(MISFITS)
        boxes = phone.locator(".phone-task, .phone-aside, .space, .slot")
        for size in PHONE_ON_ITS_SIDE, PHONE:
            scene.show_at(size)
            found += phone.evaluate(MISFITS)
            with scene.doubled_text():
                found += phone.evaluate(MISFITS) + boxes.evaluate_all(SPILLING)
        assert found == [], shows

    with tour.room(6) as room:
        room.give_words(HARD_WORDS)
        room.start("shapely")
        room.build(0)
        room.show(phone, room.host)
        room.show_table()
        examine(".secret-word")
        tour.press(phone, "Done")
        examine(".space")
        room.play_until("guess")
        assert sorted(slot["word"] for slot in room.game["slots"]) == sorted(HARD_WORDS)
        room.pick(range(6))
        examine(".flip-card-face")
        room.play_until("tally")
        examine(".shapely-tally")
        room.skip()
        room.host.play("discard", piece=room.own(0)["hand"][0])
        examine(".gallery")
