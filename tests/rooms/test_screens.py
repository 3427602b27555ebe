from tests.rooms.driver import Party, refused


def test_table_screens_are_counted():
    party = Party(1)
    party.switch_screen_on()
    party.switch_screen_on()
    party.switch_screen_off()
    assert party.view["screens"] == 1


def test_a_locked_room_takes_only_a_screen_that_it_knows_or_the_hosts():
    party = Party(2)
    party.switch_screen_on()
    party.switch_screen_on("known")
    party.owner.act("configure", locked=True)
    for secrets in {}, {"nonce": "unknown"}, {"key": party.guests[1].key}:
        with refused("room_locked"):
            party.switch_screen_on(**secrets)
    party.switch_screen_on("known")
    party.switch_screen_on(key=party.owner.key)
    assert party.view["screens"] == 4


def test_a_room_knows_its_last_20_screens():
    party = Party(1)
    for number in range(21):
        party.switch_screen_on(f"screen {number}")
    party.owner.act("configure", locked=True)
    with refused("room_locked"):
        party.switch_screen_on("screen 0")
    party.switch_screen_on("screen 1")
