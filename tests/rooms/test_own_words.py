import pytest

from tests.rooms.driver import Party, refused

LIST = [f"yak{number}" for number in range(200)]


def with_list(words=LIST, owner="hosts"):
    """The host has given a list, to be played alone."""
    party = Party(owner=owner)
    host = party.guests[0] if owner == "absent" else party.owner
    host.give_words(words)
    host.act("configure", game="shapely", words="alone")
    return party


def words_of_a_game(party, host, ending="timers"):
    """Those that a player gets to see."""
    host.act("start", game="shapely")
    seen = {word for guest in party.guests for word in guest.view["game"]["you"]["words"]}
    while ending != "end" and not (view := party.view)["match"]["over"]:
        seen |= {slot["word"] for slot in view["game"]["slots"]}
        if ending == "skip":
            host.play("skip")
        else:
            party.wait(view["clock"]["left"] + 0.01)
    host.act("end")
    return seen


def test_a_new_list_is_mixed_with_the_deck_unless_lists_are_played_alone():
    party = Party()
    party.owner.give_words(["cat", "dog"])
    view = party.view
    assert (view["settings"]["words"], view["lobby"]["own_words"]) == ("mixed", 2)
    assert view["lobby"]["words_from"] == party.owner.id
    party.owner.act("configure", words="alone")
    party.owner.give_words(LIST)
    assert party.view["settings"]["words"] == "alone"


@pytest.mark.parametrize(
    ("source", "are_own"), [("deck", {False}), ("mixed", {False, True}), ("alone", {True})]
)
def test_words_come_from_where_the_host_says(source, are_own):
    party = with_list(LIST[:10])
    party.owner.act("configure", words=source)
    assert {word in LIST for word in words_of_a_game(party, party.owner)} == are_own


def test_a_list_that_is_too_short_to_play_alone_blocks_the_start():
    party = with_list(LIST[:4])
    assert "at least 5 words" in party.view["lobby"]["blocker"]
    with refused("too_few_words"):
        party.owner.act("start", game="shapely")


def test_S15_the_next_game_avoids_the_words_of_the_last():
    party = with_list(LIST[:40])
    first, second = (words_of_a_game(party, party.owner) for _ in range(2))
    assert (len(first), len(second), first & second) == (15, 15, set())


def test_only_the_host_gives_or_sees_a_list():
    party = Party()
    for device in party.guests[1], party.new_device():
        with refused("not_host"):
            device.give_words(["rude"])
        with refused("not_host"):
            device.read_words()


def test_an_owner_who_has_left_sees_the_list_only_once_back():
    owner = with_list().owner
    owner.act("leave")
    with refused("not_host"):
        owner.read_words()
    assert owner.connect().read_words() == LIST


def test_a_temporary_host_neither_sees_nor_replaces_the_owners_list():
    party = with_list()
    party.owner.act("leave")
    with refused("not_host"):
        party.guests[0].read_words()
    with refused("not_owner"):
        party.guests[0].give_words(["rude"])


def test_a_temporary_hosts_list_is_open_to_them_and_to_the_owner():
    party = with_list(owner="absent")
    party.guests[0].give_words(["cat"])
    assert party.guests[0].read_words() == party.owner.connect().read_words() == ["cat"]


def test_an_earlier_hosts_list_does_not_come_with_their_seat():
    party = with_list(owner="absent")
    ana, ben, _ = party.guests
    ana.disconnect()
    party.wait(15)
    second_phone = party.join("Dev")
    ben.act("hand_over", player=ana.id, to=second_phone.id)
    ben.act("pass_host", player=ana.id)
    with refused("not_host"):
        second_phone.read_words()


def test_the_owners_list_does_not_come_with_the_owners_seat():
    party = with_list(owner="plays")
    party.owner.act("hand_over", player=party.owner.id, to=party.join("Dev").id)
    assert party.view["lobby"]["words_from"] == party.owner.id


@pytest.mark.parametrize("ending", ["end", "skip"])
def test_a_temporary_host_who_cuts_games_short_sees_28_words_at_most(ending):
    party = with_list()
    party.owner.act("leave")
    games = [words_of_a_game(party, party.guests[0], ending) for _ in range(20 if ending == "end" else 4)]
    assert 3 < len(set().union(*games)) <= 28


def test_a_game_that_went_on_without_somebody_gets_a_temporary_host_no_fresh_words():
    party, seen = with_list(), set()
    party.owner.act("leave")
    ana, ben, _ = party.guests
    for _ in range(20):
        ana.act("start", game="shapely")
        seen |= {word for guest in party.guests for word in guest.view["game"]["you"]["words"]}
        ben.disconnect()
        ana.act("go_on_without", player=ben.id)
        party.wait(3600)
        ben.connect()
    assert 3 < len(seen) <= 28


def test_a_temporary_host_who_plays_games_out_gets_fresh_words_but_84_at_most():
    party = with_list()
    party.owner.act("leave")
    games = [words_of_a_game(party, party.guests[0]) for _ in range(14)]
    assert games[0].isdisjoint(games[1])
    assert 28 < len(set().union(*games)) <= 84


def test_a_temporary_host_draws_on_all_of_a_list_of_their_own():
    party = with_list(owner="absent")
    assert len(set().union(*(words_of_a_game(party, party.guests[0], "end") for _ in range(20)))) > 28
