"""C1: a team's result is rated against what was possible, and against the room's best."""

from tests.rooms.driver import Party


def play(party, right_picks, rounds=1):
    """A couple's game of Shapely. Returns its goal as the results show it."""
    party.owner.act("start", game="shapely-together", options={"rounds": rounds})
    while not (game := party.view["game"])["winners"]:
        party.play_until(lambda game: game["phase"] in ("guess", "over"))
        if (game := party.view["game"])["phase"] == "guess":
            maker, picker = party.guests if game["waiting_for"] == [1] else party.guests[::-1]
            answer = maker.view["game"]["you"]["own_slot"]
            wrong = next(slot for slot in picker.view["game"]["you"]["can_pick"] if slot != answer)
            picker.play("pick", slot=answer if right_picks > 0 else wrong)
            right_picks -= 1
    return party.view["match"]["tables"][0]["goal"]


def test_the_best_to_beat_is_the_highest_earlier_score_and_outlasts_a_restart():
    party = Party(2)
    assert [play(party, score)["best"] for score in (1, 0, 2)] == [None, 1, 1]
    party.restart()
    for guest in party.guests:
        guest.connect()
    assert play(party, 0)["best"] == 2
    assert party.album["tables"][0]["goal"].items() >= {"possible": 2, "best": 2}.items()


def test_a_longer_game_has_a_best_of_its_own():
    party = Party(2)
    play(party, 2)
    assert play(party, 3, rounds=2).items() >= {"possible": 4, "best": None}.items()
    party.owner.act("configure", options={"rounds": 1})
    assert party.view["lobby"]["goal"]["best"] == 2


def test_doubled_timers_have_a_best_of_their_own():
    party = Party(2)
    party.owner.act("configure", pace="relaxed")
    assert [play(party, 2)["best"] for _ in range(2)] == [None, 2]
    party.owner.act("configure", pace="normal")
    assert play(party, 1)["best"] is None


def test_a_game_together_counts_as_nobody_s_win():
    party = Party(2)
    play(party, 2)
    assert (party.view["game"]["winners"], party.players("wins")) == ([0, 1], [0, 0])
