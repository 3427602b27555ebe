"""Shapely, standard and light, together, at one big table, and with pictures."""

from tests.browser.shapely import PICTURE, VOICE, give_hints
from tests.browser.tour.bookends import REVEALED, ending, longest_words, opening
from tests.browser.tour.touring import click

PICKS_SHOWN = 1.5
"""Seconds into a reveal, between the picks and the answer."""
LONG_HINT = "explained in a whole sentence, which is as long as any hint is allowed to be"


def shapely(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(3, 6)
    with tour.room(players) as room:
        if tour.cast.crowded:
            room.give_words(longest_words(tour.cast.language))
        yield from opening(tour, room, "shapely", "shapely")
        yield from tour.scenes("shapely-empty", maker=phone)
        for seat in range(players):
            room.build(seat)
        room.guests[1].play("claim", space=1)
        room.show(phone, room.host)
        yield from tour.scenes("shapely-build", maker=phone, audience=other, tv=tv)
        tour.press(phone, "Done")
        yield from tour.scenes("shapely-claim", maker=phone)
        room.host.play("claim", space=3)
        yield from tour.scenes("shapely-finished", maker=phone)
        room.skip()
        yield from tour.scenes("shapely-guess", guesser=phone, audience=other, tv=tv)
        yield from tour.sheet("shapely-gallery", phone, "See all shapes")
        room.pick([0])
        yield from tour.scenes("shapely-picked", ".slot-picked, .shapely-tick", guesser=phone, tv=tv)
        room.guess_along()
        room.pick(range(1, players))
        yield from tour.scenes("shapely-picks", after=PICKS_SHOWN, tv=tv)
        yield from tour.scenes("shapely-reveal", after=REVEALED, guesser=phone, tv=tv)
        while (game := room.game)["shapes"][game["showing"]]["maker"] != 0:
            room.pick(range(players))
            room.skip()
        yield from tour.scenes("shapely-guess", maker=phone)
        room.pick(range(players))
        yield from tour.scenes("shapely-reveal", after=REVEALED, maker=phone)
        room.play_until("tally")
        yield from tour.scenes("shapely-tally", after=REVEALED, player=phone, tv=tv)
        room.skip()
        room.guests[1].play("discard", piece=room.own(1)["hand"][0])
        yield from tour.scenes("shapely-discard", player=phone, audience=other, tv=tv)
        room.skip()
        yield from tour.scenes("shapely-choose", maker=phone)
        click(phone.locator(".word-choice button").last)
        click(phone.locator(".tray button").first)
        if phone:  # The tour of an old TV has none.
            room.host.until(lambda view: view["game"]["you"]["canvas"])
        tour.do(phone, phone.locator(".tray button").first.focus)
        yield from tour.scenes("shapely-swap", ".knob", maker=phone)
        room.play_until("discard")
        room.skip()
        room.build(0)
        room.show(phone, room.host)
        tour.press(phone, "Done")
        yield from tour.scenes("shapely-last-claim", maker=phone)
        room.play_until("over")
        yield from ending(tour, "shapely")
        phone.goto(f"{room.url}albums/{room.host.view['lobby']['album']}")
        yield tour.scene("shapely-album-page", phone, ".album-head")
        tour.click(phone, phone.locator(".album-snapshot button").first)
        yield from tour.sheet("shapely-album-close-up", phone)
        # The album must outlast a tap on “Delete”.
        phone.route(
            "**/api/albums/*",
            lambda route: route.abort() if route.request.method == "DELETE" else route.fallback(),
        )
        yield from tour.sheet("shapely-album-delete", phone, "Delete the album")
        phone.unroute_all()


def light(tour):
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(3, 6), pace="normal") as room:
        room.start("shapely", how_to=True, light=True, make_seconds=600, guess_seconds=600, first_artist=1)
        room.show(phone, room.host)
        yield from tour.scenes("light-how-to", ".room-stage > *", after=11, player=phone)
        room.host.act("skip_how_to")
        room.build(0)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("light-build", maker=phone, tv=tv)
        room.host.play("finish")
        yield from tour.scenes("light-finished", maker=phone)
        room.play_until("guess")
        yield from tour.scenes("light-guess", guesser=phone, tv=tv)
        answer = room.own(1)["own_slot"]
        room.host.play("pick", slot=next(slot for slot in room.own(0)["can_pick"] if slot != answer))
        room.skip()
        room.host.act("hide", round=1, maker=1)
        yield from tour.scenes("light-missed", after=REVEALED, guesser=phone, tv=tv)


def together(tour):
    phone, tv = tour.phone, tour.tv
    players = tour.cast.count(2, 6)
    with tour.room(players) as room:
        room.start("shapely-together", how_to=True, rounds=2)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("together-how-to", ".room-stage > *", after=14, player=phone)
        room.host.act("skip_how_to")
        room.play_until("reveal")
        yield from tour.scenes("together-point", after=REVEALED, maker=phone, tv=tv)
        room.play_until("tally")
        yield from tour.scenes("together-round-end", ".celebration, .round-end", player=phone, tv=tv)


def crowd(tour):
    """One big table, with a watcher on `other`."""
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(13, 30)
    with tour.room(players, game="shapely", fit_game=True, pace="normal") as room:
        if tour.cast.crowded:
            room.give_words(longest_words(tour.cast.language))
        room.show(phone, room.host)
        yield from tour.scenes("crowd-lobby", ".game-way", host=phone)
        yield from tour.sheet("crowd-options", phone, "Options")
        yield from tour.sheet("crowd-rules", phone, "Rules")
        room.start("shapely-crowd", how_to=True)
        yield from tour.scenes("crowd-how-to", ".room-stage > *", after=14, player=phone)
        room.host.act("end")
        room.host.act("configure", pace="untimed")
        room.start("shapely-crowd", rounds=1)
        for seat in range(players):
            room.build(seat)
        for guest in room.guests[::3]:
            guest.play("finish")
        room.show_watcher(other)
        room.show_table()
        yield from tour.scenes("crowd-build", ".crowd-done", watcher=other, tv=tv)
        room.skip()
        for _ in range(2):
            room.pick(range(players))
            room.skip()
        room.guess_along()
        room.pick(range(2, players))
        yield from tour.scenes("crowd-guess", ".slots button, .shapely-tick", watcher=other, tv=tv)
        room.pick(range(2))
        yield from tour.scenes("crowd-reveal", ".shapely-audience", REVEALED, guesser=phone, tv=tv)
        while room.game["phase"] != "tally":
            room.skip()
        yield from tour.scenes("crowd-scores", ".crowd-board", player=phone, tv=tv)
        room.skip()
        yield from tour.scenes("crowd-results", ".results", host=phone, tv=tv)
        yield from tour.sheet("crowd-report", phone, "See the album", "See the report", shows=".report-words")


def pictures(tour):
    phone, tv = tour.phone, tour.tv
    players = tour.cast.count(3, 6)
    with tour.room(players) as room:
        room.host.act("show_pictures", player=room.host.id, on=True)
        phone.context.add_init_script(f"if (location.pathname.endsWith('{room.code}')) {{ {VOICE} }}")
        room.start("shapely", rounds=2)
        for seat in range(players):
            room.build(seat)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("pictures-secret", PICTURE, maker=phone)
        yield from tour.sheet("pictures-read-aloud", phone, "Hear your secret word")
        room.guests[1].play("claim", space=1)
        room.host.play("claim", space=3)
        room.skip()
        yield from tour.scenes("pictures-slots", f".slots {PICTURE}", guesser=phone)
        room.pick(range(players))
        yield from tour.scenes("pictures-reveal", after=REVEALED, guesser=phone, tv=tv)


def vocabulary(tour):
    """A class's words, with hints, and a host who looks at each shape first."""
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(3, 6)
    with tour.room(players, approve_shapes=True) as room:
        words = longest_words(tour.cast.language)
        hints = longest_words("fr")
        if tour.cast.crowded:
            hints = [f"{hint}, {LONG_HINT}"[:80] for hint in hints]
        give_hints(room, room.host, dict(zip(words, hints, strict=True)))
        phone.context.add_init_script(f"if (location.pathname.endsWith('{room.code}')) {{ {VOICE} }}")
        room.start("shapely", rounds=2)
        for seat in range(players):
            room.build(seat)
        room.show(phone, room.host)
        room.show_table()
        tour.click(phone, phone.locator(".secret-word"))
        yield from tour.scenes("vocabulary-secret", ".secret-word-hint", maker=phone)
        room.guests[1].play("claim", space=1)
        room.host.play("claim", space=3)
        room.skip()
        room.host.act("hide", round=1, maker=2)
        room.show(other, room.guests[2])
        yield from tour.scenes("vocabulary-held", maker=other, tv=tv)
        room.host.act("configure", approve_shapes=False)
        tour.press(phone, "Show the hints")
        yield from tour.scenes("vocabulary-hints", ".slot-hint", guesser=phone)
        room.pick(range(players))
        yield from tour.scenes("vocabulary-reveal", after=REVEALED, guesser=phone, tv=tv)


CHAPTERS = (shapely, light, together, crowd, pictures, vocabulary)
