import math

import pytest

from tests.games.figurata.driver import classic, refused, teams


def test_the_scoresheet_has_every_option_with_its_default():
    assert classic().finish()["options"] == {
        "figures": 4,
        "runner": True,
        "look_seconds": 5,
        "cards": 25,
        "pack": "all",
        "present_seconds": 60,
        "count_seconds": 1.25,
        "last_call_seconds": 5,
        "bonus_row": None,
    }
    assert teams().finish()["options"] == {
        "teams": None,
        "turn_seconds": 120,
        "look_seconds": 5,
        "cards": 25,
        "pack": "all",
        "last_call_seconds": 10,
        "rounds": 1,
        "uneven": "repeat",
        "wrong_goes_to_opponents": False,
    }


@pytest.mark.parametrize(
    ("start", "name", "values"),
    [
        (classic, "figures", [0, 7, 1.5, True, "4", None]),
        (classic, "cards", [0, 10, 36, "9", None]),
        (teams, "pack", ["hard", ["easy"], None]),
        (classic, "runner", [0, "no", None]),
        (classic, "look_seconds", [0, -1, math.nan, math.inf]),
        (classic, "present_seconds", [-1, math.nan, math.inf]),
        (classic, "count_seconds", [0, math.nan, math.inf]),
        (classic, "last_call_seconds", [0, math.nan, math.inf]),
        (classic, "bonus_row", [[], [-1], [1.5], 3, [1] * 101]),
        (teams, "turn_seconds", [0, 9.9, 601, math.nan]),
        (teams, "last_call_seconds", [0, math.nan, math.inf]),
        (teams, "rounds", [0, 6]),
        (teams, "uneven", ["drop", None]),
        (teams, "wrong_goes_to_opponents", [1, "yes"]),
    ],
)
def test_a_value_out_of_bounds_is_refused_by_name(start, name, values):
    for value in values:
        with refused("bad_option") as refusal:
            start(**{name: value})
        assert f"“{name}”" in str(refusal.value)
