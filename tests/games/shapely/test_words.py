"""Which words a game uses: the deck, a host's own list, or both."""

import pytest

from shapeparty.games.shapely import dealing
from shapeparty.games.shapely.dealing import words_needed
from shapeparty.games.shapely.deck import PACKS, deck_words
from shapeparty.games.shapely.game import SHAPELY, SHAPELY_CROWD, SHAPELY_TOGETHER
from shapeparty.games.shapely.options import ShapelyOptions
from shapeparty.refusal import Refused
from shapeparty.sdk.history import remember
from shapeparty.sdk.models import WordSupply
from shapeparty.sdk.words import Word
from tests.games.shapely.driver import Driver

BOTH_BONUS_WORDS = (3, 5, 1, 2, 4, 6)


def own(count):
    return tuple(f"own {number}" for number in range(count))


def history(words):
    return remember(b"", (word.identity for word in words))


def laid(table):
    return [word for played in table.play_game(BOTH_BONUS_WORDS).sheet.rounds for word in played.words]


@pytest.fixture
def german(monkeypatch):
    """Every card reads “das …” in German."""
    monkeypatch.setattr(
        "shapeparty.sdk.words.translate_card", lambda code, card: f"das {card}" if code == "de" else card
    )
    monkeypatch.setattr(dealing, "languages", lambda: ("en", "de"))
    dealing._deck_spellings.cache_clear()
    yield
    dealing._deck_spellings.cache_clear()


def test_the_words_needed_count_decoys_and_bonus_words():
    assert [words_needed(seats, ShapelyOptions()) for seats in (3, 6)] == [(5, 19), (8, 28)]
    assert words_needed(6, ShapelyOptions(light=True)) == (8, 24)


@pytest.mark.parametrize("seats", [3, 6])
def test_S15_no_word_appears_twice_in_a_game(seats):
    needed = words_needed(seats, ShapelyOptions()).game
    for supply in WordSupply(), WordSupply(own(needed)), WordSupply(own(2), mixed=True):
        table = Driver(seats, words=supply)
        words = laid(table)
        assert len(set(words)) == len(words) == 3 * (seats + 2)
        assert len(set(SHAPELY.words.seen(table.state))) == table.state.pile.drawn == needed


@pytest.mark.parametrize("words", [(), own(56)])
def test_S15_the_next_game_avoids_the_words_of_the_last(words):
    last = SHAPELY.words.seen(Driver(6, words=WordSupply(words)).play_game().state)
    again = Driver(6, words=WordSupply(words, seen=history(last))).play_game()
    assert len(last) == 28
    assert set(last).isdisjoint(SHAPELY.words.seen(again.state))


def test_S15_a_list_too_short_to_avoid_the_last_game_starts_with_its_fresh_words():
    table = Driver(words=WordSupply(own(12), seen=history(Word(text, own=True) for text in own(7))))
    assert set(laid(table)[:5]) == set(own(12)[7:])


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize("spare", range(8))
def test_a_short_list_alone_repeats_in_later_rounds_but_never_on_the_slots(seats, spare):
    words = own(seats + 2 + spare)
    for seed in range(3):
        sheet = Driver(seats, seed, WordSupply(words)).play_game(BOTH_BONUS_WORDS).sheet
        assert [len(set(played.words) & set(words)) for played in sheet.rounds] == [seats + 2] * 3


def test_O3_the_chosen_packs_are_shuffled_together_and_one_that_is_listed_twice_counts_once():
    words = laid(Driver(6, packs=("food", "tales", "food")))
    food, tales = ({word.text for word in deck_words(pack)} for pack in ("food", "tales"))
    assert len(set(words)) == 24
    assert set(words) <= food | tales
    assert set(words) & food
    assert set(words) & tales
    assert words == laid(Driver(6, packs=("tales", "food")))


@pytest.mark.parametrize("pack", PACKS)
def test_O3_each_pack_alone_lasts_for_the_longest_game_of_six_and_for_a_round_of_thirty(pack):
    one_round = SHAPELY_CROWD.words.needed(30, SHAPELY_CROWD.options(rounds=1))
    assert len(deck_words(pack)) >= max(SHAPELY.words.most, SHAPELY_TOGETHER.words.most, one_round)


def test_O3_a_list_is_mixed_with_the_chosen_packs():
    cards = Driver(6, words=WordSupply(("Tiger", *own(3)), mixed=True), packs=("animals",)).state.pile.cards
    from_deck = {card for card in cards if not card.own}
    assert len(from_deck) == 24
    assert from_deck <= set(deck_words("animals")) - {Word("tiger")}


def test_O3_words_that_come_again_do_not_tell_by_their_order_who_has_which():
    seats = set()
    for seed in range(12):
        first = Driver(3, seed, WordSupply(own(5)), rounds=1)
        word = first.you(0).words[0]
        seen = history(SHAPELY.words.seen(first.play_game().state))
        again = Driver(3, seed + 100, WordSupply(own(5), seen=seen), rounds=1)
        seats.add(next((seat for seat in again.seats if word in again.you(seat).words), None))
    assert seats == {0, 1, 2, None}


def test_a_list_too_short_for_one_round_is_refused_with_the_number_needed():
    with pytest.raises(Refused, match="at least 6 words, and the list has 5"):
        Driver(4, words=WordSupply((*own(5), "OWN 0")))


@pytest.mark.parametrize(("listed", "used"), [(3, 3), (12, 12), (10_000, 14)])
def test_a_mixed_game_takes_up_to_half_its_words_from_the_list(listed, used):
    cards = Driver(6, words=WordSupply(own(listed), mixed=True)).state.pile.cards
    assert (sum(card.own for card in cards), len(cards)) == (used, 28)


@pytest.mark.parametrize("spell", [str.upper, "Das {}".format])
def test_no_deck_word_doubles_an_own_word_in_any_language(german, spell):
    words = tuple(spell(word.text) for word in deck_words()[3:])
    cards = Driver(words=WordSupply(words, mixed=True)).state.pile.cards
    assert {card for card in cards if not card.own} == set(deck_words()[:3])
    assert len(cards) == 19


def test_deck_words_are_translated_in_views_and_own_words_never(german):
    table = Driver(6, words=WordSupply(("coat", *own(13)), mixed=True))
    word = table.state.makers[0].words[0]
    assert SHAPELY.seat_view(table.state, 0, "de").words == (word.spelled("de"),)
    words = laid(table)
    assert set(table.sheet.own_words) == set(words) & {"coat", *own(13)}
    shown = [each.word for each in SHAPELY.view(table.state, "de").slots]
    assert shown == [text if text in table.sheet.own_words else f"das {text}" for text in words[-8:]]


def test_views_name_each_card_in_english_and_an_own_word_has_none(german):
    table = Driver(6, words=WordSupply(own(14), mixed=True))
    named = []
    while table.view.phase != "over":
        if table.view.phase == "make":
            table.make(BOTH_BONUS_WORDS)
        shown = SHAPELY.view(table.state, "de")
        named += [("table", each.word, each.card) for each in (*shown.slots, shown.reveal) if each]
        for you in (SHAPELY.seat_view(table.state, seat, "de") for seat in table.seats):
            named += [("hand", *pair) for pair in zip(you.words, you.cards, strict=True)]
            named += [("bonus", you.bonus_word, you.bonus_card)] if you.bonus_word else []
        table.run_out()
    assert all(card == (None if word in own(14) else word.removeprefix("das ")) for _, word, card in named)
    assert len({(place, card is None) for place, _, card in named}) == 6


def missed(count):
    return tuple(Word(text, own=True) for text in own(count))


def made_by_round(table):
    rounds = table.play_game(BOTH_BONUS_WORDS).sheet.rounds
    return [{played.words[shape.slot - 1] for shape in played.shapes} for played in rounds]


@pytest.mark.parametrize("usual", [{}, {"own": own(40)}, {"own": own(40), "mixed": True}])
@pytest.mark.parametrize("seed", range(5))
def test_missed_words_are_made_before_any_other_and_no_word_comes_twice(usual, seed):
    first = (*missed(5), Word("dog"), Word("ant"))
    table = Driver(4, seed, WordSupply(**usual, seen=history(first), first=first))
    one, two, _ = made_by_round(table)
    assert {"own 0"} < one < {word.text for word in first} < one | two
    words = laid(table)
    assert len(set(words)) == len(words) == 18
    assert len(set(SHAPELY.words.seen(table.state))) == table.state.pile.drawn


def test_of_many_missed_words_the_most_pressing_are_made_and_tables_differ():
    supply = WordSupply(own(60), first=missed(40))
    tables = [made_by_round(Driver(4, seed, supply, rounds=1))[0] for seed in range(8)]
    assert all({"own 0"} < words < set(own(8)) for words in tables)
    assert len(set(map(frozenset, tables))) > 1


def test_nobody_can_tell_who_got_a_missed_word_or_where_it_lies():
    tables = [Driver(3, seed, WordSupply(first=missed(1))) for seed in range(40)]
    holders = [next(seat for seat in table.seats if "own 0" in table.you(seat).words) for table in tables]
    for table in tables:
        table.make()
    assert set(holders) == {0, 1, 2}
    assert {table.you(seat).own_slot for table, seat in zip(tables, holders, strict=True)} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("count", [5, 6, 9])
@pytest.mark.parametrize("seed", range(5))
def test_a_short_list_that_was_all_missed_has_every_word_made(count, seed):
    table = Driver(3, seed, WordSupply(own(count), first=missed(count)), light=True)
    assert set().union(*made_by_round(table)) == set(own(count))
    assert all(len(set(played.words)) == 5 for played in table.sheet.rounds)


def test_a_hint_goes_wherever_its_word_does():
    table = Driver(words=WordSupply((*((word, f"hint to {word}") for word in own(4)), "plain")))
    hint = {word: f"hint to {word}" for word in own(4)}.get
    for seat in table.seats:
        assert table.you(seat).hints == tuple(map(hint, table.you(seat).words))
    table.make()
    assert {slot.word: slot.hint for slot in table.view.slots} == {
        word: hint(word) for word in (*own(4), "plain")
    }
    table.guess()
    assert table.view.reveal.hint == hint(table.view.reveal.word)
