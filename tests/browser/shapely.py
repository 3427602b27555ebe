"""Plays Shapely through its real controls. Canvas coordinates run from 0 to 1."""

import re
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.shell import button

ROUNDS = 3
BONUS_POINTS = {1: 2, 2: 1}
PICTURE = ".word-picture img"

# Speech that only notes what is said, in `spoken`. `setVoices` replaces its local voices, as a browser may.
VOICE = """
    let voices = ["en-GB", "de-DE", "es-ES", "fr-FR"].map((lang) => ({ lang, localService: true }));
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    const speech = {
        getVoices: () => voices,
        cancel() {},
        speak: ({ text, voice }) => text && spoken.push([text, voice.lang]),
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.setVoices = (next) => { voices = next; speech.onvoiceschanged() };
"""


def give_hints(party, host, hints):
    """The room plays with these words alone, each with its hint."""
    party.server.give_words(party.code, host.token, [*hints.items()])
    host.act("configure", words="alone")


def tray(page):
    return page.get_by_role("application", name="Your pieces").get_by_role("button")


def canvas_reading(page):
    """What the tray tells a screen reader: (x, y, angle) of each piece, or None while it is in the tray."""
    labels = tray(page).evaluate_all("places => places.map(place => place.getAttribute('aria-label'))")
    return [tuple(map(int, re.findall(r"\d+", label))) or None for label in labels]


def on_canvas(page, x, y):
    box = page.locator(".canvas").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def fingers(page):
    """Real touches: call what it yields with every finger's position. They lift at the end."""
    session = page.context.new_cdp_session(page)
    down = 0

    def touch(*points):
        nonlocal down
        kind = "touchStart" if len(points) > down else "touchMove"
        down = len(points)
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    yield touch
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def drag(page, start, end, steps=3):
    with fingers(page) as touch:
        for step in range(steps + 1):
            touch(tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))


def drag_in(page, index, x, y):
    """Drags a piece from the tray to the canvas. It needs Chromium."""
    drag(page, centre(tray(page).nth(index)), on_canvas(page, x, y))
    expect(tray(page).nth(index)).to_have_attribute("aria-pressed", "true")


def tap_in(page, index):
    tray(page).nth(index).click()
    expect(tray(page).nth(index)).to_have_attribute("aria-pressed", "true")


def choose_word(page):
    """Takes the first word if there is a choice, and returns the word to build."""
    choices, secret = page.locator(".word-choice button"), page.locator(".secret-word")
    expect(choices.first.or_(secret)).to_be_visible()
    if choices.count():
        word = choices.first.inner_text()
        choices.first.click()
        expect(secret).to_have_text(word)
    return secret.inner_text()


def space(page, number):
    return page.get_by_role("list", name="Bonus track").get_by_role("listitem").nth(number - 1)


def finish(page, claim=None):
    """Locks the shape, on that space of the bonus track unless the game is light."""
    button(page, "Done").click()
    if claim:
        space(page, claim).get_by_role("button").click()
    expect(page.locator(".shapely-build, .shapely-claim")).to_have_count(0)


def open_words(page):
    return page.get_by_role("list", name="The words").get_by_role("button")


def pick(page, word, right=True):
    """Picks that word, or else another."""
    card = page.get_by_text(word, exact=True)
    (open_words(page).filter(has=card) if right else open_words(page).filter(has_not=card).first).click()


def go_on(pages):
    for page in pages:
        button(page, "Next").click()


def discard(page):
    page.locator(".discards button").first.click()
    button(page, "Give it up").click()


def play_game(phones, watcher, *, touch=False, hurry=False, on_phase=lambda name: None):
    """
    Plays a game that has just started to its end, and returns the scores by seat as counted here.
    `watcher` is any `SocketGuest` in the room. `on_phase` is called once in each phase of each round.
    With `touch`, each player drags a piece as well as tapping one.
    With `hurry`, the watcher is the host, and skips each reveal in place of everybody pressing "Next".
    """
    scores = Counter()
    rounds = watcher.until(lambda view: view["game"])["game"]["rounds"]
    for number in range(1, rounds + 1):
        scores += play_round(phones, watcher, number, touch=touch, hurry=hurry, on_phase=on_phase)
    return [scores[seat] for seat in range(len(phones))]


def play_round(phones, watcher, number, *, touch=False, hurry=False, on_phase=lambda name: None):
    """Returns the points that each seat should have won."""

    def reach(phase, showing=None):
        wanted = (number, phase, showing)
        game = watcher.until(
            lambda view: (
                view["game"]
                and (view["game"]["round"], view["game"]["phase"], view["game"]["showing"]) == wanted
            )
        )["game"]
        if phase != "make" and not showing:
            on_phase(phase)
        return game

    seats = range(len(phones))
    game = reach("make")
    points = Counter()
    words = [choose_word(phone) for phone in phones]
    for phone in phones:
        if touch:
            drag_in(phone, 0, 0.4, 0.35)
        else:
            tap_in(phone, 0)
        tap_in(phone, 1)
    on_phase("make")
    for seat, phone in enumerate(phones):
        claim = None if game["light"] else 2 * seat % 6 + (seat // 3 + number - 1) % 2 + 1
        finish(phone, claim)
        points[seat] += BONUS_POINTS.get(claim, 0)

    for showing in seats:
        maker = reach("guess", showing)["shapes"][showing]["maker"]
        for seat in set(seats) - {maker}:
            right = (seat * number + maker) % 3 != 0
            pick(phones[seat], words[maker], right)
            points.update([seat, maker] * right)
        reach("reveal", showing)
        if hurry:
            watcher.play("skip")
        else:
            go_on(phones)
    reach("tally")
    for phone in phones:
        expect(phone.locator(".shapely-tally")).to_be_visible()
    go_on(phones)
    if number < game["rounds"]:
        reach("discard")
        for phone in phones:
            discard(phone)
    return points
