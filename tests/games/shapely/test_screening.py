"""The host looks at each shape before the others do, and hides some."""

import msgspec
import pytest

from shapeparty.games.shapely.canvas import placed_outline
from shapeparty.games.shapely.game import SHAPELY, SHAPELY_TOGETHER
from shapeparty.games.shapely.moves import ArrangePieces, ClaimSpace
from shapeparty.games.shapely.phases import is_held
from shapeparty.refusal import Refused
from tests.games.shapely.driver import Driver

RULES = SHAPELY.rules


def screened(**options):
    table = Driver(**options)
    table.state = RULES.set_screening(table.state, True, 0)
    return table


def unchecked(table):
    return [(shape.round, shape.maker) for shape in RULES.unchecked(table.state)]


def approve(table, *seats, round_number=1):
    for seat in seats:
        table.state = RULES.approve(table.state, round_number, seat, table.now)


def test_the_host_gets_a_shape_once_it_is_locked():
    table = screened()
    (piece,) = table.build(1)
    assert unchecked(table) == []
    table.act(1, ClaimSpace, 1)
    assert [shape.outlines for shape in RULES.unchecked(table.state)] == [(placed_outline(piece),)]
    assert not is_held(table.state)
    assert table.state.timer


@pytest.mark.parametrize("game", [SHAPELY, SHAPELY_TOGETHER])
def test_a_held_table_has_no_timer_waits_for_nobody_and_shows_no_shape(game):
    table = screened(game=game)
    table.make()
    view = table.view
    assert (view.phase, view.held, view.waiting_for, table.state.timer) == ("make", True, (), None)
    assert is_held(table.state)
    assert b'"angle"' not in msgspec.json.encode(view)
    approve(table, 0, 2)
    assert unchecked(table) == [(1, 1)]
    table.now = 500
    approve(table, 1)
    assert (table.view.phase, table.view.held, table.state.timer.started) == ("guess", False, 500)


def test_shapes_approved_in_time_hold_nobody_up_but_the_last():
    table = screened()
    table.build(0)
    table.act(0, ClaimSpace, 1)
    approve(table, 0)
    table.run_out()
    assert table.view.phase == "guess"


def test_a_shape_locked_by_the_clock_a_skip_or_leaving_is_held_too_but_an_empty_canvas_is_not():
    table = screened(seats=4)
    for seat in 0, 1, 2:
        table.build(seat)
    table.skip(2)
    table.set_away(1)
    table.run_out()
    assert (unchecked(table), table.view.held) == ([(1, 2), (1, 1), (1, 0)], True)
    table.set_away(1, False)
    assert table.refusal(1, ArrangePieces, ()) == "shape_locked"


def test_an_approval_that_is_early_repeated_or_late_changes_nothing():
    table = screened()
    table.build(0)
    approve(table, 0, 7, -1)
    table.make()
    assert len(unchecked(table)) == 3
    approve(table, 0, 0, 1, 2, 2)
    table.guess_all()
    table.end_round()
    table.make()
    approve(table, 0, 1, 2)
    assert unchecked(table) == [(2, 0), (2, 1), (2, 2)]


def test_a_shape_hidden_while_held_is_never_shown():
    table = screened()
    table.make()
    table.state = RULES.hide(table.state, 1, 1, 0)
    assert (table.you(1).hidden, table.you(1).canvas, unchecked(table)) == (True, (), [(1, 0), (1, 2)])
    approve(table, 0, 2)
    assert [(shape.hidden, len(shape.pieces)) for shape in table.view.shapes] == [(0, 1), (1, 0), (0, 1)]


def test_screening_can_be_turned_on_for_shapes_already_locked_and_off_releases_them():
    table = Driver()
    table.build(0)
    table.act(0, ClaimSpace, 1)
    assert unchecked(table) == []
    table.state = RULES.set_screening(table.state, True, 0)
    assert unchecked(table) == [(1, 0)]
    table.make()
    table.state = RULES.set_screening(table.state, False, 0)
    assert (table.view.phase, unchecked(table)) == ("guess", [])


def test_O4_finishing_a_held_table_drops_its_shapes():
    table = screened()
    table.make()
    table.state = RULES.finish(table.state, 0)
    assert (table.sheet.rounds, table.view.shapes, table.view.held, unchecked(table)) == ((), (), False, [])


def test_a_stored_scoresheet_hides_a_shape_as_the_game_would():
    table = Driver().play_game()
    stored = table.sheet
    table.state = RULES.hide(table.state, 2, 1, 0)
    assert stored.with_hidden(2, 1, None) == table.sheet != stored


@pytest.mark.parametrize("place", [(0, 0, None), (4, 0, None), (1, 3, None), (1, -1, None), (1, 0, 1)])
def test_a_stored_scoresheet_refuses_to_hide_what_it_does_not_have(place):
    with pytest.raises(Refused, check=lambda refusal: refusal.code == "no_such_shape"):
        Driver().play_game().sheet.with_hidden(*place)
