"""The host takes a pose off the screens and the record."""

import pytest

from tests.games.figurata.driver import classic, pose, refused, teams, together

PUPPETS = ("puppet",) * 6


def hide(table, turn, seat, figure=None):
    table.state = table.game.rules.hide(table.state, turn, seat, table.now, figure)


def present(table, x):
    """One figure, which all who may guess get right."""
    table.time_out_until("present")
    table.strike(pose(x))
    step = table.state.step
    while table.state.step == step:
        table.right(table.view.waiting_for[0])


def poses(sheet, turn=1):
    """Of each figure: where its pose stands, and whether it is hidden."""
    figures = sheet["turns"][turn - 1]["figures"]
    return [(figure["pose"] and figure["pose"]["joints"][0][0], figure["hidden"]) for figure in figures]


def test_a_hidden_pose_leaves_the_reveal_and_keeps_its_points():
    table = classic(6, ways=PUPPETS, figures=2)
    present(table, 1)
    present(table, 2)
    scores = table.view.scores
    hide(table, 1, 0, 1)
    assert (table.view.reveal.pose, table.view.reveal.hidden, table.view.scores) == (None, True, scores)
    table.ready()
    assert (table.view.reveal.pose, table.view.reveal.hidden) == (pose(2), False)
    assert poses(table.finish()) == [(None, True), (2, False)]


@pytest.mark.parametrize("game", [classic, teams, together])
@pytest.mark.parametrize("phase", ["present", "last_call"])
@pytest.mark.parametrize(("figure", "first"), [(2, (1, False)), (None, (None, True))])
def test_hiding_the_live_pose_ends_the_turn_as_a_skip_does(game, phase, figure, first):
    table = game(6, ways=PUPPETS)
    present(table, 1)
    table.time_out_until("present")
    table.strike(pose(2))
    table.time_out_until(phase)
    skipped = table.game.view(table.game.rules.skip(table.state, 0, table.now), "en")
    hide(table, 1, 0, figure)
    assert (table.on_stage, table.view.step, table.view.phase) == (None, skipped.step, skipped.phase)
    assert poses(table.finish()) == [first, (None, True)]


@pytest.mark.parametrize("game", [classic, teams, together])
@pytest.mark.parametrize("figure", [1, None])
def test_hiding_in_framing_takes_the_presenter_off_the_stage(game, figure):
    table = game(6, ways=("camera", *PUPPETS[1:]))
    assert (table.view.phase, table.on_stage) == ("framing", 0)
    hide(table, 1, 0, figure)
    assert (table.view.presenter, table.on_stage, table.game.rules.round_on_show(table.state)) == (1, None, 2)


@pytest.mark.parametrize("game", [classic, teams, together])
def test_a_late_or_repeated_hide_does_not_touch_the_next_figure_or_turn(game):
    table = game(6, ways=PUPPETS)
    present(table, 1)
    step = table.state.step
    hide(table, 1, 0, 1)
    assert table.state.step == step
    table.skip(0)
    table.ready()
    view = table.view
    hide(table, 1, 0)
    assert (view.presenter, table.view) == (1, view)


@pytest.mark.parametrize("game", [classic, teams, together])
@pytest.mark.parametrize("figure", [1, None])
def test_a_stored_scoresheet_hides_a_pose_as_the_finished_game_does(game, figure):
    table = game(6, ways=PUPPETS)
    present(table, 1)
    present(table, 2)
    table.finish()
    stored = table.game.scoresheet(table.state, "ABCDEF")
    hide(table, 1, 0, figure)
    assert stored.with_hidden(1, 0, figure) == table.game.scoresheet(table.state, "ABCDEF") != stored
    assert poses(table.finish())[:2] == [(None, True), (2, False) if figure else (None, True)]


@pytest.mark.parametrize("place", [(0, 0, None), (9, 0, None), (1, 1, None), (1, 0, 0), (1, 0, 5)])
def test_only_a_pose_that_there_is_can_be_hidden(place):
    table = classic()
    with refused("no_such_shape"):
        hide(table, *place)
    table.finish()
    with refused("no_such_shape"):
        table.game.scoresheet(table.state, "ABC").with_hidden(*place)
