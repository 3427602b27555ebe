from tests.rooms.driver import Party, playing, refused


def test_closing_ends_the_game_and_shuts_out_all_but_the_owner_until_the_room_is_unlocked():
    party = playing()
    party.switch_screen_on("known")
    party.close()
    assert (party.view["match"], party.players()) == (None, ["Ana"])
    with refused("room_locked"):
        party.join("Ben")
    with refused("room_locked"):
        party.switch_screen_on("known")
    party.unlock()
    party.join("Ben")
    assert party.players() == ["Ana", "Ben"]


def test_a_room_is_taken_back_from_a_lost_phone_with_its_seat():
    party = playing()
    new_phone = party.take_back()
    assert (new_phone.id, new_phone.view["you"]["seat"]) == (party.view["owner"], 0)
    with refused("bad_token"):
        party.owner.connect()


def test_the_new_phone_may_use_the_lost_phones_action_ids():
    party = Party(1)
    party.owner.act("add_bot", "the same")
    party.take_back().act("add_bot", "the same")
    assert party.players() == ["Ana", "Wedge", "Blob"]
