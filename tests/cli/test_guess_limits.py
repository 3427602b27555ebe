import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.cli.running import complaint
from tests.support.process import COMMAND

TRIANGLE = [[0, 0], [1, 0], [0, 1]]


def shape(polygons=(), words=()):
    return {"polygons": polygons, "words": words}


def body(*strokes, figures=1):
    return {"joints": {}, "figures": [{"id": 1, "strokes": strokes}] * figures}


def written(tmp_path, *lines):
    path = tmp_path / "queries.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    return str(path)


def within_a_gigabyte(file):
    return subprocess.run(
        ["sh", "-c", 'ulimit -v 1000000; exec "$0" guess "$1"', COMMAND, file],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=120,
    )


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        (shape([TRIANGLE] * 100_001), "100,000 polygons"),
        (shape([TRIANGLE * 83_334] * 2), "500,000 corners"),
        (shape(words=["a"] * 100_001), "100,000 words"),
        (shape(words=["a" * 500_001] * 2), "1,000,000 characters"),
        (body(figures=20_001), "20,000 figures"),
        (body(*[[]] * 50_001, figures=2), "100,000 strokes"),
        (body(TRIANGLE * 83_334, figures=2), "500,000 points"),
    ],
)
def test_a_line_past_a_limit_is_refused_before_any_is_answered(tmp_path, line, limit):
    error = complaint("guess", written(tmp_path, shape(), line))
    assert "line 2: " in error
    assert limit in error


@pytest.mark.parametrize(
    ("name", "most", "limit"), [("_MOST_FILE_MB", 1, "1 MB"), ("_MOST_LINES", 2, "2 lines")]
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, name, most, limit):
    monkeypatch.setattr(f"shapeparty.cli.guess.{name}", most)
    assert limit in complaint("guess", written(tmp_path, *[shape(words=["a" * 400_000])] * 3))


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_an_endless_file_is_refused():
    result = within_a_gigabyte("/dev/zero")
    assert result.returncode == 1
    assert result.stderr == "shapeparty: /dev/zero, line 1: A line may have 16 MB at most.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_large_input_is_answered_in_little_memory(tmp_path):
    random = np.random.default_rng(1)
    house = np.array([[0, 4], [-1, 4], [4, 0], [9, 4], [8, 4], [8, 10], [0, 10], [0, 4]])
    outline = np.column_stack([np.interp(np.linspace(0, 7, 20_000), range(8), axis) for axis in house.T])
    shaky = outline + random.normal(0, 0.02, outline.shape)
    stacked = "house" + "\u0301" * 400_000 + "\u0316" * 400_000
    words = ["snake", "key", "house"]
    result = within_a_gigabyte(
        written(
            tmp_path,
            shape([outline.tolist()], words),
            shape([shaky.tolist()], words),
            shape([house.tolist(), (random.random((2000, 2)) * 4 + [2, 5]).tolist()], words),
            shape([house.tolist()], ["snake", stacked]),
        )
    )
    assert result.stderr == ""
    best = [json.loads(line)["ranking"][0] for line in result.stdout.splitlines()]
    assert best == ["house", "house", "house", stacked]
