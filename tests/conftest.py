from itertools import count

import pytest

from shapeparty.server import tokens
from tests.support.cloudflared import FakeCloudflared
from tests.support.in_process_server import InProcessServer
from tests.support.postgres import Postgres


def pytest_collection_modifyitems(items):
    """Each keeps one worker busy for most of its run, so it must not start late."""
    items.sort(key=lambda item: item.path.name not in ("test_double_taps.py", "test_several_servers.py"))


@pytest.fixture
async def server(tmp_path, monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", count(0, 100).__next__)
    async with InProcessServer(tmp_path / "data") as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """A fake cloudflared, on the PATH of this process and of the servers that it starts."""
    fake = FakeCloudflared(tmp_path / "programs")
    monkeypatch.setenv("PATH", fake.path)
    return fake
