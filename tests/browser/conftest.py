from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.party import Party, launch_chromium
from tests.support.process import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)
    # It keeps one worker busy for most of the run, so it must not start late.
    items.sort(key=lambda item: item.path.name != "test_double_taps.py")


# Not for the whole run: Playwright holds the thread's event loop, which the server's tests need.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(launch_chromium(playwright)) as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server
    assert "Traceback" not in server.errors


@pytest.fixture
def party(browser, server):
    with closing(Party(browser, server)) as party:
        yield party
    assert party.faults == []


@pytest.fixture(scope="module")
def long_party(browser, tmp_path_factory):
    """For a file whose tests each make rooms of their own, as a tour does."""
    with (
        Server(tmp_path_factory.mktemp("party") / "data") as server,
        closing(Party(browser, server)) as party,
    ):
        yield party
    assert party.faults == []
    assert "Traceback" not in server.errors
