import pytest

from tests.rooms.driver import Party, playing, refused


def host_of(party):
    return party.view["host"]


def test_the_first_player_is_temporary_host_until_the_owner_connects():
    party = Party(2, owner="absent")
    assert host_of(party) == party.guests[0].id
    party.owner.connect()
    assert host_of(party) == party.owner.id


def test_after_15_seconds_the_first_connected_player_is_host_until_the_owner_is_back():
    party = Party(3)
    ana, ben, cleo = party.guests
    ana.disconnect()
    party.wait(10)
    ben.disconnect()
    party.wait(4.9)
    assert host_of(party) == ana.id
    party.wait(0.2)
    assert host_of(party) == cleo.id
    ben.connect()
    assert host_of(party) == cleo.id
    ana.connect()
    assert host_of(party) == ana.id


def test_a_host_who_is_back_in_time_gets_the_full_15_seconds_again():
    party = Party(2)
    for _ in range(2):
        party.owner.disconnect()
        party.wait(14)
        assert host_of(party) == party.owner.id
        party.owner.connect()


def test_a_host_who_leaves_is_replaced_at_once_and_still_owns_the_room():
    party = Party(2)
    ana, ben = party.guests
    ana.act("leave")
    assert (host_of(party), party.view["owner"]) == (ben.id, ana.id)
    ana.connect()
    assert host_of(party) == ana.id


def test_the_owner_can_forbid_temporary_hosts():
    party = Party(2)
    party.owner.act("configure", stand_in=False)
    party.owner.disconnect()
    party.wait(60)
    assert host_of(party) == party.owner.id


def test_neither_a_bot_nor_somebody_offline_becomes_host():
    party = Party(2)
    party.owner.act("add_bot")
    party.guests[1].disconnect()
    for player in party.players("id")[1:]:
        with refused("cannot_host"):
            party.owner.act("pass_host", player=player)
    party.owner.disconnect()
    party.wait(60)
    assert host_of(party) == party.owner.id


def test_the_owner_passes_the_room_on_for_good():
    party = Party(2)
    ana, ben = party.guests
    ana.act("pass_host", player=ben.id)
    ana.connect()
    assert host_of(party) == party.view["owner"] == ben.id


def test_a_former_host_who_does_not_play_is_listed_and_can_be_given_the_room_back():
    party = Party(1, owner="hosts")
    teacher, [ana] = party.owner, party.guests
    teacher.act("pass_host", player=ana.id)
    assert party.view["former_hosts"] == [teacher.id]
    ana.act("pass_host", player=teacher.id)
    assert (party.view["owner"], party.view["former_hosts"]) == (teacher.id, [])


def test_a_former_host_who_does_not_play_is_passed_over_as_temporary_host():
    party = Party(2, owner="hosts")
    ana, ben = party.guests
    party.owner.act("pass_host", player=ana.id)
    ana.act("leave")
    assert host_of(party) == ben.id


def test_a_temporary_host_passes_on_their_role_but_not_the_room():
    party = Party(2, owner="absent")
    ana, ben = party.guests
    ana.act("pass_host", player=ben.id)
    assert (host_of(party), party.view["owner"]) == (ben.id, party.owner.id)


@pytest.mark.parametrize("action", [{"type": "remove"}, {"type": "rename", "name": "Rude"}])
def test_a_temporary_host_can_neither_remove_nor_rename_the_owner(action):
    party = Party(owner="absent")
    with refused("is_owner"):
        party.guests[0].act(**action, player=party.owner.id)


@pytest.mark.parametrize("action", [{"type": "configure", "stand_in": False}, {"type": "host_only"}])
def test_a_temporary_host_cannot_do_what_is_for_the_owner_alone(action):
    with refused("not_owner"):
        Party(owner="absent").guests[0].act(**action)


def test_a_temporary_host_hands_over_only_their_own_seat_or_that_of_somebody_offline():
    party = playing(owner="absent")
    ana, ben, _ = party.guests
    dev, eve = party.join("Dev"), party.join("Eve")
    with refused("seat_not_free"):
        ana.act("hand_over", player=ben.id, to=dev.id)
    ben.disconnect()
    ana.act("hand_over", player=ben.id, to=dev.id)
    ana.act("hand_over", player=ana.id, to=eve.id)
    assert (eve.view["you"]["seat"], dev.view["you"]["seat"]) == (0, 1)


def test_a_temporary_host_can_neither_hand_the_room_over_nor_seat_the_absent_owner():
    party = playing(owner="absent")
    ana = party.guests[0]
    with refused("is_owner"):
        ana.act("hand_over", player=party.owner.id, to=party.join("Dev").id)
    with refused("cannot_hand_over"):
        ana.act("hand_over", player=ana.id, to=party.owner.id)
