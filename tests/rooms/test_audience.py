from tests.rooms.driver import playing, refused


def on_show():
    """A game at the presentation of its first figure, two guests without a seat, and the answer."""
    party = playing(options={"figures": 1})
    party.owner.play("ready")
    return party, party.join("Dev"), party.join("Eve"), party.owner.view["game"]["you"]["secret"]


def scores(party):
    return {score["player"]: score["score"] for score in party.view["match"]["audience"]}


def test_a_latecomer_is_in_the_audience_and_is_seated_in_the_next_game():
    party, dev, _, _ = on_show()
    assert dev.view["you"]["role"] == "audience"
    with refused("no_seat"):
        dev.play("guess", number=1)
    party.owner.act("end")
    party.owner.act("start", game="figurata")
    assert dev.view["you"]["seat"] == 3


def test_a_right_guess_scores_once_and_not_before_the_reveal():
    party, dev, eve, answer = on_show()
    dev.play("guess_along", choice=answer)
    eve.play("guess_along", choice=answer % 25 + 1)
    party.guests[1].play("guess", number=answer)
    assert scores(party) == {dev.id: 0, eve.id: 0}
    party.guests[2].play("guess", number=answer)
    assert scores(party) == {dev.id: 1, eve.id: 0}
    party.play_out()
    assert scores(party) == {dev.id: 1, eve.id: 0}


def test_a_guess_can_be_changed_during_the_step():
    party, dev, _, answer = on_show()
    dev.play("guess_along", choice=answer)
    dev.play("guess_along", choice=answer % 25 + 1)
    assert dev.view["you"]["guess"] == answer % 25 + 1
    party.play_out()
    assert scores(party) == {dev.id: 0}


def test_the_game_never_hears_of_a_guess():
    party, dev, _, answer = on_show()
    before = party.view["game"]
    dev.play("guess_along", choice=answer)
    assert party.view["game"] == before


def test_only_one_of_this_steps_choices_is_taken():
    party, dev, _, answer = on_show()
    assert party.view["match"]["choices"] == list(range(1, 26))
    with refused("too_late"):
        dev.play("guess_along", choice=26)
    with refused("too_late"):
        dev.act("guess_along", step=party.view["game"]["step"] - 1, choice=answer)


def test_neither_a_player_nor_somebody_who_only_hosts_guesses_along():
    party = playing(owner="hosts")
    party.guests[0].play("ready")
    for guest in party.guests[1], party.owner:
        with refused("not_audience"):
            guest.play("guess_along", choice=1)


def test_whoever_is_out_of_the_room_is_out_of_the_audience():
    party, dev, eve, answer = on_show()
    for guest in dev, eve:
        guest.play("guess_along", choice=answer)
    dev.act("leave")
    assert list(scores(party)) == [eve.id]


def test_the_audience_guesses_at_any_table():
    party = playing(size=17, split=True, options={"figures": 1})
    dev = party.join("Latecomer")
    party.play_until(lambda game: game["phase"] == "present", 1)
    assert [len(party.look(table=table)["match"]["choices"]) for table in (0, 1)] == [0, 25]
    game = party.look(party.seats("player", 1)[0])["game"]
    dev.act("guess_along", step=game["step"], choice=game["you"]["secret"], table=1)
    assert [party.look(dev.id, table)["you"]["guess"] for table in (0, 1)] == [None, game["you"]["secret"]]
    party.play_out(1)
    assert scores(party) == {dev.id: 1}
