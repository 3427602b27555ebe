"""Who holds a shared device, what it is told, and that nobody loses time by waiting for it."""

from random import Random

import pytest

from shapeparty.games.registry import GAMES
from shapeparty.rooms.passing import PASS_SECONDS
from tests.rooms.driver import Party, refused
from tests.support.moves import some_move


class Table:
    """Ana has her own phone, in seat 0. All the others share Ben's."""

    def __init__(self, game, seats=4, **options):
        self.party = Party(2)
        self.ana, self.phone = self.party.guests
        self.ids = [self.ana.id, self.phone.id, *self.phone.add(*map(str, range(2, seats)))][:seats]
        self.ana.act("start", game=game, options=options)
        self.wait = self.party.wait

    def take(self, seat):
        self.phone.play("take_device", by=self.ids[seat])
        return self.phone.view["game"]["you"]

    def put_down(self, seat):
        self.phone.act("put_down", by=self.ids[seat])

    def play(self, seat, kind, **fields):
        (self.phone if seat else self.ana).play(kind, by=self.ids[seat], **fields)

    def build(self, seat):
        hand = (self.take(seat) if seat else self.ana.view["game"]["you"])["hand"]
        self.play(seat, "arrange", pieces=[{"piece": hand[0], "x": 0.5, "y": 0.5, "angle": 0}])
        self.play(seat, "finish")

    @property
    def game(self):
        return self.party.view["game"]

    @property
    def hands(self):
        """Who holds the phone, and whom it calls."""
        you = self.phone.view["you"]
        return you["seat"], you["device"]["called"]

    @property
    def clock(self):
        clock = self.party.view["clock"]
        return clock["left"], clock["running"]


def shapely(**options):
    return Table("shapely", light=True, make_seconds=100, **options)


def test_a_device_is_told_no_secret_until_somebody_takes_it_and_then_only_theirs():
    table = shapely()
    assert (table.hands, table.phone.view["game"]) == ((None, 1), table.game)
    own = table.take(1)
    assert (table.hands, own["seat"]) == ((1, None), 1)
    table.build(1)
    assert (table.hands, table.phone.view["game"]) == ((None, 2), table.game)
    assert table.take(2)["words"] != own["words"]


def test_anybody_may_go_first_and_whoever_puts_it_down_unfinished_goes_last():
    table = shapely()
    table.take(3)
    assert table.hands == (3, None)
    table.take(1)
    table.put_down(1)
    assert table.hands == (None, 2)
    table.build(2)
    assert table.hands == (None, 1)


@pytest.mark.parametrize("last_is_late", [False, True])
def test_whoever_lets_the_others_go_first_still_gets_the_whole_time(last_is_late):
    table = shapely()
    table.take(1)
    table.put_down(1)
    table.build(2)
    table.take(3)
    table.wait(99)
    table.wait(1) if last_is_late else table.build(3)
    assert (table.hands, table.clock) == ((None, 1), (100, False))


def test_a_device_that_is_offline_gets_no_more_time_than_any_other():
    table = shapely()
    table.phone.disconnect()
    table.wait(100)
    assert table.game["phase"] != "make"


def test_a_late_tap_on_the_cover_lifts_nothing_but_a_pause_does_not_keep_a_secret_on_show():
    table = shapely()
    with refused("too_late"):
        table.phone.act("take_device", step=table.game["step"] - 1)
    with refused("not_sharing"):
        table.ana.play("take_device")
    table.take(2)
    table.ana.act("pause")
    table.put_down(2)
    assert table.phone.view["game"]["you"] is None


def test_everybody_may_look_at_a_result():
    table = shapely()
    for seat in range(4):
        table.build(seat)
    for seat in 1, 2, 3:
        assert table.hands == (None, seat)
        table.play(seat, "pick", slot=table.take(seat)["can_pick"][0])
    assert (table.game["phase"], table.hands, table.clock[1]) == ("reveal", (None, None), True)


def test_the_clock_stands_while_the_device_is_passed_and_each_gets_the_whole_time():
    table = shapely()
    for seat in 1, 2, 3:
        table.wait(PASS_SECONDS - 1)
        assert table.clock == (100, False)
        table.take(seat)
        table.wait(99)
        assert table.clock == (1, True)
        table.build(seat)
    assert table.game["waiting_for"] == [0]
    table.wait(1)
    assert table.game["phase"] != "make"


def test_taking_it_a_second_time_gives_no_more_time():
    table = shapely()
    table.take(1)
    table.wait(40)
    table.take(1)
    assert table.clock == (60, True)


def test_when_the_time_is_up_it_is_up_only_for_whoever_had_the_device():
    table = shapely()
    table.take(1)
    table.wait(100)
    assert (table.game["waiting_for"], table.hands, table.clock) == ([0, 2, 3], (None, 2), (100, False))


def test_somebody_who_comes_late_to_the_device_still_gets_the_whole_time():
    table = shapely()
    table.wait(PASS_SECONDS + 90)
    assert table.clock == (10, True)
    table.take(1)
    assert table.clock == (100, True)


def test_people_who_have_wandered_off_do_not_stall_the_game():
    table = shapely()
    table.wait(3 * (PASS_SECONDS + 100) - 1)
    assert table.game["waiting_for"] == [0, 3]
    table.wait(1)
    assert table.game["phase"] == "reveal"


def test_a_restart_keeps_the_holder_and_the_clock():
    table = shapely()
    table.build(1)
    table.take(2)
    table.wait(10)
    table.party.restart()
    table.phone.connect()
    assert (table.hands, table.clock) == ((2, None), (90, True))


def test_the_clock_runs_on_when_the_last_companion_has_gone():
    table = shapely(seats=3)
    table.wait(5)
    table.phone.act("leave", by=table.ids[2])
    assert table.clock == (100, True)


def test_a_presenter_s_look_begins_when_they_have_the_device():
    table = Table("figurata", figures=1)
    table.ana.play("skip", seat=0)
    table.wait(20)
    assert (table.game["phase"], table.hands) == ("look", (None, 1))
    assert table.take(1)["secret"]
    table.wait(5)
    assert (table.game["phase"], table.hands, table.phone.view["game"]["you"]) == (
        "present",
        (None, None),
        None,
    )


def test_every_guesser_on_a_device_gets_to_guess_even_after_the_count_has_begun():
    table = Table("figurata", seats=5, figures=1)
    table.play(0, "ready")
    for seat in 1, 2, 3, 4:
        table.wait(7)
        table.take(seat)
        table.wait(PASS_SECONDS - 1)
        table.play(seat, "guess", number=seat)
    assert [guess["number"] for guess in table.game["reveal"]["guesses"]] == [1, 2, 3, 4]


def searching():
    """Ben presents in person, and all but Ana search on his phone."""
    table = Table("figurata", seats=5, figures=1, runner=False, present_seconds=90)
    table.ana.play("skip", seat=0)
    table.take(1)
    table.play(1, "ready")
    return table


def test_guessers_on_one_device_search_at_the_same_time_and_each_gets_the_last_call():
    table = searching()
    table.wait(90)
    for seat in 4, 3, 2:
        assert (table.game["phase"], table.clock) == ("last_call", (5, True))
        table.wait(4)
        table.take(seat)
        table.wait(10)
        table.play(seat, "guess", number=seat)
    table.wait(5)
    assert [guess["seat"] for guess in table.game["reveal"]["guesses"]] == [4, 3, 2]


def test_a_presenter_s_peek_leaves_the_clock_alone():
    table = searching()
    table.wait(80)
    table.take(1)
    table.put_down(1)
    assert table.clock == (10, True)


def test_a_guesser_who_keeps_changing_their_mind_stops_the_clock_only_twice():
    table, clocks = searching(), []
    for _ in range(4):
        table.take(2)
        table.wait(10)
        table.put_down(2)
        clocks.append(table.clock)
    assert clocks == [(90, True), (90, True), (80, True), (70, True)]


def test_a_guesser_who_is_slow_to_lock_in_costs_the_others_nothing_and_may_try_again():
    table = searching()
    table.take(2)
    table.wait(PASS_SECONDS + 90)
    assert (table.game["waiting_for"], table.hands, table.clock) == ([0, 2, 3, 4], (None, None), (90, True))
    table.wait(90 + 5)
    assert table.game["phase"] == "reveal"


def test_a_presenter_keeps_the_device_to_bend_the_puppet_and_loses_no_turn_by_passing_it_on_late():
    table = Table("figurata", figures=1)
    table.phone.act("present_by", way="puppet")
    table.ana.play("skip", seat=0)
    table.take(1)
    table.play(1, "ready")
    assert table.hands == (1, None)
    table.wait(60)
    assert (table.game["phase"], table.hands, table.clock) == ("present", (None, None), (60, True))


def test_a_team_s_clock_stands_until_its_presenter_has_peeked_and_never_starts_afresh():
    table = Table("figurata-teams", seats=6, turn_seconds=60)
    table.ana.play("skip", seat=0)
    table.take(1)
    table.play(1, "ready")
    assert table.hands == (None, None)
    table.wait(10)
    table.play(3, "guess", number=1)
    table.wait(7)
    assert (table.hands, table.clock) == ((None, 1), (50, False))
    table.take(1)
    table.wait(2)
    table.put_down(1)
    assert (table.hands, table.clock) == ((None, None), (48, True))
    table.wait(48)
    assert table.game["phase"] == "last_call"


def test_a_presenter_whose_team_has_other_devices_keeps_theirs_for_the_whole_turn():
    party = Party(5)
    ana, _, cleo, *_ = party.guests
    ana.add("An opponent")
    ana.act("start", game="figurata-teams")
    ana.play("take_device")
    ana.play("ready")
    cleo.play("guess", number=1)
    assert ana.view["game"]["you"]["secret"]
    assert party.view["clock"]["running"]

    ana.act("put_down")
    assert (ana.view["you"]["device"]["called"], party.view["clock"]["running"]) == (0, True)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_any_game_ends_and_no_device_ever_has_the_secrets_of_somebody_who_has_not_taken_it(name, seed):
    table, random, taken = Table(name, seats=max(4, GAMES[name].seats[0])), Random(seed), None
    while not (game := table.game)["winners"]:
        secrets = table.phone.view["game"]["you"]
        taken = taken if secrets else None
        assert (secrets and secrets["seat"]) == taken
        seat = table.hands[1] or random.choice(game["waiting_for"])
        if random.random() < 0.3:
            table.wait(45)
        elif seat and seat != taken:
            taken = table.take(seat)["seat"]
        elif seat in game["waiting_for"]:
            move = some_move(table.phone.view["game"] if seat else table.ana.view["game"], random)
            table.play(seat, move.pop("type"), **move)
        if table.game["step"] != game["step"]:
            assert table.hands[0] in (None, table.game.get("presenter"))
