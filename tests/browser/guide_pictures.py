"""The pictures of docs/guide: each is one screenshot, or several in a row."""

from io import BytesIO

from PIL import Image, ImageOps

from tests.browser import cover
from tests.browser.quick_play import play_out
from tests.browser.tour.bookends import REVEALED
from tests.browser.tour.hosting import let_in, show_out, stage, stage_sharing
from tests.browser.tour.sharing import add_companions, hold
from tests.browser.tour.touring import FEWEST, Tour

LAPTOP = (1200, 750)
HOME_ADDRESS = "http://192.168.1.20:7427/"
TUNNEL_ADDRESS = "https://random-words.trycloudflare.com/"
VOCABULARY = """
    anchor bridge butterfly candle castle chair crown duck fish flower giraffe guitar hammer house
    kite ladder lamp mountain mushroom rabbit robot rocket sailboat snail snowman tent tree umbrella
"""
HEIGHT, MARGIN, BORDER = 720, 20, 4
GROUND, INK = "#b594ff", "#2a1f3d"


def write_guide_pictures(party, folder):
    tour = Tour(party, FEWEST, good_shapes=True, device_scale_factor=2)
    tour.tv.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    folder.mkdir(exist_ok=True)
    for chapter in (first_party, a_family, a_class, video_call, a_stream):
        show_address(tour, HOME_ADDRESS)
        for name, shots in chapter(tour):
            in_a_row(shots).save(folder / f"{name}.webp", quality=70, method=6)


def show_address(tour, address):
    """In place of the test server's own, in every link and QR code."""
    for page in tour.phone, tour.other, tour.tv:
        stage(page, "rooms/[A-Z]+", {"public_url": address, "addresses": []})


def shot(scene):
    return Image.open(BytesIO(scene.page.screenshot())).convert("RGB")


def in_a_row(shots):
    scaled = [each.resize((each.width * HEIGHT // each.height, HEIGHT), Image.LANCZOS) for each in shots]
    framed = [ImageOps.expand(each, BORDER, INK) for each in scaled]
    width = MARGIN + sum(each.width + MARGIN for each in framed)
    row = Image.new("RGB", (width, framed[0].height + 2 * MARGIN), GROUND)
    left = MARGIN
    for each in framed:
        row.paste(each, (left, MARGIN))
        left += each.width + MARGIN
    return row


def first_party(tour):
    phone, other, laptop = tour.phone, tour.other, tour.tv
    with tour.room(5) as room:
        tour.go(phone, f"rooms/{room.code}")
        phone.get_by_label("Your name").fill(tour.cast.guest_name(4))
        room.show(other, room.guests[4])
        yield "join", [shot(tour.scene("name", phone)), shot(tour.scene("waiting", other))]

        let_in(tour, laptop)
        room.show(laptop, room.host)
        yield "lobby", [shot(tour.scene("lobby", laptop, ".far-away-button"))]
        show_out(laptop)

        room.start("figurata")
        room.show(phone, room.host)
        secret = shot(tour.scene("secret", phone))
        room.host.play("ready")
        tour.click(other, other.locator(f".board [data-number='{room.own(0)['secret']}']"))
        yield "figurata", [secret, shot(tour.scene("guess", other, after=5))]


def a_family(tour):
    phone, laptop = tour.phone, tour.tv
    with tour.room(1) as room:
        seats = [room.host.id, *add_companions(tour, room, room.host, 3)]
        room.start("figurata", runner=False)
        room.skip(seat=0)
        room.show(phone, room.host)
        covered = shot(tour.scene("cover", phone, ".cover"))
        room.host.play("ready", by=seats[1])
        yield "sharing", [covered, shot(tour.scene("open", phone, ".open-guessers", after=5))]

    with tour.room(1, one_screen=True) as room:
        add_companions(tour, room, room.host, 5)
        room.start("figurata-teams")
        room.host.play("ready")
        room.host.play("abandon")
        room.show(laptop, room.host)
        hold(laptop)
        yield "one-screen", [shot(tour.scene("peek", laptop, ".secret-card", after=5))]


def a_class(tour):
    phone, other, laptop = tour.phone, tour.other, tour.tv
    with tour.room(20, game="shapely", fit_game=True, pace="relaxed", kind="class") as room:
        room.host.act("host_only")
        room.show(phone, room.host)
        tour.press(phone, "Play with your own words")
        phone.get_by_role("textbox").fill("\n".join(VOCABULARY.split()))
        pasted = shot(tour.scene("pasted", phone))
        tour.press(phone, "Use these words")
        tour.click(phone, phone.get_by_role("radio", name="Mine alone"))
        yield "words", [pasted, shot(tour.scene("read", phone, "[type=radio]:checked"))]

        room.show(laptop, room.host)
        yield "tables", [shot(tour.scene("tables", laptop))]

        room.start("shapely", split=True, rounds=2)
        play_out(room.guests[1:], knowing=0.65)
        tour.press(laptop, "See the report")
        yield "report", [shot(tour.scene("report", laptop, ".report-words"))]

    with tour.room(4) as room:
        room.give_words(cover.WORDS)
        pieces = {placement["piece"] for placement in cover.SAILBOAT}
        cover.deal_until(
            room,
            lambda game: game["you"]["words"] == ["sailboat"] and pieces <= {*game["you"]["hand"]},
            "shapely",
            light=True,
        )
        room.host.play("arrange", pieces=cover.SAILBOAT)
        room.show(phone, room.host)
        building = shot(tour.scene("building", phone))
        room.host.play("finish")
        room.play_until("guess")
        room.show(other, room.guests[1])
        yield "shapely", [building, shot(tour.scene("picking", other))]


def video_call(tour):
    """The tunnel's answers are staged, so that none is opened."""
    phone, other = tour.phone, tour.other
    with tour.room(4, together=False) as room:
        let_in(tour, phone)
        room.show(phone, room.host)
        tour.press(phone, "Invite people far away")
        offer = shot(tour.scene("offer", phone, "[data-stage=off]"))
        stage_sharing(phone, stage="ready", installed=True, url=TUNNEL_ADDRESS)
        show_address(tour, TUNNEL_ADDRESS)
        room.show(phone, room.host)
        tour.press(phone, "People far away can join")
        yield "far-away", [offer, shot(tour.scene("link", phone, "[data-stage=ready]"))]
        show_out(phone)

        room.host.act("configure", pace="normal")
        cover.deal_until(
            room,
            lambda game: game["grid"][game["you"]["secret"] - 1] == cover.FIGURE,
            "figurata",
            look_seconds=600,
        )
        room.show(other, room.guests[1])
        room.host.play("ready")
        room.strike_pose()
        room.show(phone, room.host)
        yield "puppet", [shot(tour.scene("posing", phone)), shot(tour.scene("guessing", other, after=5))]


def a_stream(tour):
    watcher = tour.other
    with tour.room(13, kind="stream") as room:
        room.host.act("configure", approve_shapes=False)
        room.give_words(VOCABULARY.split())
        room.start("shapely-crowd")
        room.play_until("guess")
        game = room.game
        answer = room.own(game["shapes"][game["showing"]]["maker"])["own_slot"]
        for choice in answer, answer, answer, answer % len(game["slots"]) + 1:
            room.guest(watch=True).act("guess_along", step=game["step"], choice=choice)
        room.show_watcher(watcher)
        guessing = shot(tour.scene("guessing", watcher, ".slots button"))
        room.pick(game["waiting_for"])
        yield "audience", [guessing, shot(tour.scene("reveal", watcher, ".shapely-audience", REVEALED))]
