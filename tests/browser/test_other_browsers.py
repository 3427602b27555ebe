"""A whole game of each in WebKit, which is Safari's engine, and in Firefox where its driver is installed."""

import shutil
from collections import Counter
from contextlib import ExitStack, closing

import pytest

from tests.browser.bodies import in_phase
from tests.browser.shapely import BONUS_POINTS, ROUNDS
from tests.browser.webdriver import firefox, phone_in, webkit
from tests.support.process import SocketGuest

NAMES = ["Ana", "Ben", "Cleo"]
LEFT_SHOULDER, LEFT_WRIST = 1, 5
BROWSERS = [webkit, firefox] if shutil.which("geckodriver") else [webkit]

# Selenium's WebKit driver sets off a warning of Selenium's own.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module", params=BROWSERS)
def phone(request, tmp_path_factory):
    with phone_in(request.param, tmp_path_factory.mktemp("home")) as phone:
        yield phone


@pytest.fixture
def rivals(phone, server):
    """Ben and Cleo, who have no browser, in a lobby that Ana hosts from the phone."""
    code = server.create_room()["code"]
    phone.open(f"http://127.0.0.1:{server.port}/rooms/{code}")
    phone.shows("h1", f"Join room {code}")
    phone.find("input").send_keys("Ana")
    phone.tap("form button", "Join")
    phone.find(".lobby")
    with ExitStack() as stack:
        yield [stack.enter_context(closing(SocketGuest(server.port, code, name=name))) for name in NAMES[1:]]
    assert phone.faults == []


def start(phone, rivals, game, **options):
    """The options go by a second tab of Ana's, and the rest by her phone."""
    phone.tap(".game-pick", game)
    rivals[0].until(lambda view: view["settings"]["game"] == game.lower())
    with closing(second_tab(phone)) as ana:
        ana.act("configure", options=options)
    phone.tap("button", "Options")
    phone.shows("dialog", "Pace")
    phone.tap(".choice-option", "No timers")
    phone.find("dialog", "The game waits for everybody")
    phone.tap("dialog button", "Done")
    phone.shows(".lobby", "3 players are ready")
    phone.tap("button", f"Start {game}")
    phone.shows("h1", "How to play")
    phone.tap("button", "Got it!")
    for rival in rivals:
        rival.act("briefed")


def second_tab(phone):
    port, code, token = phone.driver.execute_script(
        """const code = location.pathname.split("/").pop();
        return [location.port, code, localStorage.getItem(`shapeparty.token.${code}`)]"""
    )
    return SocketGuest(port, code, token=token)


def move_on(phone, rivals, label):
    phone.tap(".phone-action button", label)
    phone.find(".phone-action .waiting-for")
    for rival in rivals:
        rival.play("ready")


def expect_ending(phone, scores, pictures):
    phone.shows(".final-scores")
    names, shown = phone.texts(".final-scores .player-chip-name"), phone.texts(".final-scores strong")
    assert dict(zip(names, map(int, shown), strict=True)) == scores
    phone.tap("button", "See the album")
    phone.shows(".album-wall")
    assert len(phone.texts(".album-snapshot")) == pictures


def test_figurata(phone, rivals):
    ben, cleo = rivals
    start(phone, rivals, "Figurata", figures=1)

    phone.shows("h1", "Don’t let them see!")
    secret = int(phone.find(".secret-card [role=img]").get_dom_attribute("aria-label").split()[-1])
    phone.tap(".way-choice label", "Puppet")
    phone.shows(".puppet")
    phone.tap("button", "I’m ready")
    phone.shows("h1", "Bend the puppet")
    x, y = phone.middle(".puppet-handle", "Left hand")
    phone.drag((x, y), (x - 30, y - 70), (x, y - 200))
    while not hand_is_up(ben.receive()):
        pass
    ben.play("guess", number=secret)
    phone.shows(".shout", "Ben")
    cleo.play("guess", number=secret % 25 + 1)
    phone.shows(".answer-pose")
    move_on(phone, rivals, "Next up")

    # Ana is first and right on Ben's figure, and last and wrong on Cleo's.
    secret = present(ben)
    guess(phone, secret)
    cleo.until(lambda view: view["game"]["guessed"] == [0])
    cleo.play("guess", number=secret)
    phone.shows(".payout-line")
    move_on(phone, rivals, "Next up")

    secret = present(cleo)
    ben.play("guess", number=secret)
    guess(phone, secret % 25 + 1)
    phone.shows(".payout-line")
    move_on(phone, rivals, "Final scores")

    # A point for each find and for each figure that was found, and one for each time first and right.
    expect_ending(phone, {"Ana": 1 + 1 + 1, "Ben": 2 + 1 + 2, "Cleo": 1 + 1}, pictures=3)


def hand_is_up(message):
    joints = message["type"] == "pose" and message["pose"]["joints"]
    return joints and joints[LEFT_WRIST][1] < joints[LEFT_SHOULDER][1]


def present(presenter):
    secret = presenter.catch_up()["game"]["you"]["secret"]
    presenter.play("ready")
    return secret


def guess(phone, number):
    card = f".board [data-number='{number}']"
    phone.tap(f"{card}[aria-disabled=false]")
    phone.shows(f"{card}[aria-pressed=true]")
    phone.tap(card)


def test_shapely(phone, rivals):
    start(phone, rivals, "Shapely")
    scores = Counter()
    # Space 3 wins Ana a word, so from round two on she has a choice.
    for number, spaces in enumerate([(3, 1, 6), (1, 2, 4), (6, 5, 2)], 1):
        words = [build(phone, spaces[0], chooses=number > 1), *map(lay_a_piece, rivals, spaces[1:])]
        scores.update({name: BONUS_POINTS.get(space, 0) for name, space in zip(NAMES, spaces, strict=True)})
        for _ in NAMES:
            scores.update(guess_a_shape(phone, rivals, words))
        phone.shows(".shapely-tally")
        move_on(phone, rivals, "Next")
        if number < ROUNDS:
            discard(phone, rivals)
    expect_ending(phone, scores, pictures=ROUNDS * len(NAMES))


def build(phone, space, chooses):
    """Drags two pieces in, and returns the word that they stand for."""
    if chooses:
        phone.shows(".word-choice")
        phone.tap(".word-choice button")
    [word] = phone.texts(".secret-word")
    x, y = phone.middle(".canvas")
    for place, aim in enumerate([(x - 70, y - 70), (x + 70, y + 70)], 1):
        piece = f".tray button:nth-child({place})"
        phone.drag(phone.middle(piece), (x, y), aim)
        phone.find(f"{piece}[aria-pressed=true]")
    phone.shows(".shapely-build")
    first, second = (phone.driver.execute_script(MIDDLE_OF_PIECE, index) for index in (0, 1))
    assert first[0] < x < second[0]
    assert first[1] < y < second[1]
    phone.tap("button", "Done")
    phone.shows(".shapely-claim")
    phone.tap(f".shapely-claim li:nth-child({space}) button")
    phone.shows("main:not(.shapely-claim)")
    return word


MIDDLE_OF_PIECE = """
    const piece = document.querySelectorAll(".cutout-face")[arguments[0]];
    const { x, y, width, height } = piece.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
"""


def lay_a_piece(rival, space):
    rival.catch_up()
    you = in_phase(rival, "make")["you"]
    rival.play("choose", word=0)
    rival.play("arrange", pieces=[{"piece": you["hand"][0], "x": 0.5, "y": 0.5, "angle": 30}])
    rival.play("claim", space=space)
    return you["words"][0]


def guess_a_shape(phone, rivals, words):
    """Ana and Ben pick the right word, and Cleo a wrong one. Returns a name for each point won."""
    rivals[0].catch_up()
    game = in_phase(rivals[0], "guess")
    maker = game["shapes"][game["showing"]]["maker"]
    slot = next(slot["slot"] for slot in game["slots"] if slot["word"] == words[maker])
    if maker != 0:
        phone.shows("button.slot")
        phone.tap(f".slots > :nth-child({slot}) > button", words[maker])
    for seat, rival in enumerate(rivals, 1):
        if seat != maker:
            others = set(rival.catch_up()["game"]["you"]["can_pick"]) - {slot}
            rival.play("pick", slot=slot if seat == 1 else min(others))
    phone.shows(".phone-action button", "Next")
    move_on(phone, rivals, "Next")
    return [NAMES[winner] for finder in {0, 1} - {maker} for winner in (finder, maker)]


def discard(phone, rivals):
    phone.shows(".discards")
    phone.tap(".discards button")
    phone.tap("button", "Give it up")
    for rival in rivals:
        rival.play("discard", piece=rival.catch_up()["game"]["you"]["hand"][0])
