"""Shapely together."""

import msgspec
import pytest

from shapeparty.games.shapely.game import SHAPELY_TOGETHER
from shapeparty.games.shapely.moves import ClaimSpace
from shapeparty.games.shapely.options import TogetherOptions
from shapeparty.refusal import Refused
from shapeparty.sdk.models import WordSupply
from tests.games.shapely.driver import Driver


def together(seats=2, **options):
    return Driver(seats, game=SHAPELY_TOGETHER, **options)


def goal(seats, rounds):
    return SHAPELY_TOGETHER.goal(seats, TogetherOptions(rounds=rounds))


def own(count):
    return WordSupply(tuple(f"own {number}" for number in range(count)))


def test_C1_every_seat_has_the_teams_score_and_wins_even_one_that_has_left():
    table = together(3, rounds=1)
    table.set_away(2)
    table.play_round(right={0: [1]})
    assert (table.sheet.scores, table.sheet.winners) == ((1, 1, 1), (0, 1, 2))


@pytest.mark.parametrize(("seats", "rounds"), [(2, 1), (3, 4), (6, 2)])
def test_C1_a_team_that_is_always_right_scores_what_is_possible(seats, rounds):
    table = together(seats, rounds=rounds)
    for _ in range(rounds):
        table.play_round(right=dict.fromkeys(table.seats, table.seats))
    assert table.sheet.scores[0] == goal(seats, rounds).possible


def test_C1_stars_rise_wherever_there_are_three_points_to_score_and_only_like_games_are_compared():
    goals = [goal(seats, rounds) for seats in SHAPELY_TOGETHER.seats for rounds in (1, 2, 3, 4)]
    assert goals[0].stars == (1, 2, 2)
    assert all(0 < each.stars[0] < each.stars[1] < each.stars[2] < each.possible for each in goals[1:])
    assert len({each.challenge for each in goals}) == len(goals)


@pytest.mark.parametrize("seats", [1, 7])
def test_C3_it_seats_two_to_six(seats):
    with pytest.raises(Refused, match="2 to 6 players"):
        together(seats)


def test_C3_there_is_no_bonus_track():
    table = together()
    table.build(0)
    assert (table.view.track, table.refusal(0, ClaimSpace, 1)) == ((), "not_now")


@pytest.mark.parametrize("seats", [2, 6])
def test_C3_four_rounds_go_in_seat_order_with_eight_new_words_and_hands_from_five_down_to_two(seats):
    table, sizes = together(seats), []
    while table.view.phase != "over":
        sizes.append({table.view.hand_size, *(len(table.you(seat).hand) for seat in table.seats)})
        table.play_round(right={1: [0]})
    rounds = table.sheet.rounds
    assert sizes == [{5}, {4}, {3}, {2}]
    assert [[shape.maker for shape in played.shapes] for played in rounds] == [list(table.seats)] * 4
    assert [len(played.words) for played in rounds] == [8] * 4
    assert len({word for played in rounds for word in played.words}) == 32


def test_C3_each_right_pick_is_one_point_at_its_reveal_and_nothing_is_added_later():
    table = together(4)
    table.make()
    table.guess(right=[1, 3])
    assert (table.view.phase, table.view.scores) == ("reveal", (2,) * 4)
    table.guess_all()
    assert (table.view.scores, table.view.tally) == ((2,) * 4, ())


def test_C3_an_own_list_needs_eight_words_even_for_two():
    with pytest.raises(Refused, match="at least 8 words, and the list has 7"):
        together(words=own(7))
    sheet = together(words=own(8)).play_game().sheet
    assert [set(played.words) for played in sheet.rounds] == [set(own(8).own)] * 4
    assert SHAPELY_TOGETHER.words.needed(2, TogetherOptions(rounds=3)) == 24


def test_the_scoresheet_has_the_keys_of_shapelys():
    ours, theirs = (msgspec.to_builtins(table.play_game().sheet) for table in (together(3), Driver()))
    assert ours["game"] == "shapely-together"
    assert (list(ours), list(ours["rounds"][0])) == (list(theirs), list(theirs["rounds"][0]))
