"""A room's kind, its rules for names, and who is let in."""

import pytest

from shapeparty.rooms.rude_names import is_rude
from tests.rooms.driver import Party, playing, refused

ORDER = ("names", "self_rename", "reactions", "show_code", "approve_shapes", "stand_in")


def order_of(party):
    return [party.view["settings"][name] for name in ORDER]


def with_settings(size=3, **settings):
    party = Party(size, owner="hosts")
    party.owner.act("configure", **settings)
    return party


def test_a_kind_sets_the_settings_and_each_can_be_changed():
    party = Party()
    assert order_of(party) == ["free", True, True, True, False, True]
    party.owner.act("configure", kind="class")
    assert order_of(party) == ["filtered", False, False, True, False, False]
    party.owner.act("configure", kind="stream", show_code=True)
    assert order_of(party) == ["generated", False, True, True, True, False]
    party.owner.act("configure", kind="friends")
    assert order_of(party) == order_of(Party())


def test_a_temporary_host_cannot_change_the_kind():
    with refused("not_owner"):
        Party(owner="absent").guests[0].act("configure", kind="class")


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Shithead",
            "SH1T",
            "f u c k",
            "f.u.c.k",
            "Fu ck",
            "Sh!t",
            "fuuuck",
            "fu\u200bck",
            "Ｆｕｃｋ",
            "xXfuckXx",
            "a$$hole",
        ),
        *("BigDick", "penis69", "🖕", "Arschloch", "Möse", "Scheisse", "Hijo de puta", "cabron", "enculé"),
    ],
)
def test_a_rude_name_is_known_in_each_language_and_disguise(name):
    assert is_rude(name)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Ana L.",
            "Cassandra",
            "Scunthorpe",
            "Hancock",
            "Dick Van Dyke",
            "Analise",
            "Matsushita",
            "Tom 455",
        ),
        *(
            "Peter",
            "Mose",
            "Marschall",
            "Concha",
            "Kike",
            "Chatterjee",
            "Constance",
            "李",
            "محمد",
            "Zoë",
            "🙂",
        ),
    ],
)
def test_an_ordinary_name_is_spared(name):
    assert not is_rude(name)


def test_the_filter_guards_every_way_to_a_name():
    party = with_settings(names="filtered")
    guest = party.guests[0]
    for attempt in (
        lambda: party.join("Shithead"),
        lambda: guest.add("Shithead"),
        lambda: guest.act("rename", player=guest.id, name="Shithead"),
    ):
        with refused("rude_name"):
            attempt()


def test_names_are_given_out_to_a_full_room_and_never_twice():
    party = with_settings(0, names="generated")
    guests = [party.join("Shithead") for _ in range(58)]
    guests[0].add("Shithead")
    party.owner.add("Rut")
    assert len(set(party.players())) == 60
    assert "Shithead" not in party.players()
    assert party.players()[-1] == "Rut"
    with refused("no_renaming"):
        guests[0].act("rename", player=guests[0].id, name="Ana")


def test_without_self_rename_only_the_host_renames():
    party = with_settings(self_rename=False)
    guest = party.guests[0]
    guest.add("Kid")
    assert "Kid" not in party.players()
    companion = party.owner.view["desk"]["waiting"][0]["player"]
    party.owner.act("admit", players=[companion])
    for player in guest.id, companion:
        with refused("no_renaming"):
            guest.act("rename", player=player, name="Other")
    party.owner.act("rename", player=guest.id, name="Other")
    assert party.players()[0] == "Other"


def test_a_name_that_waits_is_told_to_the_host_alone():
    party = with_settings(names="approved")
    guest = party.join("Secret")
    party.guests[0].add("Secret too")
    assert [each["name"] for each in party.owner.view["desk"]["waiting"]] == ["Secret", "Secret too"]
    assert guest.view["you"]["role"] == "waiting"
    party.owner.act("start", game="shapely", split=True)
    assert party.guests[0].view["you"]["waiting"] == ["Secret too"]
    for view in party.view, guest.view, *(other.view for other in party.guests[1:]):
        assert "Secret" not in str(view)

    party.owner.act("admit", players=[guest.id, "p99"])
    assert party.players()[-1] == "Secret"
    assert guest.view["you"]["role"] == "audience"


def test_a_guest_who_waits_can_only_leave():
    party = with_settings(0, names="approved")
    guest = party.join("Secret")
    with refused("not_admitted"):
        guest.add("Friend")
    with refused("cannot_host"):
        party.owner.act("pass_host", player=guest.id)
    party.owner.disconnect()
    party.wait(60)
    assert party.view["host"] == party.owner.id
    guest.act("leave")
    assert party.owner.connect().view["desk"] is None


def test_an_approved_name_cannot_be_swapped_for_another():
    party = with_settings(names="approved")
    with refused("no_renaming"):
        party.guests[0].act("rename", player=party.guests[0].id, name="Other")


def test_a_name_can_be_declined_only_while_it_waits():
    party = with_settings(names="approved")
    party.owner.act("decline_name", player=party.join("Secret").id)
    assert party.owner.view["desk"] is None
    with refused("too_late"):
        party.owner.act("decline_name", player=party.guests[0].id)


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_new_name_reaches_the_results_and_the_album(is_removed):
    party = playing(options={"figures": 1})
    party.play_out()
    player, edits = party.guests[1].id, party.view["lobby"]["album_edits"]
    if is_removed:
        party.owner.act("remove", player=player)
    party.owner.act("rename", player=player, name="Benjamin")
    assert party.seats() == party.album["tables"][0]["scoresheet"]["players"] == ["Ana", "Benjamin", "Cleo"]
    assert party.view["lobby"]["album_edits"] != edits


def test_neither_a_guest_nor_a_temporary_host_renames_anybody_in_the_owners_album():
    party = playing(options={"figures": 1})
    party.play_out()
    _, ben, cleo = party.guests
    cleo.act("rename", player=cleo.id, name="Sir Silly")
    party.owner.act("leave")
    ben.act("rename", player=cleo.id, name="Sir Sillier")
    assert party.seats() == party.album["tables"][0]["scoresheet"]["players"] == ["Ana", "Ben", "Cleo"]


def test_whoever_owned_the_room_at_the_end_keeps_the_report_when_the_album_is_written_again():
    party = playing(options={"figures": 1})
    party.play_out()
    party.owner.act("pass_host", player=party.guests[1].id)
    party.guests[1].act("rename", player=party.guests[2].id, name="Tom")
    assert party.owner.key in party.album["owners"]


def built(party):
    party.play_until(lambda game: not game["waiting_for"])
    return [
        {key: shape[key] for key in ("table", "round", "maker")}
        for shape in party.owner.view["desk"]["shapes"]
    ]


def test_shapes_wait_for_the_host_who_shows_some_and_hides_one():
    party = with_settings(approve_shapes=True)
    party.owner.act("start", game="shapely", options={"light": True})
    first, *others = built(party)
    party.wait(3600)
    assert (party.view["game"]["shapes"], party.guests[0].view["desk"]) == ([], None)
    with refused("not_host"):
        party.guests[0].act("approve_shapes", shapes=[first])
    party.owner.act("approve_shapes", shapes=others)
    assert party.view["game"]["phase"] == "make"
    party.owner.act("hide", **first)
    assert [bool(shape["pieces"]) for shape in party.view["game"]["shapes"]] == [False, True, True]


def test_shapes_can_be_checked_from_the_middle_of_a_game_and_are_released_when_that_is_turned_off():
    party = playing("shapely", owner="hosts")
    party.owner.act("configure", approve_shapes=True)
    assert len(built(party)) == 3
    party.owner.act("configure", approve_shapes=False)
    assert party.view["game"]["phase"] == "guess"
