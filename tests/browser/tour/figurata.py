"""Figurata, classic, in teams and together."""

from tests.browser.figurata import wind_clock
from tests.browser.tour.bookends import REVEALED, ending, opening


def figurata(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(3, 16)
    with tour.room(players) as room:
        yield from opening(tour, room, "figurata", "figurata", figures=1)
        yield from tour.scenes("figurata-look", presenter=phone, audience=other, tv=tv)
        room.host.play("ready")
        yield from tour.scenes("figurata-in-person", presenter=phone, audience=other, tv=tv)
        room.host.act("present_by", way="puppet")
        yield from tour.scenes("figurata-puppet", presenter=phone)
        room.guess(room.own(0)["secret"], range(1, players))
        yield from tour.scenes("figurata-reveal", after=REVEALED, presenter=phone)
        room.skip()

        room.guests[1].act("present_by", way="puppet")
        yield from tour.scenes("figurata-look", guesser=phone)
        room.guests[1].play("ready")
        secret = room.strike_pose()
        yield from tour.scenes("figurata-puppet", guesser=phone, tv=tv)
        tour.click(phone, phone.locator(f".board [data-number='{secret}']"))
        yield from tour.scenes("figurata-chosen", guesser=phone)
        yield from tour.sheet("figurata-hide", phone, "Hide the pose")
        room.host.act("pause")
        yield from tour.scenes("figurata-paused", host=phone, audience=other, tv=tv)
        room.host.act("resume")
        yield from tour.sheet("figurata-menu", phone, "Menu")
        room.guess(secret, [0])
        yield from tour.scenes("figurata-guessed", guesser=phone)
        room.guess(secret, range(2, players))
        yield from tour.scenes("figurata-drumroll", tv=tv)
        yield from tour.scenes("figurata-reveal", after=REVEALED, guesser=phone, audience=other, tv=tv)
        room.host.act("hide", round=2, maker=1)
        yield from tour.scenes("figurata-hidden", ".answer-hidden", guesser=phone, tv=tv)
        room.skip()
        while (game := room.game)["phase"] != "over":
            room.skip(seat=game["presenter"])
        yield from ending(tour, "figurata")


def turn(tour):
    """Several figures in person, at the largest table whose reveal gives reasons, and the other layouts."""
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(6) as room:
        room.start("figurata", figures=3)
        room.show(phone, room.host)
        room.show(other, room.guests[1])
        room.show_table()
        for figure, layout in enumerate(("diamond", "rings", "scattered"), 1):
            room.host.act("configure", layout=layout)
            yield from tour.scenes(f"turn-{layout}", tv=tv, **({"guesser": other} if figure == 2 else {}))
            room.host.play("ready")
            secret = room.own(0)["secret"]
            room.guess(secret, [1, 2, 3])
            if figure == 1:
                yield from tour.scenes("turn-no-hurry", after=2, presenter=phone)
            room.guess(secret, [5])
            room.skip(seat=4)
        yield from tour.scenes("turn-picks", after=1, tv=tv)
        yield from tour.scenes("turn-reveal", after=REVEALED, guesser=other, tv=tv)


def camera(tour):
    phone = tour.phone

    def once_seen(name, person, shows):
        tour.do(phone, phone.evaluate, "tour.camera.allow()")
        tour.do(phone, phone.evaluate, "scene => tour.camera.track(...scene)", [person, shows])
        return tour.scene(f"camera-{name}", phone, shows)

    with tour.room(tour.cast.count(4, 16)) as room:
        room.give_camera(phone)
        room.show(phone, room.host)
        room.start("figurata")
        yield tour.scene("camera-asking", phone, ".camera-asking")
        tour.do(phone, phone.evaluate, "tour.camera.allow()")
        yield tour.scene("camera-loading", phone, "[data-status=loading]")
        yield once_seen("nobody", False, "[data-status=tracking] .camera-caption")
        yield once_seen("framed", True, "[data-good] progress:not([value='0'])")
        room.host.play("ready")
        room.host.play("ready")
        room.guess(1, [1])
        yield once_seen("present", True, ".spotlight .character")
        yield once_seen("lost", False, ".camera-advice")
        tour.go(phone, "healthz")
        room.host.send(type="pose", step=room.game["step"], pose={"joints": [None] * 13})
        room.show(tour.other, room.guests[2])
        yield from tour.scenes("camera-lost", ".spotlight-sign", guesser=tour.other)


def clock(tour):
    """The phases of Figurata that only a running clock brings about."""
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(tour.cast.count(4, 16), pace="normal") as room:
        room.host.act("present_by", way="camera")
        room.start("figurata", look_seconds=600, present_seconds=600, count_seconds=60)
        room.show(phone, room.host)
        room.show(other, room.guests[3])
        room.show_table()
        yield from tour.scenes("clock-framing", presenter=phone, guesser=other, tv=tv)
        room.host.act("present_by", way="in_person")
        room.host.play("ready")
        room.guess(1, [1, 2])
        yield from tour.scenes("clock-count", presenter=phone, guesser=other, tv=tv)
        for page in (other, tv):
            wind_clock(page, 5 * 60)
        yield from tour.scenes("clock-seven", after=1, guesser=other, tv=tv)
        room.host.act("end")
        room.start("figurata", look_seconds=0.1, present_seconds=0.1, last_call_seconds=600)
        room.host.until(lambda view: view["game"]["phase"] == "last_call")
        yield from tour.scenes("clock-last-call", after=REVEALED, presenter=phone, guesser=other, tv=tv)


def teams(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(6, 16)
    with tour.room(players) as room, tour.room(players) as hurried:
        # Its one turn runs out while the other room is toured.
        hurried.host.act("present_by", way="puppet")
        hurried.start("figurata-teams", turn_seconds=10)
        hurried.host.play("ready")
        hurried.strike_pose()

        yield from opening(tour, room, "teams", "figurata-teams", turn_seconds=600)
        room.show(other, room.guests[2])
        yield from tour.scenes("teams-look", presenter=phone, tv=tv)
        room.host.play("ready")
        for guesser in (4, 2, 4, 4):
            room.guess(room.own(0)["secret"], [guesser])
        room.host.play("abandon")
        room.guess(room.own(0)["secret"], [4])
        room.guests[4].play("point", number=room.own(0)["secret"])
        yield from tour.scenes("teams-present", presenter=phone, guesser=other, tv=tv)
        room.skip(seat=0)
        yield from tour.scenes("teams-summary", after=REVEALED, presenter=phone, tv=tv)
        room.skip()
        room.guests[1].act("present_by", way="puppet")
        room.guests[1].play("ready")
        room.strike_pose()
        yield from tour.scenes("teams-puppet", opponent=phone, tv=tv)
        while (game := room.game)["phase"] != "over":
            room.skip(seat=None if game["phase"] == "summary" else game["presenter"])
        yield from tour.scenes("teams-results", ".results", host=phone, tv=tv)

        hurried.host.until(lambda view: view["game"]["phase"] == "last_call")
        hurried.show(other, hurried.guests[2])
        hurried.show(phone, hurried.host)
        hurried.show_table()
        yield from tour.scenes("teams-last-call", presenter=phone, guesser=other, tv=tv)


def together(tour):
    """On the smallest table. A couple's seventh card earns its first star."""
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(2, 16)) as room:
        room.guests[1].act("present_by", way="puppet")
        room.start("figurata-together", how_to=True, cards=9, pack="easy", turn_seconds=600)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("together-how-to", ".room-stage > *", after=19, tv=tv)
        room.host.act("skip_how_to")
        room.host.play("ready")
        for _ in range(6):
            room.guess(room.own(0)["secret"], [1])
        room.skip(seat=0)
        yield from tour.scenes("together-summary", after=REVEALED, presenter=phone, tv=tv)
        room.skip()
        room.guests[1].play("ready")
        room.guess(room.own(1)["secret"], [0])
        room.strike_pose()
        yield from tour.scenes("together-present", after=1, guesser=phone, tv=tv)
        room.skip(seat=1)
        yield from tour.scenes("together-posed", ".summary", after=REVEALED, host=phone, tv=tv)
        while (game := room.game)["phase"] != "over":
            room.skip(seat=None if game["phase"] == "summary" else game["presenter"])
        yield from tour.scenes("together-results", ".results", after=REVEALED, host=phone, tv=tv)


CHAPTERS = (figurata, turn, camera, clock, teams, together)
