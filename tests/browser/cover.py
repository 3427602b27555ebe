"""The README's picture: screenshots of both games, framed as a TV and three phones. Each run deals anew."""

from base64 import b64encode
from io import BytesIO

from PIL import Image

from shapeparty.bots.figurata.posing import fit
from shapeparty.bots.shapely.sight import likeness
from shapeparty.decks.figures import strokes
from shapeparty.games.shapely.canvas import Placement, placed_outline
from tests.browser.party import TV
from tests.browser.touring import FEWEST, Tour

WORDS = ["sailboat", "rocket", "fish", "house", "cat", "flower", "umbrella", "duck"]
SIZE = (1760, 860)
PAGE = """
<style>
  body {{ margin: 0; overflow: hidden; background: #35c4c8; }}
  div {{ position: fixed; inset: 0; background: #b594ff;
         clip-path: polygon(0 80%, 100% 72%, 100% 100%, 0 100%); }}
  img {{ position: fixed; border: 12px solid #2a1f3d; border-radius: 30px;
         box-shadow: 10px 12px 0 #0f0b1955; }}
  .phone {{ width: 290px; }}
</style>
<div></div>
<img src="{tv}" style="left: 290px; top: 40px; width: 960px; border-radius: 18px">
<img src="{guesser}" class="phone" style="left: 30px; top: 280px; rotate: -4deg">
<img src="{maker}" class="phone" style="left: 1120px; top: 290px; rotate: -2deg">
<img src="{picker}" class="phone" style="left: 1420px; top: 130px; rotate: 4deg">
"""


def write_cover(party, path):
    tour = Tour(party, FEWEST, device_scale_factor=2)
    tour.tv.set_viewport_size({"width": TV[0] // 2, "height": TV[1] // 2})
    shots = {
        scene.name: data_url(scene.page.screenshot()) for game in (figurata, shapely) for scene in game(tour)
    }
    easel = party.device(SIZE, is_mobile=False)
    easel.set_content(PAGE.format(**shots))
    picture = Image.open(BytesIO(easel.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)


def data_url(png):
    return f"data:image/png;base64,{b64encode(png).decode()}"


def figurata(tour):
    with tour.room(6, pace="normal") as room:
        room.host.act("present_by", way="puppet")
        room.show(tour.phone, room.guests[1])
        room.show_table()
        room.start("figurata", look_seconds=600)
        while not is_lively(room.game["grid"][room.own(0)["secret"] - 1]):
            room.host.act("end")
            room.start("figurata", look_seconds=600)
        room.host.play("ready")
        secret = room.strike_pose()
        room.guess(secret, [3])
        tour.phone.locator(f".board [data-number='{secret}']").click()
        yield tour.scene("guesser", tour.phone, after=5)
        yield tour.scene("tv", tour.tv, after=5)


def is_lively(figure):
    """The whole body, upright, with a hand above its head."""
    pose = fit(strokes(figure)).pose()
    nose, wrists, hip = pose.joints[0], pose.joints[5:7], pose.joints[7]
    return not pose.faded and hip[1] - nose[1] > 270 and min(y for _, y in wrists) < nose[1]


def shapely(tour):
    with tour.room(4) as room:
        room.give_words(WORDS)
        room.start("shapely", light=True)
        while not all(is_recognisable(room, seat) for seat in (0, 1)):
            room.host.act("end")
            room.start("shapely", light=True)
        room.show(tour.phone, room.guests[1])
        yield tour.scene("maker", tour.phone)
        room.play_until("guess")
        yield tour.scene("picker", tour.phone)


def is_recognisable(room, seat):
    word = room.build(seat)
    outlines = [placed_outline(Placement(**piece)) for piece in room.own(seat)["canvas"]]
    scores = dict(zip(WORDS, likeness(outlines, WORDS), strict=True))
    return len(outlines) >= 3 and scores.pop(word) > max(scores.values()) + 0.1
