import pytest

from tests.rooms.driver import Party, refused

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.mark.parametrize("name", ["Zoë", "李雷", "<b>Bo</b>", "two  spaces", "x" * 24, FAMILY * 24])
def test_a_visible_name_is_kept_as_typed_but_trimmed(name):
    party = Party(1)
    party.join(f"  {name} ")
    assert party.players() == ["Ana", name]


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u200b", "\u2800", "\u3164", "x" * 25, "e" + "\u0301" * 240, "two\nlines", "a\u202eb"],
    ids=[
        "empty",
        "spaces",
        "zero width",
        "blank Braille",
        "filler",
        "long",
        "accents",
        "line break",
        "override",
    ],
)
def test_a_blank_overlong_or_garbling_name_is_refused(name):
    with refused("bad_name"):
        Party(1).join(name)


@pytest.mark.parametrize("name", ["Zoë B", "ZOË b", "Zoe\u0308 B", "Zoë   B", "Z\u200boë B", "Ｚoë B"])
def test_a_name_that_reads_the_same_is_taken(name):
    party = Party(1)
    party.join("Zoë B")
    with refused("name_taken"):
        party.join(name)


def test_a_guest_may_respell_their_own_name_but_not_take_another():
    party = Party(2)
    ben = party.guests[1]
    ben.act("rename", player=ben.id, name="BEN")
    assert party.players() == ["Ana", "BEN"]
    with refused("name_taken"):
        ben.act("rename", player=ben.id, name="ana")


def test_a_name_stays_taken_while_its_guest_is_offline_and_is_free_once_they_leave():
    party = Party(2)
    ben = party.guests[1]
    ben.disconnect()
    with refused("name_taken"):
        party.join("Ben")
    ben.connect().act("leave")
    assert party.join("Ben").id != ben.id
