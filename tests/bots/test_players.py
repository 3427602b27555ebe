"""What bots make of a view: honest, in a person's time, and considerate of people."""

from random import Random

import pytest
from msgspec.structs import replace

from shapeparty.bots.planning import PlanRequest, think
from shapeparty.bots.pose_watch import PoseWatch
from shapeparty.bots.scripted_players import play
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.games.figurata.bots.duties import GUESS, PRESENT
from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.puppet import STANDING, Posture
from shapeparty.games.figurata.deck import strokes
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.registry import GAMES
from shapeparty.games.shapely.bots.duties import CLAIM, PICK
from shapeparty.games.shapely.moves import ClaimSpace, PickSlot
from shapeparty.sdk.bots import Situation
from shapeparty.sdk.models import Move, Setup
from shapeparty.sdk.pose import Pose

CLASSIC, TEAMS, SHAPELY = GAMES["figurata"], GAMES["figurata-teams"], GAMES["shapely"]
AT_REST = Posture(tuple(STANDING.tolist())).pose()
SCRIBBLE = Pose(tuple((Random(joint).randrange(1000), Random(~joint).randrange(1000)) for joint in range(13)))


def reach(game, phase, seats, way="puppet", seed=1):
    setup = Setup(seats=seats, seed=seed, ways=(way,) * seats)
    return next(state for state in play(game, setup, game.options(), 0.5) if state.phase == phase)


def pose_of(state, number):
    return fit(strokes(state.table.figure(number))).pose()


def plan(game, state, seat, task, strength="hard", people=(), seed="1", **situation):
    situation = Situation(view=seat_views(game, state, [seat])[seat], people=frozenset(people), **situation)
    return think(PlanRequest(seat=seat, task=task, situation=situation, strength=strength, seed=seed))


def moves(game, state, seat, task, **details):
    return [cue for cue in plan(game, state, seat, task, **details).cues if isinstance(cue.action, Move)]


def first_move(game, state, strength, pose=None):
    """With its moment and its seat, by the whole way that a room goes from the state to an action."""
    bots, guessers = TableBots(game.bots, seed=7), dict.fromkeys(game.rules.waiting_for(state), strength)
    bots.notice(seat_views(game, state, guessers), guessers, 0)
    if pose:
        bots.see(pose, 0)
    now = bots.next_moment()
    while request := bots.next_request(now, None):
        bots.adopt(request, think(request), now)
    moment = bots.next_moment()
    return moment, *bots.next_action(moment)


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


@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
def test_changing_the_secret_does_not_change_a_shapely_pick(strength):
    state = reach(SHAPELY, "guess", 3)
    spare = {1, 2, 3, 4, 5} - {shape.slot for shape in state.round.shapes}
    twins = [state, *(state.with_shape(replace(state.shape, slot=slot)) for slot in spare)]
    ((_, _, move),) = {first_move(SHAPELY, twin, strength) for twin in twins}
    assert len(twins) == 3
    assert isinstance(move, PickSlot)


def test_a_bot_never_picks_its_own_word():
    for seed in range(12):
        state = reach(SHAPELY, "guess", 3, seed=seed)
        for seat in SHAPELY.rules.waiting_for(state):
            ((_, pick),) = moves(SHAPELY, state, seat, PICK, strength="easy")
            assert pick.slot != SHAPELY.seat_view(state, seat, "en").own_slot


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


def test_S5_a_bot_takes_a_persons_time_to_claim_but_keeps_nobody_waiting():
    setup = Setup(seats=3, seed=1)
    state = next(s for s in play(SHAPELY, setup, SHAPELY.options(), 0.5) if any(m.canvas for m in s.makers))
    seat = next(seat for seat, maker in enumerate(state.makers) if maker.canvas)
    people = [(seat + 1) % 3]
    ((moment, move),) = moves(SHAPELY, state, seat, CLAIM, people=people)
    assert move == ClaimSpace(1, step=state.step)
    assert moment > 25
    assert moves(SHAPELY, state, seat, CLAIM, people=people, left=10)[0].at < 10
    assert moves(SHAPELY, state, seat, CLAIM)[0].at < 3


def test_a_tremble_is_no_movement_and_a_restless_presenter_is_taken_as_they_are():
    def shifted(by):
        return Pose(tuple((x + by, y) for x, y in AT_REST.joints))

    watch = PoseWatch(began=0)
    seen = [watch.sees_movement(shifted(by), now) for now, by in enumerate((0, 20, -20, 40, 80, 60))]
    assert seen == [True, False, False, False, True, False]
    assert not watch.sees_movement(SCRIBBLE, 50)
    assert (watch.pose, watch.still_since) == (SCRIBBLE, 4)
