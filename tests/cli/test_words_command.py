"""`shapeparty words FILE`."""

import os
import subprocess
import sys

import pytest


def words(file, *flags):
    command = [sys.executable, "-c", "from shapeparty.cli import main; main()", "words", str(file), *flags]
    console = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, capture_output=True, env=console, check=False)


def test_it_prints_a_word_a_line_in_utf8_whatever_the_console(tmp_path):
    (file := tmp_path / "list.csv").write_text("Word;Level\nLöwe;1\n风筝;2\n", encoding="utf-16")
    done = words(file)
    assert (done.returncode, done.stdout.decode().splitlines(), done.stderr) == (0, ["Löwe", "风筝"], b"")


def test_a_doubt_gets_a_notice_that_names_the_flag_which_settles_it(tmp_path):
    (file := tmp_path / "list.txt").write_text("boat///łódź\nfrog///żaba\n", encoding="cp1250")
    done = words(file)
    assert (done.returncode, done.stdout.split()) == (0, [b"boat", b"frog"])
    flags = ["--encoding cp1250", "--separator ///", "--column 2"]
    assert all(
        flag in line for flag, line in zip(flags, done.stderr.decode("cp1252").splitlines(), strict=True)
    )
    done = words(file, *" ".join(flags).split(), "--hints")
    assert (done.stdout.decode().splitlines(), done.stderr) == (["łódź\tboat", "żaba\tfrog"], b"")


@pytest.mark.parametrize(("name", "cause"), [("empty.txt", b"no words"), ("missing.txt", b"Cannot read")])
def test_bad_input_gets_one_line_that_names_the_cause(tmp_path, name, cause):
    (tmp_path / "empty.txt").touch()
    done = words(tmp_path / name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", 1)
    assert cause in done.stderr
