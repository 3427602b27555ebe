import codecs
import csv
import io
import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from shapeparty.server.http.report_sheets import as_csv
from shapeparty.store.sqlite_file import DATABASE_FILE
from tests.server.http.test_albums import ask, finish
from tests.store.test_formats import FORMATS
from tests.support.in_process_server import InProcessServer


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


async def rows_at(server, path, token=""):
    response = await server.http.get(path, headers={"Authorization": f"Bearer {token}"})
    assert response.status == 200
    names, *rows = cells(await response.read())
    return [dict(zip(names, row, strict=True)) for row in rows]


async def refusal_at(server, method, path, token=""):
    status, refusal = await ask(server, method, path, token)
    return status, refusal["code"]


@pytest.mark.parametrize(("game", "rounds"), [("shapely", 3), ("shapely-crowd", 2)])
async def test_anybody_gets_a_row_for_each_word_that_agrees_with_the_scoresheets(server, game, rounds):
    room = await server.room(7)
    await room.guests[0].act("start", game=game, options={}, split=True)
    path = await finish(room)
    made, picks, right = Counter(), Counter(), Counter()
    for table in (await ask(server, "GET", path))[1]["tables"]:
        for played in table["scoresheet"]["rounds"]:
            for shape in played["shapes"]:
                word = played["words"][shape["slot"] - 1]
                made[word] += 1
                picks[word] += len(shape["picks"])
                right[word] += sum(slot == shape["slot"] for _, slot in shape["picks"])

    rows = await rows_at(server, f"{path}/words.csv")
    assert made.total() == 7 * rounds
    assert sorted((row["word"], int(row["made"]), int(row["picks"]), int(row["right"])) for row in rows) == [
        (word, made[word], picks[word], right[word]) for word in sorted(made)
    ]
    missed = [int(row["missed"]) for row in rows]
    assert missed == sorted(missed, reverse=True)
    assert sum(missed) == picks.total() - right.total() > 0


async def test_only_the_owner_gets_the_players_and_no_temporary_host(server):
    room = await server.game("shapely-together")
    path = await finish(room)
    for token in (room.guests[0].token, room.guests[1].token, ""):
        assert await refusal_at(server, "GET", f"{path}/players.csv", token) == (403, "not_owner")
        _, report = await ask(server, "GET", f"{path}/report", token)
        assert report["words"]
        assert report["players"] is None
    _, report = await ask(server, "GET", f"{path}/report", room.owner_token)
    rows = await rows_at(server, f"{path}/players.csv", room.owner_token)
    assert [row["player"] for row in rows] == ["Ana", "Ben", "Cleo"]
    assert [int(row["missed"]) for row in rows] == [len(player["mistakes"]) for player in report["players"]]
    assert sum(int(row["shape_right"]) for row in rows) == sum(word["right"] for word in report["words"])


async def test_commas_and_english_names_stay_until_others_are_asked_for(server):
    path = f"{await finish(await server.game('shapely'))}/words.csv"
    german = {"Accept-Language": "de"}
    plain = await (await server.http.get(path, headers=german)).read()
    response = await server.http.get(f"{path}?separator=semicolon&headings=translated", headers=german)
    assert response.headers["Content-Disposition"] == 'attachment; filename="shapeparty-words.csv"'
    for_excel = await response.read()
    assert plain.startswith(codecs.BOM_UTF8 + b"rank,word,hint,made,empty,picks,right,missed,taken_for\r\n")
    assert for_excel.startswith(codecs.BOM_UTF8 + b"Rang;Wort;")
    assert cells(for_excel, ";")[1:] == cells(plain)[1:]
    assert await refusal_at(server, "GET", f"{path}?separator=tab") == (400, "bad_message")


async def test_own_words_and_names_are_no_formulas(server):
    room = await server.room(2)
    room.guests.append(await room.enter(name="=1+1"))
    words = ["=A1", "+Käse", "-ing", "@李", "=B2"]
    headers = {"Authorization": f"Bearer {room.owner_token}"}
    await server.http.put(f"/rooms/{room.code}/words", json=words, headers=headers)
    await room.guests[0].act("configure", words="alone")
    await room.guests[0].act("start", game="shapely", options={})
    path = await finish(room)
    assert {row["word"] for row in await rows_at(server, f"{path}/words.csv")} <= {
        f"'{word}" for word in words
    }
    assert (await rows_at(server, f"{path}/players.csv", room.owner_token))[2]["player"] == "'=1+1"


@pytest.mark.parametrize("written_with", ",;")
@pytest.mark.parametrize("read_with", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(written_with, read_with):
    texts = ["=1", " =1", "\t@A", "a;=1;", "a,+1,", 'a;"-1', "a\n=1", "\uff1d1"]
    read = cells(as_csv([["first", text, "last"] for text in texts], written_with), read_with)
    assert [cell for row in read for cell in row if cell.lstrip().startswith(tuple("=+-@\uff1d"))] == []


@pytest.mark.parametrize("separator", ",;")
def test_other_texts_are_written_as_they_are(separator):
    texts = ["Käse", "李", "salt, pepper; oil", 'say "hi"', "T-shirt", "1+1=2", "l'eau"]
    assert cells(as_csv([texts], separator), separator) == [texts]


@pytest.mark.parametrize("part", ["report", "words.csv", "players.csv"])
async def test_a_game_without_words_has_no_report(server, part):
    room = await server.game("figurata")
    path = await finish(room)
    assert await refusal_at(server, "GET", f"{path}/{part}", room.owner_token) == (404, "no_words")


async def test_an_album_of_the_first_release_has_a_report(tmp_path):
    known = json.loads((FORMATS / "1.json").read_text(encoding="utf-8"))["shapely"]
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript((FORMATS / "1.sql").read_text(encoding="utf-8"))
    async with InProcessServer(tmp_path) as server:
        rows = await rows_at(server, f"/api/albums/{known['album']}/words.csv")
    assert sum(int(row["made"]) for row in rows) == 3 * 3


async def test_the_host_takes_the_missed_words_from_the_results_to_the_lobby(server):
    room = await server.game("shapely")
    path = await finish(room)
    host, guest = room.guests[:2]
    replay = f"{path}/replay/{room.code}"
    assert await refusal_at(server, "POST", replay, guest.token) == (403, "not_host")
    assert (await guest.catch_up())["match"]

    assert await ask(server, "POST", replay, host.token) == (200, {})
    assert (await guest.catch_up())["match"] is None
    _, report = await ask(server, "GET", f"{path}/report")
    missed = [word["word"] for word in report["words"] if word["right"] < word["picks"]]
    assert [word.text for word in (await server.store.read_room(room.code)).missed_words] == missed
    assert report["to_replay"] == len(missed) > 0

    await host.act("start", game="figurata", options={})
    assert await refusal_at(server, "POST", replay, host.token) == (400, "in_game")


@pytest.mark.parametrize(("chosen", "then"), [("figurata", "shapely"), ("shapely-together",) * 2])
async def test_any_room_takes_the_missed_words_with_a_game_that_has_words(server, chosen, then):
    path = await finish(await server.game("shapely"))
    room = await server.room(1)
    await room.guests[0].act("configure", game=chosen)
    assert await ask(server, "POST", f"{path}/replay/{room.code}", room.owner_token) == (200, {})
    assert (await room.guests[0].catch_up())["settings"]["game"] == then


async def test_with_no_word_missed_the_room_stays_at_its_results(server):
    room = await server.game("shapely")
    host = room.guests[0]
    while (await host.catch_up())["game"]["phase"] != "over":
        await host.play("skip")
    replay = f"{await finish(room)}/replay/{room.code}"
    assert await refusal_at(server, "POST", replay, host.token) == (400, "no_missed_words")
    assert (await host.catch_up())["match"]
