"""What an album says about its words: which were missed, what they were taken for, and by whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from shapeparty.games.registry import game_of
from shapeparty.languages import Language
from shapeparty.refusal import Refused
from shapeparty.rooms.albums import Album, AlbumTable
from shapeparty.rooms.room import Key
from shapeparty.sdk.game import MadeWord
from shapeparty.sdk.models import Seat
from shapeparty.sdk.spelling import folded
from shapeparty.sdk.words import Word
from shapeparty.value import Value


class TakenFor(Value, frozen=True):
    word: str
    times: int


class WordResult(Value, frozen=True, kw_only=True):
    word: str
    hint: str | None
    made: int
    empty: int
    """How many of its makers had nothing to show."""
    picks: int
    right: int
    taken_for: tuple[TakenFor, ...]
    """The commonest first."""


class Mistake(Value, frozen=True):
    word: str
    taken_for: str


class PlayerResult(Value, frozen=True, kw_only=True):
    name: str
    badge: int
    table: int
    picks: int
    right: int
    no_pick: int
    mistakes: tuple[Mistake, ...]
    made: tuple[WordResult, ...]
    """How their own shapes did."""


def by_word(album: Album, language: Language) -> tuple[WordResult, ...]:
    """Every word that was made at any table, the most missed first."""
    return tuple(_word_result(made, language) for made in _ranked(album))


def by_player(album: Album, language: Language) -> tuple[PlayerResult, ...]:
    """By table and seat: it is no ranking."""
    return tuple(player for table in album.tables for player in _players_at(table, language))


def missed_words(album: Album) -> tuple[Word, ...]:
    """The most missed first."""
    return tuple(made[0].word for made in _ranked(album) if _wrong_picks(made))


def may_see_players(album: Album, key: Key) -> bool:
    # The first release did not note which keeper was the owner, who was always one of them.
    owners = album.owners or (album.keepers if album.room is None and len(album.keepers) == 1 else ())
    return key in owners


def _made_at(table: AlbumTable) -> list[MadeWord]:
    use = game_of(table.scoresheet).words
    if use is None:
        raise Refused("no_words", "This game has no words, so it has no report.")
    # What a bot took a shape for says nothing of what anybody has learnt.
    return [
        replace(made, picks={seat: pick for seat, pick in made.picks.items() if seat not in table.bots})
        for made in use.made(table.scoresheet)
    ]


def _ranked(album: Album) -> list[list[MadeWord]]:
    """Grouped by word. Of two that were missed equally often, the one with fewer picks did worse."""
    groups = defaultdict(list)
    for table in album.tables:
        for made in _made_at(table):
            groups[made.word].append(made)
    return sorted(
        groups.values(),
        key=lambda made: (-len(_wrong_picks(made)), len(_picks(made)), folded(made[0].word.text)),
    )


def _picks(made: Iterable[MadeWord]) -> list[Word]:
    return [pick for each in made for pick in each.picks.values() if pick]


def _wrong_picks(made: Sequence[MadeWord]) -> list[Word]:
    return [pick for pick in _picks(made) if pick != made[0].word]


def _word_result(made: Sequence[MadeWord], language: Language) -> WordResult:
    word, picks, wrong = made[0].word, _picks(made), _wrong_picks(made)
    return WordResult(
        word=word.spelled(language),
        hint=word.hint,
        made=len(made),
        empty=sum(each.is_empty for each in made),
        picks=len(picks),
        right=len(picks) - len(wrong),
        taken_for=tuple(
            TakenFor(pick.spelled(language), times) for pick, times in Counter(wrong).most_common()
        ),
    )


def _players_at(table: AlbumTable, language: Language) -> list[PlayerResult]:
    made = _made_at(table)
    people = (seat for seat in range(len(table.scoresheet.players)) if seat not in table.bots)
    return [_player_result(table, seat, made, language) for seat in people]


def _player_result(
    table: AlbumTable, seat: Seat, made: Sequence[MadeWord], language: Language
) -> PlayerResult:
    asked = [(each.word, each.picks[seat]) for each in made if seat in each.picks]
    picks = [(word, pick) for word, pick in asked if pick]
    mistakes = [
        Mistake(word.spelled(language), pick.spelled(language)) for word, pick in picks if pick != word
    ]
    return PlayerResult(
        name=table.scoresheet.players[seat],
        badge=table.badges[seat],
        table=table.number,
        picks=len(picks),
        right=len(picks) - len(mistakes),
        no_pick=len(asked) - len(picks),
        mistakes=tuple(mistakes),
        made=tuple(_word_result([each], language) for each in made if each.maker == seat),
    )
