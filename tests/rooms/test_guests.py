import pytest

from tests.rooms.driver import Party, playing, refused

NONCE = "a nonce"


def test_guests_are_listed_as_they_joined_and_a_newcomer_gets_the_lowest_free_badge():
    party = Party(3)
    party.guests[1].act("leave")
    party.join("Dev")
    assert party.players() == ["Ana", "Cleo", "Dev"]
    assert party.players("badge") == [0, 2, 1]


def test_a_badge_is_not_free_while_a_seat_still_shows_it():
    party = playing()
    party.owner.act("remove", player=party.guests[1].id)
    party.join("Dev")
    assert party.players("badge") == [0, 2, 3]


def test_a_token_brings_back_the_same_guest_and_a_wrong_one_nobody():
    party = Party(2)
    ben = party.guests[1]
    ben.disconnect()
    assert party.players("connected") == [True, False]
    ben.connect("Another name")
    assert (party.players(), party.players("connected")) == (["Ana", "Ben"], [True, True])
    with refused("bad_token"):
        party.new_device().connect()


def test_joining_again_with_a_nonce_gives_the_same_guest_a_new_token():
    party = Party(1)
    first, second = party.join("Ben", NONCE), party.join("Ben", NONCE)
    assert party.players("id") == [party.owner.id, first.id] == [party.owner.id, second.id]
    with refused("bad_token"):
        first.connect()


def test_a_nonce_opens_nothing_once_the_token_has_been_used():
    party = Party(1)
    party.join("Ben", NONCE).connect()
    with refused("name_taken"):
        party.join("Ben", NONCE)


def test_a_locked_room_lets_only_its_own_guests_in():
    party = Party(2)
    party.guests[1].disconnect()
    party.owner.act("configure", locked=True)
    with refused("room_locked"):
        party.join("Cleo")
    party.guests[1].connect()
    assert party.players("connected") == [True, True]


@pytest.mark.parametrize("owner", ["plays", "hosts"])
def test_a_room_holds_sixty_guests_besides_an_owner_who_only_hosts(owner):
    party = Party(60, owner)
    with refused("room_full"):
        party.join("One more")
    with refused("room_full"):
        party.owner.act("add_bot")


def test_the_owner_of_a_full_room_cannot_start_to_play():
    owner = Party(60, owner="hosts").owner
    with refused("room_full"):
        owner.act("rename", player=owner.id, name="Teacher")


def test_in_a_full_room_whoever_has_no_seat_and_is_gone_longest_makes_way():
    party = playing("shapely", 60)
    seated, gone_longest, gone = party.guests[1], party.guests[30], party.guests[20]
    for guest in seated, gone_longest, gone:
        guest.disconnect()
    party.join("One more")
    assert {guest.id for guest in party.guests} - set(party.players("id")) == {gone_longest.id}


def test_the_owner_plays_only_with_a_name():
    party = Party(1, owner="hosts")
    owner = party.owner
    assert (owner.view["you"]["role"], party.players()) == ("host_only", ["Ana"])
    owner.act("rename", player=owner.id, name="Teacher")
    assert (owner.view["you"]["role"], party.players()) == ("player", ["Teacher", "Ana"])
    owner.act("host_only")
    assert (owner.view["you"]["role"], party.players()) == ("host_only", ["Ana"])


def test_an_owner_who_stops_playing_has_their_seat_back_with_a_name():
    party = playing()
    party.owner.act("host_only")
    party.owner.connect()
    assert party.seats("away") == [True, False, False]
    party.owner.act("rename", player=party.owner.id, name="Anna")
    assert (party.seats(), party.seats("away")) == (["Anna", "Ben", "Cleo"], [False] * 3)


def test_G2_whoever_leaves_keeps_their_seat_and_can_take_it_back():
    party = playing()
    ben = party.guests[1]
    ben.act("leave")
    assert [leaver["name"] for leaver in party.view["leavers"]] == ["Ben"]
    assert (party.players(), party.seats("away")) == (["Ana", "Cleo"], [False, True, False])
    ben.connect()
    assert (party.view["leavers"], party.seats("away")) == ([], [False] * 3)


def test_whoever_has_left_is_forgotten_when_the_game_ends():
    party = playing()
    party.guests[1].act("leave")
    party.owner.act("end")
    with refused("bad_token"):
        party.guests[1].connect()


def test_G2_a_dropped_connection_is_not_leaving():
    party = playing("shapely")
    party.guests[1].disconnect()
    assert party.view["game"]["waiting_for"] == [0, 1, 2]


def test_G2_a_removed_player_is_shut_out_and_not_waited_for_and_their_seat_keeps_its_name():
    party = playing("shapely")
    ben = party.guests[1]
    party.owner.act("remove", player=ben.id)
    assert (party.view["game"]["waiting_for"], party.seats()) == ([0, 2], ["Ana", "Ben", "Cleo"])
    with refused("bad_token"):
        ben.connect()
    with refused("no_such_player"):
        party.owner.act("remove", player=ben.id)


def test_the_host_renames_a_player_in_their_seat_too():
    party = playing()
    party.owner.act("rename", player=party.guests[1].id, name="Benjamin")
    assert party.players() == party.seats() == ["Ana", "Benjamin", "Cleo"]


def test_bots_get_names_that_are_free():
    party = Party(1)
    party.join("wedge")
    for _ in range(9):
        party.owner.act("add_bot", strength="hard")
    assert party.players()[2:] == [
        "Blob",
        "Hook",
        "Arc",
        "Zigzag",
        "Dot",
        "Comb",
        "Wave",
        "Wedge 2",
        "Blob 2",
    ]
    assert party.players("bot") == [None, None] + ["hard"] * 9


def test_whoever_has_not_chosen_how_to_present_follows_the_room():
    party = Party(3)
    ana, ben, cleo = party.guests
    ben.act("present_by", way="in_person")
    cleo.act("present_by", way="camera")
    ana.act("add_bot")
    ana.act("configure", together=False)
    party.join("Dev")
    assert party.players("way") == ["puppet", "in_person", "camera", "puppet", "puppet"]
    ana.act("start", game="figurata")
    ana.act("configure", together=True)
    assert party.view["game"]["ways"] == ["in_person", "in_person", "camera", "puppet", "in_person"]


def test_a_seat_is_handed_over_with_its_secrets_and_the_old_token_stops_working():
    party = playing("shapely")
    ben = party.guests[1]
    secrets, new_phone = ben.view["game"]["you"], party.join("Ben again")
    party.owner.act("hand_over", player=ben.id, to=new_phone.id)
    assert (new_phone.id, new_phone.view["game"]["you"]) == (ben.id, secrets)
    assert party.players() == ["Ana", "Ben", "Cleo"]
    with refused("bad_token"):
        ben.connect()


def test_the_seat_of_somebody_who_left_can_be_handed_over():
    party = playing()
    party.guests[1].act("leave")
    party.owner.act("hand_over", player=party.guests[1].id, to=party.join("Dev").id)
    assert (party.players(), party.seats("away")) == (["Ana", "Ben", "Cleo"], [False] * 3)


def test_a_seat_goes_only_to_a_person_without_one():
    party = playing()
    party.owner.act("add_bot")
    _, ben, cleo, bot = party.players("id")
    for to in ben, cleo, bot:
        with refused("cannot_hand_over"):
            party.owner.act("hand_over", player=ben, to=to)


def test_the_owners_seat_is_handed_over_without_the_room_and_can_be_taken_back():
    party = playing()
    owner, seat_holder, dev = party.owner, party.owner.id, party.join("Dev")
    owner.act("hand_over", player=seat_holder, to=dev.id)
    assert (dev.view["you"]["seat"], owner.view["you"]["role"]) == (0, "host_only")
    assert party.view["owner"] == party.view["host"] == owner.id != seat_holder
    owner.act("hand_over", player=seat_holder, to=owner.id)
    assert owner.view["you"]["seat"] == 0
    assert party.view["owner"] == party.view["host"] == owner.id == seat_holder


def test_an_owner_with_no_seat_hands_over_the_room_itself():
    party = Party(1, owner="hosts")
    [ana] = party.guests
    party.owner.act("hand_over", player=party.owner.id, to=ana.id)
    assert party.view["owner"] == ana.id
    with refused("bad_token"):
        party.owner.connect()
