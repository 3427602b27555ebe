"""Shapely for a player who cannot read: pictures on the cards, and words read aloud."""

import json
from importlib.resources import files
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser import shapely
from tests.browser.shapely import PICTURE, VOICE
from tests.browser.shell import button, choose_game, heading, press

pytestmark = pytest.mark.usefixtures("shared_server")

SMALLEST_PICTURE = 60
"""In pixels, on a phone of 360 x 640."""


@pytest.fixture(scope="module")
def svgs():
    """Each word's picture, as built."""
    assets = files("shapeparty.server").joinpath("static/assets").iterdir()
    (built,) = (file for file in assets if file.name.startswith("pictures-") and file.name.endswith(".json"))
    return json.loads(built.read_text(encoding="utf-8"))


def start(party, game="shapely", **options):
    host = party.guest(token=party.owner_token)
    host.act("configure", pace="untimed")
    host.act("start", game=game, options=options)
    return host


def with_pictures(socket):
    socket.act("show_pictures", player=socket.id, on=True)
    return socket


def lay(socket):
    piece = socket.catch_up()["game"]["you"]["hand"][0]
    socket.play("arrange", pieces=[{"piece": piece, "x": 0.5, "y": 0.5, "angle": 0}])


def finish_all(*sockets):
    for socket in sockets:
        lay(socket)
        socket.play("finish")


def shown(area, count=1):
    """The SVG of each picture there, once the browser has decoded it."""
    pictures = area.locator(PICTURE)
    expect(pictures).to_have_count(count)
    sources = pictures.evaluate_all("all => Promise.all(all.map(img => img.decode().then(() => img.src)))")
    return [unquote(source.partition(",")[2]) for source in sources]


def slots(page):
    return page.get_by_role("list", name="The words")


def slot_words(socket):
    return [slot["word"] for slot in socket.catch_up()["game"]["slots"]]


def note_picture_requests(page):
    urls = []
    page.on("request", lambda request: "/assets/pictures-" in request.url and urls.append(request.url))
    return urls


def speaking_phone(party, **device):
    return party.phone("Ana", script=VOICE, reduced_motion="reduce", **device)


def test_a_seat_with_pictures_plays_to_the_end_beside_seats_without(party, svgs):
    phones = [party.phone(name, reduced_motion="reduce") for name in ("Ana", "Mia", "Cy")]
    ana, mia, _ = phones
    requests = note_picture_requests(mia)
    ana.get_by_role("radio", name="Shapely", exact=True).click()
    mia.get_by_role("switch", name="Pictures with the words").click()
    seat = party.socket_of(mia)
    seat.until(lambda view: any(player["pictures"] for player in view["players"]))
    host = start(party, rounds=1)
    checked = []

    def check(phase):
        game = seat.catch_up()["game"]
        if phase == "make":
            assert shown(mia.locator(".secret-word")) == [svgs[game["you"]["words"][0]]]
        if phase == "guess":
            assert shown(slots(mia), 5) == [svgs[word] for word in slot_words(seat)]
            expect(slots(ana)).to_be_visible()
        if phase == "reveal":
            assert shown(mia.locator(".flip-card")) == [svgs[game["reveal"]["word"]]]
        expect(ana.locator(".word-picture, .shapely-cue")).to_have_count(0)
        checked.append(phase)

    counted = shapely.play_game(phones, host, hurry=True, on_phase=check)
    assert checked == ["make", "guess", "reveal", "tally"]
    assert host.until(lambda view: view["game"]["phase"] == "over")["game"]["scores"] == counted
    # One file for all words, so that no request names a secret.
    assert len(requests) == 1


def test_one_switch_gives_small_children_pictures_and_a_short_game_with_no_race(party, svgs):
    ana = party.phone("Ana", reduced_motion="reduce")
    mia, ben = party.guest("Mia"), party.guest("Ben")
    choose_game(ana, "Shapely")
    ana.get_by_role("switch", name="With small children").click()
    mia.until(lambda view: view["settings"]["children"])
    press(ana, "Start Shapely", "Got it!")
    party.socket_of(ana).act("skip_how_to")
    view = ben.until(lambda view: view["game"])
    assert (view["game"]["light"], view["game"]["rounds"], view["settings"]["pace"]) == (True, 2, "relaxed")
    assert shown(ana.locator(".secret-word")) == [svgs[shapely.choose_word(ana)]]


def test_the_table_has_the_pictures_of_the_slots_but_not_of_a_bonus_word(party, svgs):
    page = party.phone("Mia", reduced_motion="reduce")
    mia, ben, cy = with_pictures(party.socket_of(page)), party.guest("Ben"), party.guest("Cy")
    table, host = party.tv(reduced_motion="reduce"), start(party, rounds=2)
    for socket, space in (mia, 3), (ben, 4), (cy, 6):
        lay(socket)
        socket.play("claim", space=space)
    host.play("skip")
    assert shown(page.locator(".payoff")) == [svgs[mia.catch_up()["game"]["you"]["bonus_word"]]]
    assert shown(slots(table), 5) == [svgs[word] for word in slot_words(mia)]
    expect(table.locator(".payoff .bonus-word")).to_be_visible()
    expect(table.locator(".payoff .word-picture")).to_have_count(0)


def test_eight_pictures_fit_a_small_phone_and_come_after_a_failed_download(party, svgs):
    page = party.phone("Mia", reduced_motion="reduce", locale="de")
    page.route("**/assets/pictures-*", lambda route: route.abort(), times=1)
    mia, ben = with_pictures(party.socket_of(page)), party.guest("Ben")
    start(party, "shapely-together")
    finish_all(mia, ben)
    # Ben's words are the English ones, which name the pictures.
    assert shown(page.locator(".slots"), 8) == [svgs[word] for word in slot_words(ben)]
    for picture in page.locator(f".slots {PICTURE}").all():
        expect(picture).to_be_in_viewport(ratio=1)
        box = picture.bounding_box()
        assert min(box["width"], box["height"]) >= SMALLEST_PICTURE
    assert page.locator("main").evaluate("screen => screen.scrollHeight <= screen.clientHeight")


def test_a_word_is_spoken_only_when_asked_for_and_a_pick_never(party):
    page = speaking_phone(party)
    ana, ben, cy = party.socket_of(page), party.guest("Ben"), party.guest("Cy")
    start(party, light=True, first_artist=1)

    def spoken():
        return [text for text, _ in page.evaluate("spoken.splice(0)")]

    secret = shapely.choose_word(page)
    page.locator(".secret-word").click()
    press(page, "Hear your secret word")
    expect(heading(page, "Others may hear it")).to_be_visible()
    assert spoken() == []
    press(page, "Say my word", "Close")
    assert spoken() == [secret]

    finish_all(ana, ben, cy)
    words, cards = slot_words(ana), shapely.open_words(page)
    button(page, "Hear the words").press("Enter")
    cards.nth(1).press("Enter")
    assert spoken() == [words[1]]
    press(page, "Hear the words")
    cards.nth(2).press("Enter")
    assert ana.until(lambda view: view["game"]["you"]["pick"])["game"]["you"]["pick"] == 3
    assert spoken() == []

    cy.play("pick", slot=1)
    expect(button(page, "Next")).to_be_focused()
    cards.nth(3).click()
    assert spoken() == [words[3]]


def test_reading_aloud_needs_a_local_voice_in_the_language_of_the_words(party):
    page = speaking_phone(party, locale="de")
    party.guest("Ben")
    start(party, "shapely-together")
    control = page.locator(".secret > button")
    expect(control).to_be_visible()
    useless = [{"lang": "de-DE", "default": True}, {"lang": "en-GB", "localService": True}]
    page.evaluate("setVoices", useless)
    expect(control).to_have_count(0)
    page.evaluate("setVoices", [*useless, {"lang": "de-AT", "localService": True}])
    control.click()
    page.locator("dialog .button-primary").click()
    word = page.locator(".secret-word").inner_text()
    assert page.evaluate("spoken") == [[word, "de-AT"]]
