import re

from shapeparty.games.shapely.deck import deck_words

WORDS = [word.text for word in deck_words()]


def test_S1_there_are_216_different_words():
    assert len(WORDS) == len(set(WORDS)) == 216


def test_no_word_is_the_plural_of_another():
    assert not {word + ending for word in WORDS for ending in ("s", "es")} & set(WORDS)


def test_words_are_lower_case_and_short_enough_for_a_card():
    assert [word for word in WORDS if not re.fullmatch(r"[a-z][a-z -]{1,14}[a-z]", word)] == []
