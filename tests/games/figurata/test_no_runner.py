"""The classic game with `runner` off."""

from tests.games.figurata.driver import classic


def presenting():
    """Seat 0 presents its one figure to three others."""
    table = classic(4, runner=False, figures=1)
    table.ready()
    return table


def test_F17_a_second_guess_starts_no_count_and_the_figure_lasts_until_all_have_guessed():
    table = presenting()
    table.right(1)
    table.wrong(2)
    table.wait(59)
    assert (table.view.phase, table.seconds_left, table.on_stage) == ("present", 1, 0)
    table.right(3)
    assert table.view.phase == "reveal"


def test_F17_the_last_chance_follows_when_the_time_is_over():
    table = presenting()
    table.right(1)
    table.right(2)
    table.wait(60)
    assert (table.view.phase, table.view.waiting_for) == ("last_call", (3,))


def test_F17_the_first_right_guess_earns_no_more_than_the_last():
    table = presenting()
    for seat in (2, 1, 3):
        table.right(seat)
    view = table.view
    assert (view.reveal.runner, view.reveal.bonus_step, view.bonus_row) == (None, None, ())
    sheet = table.finish()
    assert (sheet["scores"], sheet["bonuses"]) == ([1, 1, 1, 1], [0, 0, 0, 0])
