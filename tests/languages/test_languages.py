import json

import pytest

from shapeparty.languages import translate_card
from tests.cli.running import output
from tests.support.in_process_server import InProcessServer

AT_THE_TABLE = ("en-GB", "de-AT", "es-MX", "fr")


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
    assert others == [[translate_card(code, card) for card in english] for code in ("de", "es", "fr")]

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
