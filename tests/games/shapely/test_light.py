"""The light variant, rule by rule."""

from collections import Counter

import pytest

from shapeparty.games.shapely.canvas import Placement
from shapeparty.games.shapely.moves import ArrangePieces, ClaimSpace, FinishShape
from shapeparty.refusal import Refused
from shapeparty.sdk.pieces import piece_ids
from tests.games.shapely.driver import Driver


def test_L1_five_pieces_and_no_bonus_track():
    table = Driver(light=True)
    assert table.view.track == ()
    assert table.refusal(0, FinishShape) == "empty_canvas"
    table.build(0)
    assert (table.you(0).can_finish, table.you(0).can_claim) == (True, ())
    assert table.refusal(0, ClaimSpace, 1) == "not_now"
    sheet = table.play_game().sheet
    assert [len(played.hands[0]) for played in sheet.rounds] == [5, 4, 3]
    assert {shape.space for played in sheet.rounds for shape in played.shapes} == {None}
    assert sheet.scores == (0, 0, 0)


@pytest.mark.parametrize(("seats", "doubles"), [(5, 0), (6, 4)])
def test_L2_six_players_get_second_copies_of_four_pieces(seats, doubles):
    table = Driver(seats, light=True)
    copies = Counter(sum((table.you(seat).hand for seat in table.seats), table.state.supply))
    assert set(copies) == set(piece_ids())
    assert sorted(copies.values()) == [1] * (26 - doubles) + [2] * doubles


def test_L2_both_copies_in_a_hand_can_be_used_and_one_is_returned():
    tables = (Driver(6, seed, light=True) for seed in range(1000))
    table = next(table for table in tables if table.you(0).hand.count(table.you(0).hand[0]) == 2)
    piece = table.you(0).hand[0]
    table.act(0, ArrangePieces, (Placement(piece, 0.25, 0.25, 0), Placement(piece, 0.75, 0.75, 0)))
    assert len(table.you(0).canvas) == 2
    table.play_round()
    assert table.you(0).hand.count(piece) == 1


def test_L3_the_best_artist_is_guessed_first_and_then_on_in_seat_order():
    table = Driver(4, light=True, first_artist=2)
    table.make()
    assert table.order == [2, 3, 0, 1]
    with pytest.raises(Refused, match="first_artist"):
        Driver(4, light=True, first_artist=4)


def test_L4_later_rounds_run_down_the_scores_with_the_top_token_first():
    table = Driver(5, light=True)
    table.play_round(right={1: (4,), 3: (4,)})
    assert table.view.scores == (0, 1, 0, 1, 2)
    table.make()
    assert table.order == [4, 3, 1, 0, 2]


def test_L5_a_tie_goes_to_the_shape_guessed_earlier_in_the_last_round():
    table = Driver(light=True)
    table.play_round()
    table.play_round(right={1: (2,)})
    table.play_round(right={1: (2,)})
    assert (table.order, table.view.scores, table.view.stack) == ([2, 1, 0], (0, 2, 2), (2, 1, 0))
    assert table.view.winners == (2,)


def test_L5_the_tie_is_not_settled_by_the_token_on_top():
    table = Driver(light=True)
    table.play_round()
    table.play_round()
    table.play_round(right={1: (2,)})
    assert (table.view.scores, table.view.stack, table.view.winners) == ((0, 1, 1), (2, 1, 0), (1,))
