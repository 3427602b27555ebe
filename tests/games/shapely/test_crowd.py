"""One big table: K1 to K4, and how the rules for every game hold at it."""

from itertools import groupby

import pytest

from shapeparty.bots import scripted_players
from shapeparty.games.shapely.game import SHAPELY_CROWD
from shapeparty.games.shapely.moves import DiscardPiece, PickSlot
from shapeparty.refusal import Refused
from shapeparty.sdk.history import remember
from shapeparty.sdk.models import Picture, Setup, WordSupply
from shapeparty.sdk.words import Word
from tests.games.shapely.driver import Driver

RULES = SHAPELY_CROWD.rules


def crowd(seats=13, **options):
    return Driver(seats, game=SHAPELY_CROWD, **options)


def guessing(seats=13, **options):
    table = crowd(seats, **options)
    table.make()
    return table


def pick(table, count):
    """That many more pick the answer."""
    for seat in table.view.waiting_for[:count]:
        table.act(seat, PickSlot, table.answer)


def play_heat(table):
    for _ in table.order:
        table.guess()
        table.go_on()


def own_list(length):
    return WordSupply(own=tuple(f"word {number}" for number in range(length)))


def words_by_round(sheet):
    rounds = groupby(sheet.rounds, lambda heat: heat.round)
    return [[word for heat in heats for word in heat.words] for _, heats in rounds]


@pytest.mark.parametrize("seats", [6, 31])
def test_K1_it_seats_seven_to_thirty(seats):
    with pytest.raises(Refused, match="7 to 30"):
        crowd(seats)


@pytest.mark.parametrize(("options", "rounds"), [({}, 2), ({"rounds": 1}, 1), ({"rounds": 3}, 3)])
def test_K1_in_every_round_all_thirty_build_from_five_different_pieces(options, rounds):
    sheet = crowd(30, **options).play_game().sheet
    assert [heat.round for heat in sheet.rounds] == sorted(list(range(1, rounds + 1)) * 5)
    for heat in sheet.rounds:
        assert [len(set(hand)) for hand in heat.hands] == [5] * 30
        assert all(shape.pieces[0].id in heat.hands[shape.maker] for shape in heat.shapes)
    assert len({heat.hands for heat in sheet.rounds}) == rounds


def test_K1_nobody_returns_a_piece():
    table = guessing()
    table.guess_all()
    table.go_on()
    assert (table.view.phase, table.view.round, table.view.heat) == ("make", 2, 1)
    assert table.refusal(0, DiscardPiece, table.you(0).hand[0]) == "not_now"


@pytest.mark.parametrize(
    ("seats", "sizes"), [(7, [4, 3]), (12, [6, 6]), (13, [5, 4, 4]), (19, [5, 5, 5, 4]), (30, [6] * 5)]
)
def test_K2_the_shapes_go_into_the_fewest_even_heats_of_six_or_fewer_each_with_two_more_words(seats, sizes):
    heats = crowd(seats, rounds=1).play_game().sheet.rounds
    assert [len(heat.shapes) for heat in heats] == sizes
    assert [len(heat.words) for heat in heats] == [size + 2 for size in sizes]
    assert sorted(shape.maker for heat in heats for shape in heat.shapes) == list(range(seats))


def test_K2_the_heats_are_dealt_at_random_and_anew_in_each_round():
    sheets = [crowd(seed=seed).play_game().sheet for seed in (1, 2)]
    firsts = [heat for sheet in sheets for heat in sheet.rounds[::3]]
    assert len({frozenset(shape.maker for shape in heat.shapes) for heat in firsts}) == 4


def test_K2_a_shape_s_answer_is_the_word_that_its_maker_was_dealt():
    table = crowd(rounds=1)
    dealt = {seat: table.you(seat).words[0] for seat in table.seats}
    heats = table.play_game().sheet.rounds
    assert {shape.maker: heat.words[shape.slot - 1] for heat in heats for shape in heat.shapes} == dealt


def test_K2_everybody_but_the_maker_picks_in_every_heat_among_its_words_that_are_face_up():
    table = guessing()
    for heat, size in enumerate([5, 4, 4], 1):
        face_up = list(range(1, size + 3))
        assert (table.view.heat, table.view.heats) == (heat, 3)
        for maker in table.order:
            others = tuple(seat for seat in table.seats if seat != maker)
            assert table.view.waiting_for == others
            assert {table.you(seat).can_pick for seat in others} == {tuple(face_up)}
            assert RULES.choices(table.state) == tuple(face_up)
            step, answer = table.state.step, table.answer
            table.guess()
            assert RULES.answer(table.state, step) == answer
            face_up.remove(answer)
            table.go_on()
    assert table.view.phase == "tally"


def test_K3_a_right_pick_is_a_point_for_the_picker_and_one_for_the_maker():
    table = guessing()
    maker, right = table.order[0], table.view.waiting_for[:3]
    table.guess(right)
    expected = tuple(3 if seat == maker else int(seat in right) for seat in table.seats)
    assert table.view.scores == expected
    table.guess_all()
    assert table.view.scores == expected


def test_K3_a_tie_is_shared():
    table = guessing(rounds=1)
    maker, picker = table.order[0], table.view.waiting_for[0]
    table.guess_all({maker: [picker]})
    table.go_on()
    assert table.view.winners == tuple(sorted((maker, picker)))


@pytest.mark.parametrize(("seats", "enough"), [(7, 5), (13, 9), (30, 22)])
def test_K4_once_three_quarters_have_picked_the_rest_have_ten_seconds(seats, enough):
    table = guessing(seats)
    table.now = 4
    pick(table, enough - 1)
    assert (table.state.timer.deadline, table.view.last_call) == (45, False)
    pick(table, 1)
    assert (table.state.timer.deadline, table.view.last_call) == (14, True)
    table.run_out()
    assert len(table.view.reveal.picks) == enough


def test_K4_neither_a_changed_pick_nor_a_further_one_restarts_the_ten_seconds():
    table = guessing()
    pick(table, 9)
    table.now = 6
    picker = table.view.picked[0]
    table.act(picker, PickSlot, next(slot for slot in table.you(picker).can_pick if slot != table.answer))
    pick(table, 1)
    assert table.state.timer.deadline == 10


def test_K4_it_never_lengthens_the_timer():
    table = guessing()
    table.now = 40
    pick(table, 9)
    assert table.state.timer.deadline == 45


def test_K4_G3_with_no_limit_there_is_no_last_call():
    table = guessing(guess_seconds=0)
    pick(table, 11)
    assert (table.view.phase, table.state.timer, table.view.last_call) == ("guess", None, False)


@pytest.mark.parametrize("excuse", [Driver.skip, Driver.set_away])
def test_K4_G2_those_who_are_gone_or_skipped_do_not_count(excuse):
    table = guessing()
    pick(table, 6)
    for seat in table.view.waiting_for[:3]:
        excuse(table, seat)
    assert table.state.timer.deadline == 45
    excuse(table, table.view.waiting_for[0])
    assert table.state.timer.deadline == 10


def test_K4_G2_nor_do_the_picks_of_those_who_have_since_left():
    table = guessing(8)
    pick(table, 5)
    for seat in (*table.view.picked[:4], table.view.waiting_for[0]):
        table.set_away(seat)
    assert (table.state.timer.deadline, table.view.last_call) == (45, False)


def test_G2_the_shape_of_somebody_who_has_left_still_comes_up_and_scores():
    table = guessing(rounds=1)
    leaver = table.state.coming[-1].makers[0]
    table.set_away(leaver)
    table.guess_all({leaver: table.seats})
    assert table.view.scores[leaver] == 12


def test_O3_no_word_comes_twice_and_a_room_s_next_game_has_others():
    table = crowd(30).play_game()
    words = [word for heat in table.sheet.rounds for word in heat.words]
    assert len(set(words)) == len(words) == SHAPELY_CROWD.words.needed(30, table.state.options) == 80
    seen = remember(b"", (word.identity for word in SHAPELY_CROWD.words.seen(table.state)))
    again = crowd(30, words=WordSupply(seen=seen)).play_game().sheet
    assert set(words).isdisjoint(word for heat in again.rounds for word in heat.words)


def test_O3_a_pack_that_runs_out_is_used_up_first_and_then_dealt_from_the_longest_unseen():
    sheet = crowd(30, packs=("first",), rounds=3).play_game().sheet
    assert [len(set(words)) for words in words_by_round(sheet)] == [40] * 3
    assert len({word for heat in sheet.rounds[:7] for word in heat.words}) == 49
    assert set(sheet.rounds[6].words) & set(sheet.rounds[0].words)


def test_S15_a_list_that_is_just_long_enough_has_each_word_once():
    sheet = crowd(words=own_list(38)).play_game().sheet
    assert len({word for heat in sheet.rounds for word in heat.words}) == 38


@pytest.mark.parametrize("length", [8, 9, 20])
def test_S15_a_short_list_comes_round_again_but_never_twice_in_one_heat(length):
    sheet = crowd(30, words=own_list(length)).play_game().sheet
    assert [len(set(heat.words)) for heat in sheet.rounds] == [8] * 10
    assert len({word for heat in sheet.rounds for word in heat.words}) == length


def test_a_list_that_cannot_fill_one_heat_is_refused():
    with pytest.raises(Refused, match="at least 7 words, and the list has 6"):
        crowd(words=own_list(6))


def test_missed_words_are_made_and_are_no_decoys():
    missed = tuple(Word(f"missed {number}", own=True) for number in range(9))
    table = crowd(words=WordSupply(first=missed))
    assert {word.text for word in missed} < {table.you(seat).words[0] for seat in table.seats}


def test_O4_an_early_finish_keeps_the_heats_and_shapes_that_were_revealed():
    table = guessing()
    play_heat(table)
    maker = table.order[0]
    table.guess(table.seats)
    table.go_on()
    pick(table, 5)
    table.state = RULES.finish(table.state, 0)
    sheet = table.sheet
    assert [(heat.round, len(heat.shapes)) for heat in sheet.rounds] == [(1, 5), (1, 1)]
    assert (sheet.finished_early, sheet.winners, sum(sheet.scores)) == (True, (maker,), 24)
    assert RULES.rounds_over(table.state) == 1


def test_pictures_and_hiding_go_by_the_round_and_not_by_the_heat():
    table = crowd().play_game()
    everybody = {Picture(number, seat) for number in (1, 2) for seat in table.seats}
    assert set(table.sheet.pictures()) == everybody
    maker = table.sheet.rounds[4].shapes[0].maker
    edited = table.sheet.with_hidden(2, maker, None)
    assert set(edited.pictures()) == everybody - {Picture(2, maker)}
    table.state = RULES.hide(table.state, 2, maker, 0)
    assert table.sheet == edited
    with pytest.raises(Refused, match="not on show"):
        edited.with_hidden(3, maker, None)


def test_a_round_takes_hearts_once_its_last_heat_is_over():
    table, over = guessing(), []
    for _ in range(3):
        over.append(RULES.rounds_over(table.state))
        play_heat(table)
    assert [*over, RULES.rounds_over(table.state)] == [0, 0, 0, 1]


def test_a_shape_that_is_hidden_before_its_heat_gets_no_picks():
    table = guessing(rounds=1)
    maker = table.state.coming[0].makers[0]
    table.state = RULES.hide(table.state, 1, maker, 0)
    play_heat(table)
    shape = table.view.shapes[0]
    assert (table.view.phase, shape.maker, shape.hidden, shape.pieces) == ("reveal", maker, True, ())


def test_the_host_checks_every_heat_s_shapes_before_the_first_is_shown():
    table = guessing()
    table.guess_all()
    table.go_on()
    table.state = RULES.set_screening(table.state, True, 0)
    table.make()
    assert [(shape.round, shape.maker) for shape in RULES.unchecked(table.state)] == [
        (2, seat) for seat in table.seats
    ]
    for seat in table.seats:
        assert table.view.held
        table.state = RULES.approve(table.state, 2, seat, 0)
    assert table.view.phase == "guess"


def test_the_report_asks_everybody_but_the_maker_about_each_word():
    *_, last = scripted_players.play(SHAPELY_CROWD, Setup(seats=13, seed=1), SHAPELY_CROWD.options(), 1)
    made = list(SHAPELY_CROWD.words.made(SHAPELY_CROWD.scoresheet(last, ["Ada"] * 13)))
    assert sorted(each.maker for each in made) == sorted([*range(13)] * 2)
    for each in made:
        assert each.is_empty or set(each.picks) == set(range(13)) - {each.maker}
        assert set(each.picks.values()) <= {each.word, None}


def test_a_pick_leaves_the_rest_of_the_state_the_same_objects():
    table = guessing()
    play_heat(table)
    pick(table, 1)
    before = table.state
    pick(table, 1)
    after = table.state
    assert all(getattr(after, part) is getattr(before, part) for part in ("makers", "pile", "coming"))
    assert after.rounds[0] is before.rounds[0]
    assert after.round.shapes[1] is before.round.shapes[1]
    assert after.shape.picks[0] is before.shape.picks[0]
