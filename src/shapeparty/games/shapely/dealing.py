"""Which words a game uses, and how they are drawn (S3, S7, S15, O3)."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from shapeparty.games.shapely.deck import Pack, deck_words, in_order
from shapeparty.games.shapely.options import AnyOptions
from shapeparty.games.shapely.state import TRACK, ShapelyState, WordPile, without
from shapeparty.languages import languages
from shapeparty.refusal import Refused
from shapeparty.sdk.history import History, count_in, recency_in
from shapeparty.sdk.models import WordSupply
from shapeparty.sdk.spelling import folded
from shapeparty.sdk.words import Word, own_word

_OWN_WORDS_COMPARED = 300


class WordsNeeded(NamedTuple):
    heat: int
    """The fewest with which a list can be played alone."""
    game: int
    """With this many, no word comes twice."""


def words_needed(seats: int, options: AnyOptions) -> WordsNeeded:
    slots = [options.slots(shapes) for shapes in options.heat_sizes(seats)]
    bonus_words = 0 if options.light else sum(bonus.word for bonus in TRACK.values())
    return WordsNeeded(heat=max(slots), game=sum(slots) * options.rounds + bonus_words * (options.rounds - 1))


def gather_words(supply: WordSupply, seats: int, options: AnyOptions, random: Random) -> WordPile:
    """Takes no more words than the game can use, so that its state stays small."""
    first = _most_pressing(supply.first, seats, random)[: seats * options.rounds]
    others = _other_words(supply, options.packs, first, words_needed(seats, options), random)
    # At the bottom, they become decoys only if nothing else is left, and the least pressing first.
    return WordPile((*others, *reversed(first)), first=first)


def words_seen(state: ShapelyState) -> tuple[Word, ...]:
    """Round by round, and then those that were never laid out.

    Each of these groups is shuffled. Otherwise, when its words come again, their order would tell who has
    which, and which are the decoys.
    """
    groups = [played.slots for played in state.rounds]
    laid = {word for slots in groups for word in slots}
    groups.append(tuple(word for word in state.words_dealt if word not in laid))
    random = Random(f"{state.seed}:seen")
    return tuple(word for group in groups for word in random.sample(group, len(group)))


def _most_pressing(words: Sequence[Word], seats: int, random: Random) -> tuple[Word, ...]:
    """Each slips by less than a round's worth of places, so that tables differ."""
    places = {word: place + random.random() * seats for place, word in enumerate(words)}
    by_spelling: dict[str, Word] = {}
    for word in sorted(places, key=places.__getitem__):
        by_spelling.setdefault(folded(word.text), word)
    return tuple(by_spelling.values())


def _other_words(
    supply: WordSupply, packs: Collection[Pack], first: Sequence[Word], needed: WordsNeeded, random: Random
) -> list[Word]:
    wanted = needed.game - len(first)
    practised = {folded(word.spelled(language)) for word in first for language in languages()}
    own: dict[str, Word] = {}
    # Comparing spellings is slow, so a long list is thinned out first.
    enough = max(_OWN_WORDS_COMPARED, needed.game + count_in(supply.seen))
    for entry in random.sample(supply.own, enough) if len(supply.own) > enough else supply.own:
        word = own_word(entry)
        if (spelling := folded(word.text)) not in practised:
            own.setdefault(spelling, word)

    if supply.own and not supply.mixed:
        if len(own) + len(first) < needed.heat:
            raise Refused(
                "too_few_words",
                "This many players need at least {needed} words, and the list has {count}. "
                "Add some, or mix the list with the deck.",
                needed=needed.heat,
                count=len(own) + len(first),
            )
        return _longest_unseen(own.values(), supply.seen, wanted, random)

    # Half and half, because a fair draw would drown a short list in the deck, and the deck in a long list.
    deck = _deck_without(packs, own.keys() | practised)
    own_share = max((wanted + 1) // 2, wanted - len(deck))
    own_cards = _longest_unseen(own.values(), supply.seen, own_share, random)
    return _riffled(own_cards, _longest_unseen(deck, supply.seen, wanted - len(own_cards), random), random)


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


def _longest_unseen(words: Collection[Word], seen: History, most: int, random: Random) -> list[Word]:
    """O3: first those that the room has never seen, at random."""
    if not seen:
        return random.sample(list(words), min(most, len(words)))
    return sorted(random.sample(list(words), len(words)), key=_recency_of_words(seen))[:most]


def _recency_of_words(seen: History) -> Callable[[Word], int]:
    """An own word and a card of the deck that are spelled alike count as one."""
    recency = recency_in(seen)
    return lambda word: max(recency(Word(word.text, own).identity) for own in (False, True))


def _riffled(some: Sequence[Word], others: Sequence[Word], random: Random) -> list[Word]:
    """Each of the two keeps its order, so that a game which ends early has used the longest unseen."""
    if not some:
        return list(others)
    sources = [iter(some)] * len(some) + [iter(others)] * len(others)
    random.shuffle(sources)
    return [next(source) for source in sources]


def _deck_without(packs: Collection[Pack], own: Collection[str]) -> list[Word]:
    """Leaves out each card that reads like an own word in any language, since each player has their own."""
    spellings = (each for pack in in_order(packs) for each in _deck_spellings(pack))
    doubles = {word for spelling, word in spellings if spelling in own} if own else set()
    return [word for pack in in_order(packs) for word in deck_words(pack) if word not in doubles]


@cache
def _deck_spellings(pack: Pack) -> tuple[tuple[str, Word], ...]:
    words = deck_words(pack)
    return tuple((folded(word.spelled(language)), word) for language in languages() for word in words)
