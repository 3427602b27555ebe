import pytest

from tests.rooms.driver import Party, playing, refused


def at_pace(pace, game="shapely", size=3):
    party = Party(size)
    party.owner.act("configure", pace=pace)
    party.owner.act("start", game=game)
    return party


@pytest.mark.parametrize(("pace", "seconds"), [("normal", 150), ("relaxed", 300)])
def test_a_timer_ends_its_phase_and_a_relaxed_pace_doubles_it(pace, seconds):
    party = at_pace(pace)
    party.wait(seconds - 1)
    assert party.view["clock"] == {"left": 1, "total": seconds, "running": True}
    assert party.view["game"]["phase"] == "make"
    party.wait(1)
    assert party.view["game"]["phase"] != "make"


def test_without_timers_a_game_waits():
    party = at_pace("untimed")
    party.wait(3600)
    assert (party.view["game"]["phase"], party.view["clock"]["left"]) == ("make", None)


def test_T3_without_timers_a_teams_turn_is_still_timed():
    party = at_pace("untimed", "figurata-teams", 6)
    party.owner.play("ready")
    assert party.view["clock"]["left"] == 120


def test_a_new_pace_holds_from_the_next_game():
    party = playing("shapely")
    party.owner.act("configure", pace="relaxed")
    assert (party.view["match"]["pace"], party.view["clock"]["total"]) == ("normal", 150)


def test_timers_alone_finish_the_game_at_every_table():
    party = playing("shapely", 7, split=True)
    party.wait(3600)
    assert party.view["match"]["over"]


def test_each_table_has_its_own_game_and_the_match_is_over_when_all_are():
    party = playing("shapely", 7, split=True)
    assert party.guests[0].view["game"]["you"]["hand"] != party.guests[4].view["game"]["you"]["hand"]
    before = party.view["game"]
    party.play_out(table=1)
    assert (party.view["game"], party.view["match"]["over"]) == (before, False)
    party.play_out(table=0)
    assert party.view["match"]["over"]


def test_a_win_is_counted_once():
    party = playing("shapely")
    party.play_out()
    party.owner.act("hide", round=1, maker=0)
    winners = party.view["game"]["winners"]
    assert party.players("wins") == [int(seat in winners) for seat in range(3)]


def test_G2_the_host_skips_one_seat_or_all_who_are_waited_for():
    party = playing("shapely")
    step = party.view["game"]["step"]
    party.owner.play("skip", seat=1)
    assert (party.view["game"]["waiting_for"], party.seats("skipped")) == ([0, 2], [None, step, None])
    party.owner.play("skip")
    assert party.view["game"]["phase"] != "make"
    assert party.seats("skipped") == [step] * 3


def test_a_second_tap_on_skip_does_not_reach_the_next_step():
    party = playing()
    step = party.view["game"]["step"]
    party.owner.act("skip", step=step)
    with refused("too_late"):
        party.owner.act("skip", step=step)


def test_skipping_a_result_cuts_nobody_short():
    party = playing("shapely")
    party.play_until(lambda game: game["phase"] == "reveal")
    party.owner.play("skip")
    assert (party.view["game"]["phase"], party.seats("skipped")) == ("guess", [None] * 3)


def test_a_skip_reaches_only_the_table_that_it_names():
    party = playing("shapely", 7, split=True)
    party.owner.play("skip", table=1, seat=0)
    assert [party.look(table=table)["game"]["waiting_for"] for table in (0, 1)] == [[0, 1, 2, 3], [1, 2]]
    for table in -1, 2:
        with refused("no_such_table"):
            party.owner.play("skip", table=table)


@pytest.mark.parametrize("action", ["seat_bot", "go_on_without"])
def test_the_seat_of_somebody_who_is_there_is_not_free(action):
    party = playing()
    with refused("seat_not_free"):
        party.owner.act(action, player=party.guests[1].id)


def test_the_game_goes_on_without_somebody_offline_until_they_are_back():
    party = playing()
    ben = party.guests[1]
    ben.disconnect()
    assert party.seats("away") == [False, False, False]
    party.owner.act("go_on_without", player=ben.id)
    assert (party.view["game"]["away"], party.seats("away")) == ([1], [False, True, False])
    ben.connect()
    assert party.view["game"]["away"] == []


def test_a_bot_plays_by_puppet_for_somebody_who_is_gone_and_gives_the_seat_back():
    party = playing()
    ben = party.guests[1]
    ben.act("leave")
    party.owner.act("seat_bot", player=ben.id, strength="hard")
    for together in False, True:
        party.owner.act("configure", together=together)
    assert (party.seats("bot")[1], party.seats("away")[1], party.view["game"]["ways"][1]) == (
        "hard",
        False,
        "puppet",
    )
    ben.connect()
    assert (party.seats("bot")[1], party.view["game"]["ways"][1]) == (None, "in_person")


def test_hiding_a_pose_takes_it_off_the_stage():
    party = playing("figurata")
    party.owner.play("ready")
    assert party.presenter == party.owner.id
    party.owner.act("hide", round=1, maker=0)
    assert party.presenter is None


def test_in_the_owners_game_a_temporary_host_hides_only_a_shape_of_this_round():
    party = playing("shapely", owner="hosts")
    party.owner.act("leave")
    party.play_until(lambda game: (game["round"], game["phase"]) == (2, "guess"))
    with refused("not_owner"):
        party.guests[0].act("hide", round=1, maker=1)
    party.guests[0].act("hide", round=2, maker=1)
    assert [shape["maker"] for shape in party.view["game"]["shapes"] if shape["hidden"]] == [1]


def test_poses_are_shown_only_while_a_figure_is_presented_and_not_during_a_pause():
    party = playing()
    ana = party.owner
    ana.act("present_by", way="puppet")
    assert party.presenter is None
    party.play_until(lambda game: game["phase"] == "present")
    assert party.presenter == ana.id
    ana.act("pause")
    assert party.presenter is None
