import pytest

from shapeparty.games.figurata.deck import strokes
from shapeparty.games.figurata.game import FIGURATA
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.sdk.models import Ready
from tests.games.figurata.driver import classic, refused


def play_figure(table, *verdicts):
    """Plays one figure, in which each (seat, is right) guesses in order and the others let the time pass."""
    table.time_out_until("present")
    step, number = table.view.step, table.secret
    for seat, right in verdicts:
        (table.right if right else table.wrong)(seat)
    while table.view.step == step:
        table.time_out()
    return number


def test_F4_players_present_in_seat_order_one_turn_each():
    table = classic(5)
    assert (table.view.presenter, table.view.next_presenter) == (0, 1)
    assert [turn["presenter"] for turn in table.finish()["turns"]] == [0, 1, 2, 3, 4]
    assert table.view.next_presenter is None


def test_F4_at_most_sixteen_play():
    assert len(classic(16).view.scores) == 16
    with refused("player_count"):
        classic(17)


@pytest.mark.parametrize("figures", [1, 4, 6])
def test_F5_a_turn_has_that_many_different_numbers(figures):
    for turn in classic(16, figures=figures).finish()["turns"]:
        assert len({figure["number"] for figure in turn["figures"]}) == len(turn["figures"]) == figures


def test_F5_numbers_are_drawn_from_all_25():
    assert {classic(seed=seed).secret for seed in range(200)} == set(range(1, 26))


def test_F5_only_the_presenter_learns_the_number():
    table = classic()
    assert [table.seen_by(seat).secret is not None for seat in range(3)] == [True, False, False]


def test_F5_no_guess_is_taken_and_no_clock_runs_during_the_look():
    table = classic()
    assert (table.view.phase, table.seconds_left, table.view.waiting_for) == ("look", 5, (0,))
    with refused("not_now"):
        table.right(1)
    table.time_out()
    assert (table.view.phase, table.seconds_left) == ("present", 60)


def test_F5_only_the_presenter_can_cut_the_look_short():
    table = classic()
    with refused("not_now"):
        table.act(1, Ready)
    table.act(0, Ready)
    assert table.view.phase == "present"


def test_F5_every_figure_has_its_own_look():
    table = classic()
    first = play_figure(table)
    assert (table.view.phase, table.view.figure) == ("look", 2)
    assert table.secret != first


def test_F6_the_presenter_has_nothing_but_the_body_to_offer():
    table = classic()
    table.ready()
    with refused("not_yours"):
        table.right(0)
    for move in ([Abandon], [PointAt, 1]):
        with refused("wrong_game"):
            table.act(0, *move)


def test_F7_everyone_learns_who_has_guessed_and_nobody_what():
    right, wrong = classic(), classic()
    right.ready()
    wrong.ready()
    right.right(1)
    wrong.wrong(1)
    assert right.view.guessed == (1,)
    assert right.view == wrong.view
    assert [right.seen_by(seat) == wrong.seen_by(seat) for seat in range(3)] == [True, False, True]
    assert right.seen_by(1).guess == right.secret


def test_F7_an_entered_number_is_final():
    table = classic()
    table.ready()
    table.wrong(1)
    with refused("already_guessed"):
        table.right(1)


@pytest.mark.parametrize("number", [0, 26, -1])
def test_F7_a_guess_names_one_of_the_25(number):
    table = classic()
    table.ready()
    with refused("no_card"):
        table.act(1, Guess, number)


def test_F8_the_second_guess_starts_eight_counts_and_a_third_changes_nothing():
    table = classic(5)
    table.ready()
    table.wrong(3)
    assert (table.view.phase, table.seconds_left) == ("present", 60)
    table.wait(58)
    table.right(1)
    assert (table.view.phase, table.seconds_left, table.view.guessed) == ("count", 10, (3, 1))
    table.wait(4)
    table.right(2)
    assert (table.view.phase, table.seconds_left) == ("count", 6)


def test_F9_at_ten_there_is_one_last_chance_and_nothing_after_it():
    table = classic(5, figures=1, count_seconds=0.5)
    table.ready()
    table.right(1)
    table.right(2)
    table.wait(4)
    assert (table.view.phase, table.seconds_left, table.view.waiting_for) == ("last_call", 5, (3, 4))
    table.right(3)
    late = Guess(table.secret, step=table.view.step)
    table.time_out()
    with refused("too_late"):
        FIGURATA.rules.act(table.state, 4, late, table.now)
    assert table.view.scores == (1, 1, 1, 1, 0)


def test_F9_a_first_guess_in_the_last_chance_is_the_runner_and_a_second_starts_no_count():
    table = classic(4, figures=1)
    table.time_out_until("last_call")
    table.right(2)
    table.right(1)
    assert (table.view.phase, table.seconds_left) == ("last_call", 5)
    table.time_out()
    assert (table.view.reveal.runner, table.view.bonus_steps) == (2, (0, 0, 1, 0))


def test_F10_a_figure_ends_at_once_when_everybody_has_guessed():
    table = classic()
    table.ready()
    table.right(1)
    table.wrong(2)
    assert (table.view.phase, table.view.figure, table.view.guessed) == ("look", 2, ())


def test_F10_without_a_second_guess_the_last_chance_starts_after_present_seconds():
    table = classic(present_seconds=20)
    table.ready()
    table.right(1)
    table.wait(19.5)
    assert table.view.phase == "present"
    table.wait(0.5)
    assert table.view.phase == "last_call"


def test_F11_answers_and_points_come_after_the_last_figure_in_the_order_presented():
    table = classic(figures=3)
    numbers = [play_figure(table, (1, True)) for _ in range(2)]
    assert (table.view.scores, table.view.reveal, FIGURATA.rules.answer(table.state, 0)) == (
        (0, 0, 0),
        None,
        None,
    )
    numbers.append(play_figure(table, (1, True)))
    for count, number in enumerate(numbers, 1):
        assert (table.view.figure, table.view.reveal.number) == (count, number)
        assert table.view.reveal.figure == table.view.grid[number - 1]
        assert table.view.scores == (count, count, 0)
        assert [FIGURATA.rules.answer(table.state, step) for step in range(3)] == [
            *numbers[:count],
            None,
            None,
        ][:3]
        table.time_out()
    assert (table.view.phase, table.view.presenter) == ("look", 1)


def test_F11_a_reveal_ends_early_once_everybody_present_has_seen_it():
    table = classic(4, figures=1)
    play_figure(table)
    table.leave(3)
    table.act(0, Ready)
    table.act(2, Ready)
    assert (table.view.phase, table.view.waiting_for) == ("reveal", (1,))
    table.act(1, Ready)
    assert table.view.phase == "look"


def test_F12_each_right_guess_is_a_point_and_the_presenter_gets_one_however_many():
    table = classic(4, figures=1)
    play_figure(table, (3, False), (1, True), (2, True))
    assert table.view.scores == (1, 1, 1, 0)
    assert [(guess.seat, guess.right) for guess in table.view.reveal.guesses] == [
        (3, False),
        (1, True),
        (2, True),
    ]
    assert table.view.reveal.presenter_scored


def test_F12_a_figure_that_nobody_found_is_worth_nothing():
    table = classic(figures=1)
    play_figure(table, (1, False), (2, False))
    assert (table.view.scores, table.view.reveal.presenter_scored) == ((0, 0, 0), False)


def test_F12_example_a_presenter_of_four_figures_gets_at_most_four():
    table = classic(4)
    for _ in range(4):
        play_figure(table, (1, True), (2, True), (3, True))
    assert table.finish()["scores"][0] == 4


def test_F13_a_wrong_runners_step_passes_to_nobody():
    table = classic(figures=1)
    play_figure(table, (2, False), (1, True))
    assert (table.view.reveal.runner, table.view.reveal.bonus_step) == (2, None)
    assert table.view.bonus_steps == (0, 0, 0)


def test_F13_example_three_right_and_twice_the_runner_once_wrongly_is_three_points_and_a_step():
    table = classic()
    play_figure(table, (1, True), (2, False))
    play_figure(table, (2, False), (1, True))
    play_figure(table, (2, False), (1, True))
    play_figure(table, (1, False), (2, False))
    assert table.view.reveal.bonus_step == 1
    table.time_out_until("look")
    assert (table.view.scores[1], table.view.bonus_steps[1]) == (3, 1)


def test_F13_example_five_steps_add_four_points_at_the_end():
    table = classic()
    for _ in range(5):
        play_figure(table, (2, True))
    table.time_out_until("reveal")
    assert (table.view.scores[2], table.view.bonus_steps[2], table.view.bonuses[2]) == (5, 5, 4)
    sheet = table.finish()
    assert (sheet["scores"], sheet["bonuses"]) == ([4, 1, 9], [0, 0, 4])


def test_F14_the_steps_are_worth_1_2_3_3_4_4_and_so_on():
    assert classic().view.bonus_row == (1, 2, 3, 3, 4, 4, 5, 5, 6, 6)


def test_F14_the_last_value_of_a_given_row_holds_for_all_further_steps():
    table = classic(figures=6, bonus_row=[2, 7])
    for _ in range(12):
        play_figure(table, (2, True))
    assert table.finish()["scores"] == [6, 6, 12 + 7]
    assert table.view.bonus_row == (2, *[7] * 12)


def test_F15_only_the_presented_cards_are_replaced():
    table = classic()
    before = table.view.grid
    numbers = {play_figure(table, (1, False)) for _ in range(4)}
    assert table.view.grid == before
    table.time_out_until("look")
    assert {number for number, figure in enumerate(table.view.grid, 1) if figure not in before} == numbers
    assert all(table.view.grid[place] == before[place] for place in range(25) if place + 1 not in numbers)


def test_F16_the_highest_total_wins():
    table = classic(figures=1)
    play_figure(table, (2, True))
    assert table.view.winners == ()
    sheet = table.finish()
    assert (sheet["scores"], sheet["winners"]) == ([1, 0, 2], [2])


def test_F16_a_tie_is_shared():
    table = classic(figures=1)
    play_figure(table, (1, False), (2, True))
    assert table.finish()["winners"] == [0, 2]


def test_the_scoresheet_has_every_grid_as_its_turn_started():
    table = classic(16, figures=6)
    grids = {}
    while table.view.phase != "over":
        grids.setdefault(table.view.presenter, list(table.view.grid))
        table.time_out()
    assert [turn["grid"] for turn in table.finish()["turns"]] == list(grids.values())


def test_the_scoresheet_has_the_guesses_their_seconds_and_the_strokes_to_draw_them():
    table = classic(figures=1)
    table.leave(1)
    table.wait(5)
    grid, number, decoy = table.view.grid, table.secret, table.decoy
    table.wait(2.5)
    table.wrong(2)
    table.leave(2)
    sheet = table.finish()
    assert sheet["turns"][0]["figures"] == [
        {"number": number, "guesses": [[2, decoy]], "seconds": [2.5], "pose": None, "hidden": False}
    ]
    assert set(sheet["strokes"]) == {grid[number - 1], grid[decoy - 1]}
    assert sheet["strokes"][grid[decoy - 1]][0][0] == list(strokes(grid[decoy - 1])[0][0])
