"""The option `rounds`, and how long a game is expected to take."""

import pytest

from shapeparty.games.shapely.game import GAMES, SHAPELY, SHAPELY_TOGETHER
from shapeparty.games.shapely.options import ShapelyOptions
from shapeparty.refusal import Refused
from shapeparty.sdk.options import read_options
from tests.games.shapely.driver import Driver


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_O2_the_last_round_has_no_discard_and_no_bonus_for_later(rounds):
    table = Driver(rounds=rounds).play_game(spaces=(3, 4, 5))
    assert table.view.rounds == rounds
    assert [bool(played.discards) for played in table.sheet.rounds] == [True] * (rounds - 1) + [False]
    assert not any(shape.bonus_word or shape.bonus_piece for shape in table.state.round.shapes)
    assert table.state.pile.drawn == SHAPELY.words.needed(3, table.state.options)


def test_O2_a_tie_goes_by_the_track_of_the_last_round():
    table = Driver(rounds=2)
    table.play_round(spaces=(3, 4, 5))
    table.play_round(spaces=(5, 3, 4))
    assert (table.view.scores, table.view.winners) == ((0, 0, 0), (1,))


@pytest.mark.parametrize(("game", "rounds"), [(SHAPELY, 0), (SHAPELY, 4), (SHAPELY_TOGETHER, 5)])
def test_O2_C3_rounds_out_of_range_are_refused(game, rounds):
    with pytest.raises(Refused, match="“rounds” cannot have that value"):
        read_options(game.options, {"rounds": rounds})


def test_the_estimate_grows_with_seats_and_rounds_and_keeps_to_the_time_limits():
    def minutes(seats, **options):
        return SHAPELY.minutes(seats, ShapelyOptions(**options))

    assert minutes(3, rounds=1) < minutes(3, make_seconds=45) < minutes(3) < minutes(6) < 20
    assert minutes(3, make_seconds=0) == minutes(3)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_game_for_children_is_shorter_and_neither_it_nor_the_one_without_a_race_has_a_track(game):
    for_children = read_options(game.options, game.for_children)
    assert game.minutes(4, for_children) < game.minutes(4, game.options())
    for options in game.for_children, game.without_race:
        assert Driver(max(3, game.seats[0]), game=game, **options).view.track == ()
