"""Thirteen at one big table, from the lobby to the album, with watchers who guess along."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.shapely import choose_word, finish, pick, tap_in
from tests.browser.shell import button, final_scores, guests, heading, press, roster
from tests.browser.tour.touring import FIRST_NAMES
from tests.support.moves import some_move

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = FIRST_NAMES.split()[:13]
SHAPES = 2 * len(NAMES)
WATCHED = (0, 1, SHAPES - 1)
"""The shapes whose reveals are played out on the pages. The others are skipped, to save time."""


def lobby_of_thirteen(party):
    players = [party.guest(NAMES[0], token=party.owner_token), *guests(party, *NAMES[1:])]
    phone = party.device(reduced_motion="reduce")
    phone.goto(f"{party.url}rooms/{party.code}#seat={party.owner_token}")
    players[0].act("configure", pace="untimed")
    phone.get_by_role("radio", name="Shapely", exact=True).click()
    expect(phone.get_by_role("radio", name="One big table")).to_be_checked()
    return phone, players


def build(phone, players):
    """Returns the words, by seat."""
    players[0].until(lambda view: view["game"] and view["game"]["phase"] == "make")
    words = [choose_word(phone)] + [player.catch_up()["game"]["you"]["words"][0] for player in players[1:]]
    tap_in(phone, 0)
    finish(phone)
    for player in players[1:]:
        for _ in "arrange", "finish":
            player.play(**some_move(player.catch_up()["game"], Random(0)))
    return words


def slots_for(game, word):
    """That word's, and another that is face up."""
    face_up = {slot["word"]: slot["slot"] for slot in game["slots"] if not slot["face_down"]}
    return face_up.pop(word), min(face_up.values())


def test_thirteen_play_to_the_end_while_watchers_guess_along(party):
    phone, players = lobby_of_thirteen(party)
    host, tv, watcher = players[0], party.tv((960, 540), reduced_motion="reduce"), party.watcher()
    others = [party.guest(watch=True) for _ in range(3)]
    expect(phone.locator(".game-way").first).to_contain_text("15 min")
    press(phone, "Start at one big table")
    host.until(lambda view: view["match"])
    host.act("skip_how_to")

    scores, watchers_score = Counter(dict.fromkeys(NAMES, 0)), 0
    for number in range(SHAPES):
        if number % len(NAMES) == 0:
            words = build(phone, players)
        game = host.until(lambda view: view["game"]["phase"] == "guess")["game"]
        step, maker = game["step"], game["shapes"][game["showing"]]["maker"]
        answer, wrong = slots_for(game, words[maker])
        pickers = [seat for seat in range(len(NAMES)) if seat != maker]
        right = [seat for seat in pickers if (seat + number) % 3 or seat < number % 5]
        scores.update(NAMES[seat] for seat in (*right, *[maker] * len(right)))

        if number in WATCHED:
            watcher_is_right = number != WATCHED[1]
            watchers_score += watcher_is_right
            pick(watcher, words[maker], watcher_is_right)
            expect(heading(watcher, "Picked. You can still change your mind.")).to_be_visible()
            expect(watcher.locator(".slot-picked .icon")).to_be_visible()
            expect(watcher.locator(".slot-picked .token")).to_have_count(0)
            for other, choice in zip(others, (answer, answer, wrong), strict=True):
                other.act("guess_along", step=step, choice=choice)
        for seat in pickers:
            if seat == 0 and number in WATCHED:
                pick(phone, words[maker], seat in right)
            else:
                players[seat].act("pick", step=step, slot=answer if seat in right else wrong)
        host.until(lambda view: view["game"]["phase"] == "reveal")

        if number in WATCHED:
            verdict = "Right!" if watcher_is_right else "Not this time!"
            expect(watcher.get_by_role("heading")).to_contain_text(
                f"{verdict} You have {watchers_score} audience"
            )
            share = f"{words[maker]}, the answer: {75 if watcher_is_right else 50}%"
            for page in phone, tv, watcher:
                expect(
                    page.get_by_role("img", name="4 audience guesses").and_(
                        page.get_by_role("img", name=share)
                    )
                ).to_be_visible()
                expect(page.locator(".slot-right .crowd-votes b")).to_have_text(str(len(right)))
            expect(tv.locator(".table-head")).to_contain_text("Waiting for")
            expect(tv.locator(".table-foot")).not_to_contain_text("Waiting for")
        host.play("skip")
        if (number + 1) % len(NAMES) == 0:
            expect(tv.locator(".crowd-board b")).to_have_text(
                [str(score) for _, score in scores.most_common()]
            )
            host.play("skip")

    assert final_scores(tv) == final_scores(phone) == scores
    press(phone, "See the album")
    expect(phone.locator(".album-snapshot")).to_have_count(SHAPES)


def test_the_lobby_has_the_tables_and_the_big_table_one_tap_from_each_other(party):
    phone, (host, *_) = lobby_of_thirteen(party)
    press(phone, "Seat everybody at 3 tables")
    view = host.until(lambda view: view["match"])
    assert (view["game"]["game"], len(view["match"]["tables"])) == ("shapely", 3)
    host.act("end")
    expect(button(phone, "Arrange the tables")).to_be_visible()
    press(phone, "Start at one big table")
    view = host.until(lambda view: view["match"])
    assert (view["game"]["game"], len(view["game"]["scores"])) == ("shapely-crowd", 13)


def test_a_class_s_big_table_seats_the_pupil_whose_phone_has_locked(party):
    phone, (host, sleeper, *_) = lobby_of_thirteen(party)
    host.act("configure", kind="class")
    sleeper.close()
    host.until(lambda view: not view["players"][1]["connected"])
    expect(roster(phone, "Offline")).to_have_text([NAMES[1]])
    expect(button(phone, "Seat everybody at 3 tables")).to_be_visible()
    expect(phone.locator(".lobby-foot")).to_contain_text("13 players are ready.")
    press(phone, "Start at one big table")
    assert len(host.until(lambda view: view["match"])["game"]["scores"]) == 13


def test_K4_the_last_call_hurries_those_who_have_yet_to_pick(party):
    phone, players = lobby_of_thirteen(party)
    host, tv = players[0], party.tv((960, 540))
    host.act("configure", pace="relaxed")
    host.act("start", game="shapely-crowd")
    build(phone, players)
    while 0 not in (game := host.catch_up()["game"])["waiting_for"] or game["phase"] != "guess":
        host.play("skip")
    for seat in game["waiting_for"][-9:]:
        players[seat].play(**some_move(players[seat].catch_up()["game"], Random(0)))
    expect(heading(phone, "Quick, most have picked!")).to_be_visible()
    expect(heading(tv, "Last chance to pick!")).to_be_visible()


def test_a_host_who_plays_is_told_that_the_shapes_wait_for_them(party):
    phone, players = lobby_of_thirteen(party)
    players[0].act("configure", approve_shapes=True)
    players[0].act("start", game="shapely-crowd")
    build(phone, players)
    expect(heading(phone, "Everybody is waiting for you")).to_be_visible()
    phone.get_by_text("Look at 13 shapes").click()
    press(phone, "Show them all")
    expect(phone.get_by_role("list", name="The words")).to_be_visible()
