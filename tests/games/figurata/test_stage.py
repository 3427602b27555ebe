import pytest

from tests.games.figurata.driver import classic, pose, teams

both_games = pytest.mark.parametrize("start", [classic, teams])
CAMERA_FIRST = ("camera", *["in_person"] * 5)


@both_games
@pytest.mark.parametrize("end", [lambda t: t.ready(), lambda t: t.wait(60), lambda t: t.switch(0, "puppet")])
def test_a_turn_by_camera_begins_with_framing_and_no_secret(start, end):
    table = start(6, ways=CAMERA_FIRST)
    assert (table.view.phase, table.secret, table.on_stage) == ("framing", None, 0)
    end(table)
    assert (table.view.phase, table.seconds_left, table.view.step) == ("look", 5, 0)
    assert table.secret is not None


@both_games
def test_switching_to_the_camera_in_the_first_look_frames_once_a_turn(start):
    table = start()
    table.switch(0, "camera")
    assert table.view.phase == "framing"
    table.switch(0, "puppet")
    table.switch(0, "camera")
    assert (table.view.phase, table.view.ways[0]) == ("look", "camera")
    table.skip(0)
    table.switch(1, "camera")
    assert (table.view.phase, table.view.presenter) == ("framing", 1)


@both_games
def test_no_other_switch_stops_the_game(start):
    table = start()
    table.switch(1, "camera")
    assert (table.view.phase, table.view.ways[:3]) == ("look", ("in_person", "camera", "in_person"))
    table.ready()
    table.wait(3)
    timer = table.state.timer
    table.switch(0, "camera")
    assert (table.view.phase, table.state.timer) == ("present", timer)


def test_a_later_look_has_no_framing():
    table = classic()
    table.time_out_until("last_call")
    table.time_out()
    table.switch(0, "camera")
    assert table.view.phase == "look"


def test_F9_the_pose_is_live_until_ten_and_comes_back_in_the_reveal():
    table = classic(4, figures=1)
    assert table.on_stage is None
    table.ready()
    table.strike(pose(1))
    table.right(1)
    table.right(2)
    table.strike(pose(2))
    assert table.on_stage == 0
    table.time_out()
    table.strike(pose(3))
    assert table.on_stage is None
    assert "Pose" not in repr([table.view, table.seen_by(3)])
    table.time_out()
    assert (table.on_stage, table.view.reveal.pose) == (None, pose(2))
    assert table.finish()["turns"][0]["figures"][0]["pose"]["joints"][0] == [2, 500]


def test_a_pose_belongs_to_one_figure_and_framing_keeps_none():
    table = classic(6, figures=3, ways=CAMERA_FIRST)
    table.strike(pose(1))
    table.time_out_until("last_call")
    table.time_out_until("present")
    table.strike(pose(2))
    assert [bool(figure["pose"]) for figure in table.finish()["turns"][0]["figures"]] == [False, True, False]


def test_going_on_in_person_drops_the_puppets_last_pose():
    table = teams(ways=("puppet",) * 6)
    table.ready()
    table.strike(pose(1))
    table.switch(0, "in_person")
    table.time_out()
    assert table.view.frozen_pose is None
