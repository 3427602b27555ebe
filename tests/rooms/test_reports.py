import msgspec
import pytest

from shapeparty.rooms import missed_words, reports
from shapeparty.rooms.albums import Album
from shapeparty.sdk.words import Word
from tests.rooms.driver import as_json, playing

WORDS = ["dog", "Katze", "kite", "Maus", "owl"]
A_PIECE = {"id": "square", "polygon": [[0, 0], [1, 0], [1, 1]]}


def shape(maker, word, picks, words=WORDS, **details):
    """`picks` are words, by seat."""
    slots = [[seat, words.index(pick) + 1] for seat, pick in picks.items()]
    made = {"maker": maker, "space": None, "slot": words.index(word) + 1, "pieces": [A_PIECE], "picks": slots}
    return made | details


def album(*tables, words=WORDS, **details):
    """Each table is the shapes of its one round."""
    sheets = (
        {
            "game": "shapely",
            "options": {},
            "players": [f"{name} {number}" for name in ("Ana", "Ben", "Cleo")],
            "scores": [0, 0, 0],
            "winners": [0],
            "rounds": [{"hands": [], "words": words, "shapes": shapes, "discards": []}] if shapes else [],
            "own_words": ["Katze", "Maus"],
            "hints": {"Katze": "cat"},
        }
        for number, shapes in enumerate(tables, 1)
    )
    numbered = [
        {"scoresheet": sheet, "badges": [4, 5, 6], "number": number} for number, sheet in enumerate(sheets, 1)
    ]
    return msgspec.convert({"id": "an album", "tables": numbered, "keepers": [], **details}, Album)


TWO_TABLES = album(
    [
        shape(0, "Katze", {1: "Maus", 2: "dog"}),
        shape(1, "dog", {0: "dog", 2: "owl"}),
        shape(2, "owl", {0: "owl", 1: "owl"}),
    ],
    [shape(0, "Katze", {1: "dog", 2: "Katze"}), shape(1, "Maus", {2: "kite"})],
)


def counts(of):
    return [(word.word, word.made, word.empty, word.picks, word.right) for word in reports.by_word(of, "en")]


def test_words_of_all_tables_are_ranked_by_misses_and_then_by_their_share():
    assert counts(TWO_TABLES) == [
        ("Katze", 2, 0, 4, 1),
        ("Maus", 1, 0, 1, 0),
        ("dog", 1, 0, 2, 1),
        ("owl", 1, 0, 2, 2),
    ]


def test_a_word_has_its_hint_and_what_it_was_taken_for_in_the_readers_language():
    worst = as_json(reports.by_word(TWO_TABLES, "de")[0])
    assert worst["hint"] == "cat"
    assert worst["taken_for"] == [{"word": "Hund", "times": 2}, {"word": "Maus", "times": 1}]


def test_a_player_has_their_mistakes_and_their_own_shapes_and_no_pick_is_no_mistake():
    players = {player.name: player for player in reports.by_player(TWO_TABLES, "de")}
    cleo, silent = players["Cleo 1"], players["Ana 2"]
    assert [(each.word, each.taken_for) for each in cleo.mistakes] == [("Katze", "Hund"), ("Hund", "Eule")]
    assert (cleo.table, cleo.badge, cleo.picks, cleo.right, cleo.no_pick) == (1, 6, 2, 0, 0)
    assert (silent.table, silent.picks, silent.no_pick, silent.mistakes) == (2, 0, 1, ())
    assert [(word.word, word.picks, word.right) for word in silent.made] == [("Katze", 2, 1)]


def test_a_hidden_shape_or_an_empty_canvas_counts_against_no_word_and_no_player():
    odd = album([shape(0, "dog", {1: "owl"}, pieces=[], hidden=True), shape(1, "owl", {}, pieces=[])])
    assert counts(odd) == [("dog", 1, 0, 0, 0), ("owl", 1, 1, 0, 0)]
    assert {(player.picks, player.no_pick) for player in reports.by_player(odd, "en")} == {(0, 0)}
    assert missed_words.to_replay(odd) == ()


def test_a_game_that_was_finished_before_any_reveal_has_its_players_and_no_words():
    assert counts(album([])) == []
    assert [player.made for player in reports.by_player(album([]), "en")] == [(), (), ()]


def test_a_seat_that_a_bot_took_over_is_left_out_with_its_picks():
    party = playing("shapely", options={"rounds": 1})
    party.play_until(lambda game: game["phase"] == "reveal")
    game = party.view["game"]
    picker = 1 if game["shapes"][game["showing"]]["maker"] == 2 else 2
    party.guests[picker].disconnect()
    party.owner.act("seat_bot", player=party.guests[picker].id, strength="easy")
    party.owner.act("finish_early")
    party.play_out()
    played = msgspec.convert(party.album, Album)
    [first] = party.album["tables"][0]["scoresheet"]["rounds"][0]["shapes"]
    assert len(first["picks"]) == 2
    assert [word.picks for word in reports.by_word(played, "en")] == [1]
    assert {player.name for player in reports.by_player(played, "en")} == {"Ana", "Ben", "Cleo"} - {
        party.seats()[picker]
    }


def test_missed_words_keep_their_hints_and_those_of_the_deck_stay_translatable():
    assert missed_words.to_replay(TWO_TABLES) == (Word("Katze", True, "cat"), Word("Maus", True), Word("dog"))


def test_only_the_most_missed_words_are_played_again():
    words = [f"word {number:02}" for number in range(70)]
    shapes = [shape(0, word, {1: words[0]}, words) for word in [*words[1:], words[-1]]]
    replayed = [word.text for word in missed_words.to_replay(album(shapes, words=words))]
    assert replayed == [words[-1], *words[1:60]]


@pytest.mark.parametrize(
    ("stored", "allowed"),
    [
        ({"room": "ABCDE", "keepers": ["stand-in", "owner"], "owners": ["owner"]}, ["owner"]),
        ({"room": "ABCDE", "keepers": ["stand-in"]}, []),
        ({"keepers": ["owner"]}, ["owner"]),  # These two are from the first release.
        ({"keepers": ["stand-in", "owner"]}, []),
    ],
)
def test_players_are_shown_only_to_who_is_surely_the_owner(stored, allowed):
    keys = ("owner", "stand-in", "guest")
    assert [key for key in keys if reports.may_see_players(album([], **stored), key)] == allowed
