import pytest

from shapeparty.games.figurata.game import FIGURATA_TEAMS
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.figurata.timed.state import TimedPointer
from tests.games.figurata.driver import pose, refused, teams


def running(seats=6, **options):
    """Seat 0 is presenting to seats 2 and 4."""
    table = teams(seats, **options)
    table.ready()
    return table


def presenters(table):
    return [turn["presenter"] for turn in table.finish()["turns"]]


def test_T1_seats_alternate_unless_the_teams_are_picked():
    assert teams(7).view.teams == ((0, 2, 4, 6), (1, 3, 5))
    assert teams(teams=[[5, 3, 4], [0, 1, 2]]).finish()["teams"] == [[3, 4, 5], [0, 1, 2]]


@pytest.mark.parametrize("seats", [5, 17])
def test_T1_six_to_sixteen_play(seats):
    with refused("player_count"):
        teams(seats)


@pytest.mark.parametrize(
    "picked",
    [
        [[0, 1], [2, 3, 4, 5]],
        [[0, 1, 2], [3, 4]],
        [[0, 1, 2], [2, 3, 4]],
        [[0, 1, 2], [3, 4, 6]],
        [[0, 1, 2], [3, 4, -1]],
        [[0, 1, 2, 0], [3, 4, 5]],
        [[0, 1], [2, 3], [4, 5]],
        [[], []],
        [],
    ],
)
def test_T1_picked_teams_hold_every_seat_once_and_differ_by_one_at_most(picked):
    with refused("bad_option") as refusal:
        teams(teams=picked)
    assert "“teams”" in str(refusal.value)


def test_T2_teams_take_turns_the_first_team_first_each_in_seat_order():
    assert presenters(teams(teams=[[5, 3, 4], [2, 1, 0]])) == [3, 0, 4, 1, 5, 2]


def test_T3_one_clock_runs_from_the_first_presentation_which_alone_has_a_look():
    table = teams(turn_seconds=30)
    assert (table.view.phase, table.seconds_left) == ("look", 5)
    table.time_out()
    table.wait(12)
    table.right(2)
    assert (table.view.phase, table.seconds_left, table.state.timer.essential) == ("present", 18, True)


def test_T3_no_number_comes_twice_until_all_25_have_and_then_only_those_on_the_table():
    table = running()
    drawn = []
    for index in range(25 + 15 + 15):
        drawn.append(table.secret)
        (table.right if index < 10 else table.wrong)(2)
    assert sorted(drawn[:25]) == list(range(1, 26))
    assert sorted(drawn[25:40]) == sorted(drawn[40:]) == sorted(drawn[10:25])
    assert drawn[25:40] != drawn[40:]


def test_T3_an_empty_table_ends_the_turn():
    table = running()
    for _ in range(25):
        table.right(4)
    assert (table.view.phase, table.view.cards, set(table.view.grid)) == ("summary", (25, 0), {None})


@pytest.mark.parametrize("seat", [0, 1])
def test_T4_only_the_presenters_teammates_guess_and_point(seat):
    table = running()
    assert table.view.waiting_for == (2, 4)
    for kind in (Guess, PointAt):
        with refused("not_yours"):
            table.act(seat, kind, 1)


def test_T4_the_first_commitment_is_the_teams_guess_and_is_answered_at_once():
    table = running()
    step, number, decoy = table.view.step, table.secret, table.decoy
    table.wrong(4)
    with refused("too_late"):
        FIGURATA_TEAMS.rules.act(table.state, 2, Guess(number, step=step), table.now)
    result = table.view.last_result
    assert (result.outcome, result.number, result.guesser, result.guess) == ("wrong", number, 4, decoy)
    assert FIGURATA_TEAMS.rules.answer(table.state, step) == number


def test_T4_only_the_guessers_see_where_each_of_them_points():
    table = running()
    public = table.view
    table.act(2, PointAt, 7)
    table.act(4, PointAt, 8)
    table.act(4, PointAt, 9)
    both = (TimedPointer(2, 7), TimedPointer(4, 9))
    assert [table.seen_by(seat).pointers for seat in range(6)] == [(), (), both, (), both, ()]
    assert table.view == public
    table.act(2, PointAt, None)
    assert table.seen_by(2).pointers == (TimedPointer(4, 9),)
    table.right(2)
    assert table.seen_by(2).pointers == ()


def test_T5_a_right_guess_takes_the_card_and_leaves_its_place_empty():
    table = running()
    number = table.secret
    table.right(2)
    assert (table.view.grid[number - 1], table.view.last_result.taken_by) == (None, 0)
    assert (table.view.scores, table.view.turn_cards) == ((1, 0, 1, 0, 1, 0), (1, 0))
    assert table.secret != number


def test_T5_after_a_wrong_guess_the_card_stays():
    table = running()
    grid, number = table.view.grid, table.secret
    table.wrong(2)
    assert (table.view.grid, table.view.cards) == (grid, (0, 0))
    assert table.secret != number


def test_T6_the_presenter_alone_may_abandon_a_figure_at_no_cost():
    table = running()
    grid, number = table.view.grid, table.secret
    with refused("not_now"):
        table.act(2, Abandon)
    table.act(0, Abandon)
    assert (table.view.grid, table.view.cards, table.seconds_left) == (grid, (0, 0), 120)
    assert table.secret != number
    first = table.finish()["turns"][0]["figures"][0]
    assert (first["number"], first["guesses"]) == (number, [])


def test_T3_a_turn_ends_after_250_figures():
    table = running()
    while table.view.phase == "present":
        table.act(0, Abandon)
    assert len(table.view.summary) == 250


def test_T6_an_abandoned_number_is_told_only_in_the_summary():
    table = running()
    step, number = table.view.step, table.secret
    table.act(0, Abandon)
    assert (table.view.last_result.number, table.view.last_result.figure) == (None, None)
    assert FIGURATA_TEAMS.rules.answer(table.state, step) is None
    table.time_out_until("summary")
    assert [result.outcome for result in table.view.summary] == ["abandoned", "unanswered"]
    assert table.view.summary[0].number == FIGURATA_TEAMS.rules.answer(table.state, step) == number


def test_T7_when_time_is_up_the_pose_freezes_and_that_figure_can_still_be_guessed():
    table = running()
    table.strike(pose(1))
    assert (table.on_stage, table.view.frozen_pose) == (0, None)
    table.time_out()
    table.strike(pose(2))
    assert (table.view.phase, table.seconds_left) == ("last_call", 10)
    assert (table.on_stage, table.view.frozen_pose) == (None, pose(1))
    table.right(2)
    assert (table.view.phase, table.view.cards, len(table.view.summary)) == ("summary", (1, 0), 1)


def test_T7_the_presenter_cannot_abandon_the_frozen_figure():
    table = running()
    table.time_out()
    assert not table.seen_by(0).can_abandon
    with refused("not_now"):
        table.act(0, Abandon)
    assert (table.view.phase, table.view.waiting_for) == ("last_call", (2, 4))


def test_T8_empty_places_are_filled_after_the_turn_and_no_others_change():
    table = running()
    before, won = table.view.grid, table.secret
    table.right(2)
    table.wrong(2)
    table.time_out_until("look")
    after = table.view.grid
    assert [place + 1 for place in range(25) if after[place] != before[place]] == [won]
    assert after[won - 1] not in (None, *before)
    assert [turn["grid"] for turn in table.finish()["turns"][:2]] == [list(before), list(after)]


def test_T8_a_won_card_stays_counted_when_it_comes_back():
    table = teams()
    for _ in range(6):
        table.time_out_until("present")
        for _ in range(25):
            table.right(table.view.waiting_for[0])
    assert table.finish()["scores"] == [75] * 6


def test_T9_everybody_presents_once_a_round():
    table = teams(rounds=2)
    assert (table.view.round, table.view.turn, table.view.turns, table.view.next_presenter) == (1, 1, 12, 1)
    assert presenters(table) == [0, 1, 2, 3, 4, 5] * 2
    assert (table.view.round, table.view.turn, table.view.next_presenter) == (2, 12, None)


def test_T9_with_repeat_the_smaller_team_cycles_on_across_rounds():
    order = presenters(teams(7, rounds=2))
    assert (order[::2], order[1::2]) == ([0, 2, 4, 6, 0, 2, 4, 6], [1, 3, 5, 1, 3, 5, 1, 3])


def test_T9_with_sit_out_the_larger_team_cycles_on_across_rounds():
    order = presenters(teams(7, rounds=2, uneven="sit_out"))
    assert (order[::2], order[1::2]) == ([0, 2, 4, 6, 0, 2], [1, 3, 5, 1, 3, 5])


def test_T10_most_cards_wins():
    table = running()
    table.right(2)
    assert table.view.winners == ()
    assert table.finish()["winners"] == [0, 2, 4]


def test_T10_a_tie_is_shared():
    assert teams().finish()["winners"] == [0, 1, 2, 3, 4, 5]


def test_T11_the_presented_card_goes_to_the_opponents_and_its_place_cannot_be_guessed():
    table = running(wrong_goes_to_opponents=True)
    number, decoy = table.secret, table.decoy
    table.wrong(2)
    assert (table.view.cards, table.view.last_result.taken_by) == ((0, 1), 1)
    assert table.view.grid[number - 1] is None
    assert table.view.grid[decoy - 1] is not None
    for kind in (Guess, PointAt):
        with refused("no_card"):
            table.act(2, kind, number)


def test_T11_an_abandoned_or_unanswered_card_goes_to_nobody():
    table = running(wrong_goes_to_opponents=True)
    table.act(0, Abandon)
    assert table.finish()["scores"] == [0] * 6
