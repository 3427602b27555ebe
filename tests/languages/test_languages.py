import json

import msgspec
import pytest

from scripts.texts import FOLDER, NotLiteral, client_uses, faults, python_uses, source_texts, updated
from shapeparty.games.shapely.deck import deck_words
from shapeparty.languages import ENGLISH, Translation, languages, translate, translation
from tests.cli.running import output
from tests.support.in_process_server import InProcessServer

TRANSLATED = [language for language in languages() if language != ENGLISH]
CARDS = [word.text for word in deck_words()]
AT_THE_TABLE = ("en-GB", "de-AT", "es-MX", "fr")


@pytest.fixture(scope="module")
def texts():
    return source_texts()


@pytest.fixture
async def room(tmp_path):
    """A guest for each language. The English one is the host."""
    async with InProcessServer(tmp_path) as server:
        room = await server.room()
        room.guests = [await room.enter(name=tag, language=tag) for tag in AT_THE_TABLE]
        yield room


async def words_on_the_slots(room):
    """Ends the building, and returns the slots' words as each guest reads them."""
    for guest, space in zip(room.guests, range(1, 5), strict=True):
        piece = (await guest.catch_up())["game"]["you"]["hand"][0]
        await guest.play("arrange", pieces=[{"piece": piece, "x": 0.5, "y": 0.5, "angle": 0}])
        await guest.play("claim", space=space)
    return [[slot["word"] for slot in (await guest.catch_up())["game"]["slots"]] for guest in room.guests]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_has_every_text_and_word_and_nothing_else(language, texts):
    assert faults(translation(language), texts) == [], "See docs/contributing/translating.md."
    written = (FOLDER / f"{language}.json").read_text(encoding="utf-8")
    assert written == updated(translation(language), texts), "Run scripts/texts --write."


def test_each_kind_of_fault_is_found():
    words = {card: card for card in CARDS} | {"ant": "Bee", "cat": ""}
    text = {"Hi {name}": "Hallo {Name}", "Go": "Los {", "Old": "Alt"}
    wanted = {"Hi {name}": ["a.ts:1"], "Go": ["a.ts:2"], "New": ["a.ts:3"]}
    assert faults(Translation("Test", words, text), wanted) == [
        'missing "cat" (the deck)',
        'one word for "ant" and "bee"',
        'other placeholders in "Hi {name}"',
        'other placeholders in "Go"',
        'missing "New" (a.ts:3)',
        'unused "Old"',
    ]


def test_writing_keeps_what_is_translated_and_leaves_gaps_for_the_rest():
    before = Translation("Test", {"ant": "formica"}, {"Go": "Via", "Old": "Vecchio"})
    after = msgspec.json.decode(updated(before, {"New": [], "Go": []}), type=Translation)
    assert after.text == {"Go": "Via", "New": ""}
    assert after.words == dict.fromkeys(CARDS, "") | {"ant": "formica"}


def test_an_empty_entry_reads_as_english(monkeypatch):
    begun = Translation("Test", {CARDS[0]: ""}, {"Rules": ""})
    monkeypatch.setattr("shapeparty.languages.translation", lambda _: begun)
    monkeypatch.setattr("shapeparty.sdk.words.translation", lambda _: begun)
    assert (translate("xx", "Rules"), deck_words()[0].spelled("xx")) == ("Rules", CARDS[0])


def test_texts_are_found_in_both_kinds_of_source():
    client = 'split("no"); [...t(\n  "One",\n), tn(max(a, b), "{count} ox", \'{count} "oxen"\', { a })]'
    assert [use.text for use in client_uses(client, "a.ts")] == ["One", "{count} ox", '{count} "oxen"']
    python = 'canvas.translate(x, y); Refused("code", "One, " "two"); translate(language, "Three")'
    assert [use.text for use in python_uses(python, "a.py")] == ["One, two", "Three"]


@pytest.mark.parametrize(
    ("uses", "source"),
    [
        (client_uses, "t(label)"),
        (client_uses, "t(`Hi ${name}`)"),
        (client_uses, 't("Hi " + name)'),
        (client_uses, 'tn(count, "One", many)'),
        (python_uses, 'Refused("code", f"Hi {name}")'),
        (python_uses, "translate(language, label)"),
    ],
)
def test_a_text_that_is_not_a_literal_is_named_by_its_place(uses, source):
    with pytest.raises(NotLiteral, match="file:2"):
        list(uses(f"\n{source}", "file"))


async def test_each_socket_is_refused_in_its_own_language(room):
    assert [(await guest.answer_to("ready", step=0))["message"] for guest in room.guests] == [
        "No game is being played.",
        "Gerade läuft kein Spiel.",
        "No hay ninguna partida en curso.",
        "Aucune partie n’est en cours.",
    ]


async def test_everybody_reads_the_same_cards_in_their_own_language(room):
    await room.guests[0].act("start", game="shapely", options={})
    english, *others = await words_on_the_slots(room)
    assert len(english) == 6
    assert others == [[translation(code).words[card] for card in english] for code in ("de", "es", "fr")]

    german = room.guests[1]
    await german.send(type="prefer", language="fr")
    view = await german.catch_up()
    while [slot["word"] for slot in view["game"]["slots"]] == others[0]:
        await german.receive()
        view = german.view
    assert [slot["word"] for slot in view["game"]["slots"]] == others[2]


async def test_own_words_are_never_translated(room):
    own = ["dog", "cat", "house", "tree", "horse", "key"]
    headers = {"Authorization": f"Bearer {room.owner_token}"}
    await room.server.http.put(f"/rooms/{room.code}/words", json=own, headers=headers)
    await room.guests[0].act("configure", words="alone")
    await room.guests[0].act("start", game="shapely", options={})
    assert [sorted(words) for words in await words_on_the_slots(room)] == [sorted(own)] * 4


def test_the_deck_command_lists_the_same_cards_in_the_same_order():
    english, german = (json.loads(output("deck", "words", "--language", code)) for code in ("en", "de"))
    assert (german[english.index("dog")], german[english.index("key")]) == ("Hund", "Schlüssel")
