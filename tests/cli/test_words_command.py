"""`shapeparty words FILE`."""

import os
import subprocess
import sys

import pytest


def words(file):
    command = [sys.executable, "-c", "from shapeparty.cli import main; main()", "words", str(file)]
    console = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, capture_output=True, env=console, check=False)


def test_it_prints_a_word_a_line_in_utf8_whatever_the_console(tmp_path):
    (file := tmp_path / "list.csv").write_text("Word;Level\nLöwe;1\n风筝;2\n", encoding="utf-16")
    done = words(file)
    assert (done.returncode, done.stdout.decode().splitlines(), done.stderr) == (0, ["Löwe", "风筝"], b"")


@pytest.mark.parametrize(("name", "cause"), [("empty.txt", b"no words"), ("missing.txt", b"Cannot read")])
def test_bad_input_gets_one_line_that_names_the_cause(tmp_path, name, cause):
    (tmp_path / "empty.txt").touch()
    done = words(tmp_path / name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", 1)
    assert cause in done.stderr
