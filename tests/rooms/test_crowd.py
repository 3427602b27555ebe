"""K4 in a room: with its paces, and with devices that are passed round."""

import pytest

from tests.rooms.driver import Party


def guessing(party, pace="normal"):
    party.owner.act("configure", pace=pace)
    party.owner.act("start", game="shapely-crowd")
    party.play_until(lambda game: game["phase"] == "guess")


def pick(party, seats):
    for seat in seats:
        party.guests[seat].play("pick", slot=1)


@pytest.mark.parametrize(("pace", "left"), [("normal", 10), ("relaxed", 20), ("untimed", None)])
def test_K4_the_last_call_goes_by_the_room_s_pace(pace, left):
    party = Party(13)
    guessing(party, pace)
    pick(party, party.view["game"]["waiting_for"][:9])
    assert party.view["clock"]["left"] == left
    party.wait(left or 600)
    assert party.view["game"]["phase"] == ("reveal" if left else "guess")


def test_K4_those_who_share_a_device_each_get_their_ten_seconds():
    party = Party(11)
    phone = party.guests[-1]
    sharers = dict(zip((10, 11, 12), (phone.id, *phone.add("Mia", "Tom")), strict=True))
    party.owner.act("start", game="shapely-crowd")
    party.guests[0].play(
        "arrange",
        pieces=[{"piece": party.owner.view["game"]["you"]["hand"][0], "x": 0.5, "y": 0.5, "angle": 0}],
    )
    while party.view["game"]["phase"] != "guess":
        party.owner.play("skip")
    pick(party, range(1, 10))
    for player in sharers.values():
        party.wait(15)
        phone.play("take_device", by=player)
        assert party.view["clock"] == {"left": 10, "total": 10, "running": True}
        party.wait(9)
        phone.play("pick", slot=1, by=player)
    assert len(party.view["game"]["reveal"]["picks"]) == 12
