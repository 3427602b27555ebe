"""Files are read in child processes, which are bounded and take turns."""

import asyncio
import threading
from http.client import HTTPConnection

import psutil
import pytest

from shapeparty import child_process
from shapeparty.refusal import Refused
from shapeparty.server.http import job_queue
from shapeparty.server.http.job_queue import PROCESSES_PER_ADDRESS, JobQueue
from tests.cli.running import complaint
from tests.server.http.test_word_lists import LINES, WORDS, ask
from tests.support.in_process_server import until
from tests.support.process import Server
from tests.support.workbooks import workbook_of, workbook_with_styles


@pytest.fixture(scope="module")
def bloated():
    return workbook_with_styles(3_900_000)


class HeldJob:
    def __init__(self):
        self.started, self.stopped = threading.Event(), threading.Event()

    def run(self):
        self.started.set()
        return self.stopped.wait(30)

    def stop(self):
        self.stopped.set()


async def test_a_workbook_and_its_refusal_come_back_from_the_child(server):
    room = await server.room()
    assert await ask(room, "PUT", room.owner_token, workbook_of([["cat"], ["dog"]])) == (
        200,
        {"words": ["cat", "dog"]},
    )
    status, refusal = await ask(room, "PUT", room.owner_token, "y" * 2000, {"Accept-Language": "de"})
    assert (status, refusal["code"], "60 Zeichen" in refusal["message"]) == (400, "word_too_long", True)


@pytest.mark.parametrize(
    ("limit", "value", "code"), [("SECONDS", 0, "too_slow"), ("MEGABYTES", 70, "too_complex")]
)
async def test_a_file_past_a_limit_is_refused_and_its_reader_ended(
    server, monkeypatch, bloated, limit, value, code
):
    room = await server.room()
    await ask(room, "PUT", room.owner_token, LINES)
    monkeypatch.setattr(child_process, limit, value)
    before = readers_of(psutil.Process())
    status, refusal = await ask(room, "PUT", room.owner_token, bloated)
    assert (status, refusal["code"]) == (400, code)
    assert readers_of(psutil.Process()) <= before
    assert await ask(room, "GET", room.owner_token) == (200, {"words": WORDS})


def test_the_command_has_the_same_limits(tmp_path, monkeypatch, bloated):
    monkeypatch.setattr(child_process, "MEGABYTES", 70)
    (tmp_path / "list.xlsx").write_bytes(bloated)
    assert "more than 70 MB of memory" in complaint("words", str(tmp_path / "list.xlsx"))


async def test_pasted_words_wait_for_no_file(server, monkeypatch):
    monkeypatch.setattr(job_queue, "PROCESSES_PER_ADDRESS", 0)
    room = await server.room()
    assert await ask(room, "PUT", room.owner_token, LINES) == (200, {"words": WORDS})


async def test_one_address_cannot_take_every_process(monkeypatch):
    work, jobs, theirs = JobQueue(), [HeldJob() for _ in range(PROCESSES_PER_ADDRESS)], HeldJob()
    running = [asyncio.create_task(work.run(job, "words", "greedy")) for job in jobs]
    await until(lambda: all(job.started.is_set() for job in jobs))
    monkeypatch.setattr(job_queue, "WAIT_SECONDS", 0)
    with pytest.raises(Refused, match="too busy"):
        await work.run(HeldJob(), "words", "greedy")
    theirs.stop()
    assert await work.run(theirs, "words", "other")
    work.close()
    assert all(await asyncio.gather(*running))


def readers_of(process):
    return {child for child in process.children() if "--multiprocessing-fork" in child.cmdline()}


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_a_reader_ends_with_its_server(tmp_path, ending):
    slow = b"a\n" * 499_000  # It takes seconds, and stays under the cap on memory.
    with Server(tmp_path / "data") as server:
        room, process = server.create_room(), psutil.Process(server.process.pid)
        http = HTTPConnection("127.0.0.1", server.port, timeout=30)
        http.request(
            "PUT", f"/rooms/{room['code']}/words", slow, {"Authorization": f"Bearer {room['token']}"}
        )
        await until(lambda: any(reader.cpu_times().user > 0.5 for reader in readers_of(process)))
        # It shares the server's standard output, so this returns only when it has ended too.
        getattr(server, ending)()
        if ending == "stop":
            assert (server.process.returncode, http.getresponse().status) == (0, 503)
        http.close()
    assert server.errors == ""
