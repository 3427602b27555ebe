from tests.rooms.driver import Party, playing


def rename(guest, name, action_id):
    guest.act("rename", action_id, player=guest.id, name=name)


def test_an_action_that_is_sent_again_has_no_second_effect_even_after_a_restart():
    party = Party(1)
    party.owner.act("add_bot", "once")
    party.restart()
    party.owner.connect().act("add_bot", "once")
    assert party.players() == ["Ana", "Wedge"]


def test_the_last_64_ids_are_remembered():
    party = Party(1)
    for number in range(65):
        rename(party.owner, f"Name {number}", f"id {number}")
    rename(party.owner, "Remembered", "id 1")
    assert party.players() == ["Name 64"]
    rename(party.owner, "Forgotten", "id 0")
    assert party.players() == ["Forgotten"]


def test_each_guest_has_ids_of_their_own():
    party = Party(2)
    for guest, name in zip(party.guests, ["Anna", "Benjamin"], strict=True):
        rename(guest, name, "the same")
    assert party.players() == ["Anna", "Benjamin"]


def test_a_device_that_is_handed_a_seat_keeps_its_own_ids_and_not_the_seats():
    party = playing()
    ben, new_phone = party.guests[1], party.join("Dev")
    rename(ben, "Benjamin", "the old phone's")
    rename(new_phone, "Ben again", "the new phone's")
    party.owner.act("hand_over", player=ben.id, to=new_phone.id)
    rename(new_phone, "Benny", "the old phone's")
    rename(new_phone, "Ben again", "the new phone's")
    assert party.players()[1] == "Benny"


def test_an_owner_who_hands_their_seat_over_keeps_their_ids():
    party = playing()
    owner = party.owner
    owner.act("add_bot", "once")
    owner.act("hand_over", player=owner.id, to=party.join("Dev").id)
    owner.act("add_bot", "once")
    assert party.players("bot").count("medium") == 1
