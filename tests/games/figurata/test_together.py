from itertools import product

import pytest

from shapeparty.games.figurata.game import FIGURATA_TOGETHER
from shapeparty.games.figurata.moves import Abandon, PointAt
from shapeparty.games.figurata.timed.options import TimedOptions
from tests.games.figurata.driver import refused, teams, together


def running(seats=2, **options):
    """Seat 0 is presenting."""
    table = together(seats, **options)
    table.ready()
    return table


def goal(seats=2, **options):
    return FIGURATA_TOGETHER.goal(seats, TimedOptions(**options))


def test_C1_every_seat_has_the_teams_score_and_wins():
    table = running(3)
    table.right(1)
    table.wrong(1)
    table.right(2)
    sheet = table.finish()
    assert (sheet["scores"], sheet["winners"]) == ([2, 2, 2], [0, 1, 2])


def test_C1_the_scoresheet_has_the_keys_of_the_team_game_and_one_team():
    sheet = together(3).finish()
    assert sheet.keys() == teams().finish().keys()
    assert (sheet["game"], sheet["teams"]) == ("figurata-together", [[0, 1, 2]])


def test_C1_a_flawless_team_reaches_the_possible_score():
    table = together(cards=9, pack="easy", rounds=3)
    while table.view.phase != "over":
        if table.view.phase == "present":
            table.right(table.view.waiting_for[0])
        else:
            table.ready()
    assert table.view.scores[0] == goal(cards=9, pack="easy", rounds=3).possible == 54


def test_C1_the_stars_rise_and_none_needs_a_flawless_game():
    for seats, rounds, seconds, cards in product((2, 3, 16), (1, 5), (10, 30, 120, 600), (9, 16, 25)):
        aim = goal(seats, rounds=rounds, turn_seconds=seconds, cards=cards)
        assert 0 < aim.stars[0] < aim.stars[1] < aim.stars[2] < aim.possible


@pytest.mark.parametrize(
    ("options", "stars"),
    [
        ({}, (6, 12, 20)),
        ({"seats": 4, "rounds": 2}, (24, 48, 80)),
        ({"turn_seconds": 60}, (3, 6, 10)),
        ({"turn_seconds": 60, "cards": 9}, (4, 9, 14)),
        ({"turn_seconds": 600, "cards": 9}, (7, 13, 16)),
    ],
)
def test_C1_the_stars_follow_the_turns_the_clock_and_the_table(options, stars):
    assert goal(**options).stars == stars


def test_C1_only_like_games_share_a_best_score():
    changes = [{}, {"seats": 3}, {"rounds": 2}, {"turn_seconds": 90}, {"cards": 16}, {"pack": "easy"}]
    assert len({goal(**change).challenge for change in changes}) == len(changes)
    assert goal(turn_seconds=120.0, look_seconds=8).challenge == goal().challenge


@pytest.mark.parametrize("seats", [1, 17])
def test_C2_two_to_sixteen_play(seats):
    with refused("player_count"):
        together(seats)


def test_C2_each_presents_once_a_round():
    assert [turn["presenter"] for turn in together(3, rounds=2).finish()["turns"]] == [0, 1, 2, 0, 1, 2]


def test_C2_all_the_others_guess_and_see_where_each_points():
    table = running(4)
    assert table.view.waiting_for == (1, 2, 3)
    table.act(1, PointAt, 7)
    assert [len(table.seen_by(seat).pointers) for seat in range(4)] == [0, 1, 1, 1]
    with refused("not_yours"):
        table.right(0)


def test_C2_a_turn_goes_by_T3_to_T8():
    table = running(turn_seconds=30)
    won = table.secret
    table.right(1)
    table.wrong(1)
    table.act(0, Abandon)
    table.wait(30)
    assert (table.view.phase, table.view.grid[won - 1]) == ("last_call", None)
    table.right(1)
    assert [result.outcome for result in table.view.summary] == ["right", "wrong", "abandoned", "right"]
    assert table.view.turn_cards == table.view.cards == (2,)
    table.ready()
    assert (table.view.presenter, table.view.turn_cards, table.view.grid.count(None)) == (1, (0,), 0)


@pytest.mark.parametrize("name", ["teams", "uneven", "wrong_goes_to_opponents"])
def test_C2_there_is_no_option_about_another_team(name):
    with refused("unknown_option"):
        together(**{name: None})


def test_G2_a_couple_keeps_its_score_when_one_of_them_leaves():
    table = running()
    table.right(1)
    table.leave(1)
    assert table.view.phase == "summary"
    table.ready()
    assert (table.view.phase, table.view.scores) == ("over", (1, 1))
