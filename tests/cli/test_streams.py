"""Real processes, since Python's own last flush is part of what can go wrong."""

import os
import re
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support.process import COMMAND

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")

FULL, CLOSED, UNREAD = ">/dev/full", ">&-", ""
CAUSES = {FULL: "No space left on device", CLOSED: "Bad file descriptor", UNREAD: "Broken pipe"}


@contextmanager
def started(line, redirection, unbuffered=""):
    """Unless it is redirected, its output is a pipe whose reader has left."""
    reader, writer = os.pipe()
    os.close(reader)
    with subprocess.Popen(
        ["sh", "-c", f'exec "$0" {line} {redirection}', COMMAND],
        stdout=writer,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "LC_ALL": "C.UTF-8"},
    ) as process:
        os.close(writer)
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("redirection", CAUSES)
@pytest.mark.parametrize(
    ("line", "unbuffered"),
    [
        ("--help", ""),
        ("--version", ""),
        ("deck words", "1"),
        ("simulate figurata --players 3 --games 99999999999999999999", ""),
    ],
)
def test_a_result_that_cannot_be_written_fails_with_one_line_at_most(line, unbuffered, redirection):
    with started(line, redirection, unbuffered) as process:
        errors = process.communicate(timeout=60)[1]
    complaint = f"shapeparty: Cannot write to standard output: {CAUSES[redirection]}.\n"
    assert (process.returncode, errors) == (1, "" if redirection == UNREAD else complaint)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_complaint_that_cannot_be_written_keeps_its_exit_code_and_out_of_the_result(tmp_path, redirection):
    with started("dance", f">'{tmp_path}/out' {redirection}") as process:
        assert process.wait(timeout=60) == 2
    assert (tmp_path / "out").read_text() == ""


@pytest.mark.parametrize("redirection", CAUSES)
def test_a_server_goes_on_without_its_banner(tmp_path, redirection):
    with started(f"--host 127.0.0.1 --port 0 --no-browser --data '{tmp_path}' <&-", redirection) as process:
        notice = process.stderr.readline()
        assert CAUSES[redirection] in notice
        with closing(HTTPConnection(re.search(r"127.0.0.1:\d+", notice)[0], timeout=30)) as http:
            http.request("GET", "/healthz")
            assert http.getresponse().status == 200
        process.terminate()
        assert (process.stderr.read(), process.wait()) == ("", 0)
