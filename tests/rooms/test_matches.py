import pytest

from tests.rooms.driver import Party, playing, refused


def test_a_start_chooses_its_game_and_end_leads_back_to_the_lobby():
    party = playing("shapely")
    assert (party.view["settings"]["game"], party.view["lobby"]) == ("shapely", None)
    party.owner.act("end")
    view = party.view
    assert (view["match"], view["game"], view["lobby"]["blocker"]) == (None, None, None)


def test_a_new_game_starts_from_the_results_but_not_during_a_game():
    party = playing(options={"figures": 1})
    with refused("in_game"):
        party.owner.act("start", game="shapely")
    party.play_out()
    party.owner.act("start", game="shapely")
    assert party.view["game"]["game"] == "shapely"


def test_a_late_move_does_not_land_in_the_next_game():
    party = playing()
    step = party.view["game"]["step"]
    party.owner.act("end")
    with refused("no_game"):
        party.owner.act("ready", step=step)
    party.owner.act("start", game="figurata")
    with refused("too_late"):
        party.owner.act("ready", step=step)


def test_a_pause_stops_the_clock():
    party = playing("shapely")
    party.wait(50)
    party.owner.act("pause")
    party.wait(3600)
    assert party.view["clock"] == {"left": 100, "total": 150, "running": False}
    party.owner.act("resume")
    party.wait(99)
    assert party.view["clock"] == {"left": 1, "total": 150, "running": True}
    party.wait(1)
    assert party.view["game"]["phase"] != "make"


@pytest.mark.parametrize(
    "action", [{"type": "ready"}, {"type": "skip"}, {"type": "guess_along", "choice": 1}]
)
def test_a_pause_stops_every_move(action):
    party = playing()
    party.owner.act("pause")
    with refused("paused"):
        party.owner.play(**action)


def test_a_game_that_ends_during_a_pause_is_no_longer_paused_and_cannot_be():
    party = playing(options={"figures": 1})
    party.play_until(lambda game: (game["presenter"], game["phase"]) == (2, "reveal"))
    party.owner.act("pause")
    for guest in party.guests[1:]:
        guest.act("leave")
    party.owner.act("host_only")
    assert (party.view["match"]["over"], party.view["match"]["paused"]) == (True, False)
    with refused("no_game"):
        party.owner.act("pause")


def test_the_how_to_takes_22_seconds_and_costs_the_game_no_time():
    party = playing(how_to=True)
    party.wait(21)
    assert party.view["clock"] == {"left": 1, "total": 22, "running": True}
    with refused("briefing"):
        party.owner.play("ready")
    party.wait(1)
    assert (party.view["match"]["briefing"], party.view["clock"]["left"]) == (None, 5)


def test_the_how_to_ends_once_every_person_has_seen_enough():
    party = Party(2)
    ana, ben = party.guests
    ana.act("add_bot")
    ana.act("start", game="figurata", how_to=True)
    ana.act("briefed")
    assert party.view["match"]["briefing"] == [ben.id]
    ben.act("briefed")
    assert party.view["match"]["briefing"] is None


@pytest.mark.parametrize("action", ["remove", "go_on_without", "seat_bot"])
def test_the_how_to_does_not_wait_for_somebody_whom_the_game_does_not(action):
    party = playing(how_to=True)
    ana, ben, cleo = party.guests
    ana.act("briefed")
    ben.act("briefed")
    cleo.disconnect()
    assert party.view["match"]["briefing"] == [cleo.id]
    ana.act(action, player=cleo.id)
    assert party.view["match"]["briefing"] is None


def test_without_timers_the_how_to_waits_until_the_host_skips_it():
    party = Party()
    party.owner.act("configure", pace="untimed")
    party.owner.act("start", game="figurata", how_to=True)
    party.wait(3600)
    assert party.view["match"]["briefing"] == party.players("id")
    party.owner.act("skip_how_to")
    assert party.view["match"]["briefing"] is None


def test_a_pause_outlasts_the_how_to():
    party = playing(how_to=True)
    party.owner.act("pause")
    party.wait(3600)
    assert party.view["clock"] == {"left": 5, "total": 5, "running": False}
