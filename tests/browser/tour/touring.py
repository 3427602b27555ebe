"""What the tour travels with: three pages, a cast of guests without browsers, and ways to play quickly."""

from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import msgspec
from playwright.sync_api import Page

from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.deck import strokes
from shapeparty.games.shapely.bots.builder import build, build_quickly
from shapeparty.languages import catalogue
from tests.browser.party import PHONE, TV, Party

FIRST_NAMES = """Ana Ben Cleo Dev Emma Finn Gus Hana Ivo Jule Kai Lena Mo Nils Olga Pia Rut Sam Tom Uma
    Vera Wim Xenia Yusuf Zoe Maximilian Wilhelmina Bartholomew Konstantin Marguerite"""


@dataclass(frozen=True)
class Cast:
    name: str
    language: str
    crowded: bool

    def guest_name(self, index):
        name = FIRST_NAMES.split()[index]
        return f"{name} Wolkenstein-Hammerschmidt"[:24] if self.crowded else name

    def count(self, fewest, most):
        return most if self.crowded else fewest


FEWEST, MOST = Cast("fewest", "en", crowded=False), Cast("most", "de", crowded=True)


_LOADED = "main:not(.page-late *):visible, #too-old:visible"
# Or the start page would depend on the chapters before.
_FORGET_EARLIER_ROOMS = """Object.keys(localStorage)
    .filter(key => /token\\.|album:|room:/.test(key))
    .forEach(key => localStorage.removeItem(key))"""
_GUARDED = "[data-guarded]:not(dialog), [data-guarded]:not(dialog) *"


@dataclass(frozen=True)
class Trail:
    """How a page got to a scene, as far as the server does not know."""

    url: str
    storage: dict
    steps: tuple = ()

    @classmethod
    def from_here(cls, page):
        return cls(page.url, page.evaluate("({ ...localStorage })"))

    def put_storage_back(self, page):
        page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", self.storage)


@dataclass(frozen=True)
class Scene:
    name: str
    page: Page
    on_tv: bool
    trail: Trail
    after: float

    def return_to(self):
        """Loads the page anew, and takes the same steps. The server's side is the caller's to put back."""
        self.trail.put_storage_back(self.page)
        self.page.evaluate("history.replaceState(null, '')")
        self.page.goto(self.trail.url)
        self.page.locator(_LOADED).first.wait_for()
        for step in self.trail.steps:
            step()
        let_pass(self.after, self.page)

    def retrace(self):
        """Closes what lies over the page, and takes the same steps again, as far as they are clicks."""
        self.page.keyboard.press("Escape")
        for _ in range(self.page.locator("dialog[open]").count()):
            self.page.keyboard.press("Escape")
        for step in self.trail.steps:
            if step.func is not click or not (step.args[0].is_visible() and step.args[0].is_enabled()):
                return
            step()

    def settle(self):
        self.page.evaluate("tour.settle()")

    def show_at(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    def show_in(self, scheme):
        self.page.emulate_media(color_scheme=scheme)
        self.settle()

    @contextmanager
    def doubled_text(self):
        """As by the browser's own setting."""
        session = self.page.context.new_cdp_session(self.page)
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        self.settle()
        yield
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        session.detach()


def let_pass(seconds, *pages):
    """Of the pages' own time, and then whatever that has set off at once."""
    for page in pages:
        page.evaluate("seconds => tour.pass(seconds).then(() => tour.pass(0))", seconds)


def click(control):
    """The tap guard lives on the page's own time, which stands still."""
    control.wait_for()
    let_pass(0, control.page)  # A patch that is still on its way would guard it after the check, for good.
    while control.and_(control.page.locator(_GUARDED)).count():
        let_pass(0.5, control.page)
    control.click()


def allow_motion(page):
    page.emulate_media(reduced_motion="no-preference")
    let_pass(0, page)  # A page learns of the setting only with its next frame.


class Tour:
    """`phone` is mostly the host's, `other` somebody else's. Only pictures need the slower `good_shapes`."""

    def __init__(self, party, cast, good_shapes=False, **options):
        self.party, self.cast = party, cast
        self.build = build if good_shapes else build_quickly
        self.rooms = {}
        self._trails = {}
        self.phone, self.other, self.tv = (self._device(size, options) for size in (PHONE, PHONE, TV))

    def _device(self, size, options):
        page = self.party.device(size, locale=self.cast.language, reduced_motion="reduce", **options)
        page.context.add_init_script(path=Path(__file__).with_name("still.js"))
        return page

    def scene(self, name, page, shows="main:visible", after=0, leads_on=False):
        """
        That page, once it `shows` a selector and `after` so many seconds of its own time.
        If it `leads_on`, the trail to the page's next scene goes through it.
        """
        page.locator(shows).first.wait_for()
        page.evaluate("seconds => tour.pass(seconds)", after)
        trail = self._trails.pop(page, None) or Trail.from_here(page)
        if leads_on:
            self._trails[page] = trail
        scene = Scene(name, page, page is self.tv, trail, after)
        scene.settle()
        return scene

    def scenes(self, name, shows="main:visible", after=0, **pages):
        """One moment, as each of these roles sees it."""
        for role, page in pages.items():
            yield self.scene(f"{name}-{role}", page, shows, after)

    def sheet(self, name, page, *buttons, shows="dialog[open]"):
        """The sheet that these buttons lead to. It is closed again."""
        self.press(page, *buttons)
        yield self.scene(name, page, shows)
        page.keyboard.press("Escape")

    def do(self, page, step, *arguments):
        """A step towards the page's next scene that a reload would undo."""
        trail = self._trails.get(page) or Trail.from_here(page)
        step(*arguments)
        self._trails[page] = replace(trail, steps=(*trail.steps, partial(step, *arguments)))

    def click(self, page, control):
        self.do(page, click, control)

    def button(self, page, english):
        label = catalogue(self.cast.language).gettext(english)
        return page.get_by_role("button", name=label, exact=True).last

    def press(self, page, *buttons):
        for english in buttons:
            self.click(page, self.button(page, english))

    def go(self, page, path=""):
        self._trails.pop(page, None)
        page.goto(self.party.url + path)

    @contextmanager
    def room(self, players, **settings):
        for page in self.phone, self.other:
            if page.url.startswith(self.party.url):
                page.evaluate(_FORGET_EARLIER_ROOMS)
        with closing(Room(self, players)) as room:
            self.rooms[room.code] = room
            room.host.act("configure", **{"pace": "untimed", **settings})
            yield room


class Room(Party):
    """A room whose guests are all sockets. A page shows one of them by taking their token."""

    def __init__(self, tour, players):
        super().__init__(tour.party.browser, tour.party.server, tour.party.url)
        self.tour, self.guests, self.gone = tour, [], []
        self.host = self.join(token=self.owner_token)
        for _ in range(players - 1):
            self.join()

    def join(self, **hello):
        self.guests.append(self.guest(self.tour.cast.guest_name(len(self.guests)), **hello))
        return self.guests[-1]

    def hang_up(self, guest):
        self.gone.append(guest)
        guest.close()
        self.host.until(
            lambda view: not any(each["connected"] for each in view["players"] if each["id"] == guest.id)
        )

    def show(self, page, guest):
        if not page.url.startswith(self.url):
            self.tour.go(page, "healthz")
        page.evaluate("pair => localStorage.setItem(...pair)", [self._token_name, guest.token])
        page.evaluate("localStorage.removeItem('shapeparty:way')")  # That was another guest's.
        self.tour.go(page, f"rooms/{self.code}")
        page.locator(".lobby, .phone-screen").wait_for()

    def show_watcher(self, page):
        self.tour.go(page, f"rooms/{self.code}?watch")
        page.locator(".lobby, .phone-screen").wait_for()

    def give_camera(self, page):
        """Whenever the page loads this room, it has the camera of camera.js. The host presents by it."""
        camera = Path(__file__).with_name("camera.js").read_text()
        page.context.add_init_script(f"if (location.pathname.endsWith('{self.code}')) {{ {camera} }}")
        self.host.act("present_by", way="camera")

    def show_table(self):
        self.tour.go(self.tour.tv, f"tv/{self.code}")
        self.tour.tv.locator(".table-lobby, .table-screen").wait_for()

    def start(self, game, how_to=False, split=False, **options):
        self.host.act("start", game=game, options=options, how_to=how_to, split=split)

    @property
    def game(self):
        return self.host.catch_up()["game"]

    def own(self, seat):
        return self.guests[seat].catch_up()["game"]["you"]

    def skip(self, **whom):
        """With nobody named, stops waiting for everybody."""
        self.host.play("skip", **whom)

    def give_words(self, words):
        self.server.give_words(self.code, self.host.token, words)
        self.host.act("configure", words="alone")

    def strike_pose(self):
        """The presenter takes the shape of their figure, as a bot would. Returns its number."""
        game = self.game
        presenter, secret = self.guests[game["presenter"]], self.own(game["presenter"])["secret"]
        pose = fit(strokes(game["grid"][secret - 1])).pose()
        presenter.send(type="pose", step=game["step"], pose=msgspec.to_builtins(pose))
        presenter.catch_up()
        return secret

    def guess(self, secret, seats):
        """Every third seat is wrong."""
        # A team's won cards leave gaps.
        wrong = [number for number, figure in enumerate(self.game["grid"], 1) if figure and number != secret]
        for seat in seats:
            number = secret if seat % 3 < 2 else wrong[(secret + seat) % len(wrong)]
            self.guests[seat].play("guess", number=number)

    def build(self, seat):
        """Arranges the seat's pieces as a bot would. Returns the word."""
        you = self.own(seat)
        word = you["words"][you["chosen"]]
        shape = self.tour.build(word, you["hand"], Random(seat))
        self.guests[seat].play("arrange", pieces=msgspec.to_builtins(shape))
        return word

    def pick(self, seats):
        """Every third seat is wrong."""
        game = self.game
        right = self.own(game["shapes"][game["showing"]]["maker"])["own_slot"]
        for seat in seats:
            if slots := self.own(seat)["can_pick"]:
                wrong = next(slot for slot in slots if slot != right)
                self.guests[seat].play("pick", slot=right if seat % 3 < 2 else wrong)

    def guess_along(self):
        """Five watchers come, and spread their guesses over three choices."""
        view = self.host.catch_up()
        for place in 0, 0, 0, 1, 2:
            self.guest(watch=True).act(
                "guess_along", step=view["game"]["step"], choice=view["match"]["choices"][place]
            )

    def play_until(self, phase):
        """Shapely, with every shape picked at and every other step skipped."""
        while (game := self.game)["phase"] != phase:
            if game["phase"] == "guess":
                self.pick(game["waiting_for"])
                continue
            if game["phase"] == "make":
                for seat in game["waiting_for"]:
                    self.build(seat)
            self.skip()
