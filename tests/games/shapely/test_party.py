"""Players who leave or are skipped, games without timers, and hidden shapes."""

import pytest

from shapeparty.games.figurata.moves import Guess
from shapeparty.games.shapely.game import SHAPELY
from shapeparty.games.shapely.moves import ArrangePieces, PickSlot
from shapeparty.refusal import Refused
from tests.games.shapely.driver import Driver


def test_G1_two_seats_are_too_few():
    with pytest.raises(Refused, match="3 to 6"):
        Driver(seats=2)


def test_G2_a_skipped_seat_is_treated_as_if_its_time_had_run_out():
    table = Driver()
    built = table.build(1)
    table.skip(1)
    assert (table.view.track[5].seat, table.view.waiting_for) == (1, (0, 2))
    table.make()
    assert table.view.shapes[2].pieces == built
    table.skip(1)
    assert (table.refusal(1, PickSlot, 1), table.you(1).can_pick) == ("skipped", ())
    table.guess()
    assert [seat for seat, _ in table.view.reveal.picks] == [2]
    assert 1 in table.view.waiting_for
    table.guess_all()
    table.go_on()
    table.skip(1)
    assert (len(table.you(1).hand), table.view.waiting_for) == (3, (0, 2))


def test_G2_skipping_a_seat_that_is_not_awaited_does_nothing():
    table = Driver()
    table.make()
    table.act(1, PickSlot, 1)
    assert SHAPELY.rules.skip(table.state, 0, 0) == SHAPELY.rules.skip(table.state, 1, 0) == table.state


def test_G2_a_seat_that_left_keeps_its_points_and_is_never_awaited():
    table = Driver()
    table.play_round()
    table.set_away(0)
    assert table.refusal(0, ArrangePieces, ()) == "not_playing"
    table.play_game(spaces=(None, 4, 5))
    assert (table.view.scores, table.view.winners) == ((2, 1, 0), (0,))
    assert [played.shapes[-1].space for played in table.sheet.rounds[1:]] == [6, 6]
    assert len(table.sheet.rounds[1].discards) == 3


def test_G2_the_last_awaited_seat_leaving_ends_the_step_and_a_pick_made_stands():
    table = Driver()
    table.make()
    table.act(1, PickSlot, table.answer)
    table.set_away(1)
    table.set_away(2)
    assert (table.view.reveal.right, table.view.waiting_for) == ((1,), (0,))


def test_G2_a_seat_that_comes_back_plays_on():
    table = Driver()
    table.set_away(2)
    table.make()
    assert table.view.waiting_for == (1,)
    table.set_away(2, False)
    table.guess(right=(2,))
    assert table.view.reveal.right == (2,)


@pytest.mark.parametrize("light", [False, True])
def test_G2_with_everybody_away_the_game_ends(light):
    table = Driver(6, light=light, make_seconds=0, guess_seconds=0, discard_seconds=0)
    for seat in table.seats:
        table.set_away(seat)
    assert (table.view.phase, table.state.timer, len(table.view.winners)) == ("over", None, 1)
    assert [len(played.shapes) for played in table.sheet.rounds] == [6, 6, 6]


def test_G3_zero_seconds_means_no_limit():
    table = Driver(make_seconds=0, guess_seconds=0, discard_seconds=0)
    states = [table.state]
    table.make()
    states.append(table.state)
    table.guess_all()
    table.go_on()
    states.append(table.state)
    assert [state.phase for state in states] == ["make", "guess", "discard"]
    assert [SHAPELY.rules.expire(state, 1e9) for state in states] == states


def test_another_games_move_is_refused():
    assert Driver().refusal(0, Guess, 1) == "wrong_game"


def test_a_hidden_shape_leaves_the_views_and_the_scoresheet_and_the_game_goes_on():
    table = Driver()
    table.make()
    table.state = SHAPELY.rules.hide(table.state, 1, 0, 0)
    assert [(shape.hidden, len(shape.pieces)) for shape in table.view.shapes] == [(1, 0), (0, 1), (0, 1)]
    assert (table.view.phase, table.you(0).canvas) == ("reveal", ())
    table.go_on()
    table.guess_all()
    table.end_round()
    table.state = SHAPELY.rules.hide(table.play_game().state, 2, 1, 0)
    hidden = [
        (number, shape.maker, shape.pieces)
        for number, played in enumerate(table.sheet.rounds, 1)
        for shape in played.shapes
        if shape.hidden
    ]
    assert hidden == [(1, 0, ()), (2, 1, ())]


def test_a_shape_hidden_before_its_turn_passes_like_an_empty_canvas():
    table = Driver()
    table.make()
    table.state = SHAPELY.rules.hide(table.state, 1, 1, 0)
    table.guess()
    table.go_on()
    assert (table.view.reveal.maker, table.view.reveal.picks, table.view.scores) == (1, (), (2, 1, 0))


@pytest.mark.parametrize(("round_number", "seat"), [(0, 0), (2, 0), (3, 0), (1, 3), (1, -1)])
def test_only_a_shape_that_has_been_shown_can_be_hidden(round_number, seat):
    table = Driver()
    table.play_round()
    with pytest.raises(Refused, match="not on show"):
        SHAPELY.rules.hide(table.state, round_number, seat, 0)
