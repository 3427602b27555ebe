"""What the descriptors tell the lobby."""

import pytest

from shapeparty.games.figurata.game import FIGURATA, FIGURATA_TEAMS, FIGURATA_TOGETHER, GAMES
from shapeparty.sdk.options import read_options
from tests.games.figurata.driver import Driver


def minutes(game, seats, **options):
    return game.minutes(seats, read_options(game.options, options))


@pytest.mark.parametrize(
    ("game", "seats", "options", "estimate"),
    [
        (FIGURATA, 4, {}, 9),
        (FIGURATA, 4, {"runner": False, "present_seconds": 0}, 12),
        (FIGURATA_TEAMS, 7, {}, 20),
        (FIGURATA_TEAMS, 7, {"uneven": "sit_out"}, 15),
        (FIGURATA_TOGETHER, 2, {"rounds": 2}, 10),
        (FIGURATA_TOGETHER, 2, {"turn_seconds": 600, "cards": 9}, 5),
    ],
)
def test_the_length_of_a_game_follows_its_seats_and_options(game, seats, options, estimate):
    assert round(minutes(game, seats, **options)) == estimate


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_for_children_is_shorter_and_has_fewer_cards(game):
    assert minutes(game, 6, **game.for_children) < minutes(game, 6)
    assert len(Driver(game, 6, **game.for_children).view.grid) == 9


def test_the_classic_game_without_a_race_has_no_count():
    table = Driver(FIGURATA, 4, **FIGURATA.without_race)
    table.ready()
    table.right(1)
    table.right(2)
    assert table.view.phase == "present"
