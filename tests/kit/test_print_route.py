import asyncio
import threading

import pytest

from shapeparty.kit import printable
from shapeparty.server import print_routes


@pytest.fixture(autouse=True)
def empty_cache():
    yield
    print_routes._made.cache_clear()


async def test_a_set_is_a_download(house):
    response = await house.http.get("/api/print/shapely.pdf?paper=letter&language=en")
    assert (response.status, response.content_type) == (200, "application/pdf")
    assert response.content_disposition.filename == "shapely-letter-en.pdf"
    assert await response.read() == printable.printable_set("shapely", "letter", "en")


async def test_a_crowd_waits_for_one_copy_made_off_the_event_loop(house, monkeypatch):
    threads = []
    monkeypatch.setattr(
        printable, "printable_set", lambda *_: threads.append(threading.get_ident()) or b"%PDF"
    )
    responses = await asyncio.gather(*(house.http.get("/api/print/figurata.pdf") for _ in range(5)))
    assert [await response.read() for response in responses] == [b"%PDF"] * 5
    assert len(threads) == 1
    assert threads[0] != threading.get_ident()


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("chess.pdf", 404, "no_such_set"),
        ("shapely.pdf?paper=a5", 400, "no_such_paper"),
        ("shapely.pdf?language=xx", 400, "no_such_language"),
    ],
)
async def test_an_unknown_choice_is_refused(house, path, status, code):
    response = await house.http.get(f"/api/print/{path}")
    assert (response.status, (await response.json())["code"]) == (status, code)


async def test_too_many_requests_are_refused(house):
    while house.venue.limits.heavy_requests.take("127.0.0.1", house.time.now()):
        pass
    assert (await house.http.get("/api/print/shapely.pdf")).status == 429
