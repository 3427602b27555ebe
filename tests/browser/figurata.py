"""Plays Figurata through its real controls. Each function waits for the screen that it needs."""

import re

from playwright.sync_api import expect


def card(page, number):
    return page.get_by_role("button", name=re.compile(rf"^Card {number}\b"))


def prompt(page):
    return page.get_by_role("heading", level=1)


def read_secret(presenter):
    """The number on the presenter's card, while it is face up."""
    label = presenter.get_by_role("img", name="Your secret").get_attribute("aria-label")
    return int(label.split()[-1])


def peek(presenter):
    """Holds the covered card down, and reads it."""
    presenter.get_by_role("button", name="Hold to peek").hover()
    presenter.mouse.down()
    number = read_secret(presenter)
    presenter.mouse.up()
    return number


def begin_figure(presenter):
    """Takes the look and ends it. Returns the secret."""
    ready = presenter.get_by_role("button", name="ready")
    expect(ready).to_be_visible()
    number = read_secret(presenter)
    ready.tap()
    expect(ready).to_be_hidden()
    return number


def present_by(page, way):
    """`way` is "In person", "Camera" or "Puppet"."""
    page.get_by_role("radio", name=way).tap()


def point_at(page, number):
    card(page, number).tap()
    expect(card(page, number)).to_have_attribute("aria-pressed", "true")


def guess(page, number):
    point_at(page, number)
    card(page, number).tap()


def other_than(number, page):
    """A card on the table that is not this one."""
    numbers = page.locator(".board button").evaluate_all("cards => cards.map(card => +card.dataset.number)")
    return next(other for other in numbers if other != number)


def skip_figure(presenter):
    presenter.get_by_role("button", name="Skip this figure").tap()


def next_button(page):
    return page.get_by_role("button", name=re.compile("^(Next figure|Next up|Final scores)"))


def move_on(pages):
    """Everybody has seen the reveal, or the turn's summary."""
    for page in pages:
        next_button(page).tap()


def expect_tally(page, scores):
    """Waits for a reveal to show these scores, by name."""
    for name, score in scores.items():
        line = page.locator(".payout-line").filter(has=page.get_by_text(name, exact=True))
        expect(line.locator(".payout-score")).to_have_text(str(score))


def wind_clock(page, seconds):
    """Puts the page's own clock forward. The server's stays, so no phase ends."""
    page.evaluate(
        "ms => { const now = performance.now.bind(performance); performance.now = () => now() + ms }",
        seconds * 1000,
    )


# Notes what a page says and how it buzzes, in `spoken` and `buzzes`. It has one local voice and one remote.
SENSES = """() => {
    Object.assign(window, { spoken: [], buzzes: [] });
    navigator.vibrate = pattern => buzzes.push(pattern);
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    const voices = [{ lang: "en-US", default: true }, { lang: "en-GB", localService: true }];
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        cancel() {},
        speak: ({ text, voice }) => text && spoken.push(voice.localService ? text : "(sent elsewhere)"),
    } });
}"""
