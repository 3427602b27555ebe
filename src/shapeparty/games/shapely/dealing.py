"""Which words a game uses, and how they are drawn (S3, S7, S15)."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from shapeparty.games.shapely.deck import deck_words
from shapeparty.games.shapely.options import AnyOptions
from shapeparty.games.shapely.state import TRACK, WordPile, without
from shapeparty.languages import languages
from shapeparty.refusal import Refused
from shapeparty.sdk.models import WordSupply
from shapeparty.sdk.spelling import folded
from shapeparty.sdk.words import Word, own_word

_OWN_WORDS_COMPARED = 300


class WordsNeeded(NamedTuple):
    round: int
    """The fewest with which a list can be played alone."""
    game: int
    """With this many, no word comes twice."""


def words_needed(seats: int, options: AnyOptions) -> WordsNeeded:
    slots = options.slots(seats)
    bonus_words = 0 if options.light else sum(bonus.word for bonus in TRACK.values())
    return WordsNeeded(round=slots, game=slots * options.rounds + bonus_words * (options.rounds - 1))


def gather_words(supply: WordSupply, seats: int, options: AnyOptions, random: Random) -> WordPile:
    """Takes no more words than the game can use, so that its state stays small."""
    first = _most_pressing(supply.first, seats, random)[: seats * options.rounds]
    others = _other_words(supply, first, words_needed(seats, options), random)
    # At the bottom, they become decoys only if nothing else is left, and the least pressing first.
    return WordPile((*others, *reversed(first)), first=first)


def _most_pressing(words: Sequence[Word], seats: int, random: Random) -> tuple[Word, ...]:
    """Each slips by less than a round's worth of places, so that tables differ."""
    places = {word: place + random.random() * seats for place, word in enumerate(words)}
    by_spelling: dict[str, Word] = {}
    for word in sorted(places, key=places.__getitem__):
        by_spelling.setdefault(folded(word.text), word)
    return tuple(by_spelling.values())


def _other_words(
    supply: WordSupply, first: Sequence[Word], needed: WordsNeeded, random: Random
) -> list[Word]:
    wanted = needed.game - len(first)
    practised = {folded(word.spelled(language)) for word in first for language in languages()}
    avoid = {folded(word.text) for word in supply.avoid}
    own: dict[str, Word] = {}
    # Comparing spellings is slow, so a long list is thinned out first.
    enough = max(_OWN_WORDS_COMPARED, needed.game + len(avoid))
    for entry in random.sample(supply.own, enough) if len(supply.own) > enough else supply.own:
        word = own_word(entry)
        if (spelling := folded(word.text)) not in practised:
            own.setdefault(spelling, word)

    if supply.own and not supply.mixed:
        if len(own) + len(first) < needed.round:
            raise Refused(
                "too_few_words",
                "This many players need at least {needed} words, and the list has {count}. "
                "Add some, or mix the list with the deck.",
                needed=needed.round,
                count=len(own) + len(first),
            )
        return _fresh_first(own, avoid, wanted, random)

    # Half and half, because a fair draw would drown a short list in the deck, and the deck in a long list.
    deck = _deck_without(own.keys() | practised)
    own_share = max((wanted + 1) // 2, wanted - len(deck))
    cards = _fresh_first(own, avoid, own_share, random)
    cards += _fresh_first(deck, avoid, wanted - len(cards), random)
    random.shuffle(cards)
    return cards


def deal_word(pile: WordPile, seed: int, taken: Collection[Word]) -> tuple[Word, WordPile]:
    """A word for a maker: one that is to be practised, while there are any."""
    word = next((word for word in pile.first if word not in taken), None)
    if word is None:
        return draw_word(pile, seed, taken)
    drawn, coming = pile.cards[: pile.drawn], pile.cards[pile.drawn :]
    if word in coming:
        pile = replace(pile, cards=(*drawn, word, *without(coming, word)), drawn=pile.drawn + 1)
    return word, replace(pile, first=without(pile.first, word))


def draw_word(pile: WordPile, seed: int, taken: Collection[Word]) -> tuple[Word, WordPile]:
    """The next word that is not taken. There must be one."""
    drawn, word = next(
        (drawn, word) for drawn, word in enumerate(_coming(pile, seed), pile.drawn + 1) if word not in taken
    )
    return word, replace(pile, drawn=drawn)


def _coming(pile: WordPile, seed: int) -> Iterator[Word]:
    """The pile from where it stands. One that is too short comes round again, freshly shuffled."""
    first_lap, start = divmod(pile.drawn, len(pile.cards))
    for lap in count(first_lap):
        cards = Random(f"{seed}:words:{lap}").sample(pile.cards, len(pile.cards)) if lap else pile.cards
        yield from cards[start:]
        start = 0


def _fresh_first(words: dict[str, Word], avoid: Collection[str], most: int, random: Random) -> list[Word]:
    fresh = [word for spelling, word in words.items() if spelling not in avoid]
    stale = [word for spelling, word in words.items() if spelling in avoid]
    chosen = _some(fresh, most, random)
    return chosen + _some(stale, most - len(chosen), random)


def _some(words: Sequence[Word], most: int, random: Random) -> list[Word]:
    return random.sample(words, min(most, len(words)))


def _deck_without(own: Collection[str]) -> dict[str, Word]:
    """Leaves out each card that reads like an own word in any language, since each player has their own."""
    doubles = {word for spelling, word in _deck_spellings() if spelling in own} if own else set()
    return {folded(word.text): word for word in deck_words() if word not in doubles}


@cache
def _deck_spellings() -> tuple[tuple[str, Word], ...]:
    return tuple((folded(word.spelled(language)), word) for language in languages() for word in deck_words())
