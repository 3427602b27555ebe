"""The standard game, rule by rule."""

import pytest

from shapeparty.games.shapely.canvas import Placement, placed_outline
from shapeparty.games.shapely.deck import deck_words
from shapeparty.games.shapely.game import SHAPELY
from shapeparty.games.shapely.moves import (
    ArrangePieces,
    ChooseWord,
    ClaimSpace,
    DiscardPiece,
    FinishShape,
    PickSlot,
)
from shapeparty.refusal import Refused
from shapeparty.sdk.models import Ready
from shapeparty.sdk.pieces import piece_ids
from tests.games.shapely.driver import Driver

NO_POINTS = (4, 5, 6)


def test_S1_six_play_with_eight_slots_and_no_more():
    table = Driver(seats=6)
    table.make()
    assert [each.slot for each in table.view.slots] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert (len(deck_words()), len(piece_ids())) == (216, 26)
    with pytest.raises(Refused, match="3 to 6"):
        Driver(seats=7)


def test_S2_four_random_pieces_each_and_three_rounds():
    table = Driver(seats=5)
    hands = [table.you(seat).hand for seat in table.seats]
    assert [len(hand) for hand in hands] == [4] * 5
    assert sorted(sum(hands, table.state.supply)) == sorted(piece_ids())
    assert Driver(seats=5, seed=2).you(0).hand != hands[0]
    assert len(table.play_game().sheet.rounds) == 3


def test_S3_the_word_not_chosen_stays_in_hand():
    table = Driver()
    assert [len(table.you(seat).words) for seat in table.seats] == [1, 1, 1]
    table.play_round(spaces=(5, 1, 2))
    older, newer = table.you(0).words
    assert table.refusal(0, ChooseWord, 2) == table.refusal(0, ChooseWord, -1) == "no_such_word"
    table.act(0, ChooseWord, 0)
    table.make()
    assert table.view.slots[table.you(0).own_slot - 1].word == older
    table.guess_all()
    table.end_round()
    assert table.you(0).words[0] == newer
    assert len(table.you(0).words) == 2


def test_S4_only_a_legal_arrangement_of_ones_own_pieces_is_kept():
    table = Driver()
    first, second, *_ = table.you(0).hand
    kept = table.build(0)

    def refusal(*pieces):
        return table.refusal(0, ArrangePieces, tuple(Placement(piece, x, y, 0) for piece, x, y in pieces))

    assert refusal((first, 0.5, 0.5), (second, 0.52, 0.5)) == "overlap"
    assert refusal((first, 0, 0.5)) == "overhang"
    assert refusal((table.you(1).hand[0], 0.5, 0.5)) == refusal(("anvil", 0.5, 0.5)) == "not_your_piece"
    assert refusal((first, 0.25, 0.25), (first, 0.75, 0.75)) == "not_your_piece"
    assert table.you(0).canvas == kept


def test_S4_a_shape_needs_at_least_one_piece():
    table = Driver()
    table.build(0)
    assert table.you(0).can_claim == (1, 2, 3, 4, 5, 6)
    table.act(0, ArrangePieces, ())
    assert table.you(0).can_claim == ()
    assert table.refusal(0, ClaimSpace, 1) == "empty_canvas"


def test_S5_the_first_claim_to_a_space_wins_and_locks_the_shape():
    table = Driver()
    table.build(0)
    table.build(1)
    table.act(1, ClaimSpace, 4)
    assert table.refusal(0, ClaimSpace, 4) == "space_taken"
    assert table.refusal(0, ClaimSpace, 7) == table.refusal(0, ClaimSpace, 0) == "no_such_space"
    assert table.refusal(0, FinishShape) == "not_now"
    assert table.you(0).can_claim == (1, 2, 3, 5, 6)
    for move, value in [(ArrangePieces, ()), (ChooseWord, 0), (ClaimSpace, 1)]:
        assert table.refusal(1, move, value) == "shape_locked"
    table.act(0, ClaimSpace, 6)
    assert [space.seat for space in table.view.track] == [None, None, None, 1, None, 0]


def test_S5_shapes_are_hidden_until_all_have_claimed():
    table = Driver()
    built = [table.build(seat) for seat in table.seats]
    table.act(0, ClaimSpace, 1)
    table.act(1, ClaimSpace, 2)
    assert (table.view.shapes, table.view.slots, table.view.finished) == ((), (), (0, 1))
    table.act(2, ClaimSpace, 3)
    assert [shape.pieces for shape in table.view.shapes] == built


def test_S6_each_space_gives_its_bonus():
    table = Driver(seats=6)
    table.make()
    table.guess_all()
    assert table.view.scores == (2, 1, 0, 0, 0, 0)
    assert [len(table.you(seat).words) for seat in table.seats] == [0, 0, 1, 0, 1, 0]
    assert [len(table.you(seat).hand) for seat in table.seats] == [4, 4, 5, 5, 4, 4]


def test_S7_the_words_made_and_two_more_are_shuffled_onto_the_slots():
    places = set()
    for seed in range(40):
        table = Driver(seed=seed)
        made = {table.you(seat).words[0] for seat in table.seats}
        table.make()
        laid = {each.word for each in table.view.slots}
        assert made < laid
        assert len(laid) == 5
        places.add(table.you(0).own_slot)
    assert places == {1, 2, 3, 4, 5}


def test_S8_shapes_are_guessed_in_track_order():
    table = Driver(seats=4)
    table.make(spaces=(6, 2, 5, 1))
    assert table.order == [3, 1, 2, 0]
    assert table.view.waiting_for == (0, 1, 2)
    assert table.refusal(3, PickSlot, 1) == "not_yours"


def test_S8_a_pick_is_secret_and_can_be_changed_until_the_last_is_in():
    table = Driver()
    table.make()
    step, answer, own = table.view.step, table.answer, table.you(1).own_slot
    table.act(1, PickSlot, answer)
    public = table.view
    table.act(1, PickSlot, own)
    assert table.view == public
    assert (public.picked, public.shapes[0].picks, public.shapes[0].slot) == ((1,), (), None)
    assert (table.you(1).pick, table.you(2).pick, SHAPELY.rules.answer(table.state, step)) == (
        own,
        None,
        None,
    )
    table.act(2, PickSlot, answer)
    assert table.view.reveal.picks == ((1, own), (2, answer))
    assert table.view.reveal.slot == SHAPELY.rules.answer(table.state, step) == answer
    assert table.refusal(1, PickSlot, answer) == "not_now"


def test_S9_the_maker_scores_at_once_for_each_right_pick():
    table = Driver(seats=4)
    table.make()
    table.guess(right=(1, 3))
    assert table.view.reveal.right == (1, 3)
    assert table.view.scores == (2 + 2, 0, 0, 0)


def test_S9_the_bonus_is_taken_even_if_nobody_was_right_and_its_word_is_secret():
    table = Driver()
    supply = table.state.supply
    table.make(spaces=(3, 4, 5))
    table.guess()
    assert table.view.reveal.bonus_piece == table.you(0).hand[-1]
    assert set(supply) - set(table.state.supply) == {table.you(0).hand[-1]}
    assert table.you(0).words == (table.you(0).bonus_word,)
    assert repr(table.you(0).bonus_word) not in repr((table.view.slots, table.view.reveal, table.you(1)))


def test_S10_a_revealed_word_cannot_be_picked_again():
    table = Driver()
    table.make()
    answer = table.answer
    table.guess()
    table.go_on()
    assert [each.slot for each in table.view.slots if each.face_down] == [answer]
    assert table.you(0).can_pick == SHAPELY.rules.choices(table.state) == tuple({1, 2, 3, 4, 5} - {answer})
    assert {table.refusal(0, PickSlot, slot) for slot in (answer, 0, 6)} == {"no_such_slot"}


def test_S11_guessers_add_their_points_at_the_end_in_the_order_of_their_shapes():
    table = Driver()
    table.make(spaces=(6, 5, 4))
    table.guess(right=(0, 1))
    assert table.view.scores == (0, 0, 2)
    table.guess_all(right={1: (0,)})
    assert [(line.seat, line.points) for line in table.view.tally] == [(2, 0), (1, 1), (0, 2)]
    assert table.view.scores == (2, 2, 2)
    assert table.view.stack == (0, 1, 2)


def test_S12_a_token_that_moves_lands_on_top_and_no_points_is_no_move():
    table = Driver()
    assert table.view.stack == (0, 1, 2)
    table.make(spaces=(6, 5, 2))
    table.guess_all()
    assert (table.view.scores, table.view.stack) == ((0, 0, 1), (2, 0, 1))
    table.end_round()
    table.play_round(spaces=(6, 2, 5))
    assert (table.view.scores, table.view.stack) == ((0, 1, 1), (1, 2, 0))


def test_S13_each_returns_one_piece_even_one_just_won_but_not_after_the_last_round():
    table = Driver()
    hand = table.you(0).hand
    table.make(NO_POINTS)
    table.guess_all()
    table.go_on()
    won = table.you(0).hand[-1]
    assert table.refusal(0, DiscardPiece, table.you(1).hand[0]) == "not_your_piece"
    table.act(0, DiscardPiece, won)
    assert table.refusal(0, DiscardPiece, hand[0]) == "already_discarded"
    assert table.you(0).hand == hand
    assert won in table.state.supply
    table.run_out()
    assert [len(played.discards) for played in table.play_game().sheet.rounds] == [3, 3, 0]


def test_S14_the_highest_score_wins():
    table = Driver()
    table.play_round(spaces=(6, 5, 1))
    table.play_round(NO_POINTS)
    assert table.view.winners == ()
    table.play_round(spaces=(2, 5, 6))
    assert (table.view.scores, table.view.winners) == ((1, 0, 2), (2,))


@pytest.mark.parametrize(("last_spaces", "winner"), [((4, 5, 3), 0), ((5, 4, 3), 1)])
def test_S14_a_tie_goes_to_the_earlier_on_the_last_track(last_spaces, winner):
    table = Driver()
    for spaces in [(1, 5, 6), (5, 1, 6), last_spaces]:
        table.play_round(spaces)
    assert (table.view.scores, table.view.winners) == ((2, 2, 0), (winner,))


def test_S15_the_unfinished_take_the_highest_free_spaces_with_what_they_have():
    table = Driver(seats=4)
    built = [table.build(seat) for seat in table.seats]
    table.act(2, ClaimSpace, 5)
    assert SHAPELY.rules.expire(table.state, 149.9) == table.state
    table.run_out()
    assert table.now == 150
    assert [(shape.maker, shape.space) for shape in table.view.shapes] == [(3, 3), (1, 4), (2, 5), (0, 6)]
    assert table.view.shapes[0].pieces == built[3]


@pytest.mark.parametrize(("chosen", "made"), [(None, 1), (0, 0)])
def test_S15_the_word_is_the_one_chosen_or_else_the_newest(chosen, made):
    table = Driver()
    table.play_round(spaces=(5, 1, 2))
    words = table.you(0).words
    if chosen is not None:
        table.act(0, ChooseWord, chosen)
    table.run_out()
    assert table.view.slots[table.you(0).own_slot - 1].word == words[made]


def test_S15_an_empty_canvas_gets_no_picks_but_its_bonus():
    table = Driver()
    table.run_out()
    assert (table.view.phase, table.view.reveal.maker, table.view.reveal.picks) == ("reveal", 2, ())
    assert table.view.slots[table.answer - 1].face_down
    assert len(table.you(2).hand) == 5


def test_S15_a_missing_pick_is_no_pick_and_a_random_piece_goes():
    table = Driver()
    table.make()
    table.act(2, PickSlot, 1)
    table.run_out()
    assert (table.now, table.view.reveal.picks) == (45, ((2, 1),))
    table.guess_all()
    table.go_on()
    table.run_out()
    assert (table.now, table.view.round) == (75, 2)
    assert [len(table.you(seat).hand) for seat in table.seats] == [3, 3, 4]


def test_a_reveal_ends_when_all_have_seen_it_or_after_its_time():
    table = Driver()
    table.make()
    assert table.refusal(1, Ready) == "not_now"
    table.guess()
    table.act(1, Ready)
    table.act(1, Ready)
    assert (table.view.waiting_for, table.you(1).can_ready, table.you(2).can_ready) == ((0, 2), False, True)
    table.run_out()
    assert (table.now, table.view.phase, table.view.showing) == (9, "guess", 1)


def test_a_late_pick_never_lands_on_the_next_shape():
    table = Driver()
    table.make()
    late = PickSlot(table.you(2).own_slot, step=table.view.step)
    table.run_out()
    table.run_out()
    with pytest.raises(Refused, match="Too late"):
        SHAPELY.rules.act(table.state, 2, late, table.now)


def test_the_scoresheet_has_each_shape_as_it_was_placed_and_picked():
    table = Driver()
    hands, word = tuple(table.you(seat).hand for seat in table.seats), table.you(1).words[0]
    table.play_round(spaces=(6, 2, 4), right={1: (0, 2)})
    played = table.play_game().sheet.rounds[0]
    shape = played.shapes[0]
    assert (played.hands, played.discards) == (hands, tuple(hand[0] for hand in hands))
    assert (shape.maker, shape.space, played.words[shape.slot - 1]) == (1, 2, word)
    assert shape.picks == ((0, shape.slot), (2, shape.slot))
    corners = placed_outline(Placement(hands[1][0], 0.5, 0.5, 0))
    assert list(shape.pieces[0].polygon) == [pytest.approx(corner, abs=1e-6) for corner in corners]
