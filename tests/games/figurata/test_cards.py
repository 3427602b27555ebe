from random import Random

from shapeparty.games.figurata.card_table import NUMBERS, deal, refill
from shapeparty.games.figurata.deck import cards, figure_ids

CARD_OF = {figure: card for card in cards() for figure in card}


def other_side(figure):
    (other,) = set(CARD_OF[figure]) - {figure}
    return other


def test_F1_seventy_cards_carry_140_different_figures():
    assert len(cards()) == 70
    assert len(CARD_OF) == 140


def test_F2_25_cards_are_laid_out_and_45_are_the_pile():
    table = deal(Random(1))
    assert (len(table.grid), len(table.pile)) == (25, 45)
    assert {CARD_OF[figure] for figure in table.grid + table.pile} == set(cards())


def test_F2_any_card_can_lie_either_side_up():
    assert {figure for seed in range(100) for figure in deal(Random(seed)).grid} == set(figure_ids())


def test_F3_the_cards_that_left_are_turned_over_when_the_pile_runs_out():
    random = Random(1)
    first = deal(random)
    second = refill(first, NUMBERS, random)
    assert set(second.grid) < set(first.pile)

    third = refill(second, NUMBERS, random)
    assert set(third.grid[:20]) == set(second.pile)
    assert set(third.grid[20:] + third.pile) == set(map(other_side, first.grid + second.grid))
    assert third.aside == ()
