import json

import pytest

from tests.rooms.driver import Party, playing


def test_a_watcher_is_nobody_and_each_guest_is_told_their_role_and_seat():
    party = playing(owner="hosts")
    guests = party.owner, party.guests[1], party.join("Dev")
    assert party.view["you"] is None
    assert [(you["role"], you["seat"]) for you in (guest.view["you"] for guest in guests)] == [
        ("host_only", None),
        ("player", 1),
        ("audience", None),
    ]


def test_S3_a_word_is_in_no_view_but_its_holders_not_even_the_hosts():
    party = Party(owner="hosts")
    party.owner.give_words([f"yak{number:03}" for number in range(100)])
    party.owner.act("configure", words="alone")
    assert "yak" not in json.dumps(party.owner.view)
    party.owner.act("start", game="shapely")
    for view in party.view, party.owner.view, party.join("Dev").view:
        assert "yak" not in json.dumps(view)
    assert [json.dumps(guest.view).count("yak") for guest in party.guests] == [1, 1, 1]
    assert len({guest.view["game"]["you"]["words"][0] for guest in party.guests}) == 3


def test_F5_only_the_presenter_learns_the_number():
    party = playing()
    assert [guest.view["game"]["you"]["secret"] is not None for guest in party.guests] == [True, False, False]


@pytest.mark.parametrize("game", ["figurata", "figurata-teams", "shapely"])
def test_apart_from_you_everybody_has_the_watchers_view(game):
    party = playing(game, 6, owner="hosts")
    for guest in party.owner, party.join("Eve"), *party.guests:
        view = guest.view
        assert {**view, "you": None, "game": {**view["game"], "you": None}} == party.view


def test_a_guess_from_the_audience_is_shown_only_to_whoever_made_it():
    party = playing()
    party.owner.play("ready")
    dev, eve = party.join("Dev"), party.join("Eve")
    dev.play("guess_along", choice=1)
    before = party.view, party.owner.view, eve.view
    dev.play("guess_along", choice=2)
    assert (party.view, party.owner.view, eve.view) == before


def test_no_view_holds_a_key_or_a_nonce():
    party = Party()
    dev = party.join("Dev", "Dev's nonce")
    party.switch_screen_on("a screen's nonce")
    party.owner.act("start", game="figurata", options={"figures": 1})
    party.play_out()
    seen = json.dumps([party.view, party.owner.view, dev.view])
    assert [secret for secret in (party.owner.key, dev.key, "nonce") if secret in seen] == []


def test_a_player_sees_their_own_table_and_no_secrets_at_another():
    party = playing("shapely", 7, split=True)
    last = party.guests[-1]
    assert (last.view["match"]["table"], last.view["you"]["seat"], last.view["game"]["you"]["seat"]) == (
        1,
        2,
        2,
    )
    other = party.look(last.id, table=0)
    assert (other["match"]["table"], other["game"]["you"]) == (0, None)
    assert (other["you"]["role"], other["you"]["seat"]) == ("player", None)


@pytest.mark.parametrize("table", [-1, 2])
def test_asking_for_a_table_that_is_not_there_shows_ones_own(table):
    party = playing("shapely", 7, split=True)
    assert party.look(party.guests[-1].id, table)["match"]["table"] == 1


def test_the_lobby_says_why_a_game_cannot_start_in_the_readers_language():
    party = Party(2)
    assert party.view["lobby"]["blocker"] == "This game needs at least 3 players, and the room has 2."
    assert party.look(language="de")["lobby"]["blocker"] not in (None, party.view["lobby"]["blocker"])
    party.join("Cleo")
    assert party.view["lobby"]["blocker"] is None


@pytest.mark.parametrize(
    ("game", "seats"), [("figurata", (3, 16)), ("figurata-teams", (6, 16)), ("shapely", (3, 6))]
)
def test_the_lobby_says_how_many_seats_the_game_has(game, seats):
    party = Party(1)
    party.owner.act("configure", game=game)
    assert (party.view["lobby"]["min_seats"], party.view["lobby"]["max_seats"]) == seats


@pytest.mark.parametrize(
    ("size", "light", "words"), [(1, False, 19), (6, False, 28), (9, False, 28), (6, True, 24)]
)
def test_the_lobby_says_how_many_words_a_game_takes(size, light, words):
    party = Party(size)
    party.owner.act("configure", game="shapely", options={"light": light})
    assert party.view["lobby"]["words_needed"] == words
