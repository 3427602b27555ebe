"""
A walk through every screen, for `scripts/screens` and the tests of access.
A chapter yields scenes whose names begin with its own. Each stands still until the next is asked for.
"""

from shapeparty.languages import translation

REVEALED = 7
"""Seconds by which every reveal has played out."""


def entry(tour):
    phone, tv = tour.phone, tour.tv
    tour.go(phone)
    yield tour.scene("entry-home", phone, ".page-code")
    yield from tour.sheet("entry-print", phone, "Print the games")
    tour.press(phone, "Make a room")
    yield tour.scene("entry-new-room", phone, "[autocomplete=nickname]")
    tour.go(tv, "tv")
    yield tour.scene("entry-tv", tv, ".page-code")
    tour.go(phone, "rooms/XXXXX")
    yield tour.scene("entry-no-room", phone, ".page-code")
    tour.go(phone, "albums/gone")
    yield tour.scene("entry-no-album", phone, "h1 + p")
    with tour.room(1) as room:
        tour.go(phone, f"rooms/{room.code}")
        name = phone.get_by_role("textbox")
        yield tour.scene("entry-join", phone, "input")
        name.fill(tour.cast.guest_name(0))
        name.press("Enter")
        yield tour.scene("entry-name-taken", phone, "[aria-invalid=true]")
        room.host.act("configure", locked=True)
        name.fill(tour.cast.guest_name(1))
        name.press("Enter")
        yield tour.scene("entry-locked", phone, ".page-links")
        room.show(phone, room.host)
        phone.evaluate("tour.dropLine()")
        yield tour.scene("entry-line-lost", phone, ".banner")


def lobby(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    with tour.room(1) as room:
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("lobby-empty", host=phone, tv=tv)
        yield from tour.sheet("lobby-add-bot", phone, "Add a bot")
        for _ in range(tour.cast.count(2, 19)):
            room.join()
        room.show(other, room.guests[1])
        yield from tour.scenes("lobby", host=phone, guest=other, tv=tv)
        tour.press(other, "React")
        yield from tour.sheet("lobby-reactions", other, shows=".react-tray")
        yield from tour.sheet("lobby-menu", phone, "Menu")
        yield from tour.sheet("lobby-players", phone, "Menu", "Players")
        yield from tour.sheet("lobby-invite", other, "Invite")
        yield from tour.sheet("lobby-add-tv", phone, "Add a TV")
        yield from tour.sheet("lobby-trouble", phone, "Phones can’t connect?")
        yield from tour.sheet("lobby-leave", other, "Menu", "Leave the room")
        phone.locator("button.roster-tag").nth(1).click()
        yield from tour.sheet("lobby-player", phone)
        for game in ("figurata", "figurata-teams", "shapely"):
            room.host.act("configure", game=game)
            yield from tour.sheet(f"lobby-options-{game}", phone, "Options")
            yield from tour.sheet(f"lobby-rules-{game}", phone, "Rules")
            if game == "figurata-teams":
                yield from tour.scenes("lobby-teams", guest=other, tv=tv)
                continue
            tour.press(other, "Warm up while you wait")
            yield tour.scene(f"lobby-warm-up-{game}", other, ".room-stage > *")
            tour.press(other, "Back to the lobby")
        yield from tour.sheet("lobby-give-words", phone, "Play with your own words")
        room.give_words(longest_words("de"))
        phone.locator(".words-entry button").click()
        yield from tour.sheet("lobby-own-words", phone, shows=".words-cards")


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
        phone.locator(f".board [data-number='{secret}']").click()
        yield from tour.scenes("figurata-chosen", guesser=phone)
        room.host.act("pause")
        yield from tour.scenes("figurata-paused", host=phone, audience=other, tv=tv)
        room.host.act("resume")
        yield from tour.sheet("figurata-menu", phone, "Menu")
        room.guess(secret, [0])
        yield from tour.scenes("figurata-guessed", guesser=phone)
        room.guess(secret, range(2, players))
        yield from tour.scenes("figurata-drumroll", tv=tv)
        yield from tour.scenes("figurata-reveal", after=REVEALED, guesser=phone, audience=other, tv=tv)
        room.skip()
        while (game := room.game)["phase"] != "over":
            room.skip(seat=game["presenter"])
        yield from ending(tour, "figurata")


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
        room.host.act("end")
        room.start("figurata", look_seconds=0.1, present_seconds=0.1, last_call_seconds=600)
        room.host.until(lambda view: view["game"]["phase"] == "last_call")
        yield from tour.scenes("clock-last-call", after=REVEALED, presenter=phone, guesser=other, tv=tv)


def teams(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(6, 16)
    with tour.room(players) as room, tour.room(players) as hurried:
        # Its one turn runs out while the other room is toured.
        hurried.start("figurata-teams", turn_seconds=10)
        hurried.host.play("ready")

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
        hurried.show_table()
        yield from tour.scenes("teams-last-call", guesser=other, tv=tv)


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
        room.pick(range(players))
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
        yield from tour.scenes("shapely-discard", player=phone, audience=other, tv=tv)
        room.skip()
        yield from tour.scenes("shapely-choose", maker=phone)
        room.play_until("over")
        yield from ending(tour, "shapely")
        phone.goto(f"{room.url}albums/{room.host.view['lobby']['album']}")
        phone.locator(".album-snapshot button").first.click()
        yield from tour.sheet("shapely-album-close-up", phone)


def light(tour):
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(3, 6), pace="normal") as room:
        room.start("shapely", light=True, make_seconds=600, guess_seconds=600, first_artist=1)
        room.build(0)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("light-build", maker=phone, tv=tv)
        room.host.play("finish")
        yield from tour.scenes("light-finished", maker=phone)
        room.play_until("guess")
        yield from tour.scenes("light-guess", guesser=phone, tv=tv)


def tables(tour):
    phone, tv = tour.phone, tour.tv
    with tour.room(tour.cast.count(7, 20)) as room:
        room.start("shapely", split=True)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("tables", tv=tv)
        yield from tour.sheet("tables-menu", phone, "Menu")
        while room.game["phase"] != "over":
            room.skip()
        yield from tour.scenes("tables-results", ".results", host=phone, tv=tv)


def opening(tour, room, chapter, game, **options):
    """Starts the game with the host on `phone` and a latecomer on `other`, and shows its how-to."""
    room.start(game, how_to=True, **options)
    room.show(tour.phone, room.host)
    room.show(tour.other, room.join())
    room.show_table()
    yield from tour.scenes(f"{chapter}-how-to", ".room-stage > *", after=7, player=tour.phone)
    yield from tour.scenes(f"{chapter}-how-to", ".room-stage > *", after=19, tv=tour.tv)
    room.host.act("skip_how_to")


def ending(tour, chapter):
    yield from tour.scenes(f"{chapter}-results", ".results", host=tour.phone, tv=tour.tv)
    yield from tour.sheet(f"{chapter}-album", tour.phone, "See the album", shows=".album-head")
    tour.tv.evaluate("tour.pass(15)")
    yield from tour.scenes(f"{chapter}-slideshow", ".album-slide", tv=tour.tv)


def longest_words(language):
    return sorted(translation(language).words.values(), key=len)[-30:]


CHAPTERS = (entry, lobby, figurata, clock, teams, shapely, light, tables)
