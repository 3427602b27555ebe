"""The printable sets: all that each game needs at a table with no screens, as a vector PDF."""

from collections.abc import Sequence

from shapeparty.games.figurata.printing import figurata_box
from shapeparty.games.shapely.deck import deck_words
from shapeparty.games.shapely.printing import shapely_box
from shapeparty.languages import Language
from shapeparty.printing.binding import bind
from shapeparty.printing.choices import check_choice
from shapeparty.refusal import Refused
from shapeparty.sdk.words import Word


def printable_set(game: str, paper: str, language: Language, own_words: Sequence[str] = ()) -> bytes:
    """Own words take the place of Shapely's deck."""
    check_choice(game, paper, language)
    if game == "shapely":
        words = [Word(text, own=True) for text in own_words] or deck_words()
        return bind(shapely_box(language, words), paper, language)
    if own_words:
        raise Refused("no_word_cards", "Figurata has no word cards. Your own words are for Shapely.")
    return bind(figurata_box(language), paper, language)
