import pytest

from tests.rooms.driver import Party, playing, refused

HOST_ACTIONS = [
    {"type": "configure", "locked": True},
    {"type": "start", "game": "shapely"},
    {"type": "skip", "step": 0},
    {"type": "hide", "round": 1, "maker": 0},
    {"type": "reorder", "players": []},
    {"type": "hand_over", "player": "p2", "to": "p1"},
    {"type": "rename", "player": "p2", "name": "Rude"},
    {"type": "pick_team", "player": "p2", "team": 0},
    *({"type": name, "player": "p2"} for name in ("remove", "pass_host", "seat_bot", "go_on_without")),
    *({"type": name} for name in ("pause", "resume", "skip_how_to", "end", "host_only", "add_bot")),
]


@pytest.mark.parametrize("action", HOST_ACTIONS, ids=lambda action: action["type"])
def test_a_guest_cannot_do_what_the_host_does(action):
    with refused("not_host"):
        playing().guests[1].act(**action)


def test_configure_changes_only_the_settings_that_it_names():
    party = Party()
    party.owner.act("configure", pace="relaxed")
    before = party.view["settings"]
    party.owner.act("configure", layout="rings")
    assert party.view["settings"] == {**before, "pace": "relaxed", "layout": "rings"}


def test_each_game_keeps_its_own_options():
    party = Party()
    party.owner.act("configure", options={"figures": 2})
    party.owner.act("configure", game="shapely", options={"light": True})
    assert party.view["lobby"]["options"]["light"]
    party.owner.act("configure", game="figurata")
    assert party.view["lobby"]["options"]["figures"] == 2


@pytest.mark.parametrize("action", ["configure", "start"])
@pytest.mark.parametrize(
    ("options", "code"), [({"figures": 7}, "bad_option"), ({"light": True}, "unknown_option")]
)
def test_a_wrong_option_is_refused_even_while_players_are_missing(action, options, code):
    with refused(code):
        Party(1).owner.act(action, game="figurata", options=options)


def test_after_a_restart_the_game_is_as_it_was_and_only_bots_are_connected():
    party = playing("shapely")
    party.owner.act("add_bot")
    party.switch_screen_on()
    before = party.owner.view["game"]
    party.restart()
    assert (party.players("connected"), party.view["screens"]) == ([False, False, False, True], 0)
    assert party.owner.connect().view["game"] == before


def test_after_a_restart_the_host_has_the_full_15_seconds_to_be_back():
    party = Party(2)
    ana, ben = party.guests
    ana.disconnect()
    party.wait(14)
    party.restart()
    ben.connect()
    party.wait(14)
    assert party.view["host"] == ana.id
    party.wait(1)
    assert party.view["host"] == ben.id
