import json
from io import BytesIO

import pdfplumber
import pytest

from shapeparty.rooms.hosting import STAND_IN_AFTER
from shapeparty.word_lists.reader import MAX_BYTES

WORDS = ["Käse", "ice cream", "<b>yak</b>", "Größe", "quokka", "zither", "narwhal"]
LINES = "\n".join(WORDS)
AS_JSON = {"Content-Type": "application/json"}


async def ask(room, method, token, data=None, headers=None, **params):
    headers = {"Authorization": f"Bearer {token}", **(headers or {})}
    response = await room.server.http.request(
        method, f"/rooms/{room.code}/words", data=data, headers=headers, params=params
    )
    return response.status, await response.json()


async def test_a_list_is_read_put_in_play_and_kept_through_a_restart(server):
    room = await server.room(3)
    saved = "Wort;Notiz\r\n" + "".join(f"{word};x\r\n" for word in WORDS)
    answer = await ask(room, "PUT", room.guests[0].token, saved.encode("utf-16"), name="Liste.csv")
    assert answer == (200, {"words": WORDS})
    view = await room.guests[1].catch_up()
    assert (view["lobby"]["own_words"], view["settings"]["words"]) == (len(WORDS), "mixed")
    assert "quokka" not in json.dumps(room.guests[1].messages)

    await server.restart()
    assert await ask(room, "GET", room.guests[0].token) == answer


async def test_a_doubt_comes_back_as_a_question_which_a_choice_settles(server):
    room = await server.room()
    data = "ŁÓDŹ;boat\nŻABA;frog\nSŁOŃ;elephant".encode("cp1250")
    _, answer = await ask(room, "PUT", room.owner_token, data, {"Accept-Language": "pl,en;q=0.5"})
    assert (answer["words"], "hints" in answer) == (["ŁÓDŹ", "ŻABA", "SŁOŃ"], False)
    assert [(each["topic"], each["taken"]) for each in answer["questions"]] == [
        ("encoding", "cp1250"),
        ("column", "1"),
    ]
    answer = await ask(room, "PUT", room.owner_token, data, encoding="cp1250", column="2", hints="yes")
    assert answer == (200, {"words": ["boat", "frog", "elephant"], "hints": ["ŁÓDŹ", "ŻABA", "SŁOŃ"]})
    assert (await ask(room, "PUT", room.owner_token, "cat;dog", column="9"))[1]["code"] == "bad_choice"
    await server.restart()
    assert await ask(room, "GET", room.owner_token) == answer


async def test_a_remembered_list_brings_its_hints(server):
    room = await server.room()
    answer = await ask(room, "PUT", room.owner_token, json.dumps([["Hund", "d" * 99], "Eis"]), AS_JSON)
    assert answer == (200, {"words": ["Hund", "Eis"], "hints": ["d" * 79 + "…", ""]})


async def test_whoever_may_see_the_list_can_print_its_cards(server):
    room = await server.room(2)
    host, guest = (each.token for each in room.guests)

    async def printed(token, entries=None):
        if entries:
            await ask(room, "PUT", token, json.dumps(entries), AS_JSON)
        path, headers = f"/rooms/{room.code}/words.pdf?paper=letter", {"Authorization": f"Bearer {token}"}
        response = await server.http.get(path, headers=headers)
        return await response.read() if response.ok else (await response.json())["code"]

    assert await printed(host) == "no_words"
    with pdfplumber.open(BytesIO(await printed(host, [["der Hund", "dog"], "Käse"]))) as pdf:
        (page,) = pdf.pages
        assert page.width == 612
        assert {"Hund", "dog", "Käse"} <= set(page.extract_text().split())
    assert await printed(guest) == "not_host"
    assert await printed(host, ["قطة"]) == "cannot_print_word"
    assert await printed(host, [f"y{n}" for n in range(2401)]) == "too_many_words"


async def test_a_new_list_keeps_the_choice_to_play_it_alone(server):
    room = await server.room(3)
    host = room.guests[0]
    await host.act("configure", words="alone")
    await ask(room, "PUT", host.token, LINES)
    await host.act("start", game="shapely", options={})
    assert {word.text for word in room.state.pile.cards} == set(WORDS)


async def test_a_list_that_is_slow_to_load_takes_no_time_from_the_first_round(server, monkeypatch):
    room = await server.room(3)
    host = room.guests[0]
    await ask(room, "PUT", host.token, LINES)
    load = server.store.words

    async def load_slowly(code):
        server.time.elapsed += 4
        return await load(code)

    monkeypatch.setattr(server.store, "words", load_slowly)
    await host.act("start", game="shapely", options={})
    assert host.view["clock"]["left"] == host.view["clock"]["total"]


@pytest.mark.parametrize(("guests", "light", "needed"), [(1, False, 19), (5, False, 25), (9, True, 24)])
async def test_the_lobby_says_how_many_words_a_game_takes(server, guests, light, needed):
    host = (await server.room(guests)).guests[0]
    await host.act("configure", game="shapely", options={"light": light})
    assert host.view["lobby"]["words_needed"] == needed


async def test_the_lobby_says_so_too_while_a_game_without_words_is_chosen(server):
    host = (await server.room(5)).guests[0]
    await host.act("configure", game="figurata")
    assert host.view["lobby"]["words_needed"] == 32


async def test_a_remembered_list_comes_back_exactly(server):
    room = await server.room()
    words = ["Party words", "1. FC Köln", "salt, pepper", "note:"]
    sent = json.dumps([*words, "", " SALT,\x00 pepper"])
    assert await ask(room, "PUT", room.owner_token, sent, AS_JSON) == (200, {"words": words})


async def test_a_list_may_be_far_larger_than_a_message(server):
    room = await server.room()
    status, answer = await ask(room, "PUT", room.owner_token, "\n".join(f"yak{n}" for n in range(12_000)))
    assert (status, len(answer["words"])) == (200, 12_000)


@pytest.mark.filterwarnings("ignore:Sending a large body")
@pytest.mark.parametrize(
    ("data", "headers", "status", "code"),
    [
        pytest.param(b"- \n- \n", None, 400, "no_words", id="no words"),
        pytest.param(b"a\n" * (MAX_BYTES // 2 + 1), None, 413, "too_large", id="large file"),
        pytest.param(b" " * MAX_BYTES + b"[]", AS_JSON, 413, "too_large", id="large JSON"),
        pytest.param(b"[]", AS_JSON, 400, "no_words", id="empty JSON"),
        pytest.param(b'["yak", 7]', AS_JSON, 400, "bad_message", id="a number"),
        pytest.param(b'["\xff"]', AS_JSON, 400, "bad_message", id="not UTF-8"),
        pytest.param(b'["\\ud800"]', AS_JSON, 400, "bad_message", id="half a character"),
        pytest.param(json.dumps(["y" * 61]), AS_JSON, 400, "word_too_long", id="long word"),
        pytest.param(json.dumps([f"y{n}" for n in range(50_001)]), AS_JSON, 400, "too_many_words", id="many"),
    ],
)
async def test_a_bad_list_is_refused_with_its_cause_and_the_old_one_stays(
    server, data, headers, status, code
):
    room = await server.room()
    await ask(room, "PUT", room.owner_token, LINES)
    got, refusal = await ask(room, "PUT", room.owner_token, data, headers)
    assert (got, refusal["code"]) == (status, code)
    assert await ask(room, "GET", room.owner_token) == (200, {"words": WORDS})


@pytest.mark.parametrize("method", ["GET", "PUT"])
async def test_only_the_host_gives_or_sees_a_list(server, method):
    room = await server.room(2)
    for token in (room.guests[1].token, "wrong", ""):
        # The body would be refused too, if it were read.
        status, refusal = await ask(room, method, token, b"not JSON", AS_JSON)
        assert (status, refusal["code"]) == (403, "not_host")


async def test_a_stand_in_does_not_see_the_owners_list(server):
    room = await server.room()
    teacher = await room.enter(token=room.owner_token)
    (pupil,) = await room.invite(1)
    await ask(room, "PUT", room.owner_token, LINES)
    await room.disconnect(teacher)
    await server.time.advance(STAND_IN_AFTER + 1)
    assert (await pupil.catch_up())["host"] == pupil.id
    assert (await ask(room, "GET", pupil.token))[0] == 403


async def test_lists_count_as_heavy_requests(server):
    room = await server.room()
    while server.registry.limits.heavy_requests.take("127.0.0.1", server.time.now()):
        pass
    assert (await ask(room, "PUT", room.owner_token, LINES))[0] == 429
