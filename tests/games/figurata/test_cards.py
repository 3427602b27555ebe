from random import Random

import pytest

from shapeparty.games.figurata.card_table import deal, refill
from shapeparty.games.figurata.deck import cards, figure_ids
from shapeparty.games.figurata.moves import Guess
from tests.games.figurata.driver import classic, refused, teams, together

CARD_OF = {figure: card for card in cards() for figure in card}


def other_side(figure):
    (other,) = set(CARD_OF[figure]) - {figure}
    return other


def test_F1_seventy_cards_carry_140_different_figures():
    assert len(cards()) == 70
    assert len(CARD_OF) == 140


def test_F2_25_cards_are_laid_out_and_45_are_the_pile():
    table = deal("all", 25, Random(1))
    assert (len(table.grid), len(table.pile)) == (25, 45)
    assert {CARD_OF[figure] for figure in table.grid + table.pile} == set(cards())


def test_F2_any_card_can_lie_either_side_up():
    assert {figure for seed in range(100) for figure in deal("all", 25, Random(seed)).grid} == set(
        figure_ids()
    )


def test_F3_the_cards_that_left_are_turned_over_when_the_pile_runs_out():
    random = Random(1)
    first = deal("all", 25, random)
    second = refill(first, "all", first.numbers, random)
    assert set(second.grid) < set(first.pile)

    third = refill(second, "all", second.numbers, random)
    assert set(third.grid[:20]) == set(second.pile)
    assert set(third.grid[20:] + third.pile) == set(map(other_side, first.grid + second.grid))
    assert third.aside == ()


@pytest.mark.parametrize("pack", ["easy", "seated"])
@pytest.mark.parametrize("places", [9, 16, 25])
def test_O1_a_pack_has_one_figure_a_card_however_often_the_table_is_cleared(pack, places):
    random = Random(1)
    table = deal(pack, places, random)
    for _ in range(8):
        assert len(table.grid) == places
        assert sorted(table.grid + table.pile + table.aside) == sorted(figure_ids(pack))
        table = refill(table, pack, table.numbers, random)


@pytest.mark.parametrize("start", [classic, teams, together])
def test_O1_a_game_is_played_on_the_chosen_cards(start):
    table = start(cards=9, pack="seated")
    table.ready()
    assert table.game.rules.choices(table.state) == (1, 2, 3, 4, 5, 6, 7, 8, 9)
    guesser = table.view.waiting_for[0]
    with refused("no_card"):
        table.act(guesser, Guess, 10)
    table.right(guesser)
    for turn in table.finish()["turns"]:
        assert len(set(turn["grid"]) & set(figure_ids("seated"))) == len(turn["grid"]) == 9
        assert all(figure["number"] <= 9 for figure in turn["figures"])
