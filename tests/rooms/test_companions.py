"""Several people on one device: coming, going, and moving to a device of their own."""

import pytest

from shapeparty.rooms.companions import MOST_ON_A_DEVICE
from shapeparty.rooms.guests import MAX_GUESTS
from shapeparty.rooms.room import key_of
from tests.rooms.driver import Device, Party, refused

TOKEN = "a secret that is long enough"


@pytest.fixture
def party():
    return Party(2)


def test_a_companion_has_a_name_a_badge_and_a_seat_of_their_own(party):
    ana, ben = party.guests
    ben.add("Mia", "Tom")
    assert party.players("shares") == [None, None, ben.id, ben.id]
    assert len(set(party.players("badge"))) == 4
    with refused("name_taken"):
        ana.add("mia")
    ana.act("start", game="shapely")
    assert party.seats() == ["Ana", "Ben", "Mia", "Tom"]


def test_an_owner_who_only_hosts_can_seat_a_whole_party():
    party = Party(0, owner="hosts")
    party.owner.add("Mia", "Tom", "Ann")
    party.owner.act("start", game="shapely")
    assert party.seats() == ["Mia", "Tom", "Ann"]
    assert party.owner.view["you"]["device"] == {"seats": [0, 1, 2], "called": 0}


def test_a_device_speaks_for_its_own_people_alone(party):
    ana, ben = party.guests
    (mia,), (tom,) = ben.add("Mia"), ana.add("Tom")
    ben.act("rename", player=mia, name="Maja")
    ben.act("show_pictures", player=mia, on=True)
    ben.act("present_by", way="puppet", by=mia)
    assert party.view["players"][2].items() >= {"name": "Maja", "pictures": True, "way": "puppet"}.items()
    assert party.players("way").count("puppet") == 1
    with refused("not_host"):
        ben.act("rename", player=tom, name="Tim")
    for other in tom, ana.id:
        with refused("not_on_device"):
            ben.act("leave", by=other)
    with refused("not_host"):
        ana.act("pause", by=tom)


def test_a_guest_can_neither_fill_the_room_nor_get_people_past_its_lock(party):
    ana, ben = party.guests
    ben.add(*map(str, range(MOST_ON_A_DEVICE - 1)))
    with refused("device_full"):
        ben.add("One more")
    cleo = party.join("Cleo")
    ana.act("configure", locked=True)
    with refused("room_locked"):
        cleo.add("Mia")
    ana.add(*(f"Pupil {number}" for number in range(MAX_GUESTS - len(party.players()))))
    with refused("room_full"):
        ana.add("One more")


def test_companions_go_offline_and_come_back_with_their_device_after_a_restart_too(party):
    ben = party.guests[1]
    ben.add("Mia")
    ben.disconnect()
    assert party.players("connected") == [True, False, False]
    ben.connect()
    party.restart()
    assert party.players("connected") == [False, False, False]
    ben.connect()
    assert party.players("connected") == [False, True, True]


def test_a_device_that_leaves_a_game_gets_all_its_seats_back(party):
    ana, ben = party.guests
    ben.add("Mia")
    ana.act("start", game="shapely")
    ben.act("leave")
    assert party.seats("away") == [False, True, True]
    ben.connect()
    assert party.seats("away") == [False, False, False]


@pytest.mark.parametrize("how", ["leave", "remove", "close"])
def test_no_companion_stays_behind_without_a_device(party, how):
    ana, ben = party.guests
    ben.add("Mia")
    {
        "leave": lambda: ben.act("leave"),
        "remove": lambda: ana.act("remove", player=ben.id),
        "close": party.close,
    }[how]()
    assert (party.players(), party.view["leavers"]) == (["Ana"], [])


def test_a_companion_leaves_alone(party):
    ben = party.guests[1]
    mia, _ = ben.add("Mia", "Tom")
    ben.act("leave", by=mia)
    assert party.players() == ["Ana", "Ben", "Tom"]


def test_a_companion_never_hosts(party):
    ana, ben = party.guests
    (mia,) = ben.add("Mia")
    with refused("cannot_host"):
        ana.act("pass_host", player=mia)
    ana.act("reorder", players=[mia])
    ana.disconnect()
    party.wait(20)
    assert party.view["host"] == ben.id


def test_a_companion_moves_to_a_device_of_their_own_with_their_seat_and_secrets(party):
    ana, ben = party.guests
    mia, _ = ben.add("Mia", "Tom")
    ana.act("start", game="shapely")
    ben.play("take_device", by=mia)
    secrets = ben.view["game"]["you"]
    ben.act("offer_own_device", player=mia, token=TOKEN)
    assert ben.view["you"]["device"]["seats"] == [1, 2, 3]

    own = Device(party, key_of(TOKEN)).connect()
    assert (own.id, own.view["game"]["you"], own.view["you"]["device"]) == (mia, secrets, None)
    assert (ben.view["you"]["device"]["seats"], ben.view["game"]["you"]) == ([1, 3], None)
    with refused("not_on_device"):
        ben.play("take_device", by=mia)
    ben.disconnect()
    assert party.players("connected") == [True, False, True, False]


def test_whoever_joined_on_a_device_can_move_too_and_the_device_keeps_the_room(party):
    ana = party.owner
    first, (mia, _) = ana.id, ana.add("Mia", "Tom")
    ana.act("start", game="shapely")
    ana.act("offer_own_device", "once", player=first, token=TOKEN)
    assert (ana.id, party.view["host"]) == (first, first)

    own = Device(party, key_of(TOKEN)).connect()
    assert (own.id, own.view["game"]["you"]["seat"]) == (first, 0)
    assert (party.view["owner"], party.view["host"]) == (mia, mia)
    assert (ana.id, party.players("shares")) == (mia, [None, None, None, mia])
    ana.act("offer_own_device", "once", player=first, token=TOKEN)  # Sent again, it is still known.


def test_only_the_latest_offer_of_their_own_device_holds(party):
    ana, ben = party.guests
    mia, tom = ben.add("Mia", "Tom")
    with refused("not_on_device"):
        ana.act("offer_own_device", player=mia, token=TOKEN)
    ben.act("offer_own_device", player=mia, token=TOKEN)
    with refused("token_taken"):
        ben.act("offer_own_device", player=tom, token=TOKEN)
    ben.act("offer_own_device", player=mia, token=f"another {TOKEN}")
    with refused("bad_token"):
        Device(party, key_of(TOKEN)).connect()


def test_the_host_can_hand_one_companion_to_a_newcomer(party):
    ana, ben = party.guests
    (mia,) = ben.add("Mia")
    ana.act("start", game="shapely")
    newcomer = party.join("Mia's own")
    ana.act("hand_over", player=mia, to=newcomer.id)
    assert [device.view["game"]["you"]["seat"] for device in (ben, newcomer)] == [1, 2]
    assert party.players("shares") == [None, None, None]


def test_everybody_on_a_lost_device_moves_to_its_replacement(party):
    ana, ben = party.guests
    ben.add("Mia")
    ana.act("start", game="shapely")
    ben.disconnect()
    spare = party.join("Spare")
    spare.add("Late")
    ana.act("hand_over", player=ben.id, to=spare.id)
    assert party.players() == ["Ana", "Ben", "Mia", "Late"]
    assert party.players("connected") == [True] * 4
    assert party.players("shares")[2:] == [spare.id] * 2
    assert spare.view["you"]["device"]["seats"] == [1, 2]


def test_those_who_share_a_device_sit_at_one_table(party):
    ana, ben = party.guests
    ana.add("A1", "A2", "A3")
    ben.add("B1")
    party.join("Cleo").add("C1")
    ana.act("start", game="shapely", split=True)
    assert [party.seats(table=table) for table in (0, 1)] == [
        ["Ana", "A1", "A2", "A3"],
        ["Ben", "B1", "Cleo", "C1"],
    ]
    assert ben.view["match"]["table"] == 1


def test_one_device_is_never_split_over_tables():
    party = Party(0, owner="hosts")
    party.owner.add(*"ABCDEFGH")
    party.owner.act("configure", game="shapely")
    assert party.view["lobby"]["split"] == [6]


def test_the_only_one_with_a_seat_on_a_device_needs_no_cover():
    party = Party(2, owner="hosts")
    party.owner.add("Mia")
    party.owner.act("start", game="shapely")
    assert party.owner.view["you"].items() >= {"role": "player", "seat": 2, "device": None}.items()
    assert party.owner.view["game"]["you"]["can_build"]


def test_one_tap_ends_the_how_to_for_everybody_on_a_device(party):
    ana, ben = party.guests
    ben.add("Mia")
    ana.act("start", game="shapely", how_to=True)
    ben.act("briefed")
    assert party.view["match"]["briefing"] == [ana.id]
