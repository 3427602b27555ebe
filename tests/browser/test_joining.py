"""Ways into a room and out of it, as a player or a watcher."""

import gzip
import re
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.browser.party import TV
from tests.browser.shell import at_the_door, button, guests, heading, join, names, press, roster

pytestmark = pytest.mark.usefixtures("shared_server")

JOIN_PAGE_BUDGET = 80_000


def test_one_makes_a_room_and_others_come_by_its_code(party):
    ana, ben, tv = party.device(), party.device(), party.device(TV)
    ana.goto(party.url)
    press(ana, "Make a room")
    join(ana, "Ana")
    code = ana.url.rpartition("/")[2]
    expect(ana.get_by_role("img", name=f"QR code for {party.url}rooms/{code}")).to_be_visible()
    expect(ana.get_by_text("This game needs 2 more players.")).to_be_visible()
    expect(button(ana, "Start Figurata")).to_be_disabled()

    ben.goto(party.url)
    ben.get_by_label("Room code").fill(" ".join(code.lower()))
    press(ben, "Join")
    join(ben, "Ben")
    expect(heading(ben, "You’re in, Ben!")).to_be_visible()

    tv.goto(f"{party.url}tv")
    expect(tv.get_by_label("Room code")).to_be_focused()
    tv.keyboard.type(f"{code}\n")
    expect(roster(tv)).to_have_text(["Ana", "Ben"])


def test_the_owner_may_only_host_and_play_later(party):
    owner = party.device()
    owner.goto(party.url)
    press(owner, "Make a room", "Host without playing")
    expect(heading(owner, "0 players")).to_be_visible()
    owner.reload()
    press(owner, "Play too")
    join(owner, "Ana")
    expect(roster(owner)).to_have_text(["Ana"])


def test_odd_names_stay_text(party):
    odd = ["<b>x</b>", "李", "Zoë", "محمد", "🦊", "{name} $&"]
    party.guest(odd[0])
    page = party.phone(odd[1])
    guests(party, *odd[2:])
    expect(roster(page)).to_have_text(odd)
    expect(page.get_by_text("Waiting for <b>x</b> to start the game")).to_be_visible()


def test_a_refused_name_gets_its_reason_and_another_try(party):
    party.guest("Ana")
    page = at_the_door(party)
    for name, reason in ("  ", "type a name"), ("x" * 25, "too long"), ("ANA", "already called"):
        join(page, name)
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Your name")).to_have_value(name)
    join(page, "Ben")
    expect(roster(page)).to_have_text(["Ana", "Ben"])


def test_the_link_is_copied_on_plain_http(party):
    ana = party.phone("Ana")
    press(ana, "Menu", "Invite", "Copy link")
    expect(ana.get_by_role("alert")).to_have_text("Link copied.")
    ana.goto(party.url)
    ana.get_by_label("Room code").press("ControlOrMeta+v")
    expect(ana.get_by_label("Room code")).to_have_value(f"{party.url}rooms/{party.code}")
    press(ana, "Join")
    expect(roster(ana)).to_have_text(["Ana"])


def test_a_locked_room_can_be_watched_and_joined_once_it_opens(party):
    ana, late = party.phone("Ana"), at_the_door(party)
    host = party.socket_of(ana)
    press(ana, "Menu")
    ana.get_by_role("switch", name="Lock the room").click()
    host.until(lambda view: view["settings"]["locked"])
    join(late, "Ben")
    expect(late.get_by_text("Ask the host to unlock it.")).to_be_visible()
    press(late, "Join the audience")
    late.reload()
    expect(heading(late, "You are watching")).to_be_visible()

    host.act("configure", locked=False)
    press(late, "Join as a player", "Join")
    expect(heading(late, "You’re in, Ben!")).to_be_visible()


def test_a_watchers_reaction_reaches_the_players(party):
    ana, watcher = party.guest("Ana"), at_the_door(party)
    press(watcher, "Join the audience", "React", "Bravo!")
    reactions = (message for message in iter(ana.receive, None) if message["type"] == "reaction")
    assert next(reactions)["emote"] == "clap"


def test_a_full_room_offers_to_watch(party):
    guests(party, *(f"Guest {number}" for number in range(59)))
    slow = party.device()
    with slow.expect_response("**/api/rooms/*"):
        slow.goto(f"{party.url}rooms/{party.code}")
    party.guest("Last")
    join(slow, "Slow")
    for page in slow, at_the_door(party):
        expect(page.get_by_text("This room is full")).to_be_visible()
        expect(page.locator(".button-primary")).to_have_text("Join the audience")
        press(page, "Join the audience")
        expect(heading(page, "60 players")).to_be_visible()


def test_who_leaves_can_join_again(party):
    host, ben = party.guest("Ana"), party.phone("Ben")
    press(ben, "Menu", "Leave the room", "Leave")
    expect(heading(ben, "You have left the room")).to_be_visible()
    assert names(host.catch_up()) == ["Ana"]
    press(ben, "Join again", "Join")
    expect(roster(ben)).to_have_text(["Ana", "Ben"])


@pytest.mark.parametrize(("page_name", "verb"), [("rooms", "Join"), ("tv", "Show")])
def test_an_unknown_code_asks_for_another(party, page_name, verb):
    page = party.device()
    page.goto(f"{party.url}{page_name}/AAAAA")
    expect(heading(page, "There is no room AAAAA")).to_be_visible()
    page.get_by_label("Room code").fill("EEEEE")
    press(page, verb)
    expect(page.get_by_role("alert")).to_contain_text("no room")
    page.get_by_label("Room code").fill(party.code)
    press(page, verb)
    expect(page.get_by_role("heading", name=party.code)).to_be_visible()


def test_the_join_page_is_within_its_budget(server):
    def fetch(path):
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/{path}") as response:
            return response.read()

    html = fetch("")
    paths = re.findall(r'(?:src|href)="\./([^"]+\.(?:js|css))"', html.decode())
    assert len(paths) >= 2
    assert sum(len(gzip.compress(body)) for body in (html, *map(fetch, paths))) < JOIN_PAGE_BUDGET
