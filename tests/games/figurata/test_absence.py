import pytest

from tests.games.figurata.driver import classic, refused, teams

both_games = pytest.mark.parametrize("start", [classic, teams])


def test_G1_a_game_needs_three_seats():
    with refused("player_count"):
        classic(2)


def test_G2_a_figure_does_not_wait_for_a_guesser_who_has_left_and_they_keep_their_points():
    table = classic(figures=2)
    table.ready()
    table.right(2)
    table.leave(2)
    table.wrong(1)
    table.ready()
    assert table.view.waiting_for == (1,)
    with refused("not_yours"):
        table.right(2)
    table.wrong(1)
    assert table.view.phase == "reveal"
    assert table.finish()["scores"] == [1, 0, 2]


def test_G2_a_skipped_guesser_misses_one_figure_only():
    table = classic()
    table.ready()
    table.right(1)
    table.skip(2)
    assert (table.view.phase, table.view.figure) == ("look", 2)
    table.ready()
    assert table.view.waiting_for == (1, 2)


@pytest.mark.parametrize(("phase", "presented"), [("look", 1), ("present", 2), ("last_call", 2)])
@pytest.mark.parametrize("drop", ["skip", "leave"])
def test_G2_a_dropped_presenters_turn_ends_there_and_only_what_was_presented_counts(drop, phase, presented):
    table = classic()
    table.ready()
    table.right(1)
    table.right(2)
    table.time_out_until(phase)
    if phase != "look":
        table.right(2)
    getattr(table, drop)(0)
    assert (table.view.phase, table.view.figures, table.seen_by(0).secret) == ("reveal", presented, None)
    sheet = table.finish()
    first, second = sheet["turns"][:2]
    assert len(first["figures"]) == len(set(second["grid"]) - set(first["grid"])) == presented
    assert sheet["scores"][0] == presented


@both_games
def test_G2_the_turn_of_a_seat_that_is_away_passes_with_no_figures(start):
    table = start()
    table.leave(1)
    assert table.view.next_presenter == 2
    table.skip(0)
    assert (table.view.phase, table.view.presenter) == ("look", 2)
    turns = table.finish()["turns"]
    assert [(turn["figures"], turn["grid"]) for turn in turns[:2]] == [([], turns[2]["grid"])] * 2


@both_games
def test_G2_a_seat_that_comes_back_plays_on(start):
    table = start(6)
    table.ready()
    table.leave(2)
    table.come_back(2)
    table.right(2)
    sheet = table.finish()
    assert sheet["scores"][2] > 0
    assert sheet["turns"][2]["figures"]


@both_games
@pytest.mark.parametrize("phase", ["look", "present", "last_call"])
@pytest.mark.parametrize("order", [range(16), range(15, -1, -1)])
def test_G2_the_game_ends_when_everybody_is_away(start, phase, order):
    table = start(16)
    table.time_out_until(phase)
    table.leave(*order)
    assert (table.view.phase, table.view.waiting_for, table.state.timer) == ("over", (), None)


@both_games
def test_G2_skipping_a_seat_that_is_not_waited_for_does_nothing(start):
    table = start()
    before = table.state
    table.skip(1)
    assert table.state == before


def test_G2_a_team_turn_ends_when_no_guesser_is_left():
    table = teams()
    table.ready()
    table.right(2)
    table.leave(2)
    assert table.view.waiting_for == (4,)
    table.skip(4)
    assert (table.view.phase, table.view.cards) == ("summary", (1, 0))
    assert table.view.waiting_for == (0, 1, 3, 4, 5)


def test_G2_a_team_keeps_its_cards_when_its_presenter_is_skipped():
    table = teams()
    table.ready()
    table.right(2)
    table.skip(0)
    assert [result.outcome for result in table.view.summary] == ["right", "unanswered"]
    assert table.finish()["winners"] == [0, 2, 4]


def test_G3_a_presentation_with_no_limit_still_has_its_count():
    table = classic(4, present_seconds=0)
    table.ready()
    table.wait(10**6)
    assert (table.view.phase, table.state.timer) == ("present", None)
    table.right(1)
    table.right(2)
    assert (table.view.phase, table.seconds_left) == ("count", 10)
