import json

import pytest

from tests.cli.running import complaint, output

FIGURES = [
    {"id": "ell", "strokes": [[[0, 0], [0, 1], [1, 1]]]},
    {"id": "tee", "strokes": [[[0, 0], [1, 0]], [[0.5, 0], [0.5, 1]]]},
    {"id": "zed", "strokes": [[[0, 0], [1, 0], [0, 1], [1, 1]]]},
]
LEFT_HALF = {
    "shoulder": (1, 2),
    "elbow": (3.5, 2),
    "wrist": (6, 2),
    "hip": (0.6, 7),
    "knee": (0.5, 10),
    "ankle": (0.4, 13),
}
ARMS_OUT = {"nose": (0, 0.5), "left_ear": (-0.4, 0.4)} | {
    f"{side}_{name}": (sign * x, y)
    for side, sign in (("left", -1), ("right", 1))
    for name, (x, y) in LEFT_HALF.items()
}
HOUSE = [[[0, 4], [8, 4], [8, 10], [0, 10]], [[-1, 4], [4, 0], [9, 4]]]


@pytest.fixture
def file(tmp_path):
    def write(*lines):
        path = tmp_path / "queries.jsonl"
        texts = (line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)
        path.write_bytes(b"\r\n".join(texts))
        return str(path)

    return write


def answers(path):
    return [json.loads(line) for line in output("guess", path).splitlines()]


@pytest.mark.parametrize(("scale", "origin"), [(1, 0), (0.001, -5), (300, 1e6)])
def test_each_line_gets_its_ranking_at_any_scale_and_origin(file, scale, origin):
    def placed(point):
        return [origin + scale * value for value in point]

    body = {"joints": {name: placed(joint) for name, joint in ARMS_OUT.items()}, "figures": FIGURES}
    shape = {"polygons": [list(map(placed, each)) for each in HOUSE], "words": ["snake", "house", "key"]}
    seen_body, seen_shape = answers(file(body, b"", shape))
    assert (seen_body["ranking"][0], sorted(seen_body["ranking"])) == ("tee", ["ell", "tee", "zed"])
    assert (seen_shape["ranking"][0], sorted(seen_shape["ranking"])) == ("house", ["house", "key", "snake"])


def test_joints_may_be_missing_or_null(file):
    upper = {
        name: None if "knee" in name else joint for name, joint in ARMS_OUT.items() if "ankle" not in name
    }
    some, none = answers(file({"joints": upper, "figures": FIGURES}, {"joints": {}, "figures": FIGURES}))
    assert some["ranking"][0] == "tee"
    assert none == {"ranking": ["ell", "tee", "zed"]}


def test_a_strange_word_is_ranked_and_owned_up_to(file):
    line = json.dumps({"polygons": HOUSE, "words": ["xqzzy", "House"], "note": "ignored"}).encode()
    assert answers(file(b"\xef\xbb\xbf" + line)) == [{"ranking": ["House", "xqzzy"], "unknown": ["xqzzy"]}]


def test_nothing_to_see_or_to_choose_from_is_no_error(file):
    lines = (
        {"polygons": [], "words": ["key"]},
        {"polygons": HOUSE, "words": []},
        {"joints": ARMS_OUT, "figures": []},
    )
    assert answers(file(*lines)) == [{"ranking": ["key"]}, {"ranking": []}, {"ranking": []}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{nonsense", "malformed"),
        (b"[1, 2]", "Expected `object`"),
        (b'{"polygons": [], "words": ["\xff"]}', "UTF-8"),
        (b'{"joints": {"nose": [1e999, 0]}, "figures": []}', "out of range"),
        pytest.param(b'{"joints": ' + b"[" * 100_000, "nested", id="deep"),
        ({"words": ["key"]}, "polygons"),
        ({"polygons": HOUSE}, "words"),
        ({"polygons": [[[0, 0], [1, 1]]], "words": []}, "polygons[0]"),
        ({"joints": {"nose": [1]}, "figures": FIGURES}, "joints"),
        ({"joints": {}, "figures": [{"id": "a"}]}, "strokes"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_printed(file, line, cause):
    error = complaint("guess", file({"polygons": HOUSE, "words": ["key"]}, b"", line))
    assert "line 3: " in error
    assert cause in error


def test_a_missing_file_is_named(tmp_path):
    assert "nowhere.jsonl" in complaint("guess", str(tmp_path / "nowhere.jsonl"))
