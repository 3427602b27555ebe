from itertools import count

import pytest

from shapeparty.server import entropy
from tests.support.house import House


@pytest.fixture
async def house(tmp_path, monkeypatch):
    monkeypatch.setattr(entropy, "new_seed", count(0, 100).__next__)
    async with House(tmp_path / "data") as house:
        yield house
