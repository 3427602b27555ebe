"""Shares a device through its real controls."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.shell import heading, press, roster


def type_names(page, *names):
    """Straight down, as one types a list."""
    for name in names:
        page.get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
    expect(roster(page).filter(has_text=names[-1])).to_be_attached()


def add_companions(page, *names):
    press(page, "Add somebody on this device")
    type_names(page, *names)
    press(page, "Done")


def cover(page, name):
    return heading(page, f"Pass to {name}")


def holder_tag(page, name):
    return page.get_by_role("button", name=f"{name} has the device")


@contextmanager
def holding(page):
    """A finger stays on the button that has to be held."""
    page.locator(".hold-button").hover()
    page.mouse.down()
    yield
    page.mouse.up()


def take_device(page, name):
    """By key, which takes no half second."""
    page.get_by_role("button", name=f"I’m {name}").press("Enter")
    expect(holder_tag(page, name)).to_be_visible()


def secret_card(page):
    return page.locator(".secret-card")
