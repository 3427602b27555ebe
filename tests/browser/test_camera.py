"""The real tracker, with a photo for a camera."""

import json
import os
from contextlib import closing

import msgspec
import pytest
from PIL import Image, ImageEnhance
from playwright.sync_api import expect

from shapeparty.sdk.pose import Pose
from tests.browser.bodies import choose_way, in_phase, pose_of, wait_for_pose
from tests.browser.party import Party, launch_chromium
from tests.browser.shell import roster

pytestmark = pytest.mark.usefixtures("shared_server")

PICTURE = (640, 426)
PATIENCE = 90_000
UNHURRIED = {"figures": 1, "look_seconds": 0.5, "present_seconds": 0}
ARMS_OUT = "right_arm.x - left_arm.x > 500 && Math.abs(left_arm.y - right_arm.y) < 80"
LEGS_APART = "left_leg && right_leg && right_leg.x - left_leg.x > 400 && left_leg.y > left_arm.y + 300"
# In the photo he faces the left edge, so in a mirror he faces the right one.
MIRRORED = "head.x > (left_arm.x + right_arm.x) / 2 + 20"

KEEP_CAMERA_TRACKS = """{
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.tracks = [];
    navigator.mediaDevices.getUserMedia = async wanted => {
        const stream = await open(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
}"""
HELD_BY_A_CALL = """navigator.mediaDevices.getUserMedia =
    () => Promise.reject(new DOMException("Device in use", "NotReadableError"))"""


@pytest.fixture
def photo():
    path = os.environ.get("SHAPEPARTY_TEST_PHOTO")
    if not path:
        pytest.skip("SHAPEPARTY_TEST_PHOTO names no photo of a person; see docs/contributing/testing.md")
    return Image.open(path).convert("RGB")


@pytest.fixture
def film(tmp_path):
    return tmp_path / "camera.mjpeg"


@pytest.fixture
def browser(playwright, film):
    """Its camera plays the film, and without one it has no camera."""
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    with closing(launch_chromium(playwright, *flags)) as browser:
        yield browser


@pytest.fixture
def secure_party(browser, server):
    with closing(Party(browser, server, f"http://localhost:{server.port}/")) as party:
        yield party
    assert party.faults == []


def shoot(film, picture):
    # Chromium plays only a baseline JPEG with even sides.
    picture.resize(PICTURE).save(film, "JPEG")


def start(party, presenter, game="figurata", guests=2, options=UNHURRIED, pace="normal"):
    """Returns the presenter's seat, which waits to be framed."""
    for number in range(guests):
        party.guest(f"Guest {number}")
    seat = party.socket_of(presenter)
    seat.act("present_by", way="camera")
    seat.act("configure", pace=pace)
    seat.act("start", game=game, options=options)
    in_phase(seat, "framing")
    return seat


def upper_body(photo):
    width, height = photo.size
    return photo.crop((width * 0.2, height * 0.06, width * 0.8, height * 0.66))


def test_another_player_sees_the_pose_and_no_picture_leaves(secure_party, film, photo):
    shoot(film, photo)
    ana = secure_party.phone("Ana", permissions=["camera"])
    ben = secure_party.phone("Ben")
    sent, requests = [], []
    ana.on("websocket", lambda socket: socket.on("framesent", lambda message: sent.append(message)))
    for page in (ana, ben):
        page.context.on("request", lambda request: requests.append((request.method, request.url)))
    ana.add_init_script(KEEP_CAMERA_TRACKS)
    ana.reload()
    expect(roster(ana)).to_have_text(["Ana", "Ben"])
    ana.wait_for_load_state("networkidle")
    assert not [url for _, url in requests if "tracker" in url]

    # With no timers, the reveal waits to be looked at.
    seat = start(secure_party, ana, guests=1, pace="untimed")
    # Nobody touches Ana's phone: standing still ends the framing.
    expect(ben.get_by_role("button", name="Tap a card")).to_be_visible(timeout=PATIENCE)
    wait_for_pose(ben, "Ana", f"{ARMS_OUT} && {LEGS_APART} && {MIRRORED}")
    assert len(ana.workers) == 1
    # That may have been the framing, whose pose no reveal shows.
    in_phase(seat, "present")
    while not any(seat.receive().get("pose", {}).get("joints", ())):
        pass

    for player in (1, 2):
        seat.act("skip", step=seat.catch_up()["game"]["step"], seat=player)
    expect(ben.locator(".answer-pose")).to_be_visible()
    wait_for_pose(ben, "Ana", f"{ARMS_OUT} && {LEGS_APART}")
    ana.wait_for_function("() => tracks.length === 1 && tracks[0].readyState === 'ended'")

    assert len([url for _, url in requests if "tracker-model" in url]) == 1
    assert {method for method, _ in requests} == {"GET"}
    assert max(map(len, sent)) < 300
    messages = [json.loads(message) for message in sent]
    assert [message["action"]["type"] for message in messages if message["type"] == "act"] == ["ready"]
    frames = [message for message in messages if message["type"] == "pose"]
    assert frames
    for frame in frames:
        assert (set(frame), set(frame["pose"])) == ({"type", "step", "pose"}, {"joints", "faded"})
        msgspec.convert(frame["pose"], Pose)


def test_an_upper_body_plays_the_team_game_even_with_no_worker(secure_party, film, photo):
    shoot(film, upper_body(photo))
    ana = secure_party.phone("Ana", permissions=["camera"])
    ana.context.route("**/assets/worker-*", lambda route: route.abort())
    tv = secure_party.tv()
    start(secure_party, ana, "figurata-teams", guests=5, options={"look_seconds": 0.5})

    expect(ana.get_by_role("button", name="Skip this figure")).to_be_visible(timeout=PATIENCE)
    wait_for_pose(tv, "Ana", ARMS_OUT)
    expect(pose_of(tv, "Ana").locator("[data-part$=leg]")).to_have_count(0)
    assert ana.workers == []


def test_framing_says_that_it_is_too_dark_and_waits(secure_party, film, photo):
    shoot(film, ImageEnhance.Brightness(photo).enhance(0.04))
    ana = secure_party.phone("Ana", permissions=["camera"])
    seat = start(secure_party, ana)
    expect(ana.get_by_text("Too dark")).to_be_visible(timeout=PATIENCE)
    assert seat.catch_up()["game"]["phase"] == "framing"


def test_a_tracker_that_failed_to_arrive_can_be_tried_again(secure_party, film):
    shoot(film, Image.new("RGB", PICTURE, "beige"))
    ana = secure_party.phone("Ana", permissions=["camera"])
    ana.route("**/tracker-model-*", lambda route: route.abort(), times=1)
    start(secure_party, ana)
    expect(ana.get_by_text("tracker could not be started")).to_be_visible()
    ana.get_by_role("button", name="Try again").click()
    expect(ana.get_by_text("Nobody seen")).to_be_visible(timeout=PATIENCE)


def takes_the_puppet(party, presenter, reason):
    seat = start(party, presenter)
    expect(presenter.get_by_role("alert").filter(has_text=reason)).to_be_visible()
    presenter.get_by_role("button", name="Use the puppet").click()
    expect(presenter.get_by_role("button", name="Left hand")).to_be_visible()
    assert in_phase(seat, "present")["ways"][0] == "puppet"


def test_plain_http_offers_the_puppet(party):
    takes_the_puppet(party, party.phone("Ana"), "needs a secure page")


def test_a_refusal_offers_the_puppet(secure_party, film):
    shoot(film, Image.new("RGB", PICTURE))
    takes_the_puppet(secure_party, secure_party.phone("Ana", permissions=[]), "not allowed to use the camera")


def test_no_camera_offers_the_puppet(secure_party):
    takes_the_puppet(secure_party, secure_party.phone("Ana", permissions=["camera"]), "No camera was found")


def test_a_camera_held_by_a_call_offers_the_puppet(secure_party):
    ana = secure_party.phone("Ana")
    ana.evaluate(f"() => {{ {HELD_BY_A_CALL} }}")
    takes_the_puppet(secure_party, ana, "perhaps a video call")


def test_switching_away_in_mid_turn_turns_the_camera_off(secure_party, film):
    shoot(film, Image.new("RGB", PICTURE, "beige"))
    ana = secure_party.phone("Ana", permissions=["camera"])
    ana.evaluate(f"() => {KEEP_CAMERA_TRACKS}")
    start(secure_party, ana)
    ana.wait_for_function("() => tracks[0]?.readyState === 'live'")
    choose_way(ana, "In person")
    ana.wait_for_function("() => tracks[0].readyState === 'ended'")
