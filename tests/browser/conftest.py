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


# Not for the whole run: Playwright holds the thread's event loop, which the server's tests need.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(launch_chromium(playwright)) as browser:
        yield browser


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """A file whose tests keep to their own rooms names it in `usefixtures`, and starts only one."""
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server
    assert "Traceback" not in server.errors


@pytest.fixture
def server(request, tmp_path):
    if "shared_server" in request.fixturenames:
        server = request.getfixturevalue("shared_server")
        # An earlier test may have killed it.
        yield server if server.process.poll() is None else server.start()
        return
    with Server(tmp_path / "data") as server:
        yield server
    assert "Traceback" not in server.errors


@pytest.fixture
def party(browser, server):
    with closing(Party(browser, server)) as party:
        yield party
    assert party.faults == []


@pytest.fixture(scope="module")
def long_party(browser, shared_server):
    """For a file whose tests each make rooms of their own, as a tour does."""
    with closing(Party(browser, shared_server)) as party:
        yield party
    assert party.faults == []
