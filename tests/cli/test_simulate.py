import json

import pytest

from shapeparty.games.registry import GAMES
from tests.cli.running import complaint, output


def sheets(line):
    return [json.loads(sheet) for sheet in output("simulate", *line.split()).splitlines()]


def figures(sheet):
    return [(turn["presenter"], figure) for turn in sheet["turns"] for figure in turn["figures"]]


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_games_and_another_seed_others(game):
    players = max(6, GAMES[game].seats[0])
    first, again, other = (
        sheets(f"{game} --players {players} --games 2 --seed {seed}") for seed in (1, 1, -1)
    )
    assert first == again
    assert len({json.dumps(sheet) for sheet in first + other}) == 4
    assert {(sheet["format"], sheet["game"], len(sheet["players"])) for sheet in first} == {
        (1, game, players)
    }


def test_without_a_seed_each_run_differs():
    assert sheets("figurata --players 3") != sheets("figurata --players 3")


def test_classic_scores_can_be_counted_from_the_guesses():
    for sheet in sheets("figurata --players 5 --games 10 --seed 2 --option figures=6"):
        points, steps = [0] * 5, [0] * 5
        assert len(figures(sheet)) == 30
        for presenter, figure in figures(sheet):
            right = [seat for seat, number in figure["guesses"] if number == figure["number"]]
            for seat in right + [presenter] * bool(right):
                points[seat] += 1
            if right and right[0] == figure["guesses"][0][0]:
                steps[right[0]] += 1
        assert sheet["scores"] == [p + min(n, (n + 3) // 2) for p, n in zip(points, steps, strict=True)]


def test_team_scores_can_be_counted_from_the_guesses():
    for sheet in sheets(
        "figurata-teams --players 7 --games 5 --seed 2 --option wrong_goes_to_opponents=true"
    ):
        cards = [0, 0]
        for presenter, figure in figures(sheet):
            for _, number in figure["guesses"]:
                cards[(presenter + (number != figure["number"])) % 2] += 1
        assert sheet["scores"] == [cards[seat % 2] for seat in range(7)]


@pytest.mark.parametrize(("skill", "share"), [(0, 0.04), (0.5, 0.52), (1, 1)])
def test_skill_is_the_chance_of_being_told_the_answer(skill, share):
    right = [
        number == figure["number"]
        for sheet in sheets(f"figurata --players 8 --games 8 --seed 3 --skill {skill}")
        for _, figure in figures(sheet)
        for _, number in figure["guesses"]
    ]
    assert sum(right) / len(right) == pytest.approx(share, abs=0.05)


def test_players_now_and_then_let_a_timer_run_out_or_abandon_a_figure():
    (classic,) = sheets("figurata --players 12 --seed 4 --option count_seconds=60")
    assert {len(figure["guesses"]) == 11 for _, figure in figures(classic)} == {True, False}
    (teams,) = sheets("figurata-teams --players 6 --seed 4")
    assert any(not figure["guesses"] for turn in teams["turns"] for figure in turn["figures"][:-1])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --players 3", "chess"),
        ("figurata", "--players"),
        ("figurata --players 2", "3 to 16"),
        ("figurata --players 99999999999999999999", "3 to 16"),
        ("shapely --players 7", "3 to 6"),
        ("figurata --players 3 --games 0", "--games"),
        ("figurata --players 3 --skill 2", "--skill"),
        ("figurata --players 3 --skill nan", "--skill"),
        ("figurata --players 3 --option figures", "NAME=JSON"),
        ("figurata --players 3 --option fig\nures=2", "no option"),
        ("figurata --players 3 --option figures=7", "figures"),
        ("figurata --players 3 --option look_seconds=NaN", "look_seconds"),
        ("figurata --players 3 --option look_seconds=1e999", "look_seconds"),
        ("figurata --players 3 --option colour=1", "colour"),
        ("figurata-teams --players 6 --option uneven=repeat", "quotes"),
        ("figurata-teams --players 6 --option teams=[[0],[1]]", "teams"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, cause):
    assert cause in complaint("simulate", *line.split(" "))


@pytest.mark.slow
@pytest.mark.parametrize("line", ["figurata --option figures=1", "shapely --option rounds=1"])
def test_bots_play_the_same_game_again_from_the_same_seed(line):
    first, again = (sheets(f"{line} --players 3 --bots --seed 1") for _ in range(2))
    assert first == again
    assert first != sheets(f"{line} --players 3 --seed 1")
    assert sum(first[0]["scores"]) > 0
