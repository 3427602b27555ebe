"""What a bot makes of a view: honest, in a person's time, and considerate of people."""

from random import Random

import pytest
from msgspec.structs import replace

from shapeparty.games.figurata.bots.duties import GUESS, PRESENT
from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.puppet import STANDING, Posture
from shapeparty.games.figurata.deck import strokes
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.registry import GAMES
from shapeparty.sdk.pose import Pose
from tests.bots.driver import first_move, moves, reach

CLASSIC, TEAMS, TOGETHER = GAMES["figurata"], GAMES["figurata-teams"], GAMES["figurata-together"]
AT_REST = Posture(tuple(STANDING.tolist())).pose()
SCRIBBLE = Pose(tuple((Random(joint).randrange(1000), Random(~joint).randrange(1000)) for joint in range(13)))


def pose_of(state, number):
    return fit(strokes(state.table.figure(number))).pose()


@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("game", "seats"), [(CLASSIC, 3), (TEAMS, 6)], ids=["classic", "teams"])
def test_changing_the_secret_does_not_change_a_figurata_guess(game, seats, strength):
    state = reach(game, "present", seats)
    twins = [replace(state, numbers=(number,), seed=number) for number in (3, 11, 24)]
    for pose in (pose_of(state, 3), None):
        assert len({first_move(game, twin, strength, pose) for twin in twins}) == 1


def test_changing_the_pose_does_change_the_guess():
    state = replace(reach(CLASSIC, "present", 3), numbers=(24,))
    assert [first_move(CLASSIC, state, "hard", pose_of(state, n))[-1].number for n in (3, 11)] == [3, 11]


def test_a_bot_guesses_sooner_when_it_is_sure_and_when_it_is_strong():
    state = reach(CLASSIC, "present", 3)

    def wait(pose, strength):
        return moves(CLASSIC, state, 2, GUESS, strength=strength, people=[1], pose=pose)[0].at

    assert 2 < wait(pose_of(state, 3), "hard") < wait(SCRIBBLE, "hard") < wait(SCRIBBLE, "easy") < 20


def test_a_bot_gives_a_person_who_just_stands_there_time_to_begin():
    state = reach(CLASSIC, "present", 3)
    assert moves(CLASSIC, state, 2, GUESS, people=[0], pose=AT_REST)[0].at >= 20


def test_in_the_last_call_a_bot_beats_the_countdown():
    state = replace(reach(CLASSIC, "present", 3), phase="last_call")
    for pose in (SCRIBBLE, None):
        assert moves(CLASSIC, state, 2, GUESS, people=[0, 1], pose=pose, left=0.5)[0].at < 0.5


@pytest.mark.parametrize(
    ("game", "seats", "person"), [(CLASSIC, 4, 1), (TEAMS, 6, 4)], ids=["classic", "teams"]
)
def test_a_blind_bot_leaves_the_guess_to_a_person_who_can_see(game, seats, person):
    state = reach(game, "present", seats, way="in_person")
    assert moves(game, state, 2, GUESS, people=[0, person]) == []
    assert isinstance(moves(game, state, 2, GUESS, people=[0])[-1].action, Guess)


def test_T4_a_bot_points_and_gives_a_person_time_to_commit():
    state = reach(TEAMS, "present", 6)
    pose = pose_of(state, 3)
    point, commit = moves(TEAMS, state, 2, GUESS, people=[4], pose=pose)
    assert (point.action, commit.action) == (PointAt(3, step=state.step), Guess(3, step=state.step))
    assert commit.at - point.at > 6
    point, commit = moves(TEAMS, state, 2, GUESS, pose=pose)
    assert commit.at - point.at < 3


def test_T4_only_a_bot_that_is_unsure_follows_a_persons_finger():
    state = reach(TEAMS, "present", 6)
    state = TEAMS.rules.act(state, 4, PointAt(20, step=state.step), 0)
    assert moves(TEAMS, state, 2, GUESS, people=[4], pose=Pose((None,) * 13))[-1].action.number == 20
    assert moves(TEAMS, state, 2, GUESS, people=[4], pose=pose_of(state, 3))[-1].action.number == 3


def test_T6_a_bot_abandons_a_figure_that_its_team_does_not_find():
    state = replace(reach(TEAMS, "present", 6), numbers=(3,))
    ((moment, move),) = moves(TEAMS, state, 0, PRESENT)
    assert move == Abandon(step=state.step)
    assert 20 < moment < 40


@pytest.mark.parametrize(("seats", "kinds"), [(2, [Guess]), (3, [PointAt, Guess])])
def test_C2_a_bot_confers_only_if_there_is_another_guesser(seats, kinds):
    state = reach(TOGETHER, "present", seats)
    cues = moves(TOGETHER, state, 1, GUESS, people=[0], pose=SCRIBBLE)
    assert [type(cue.action) for cue in cues] == kinds
