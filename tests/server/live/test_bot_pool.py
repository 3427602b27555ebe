"""The processes in which a real server's bots think."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.support.process import Server, SocketGuest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]


def status(pid):
    """The fields of /proc/PID/stat from the state on, or None for a process that is no more."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if fields[0] == "Z" else fields


def children(server):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return {pid: fields for pid in pids if (fields := status(pid)) and int(fields[1]) == server.process.pid}


def workers(server):
    return [pid for pid in children(server) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def let_a_bot_present(host):
    host.act("start", game="figurata", options={"look_seconds": 0.1})
    while host.receive()["type"] != "pose":
        pass
    host.act("end")


def test_workers_start_when_needed_are_replaced_and_die_with_the_server(tmp_path):
    with Server(tmp_path / "data") as server:
        room = server.create_room()
        host = SocketGuest(server.port, room["code"], token=room["token"])
        for _ in range(3):
            host.act("add_bot")
        assert children(server) == {}

        let_a_bot_present(host)
        first = workers(server)
        assert first
        for pid in first:
            os.kill(pid, signal.SIGKILL)
        let_a_bot_present(host)
        own_priority = os.getpriority(os.PRIO_PROCESS, server.process.pid)
        assert max(os.getpriority(os.PRIO_PROCESS, pid) for pid in workers(server)) >= min(
            19, own_priority + 1
        )

        orphans = children(server)
        server.kill()
        host.close()
    while any(map(status, orphans)):  # The test's timeout ends this if one lives on.
        time.sleep(0.05)
