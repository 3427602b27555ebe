"""Watchers: getting in, guessing along, and keeping out of the players' way."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from shapeparty.server.ws.messages import Emote
from tests.browser.figurata import card, guess, other_than, prompt
from tests.browser.shell import at_the_door, button, guests, heading, press

pytestmark = pytest.mark.usefixtures("shared_server")

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Emma", "Finn")
CROWD = 200
COUNT_ACKS = """
    window.acks = 0;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => acks += JSON.parse(data).type === "ack");
        }
    };
"""


def start(party, game, players, **options):
    """The first of the guests hosts, and presents first."""
    host, *others = guests(party, *NAMES[:players])
    host.act("configure", pace="untimed")
    host.act("start", game=game, options=options)
    return host, *others


def secret_of(presenter):
    return presenter.catch_up()["game"]["you"]["secret"]


def lock_in(page, number):
    expect(prompt(page)).to_contain_text("Guess along")
    guess(page, number)
    expect(prompt(page)).to_have_text(f"You locked in number {number}")


def points(page):
    return page.locator(".figurata-status p").last


def test_a_watcher_guesses_along_and_keeps_their_score_through_a_reload_and_a_restart(party):
    ana, ben, cleo = start(party, "figurata", 3, figures=2)
    watcher, tv = party.device(), party.tv()
    watcher.add_init_script(COUNT_ACKS)
    watcher.goto(f"{party.url}rooms/{party.code}")
    press(watcher, "Join the audience")
    expect(tv.get_by_role("img", name="1 is watching")).to_be_visible()
    secrets = []

    ana.play("ready")
    secrets.append(secret_of(ana))
    lock_in(watcher, secrets[0])
    party.server.kill()
    party.server.start()
    for player in ana, ben, cleo:
        player.reconnect()
    watcher.wait_for_function("() => acks === 2")
    party.guest(watch=True).play("guess_along", choice=(wrong := other_than(secrets[0], watcher)))
    for player in ben, cleo:
        player.play("guess", number=1)

    ana.play("ready")
    secrets.append(secret_of(ana))
    lock_in(watcher, (miss := other_than(secrets[1], watcher)))
    expect(points(watcher)).to_have_text("0 points")
    for player in ben, cleo:
        player.play("guess", number=1)

    expect(prompt(watcher)).to_have_text("Right! A point for you")
    for page in watcher, tv:
        shares = page.get_by_role("img", name="2 audience guesses")
        for share in f"Card {secrets[0]}, the answer: 50%", f"Card {wrong}: 50%":
            expect(shares.and_(page.get_by_role("img", name=share))).to_be_visible()
    watcher.reload()
    expect(points(watcher)).to_have_text("1 point")
    ana.play("skip")
    expect(prompt(watcher)).to_have_text(f"It was {secrets[1]}, and you said {miss}")
    ana.act("finish_early", wait=False)
    expect(watcher.get_by_text("You guessed 1 of 2 right.")).to_be_visible()


@pytest.mark.parametrize("game", ["figurata-teams", "figurata-together"])
def test_against_the_clock_a_watcher_is_told_at_once(party, game):
    ana, _, cleo, *_ = start(party, game, 6, turn_seconds=600)
    watcher, tv = party.watcher(), party.tv()
    ana.play("ready")
    lock_in(watcher, (secret := secret_of(ana)))
    cleo.play("guess", number=other_than(secret, watcher))

    expect(watcher.get_by_role("img", name="Right! A point for you")).to_be_visible()
    expect(watcher.get_by_role("img", name="100% of the audience found it")).to_be_visible()
    expect(points(watcher)).to_have_text("1 point")
    expect(tv.get_by_role("img", name=f"1 audience guess. Card {secret}, the answer: 100%")).to_be_visible()
    expect(card(watcher, secret)).to_have_attribute("aria-pressed", "false")


def test_a_streams_link_leads_to_the_audience_and_offers_no_way_to_play(party):
    host = party.phone("Ana", script="addEventListener('copy', () => copied = document.activeElement.value)")
    owner = party.guest(token=party.owner_token)
    owner.act("configure", kind="stream")
    owner.act("pass_host", player=party.socket_of(host).id)
    press(host, "Invite an audience", "Copy the audience’s link")
    link = host.wait_for_function("() => window.copied").json_value()

    watcher = party.device()
    watcher.goto(link)
    expect(heading(watcher, "You are watching")).to_be_visible()
    expect(host.get_by_role("dialog").get_by_text("1 is watching")).to_be_visible()
    expect(button(watcher, "Join as a player")).to_be_hidden()
    expect(button(watcher, "Warm up while you wait")).to_be_visible()
    expect(host.get_by_text("Choose how you pose")).to_be_attached()
    press(watcher, "Invite")
    expect(button(watcher, "Copy the audience’s link")).to_be_visible()
    assert party.code not in watcher.locator("body").inner_text()

    watcher.keyboard.press("Escape")
    party.socket_of(host).act("configure", show_code=True)
    press(watcher, "Join as a player")
    watcher.reload()
    expect(button(watcher, "Join")).to_be_visible()


def test_the_host_turns_the_audience_off(party):
    host, watcher, tv = party.phone("Ana"), party.watcher(), party.tv()
    expect(tv.get_by_text("1 is watching")).to_be_visible()
    press(host, "Menu", "Keep order")
    host.get_by_role("switch", name="Audience").click()
    expect(watcher.get_by_text("The host has turned the audience off.")).to_be_visible()
    expect(tv.get_by_text("1 is watching")).to_be_hidden()
    expect(heading(tv, "1 player")).to_be_visible()
    late = at_the_door(party)
    expect(button(late, "Join")).to_be_visible()
    expect(button(late, "Join the audience")).to_be_hidden()

    host.get_by_role("switch", name="Audience").click()
    party.socket_of(host).until(lambda view: view["settings"]["audience"])
    press(watcher, "Try again")
    expect(heading(watcher, "You are watching")).to_be_visible()


def test_a_watcher_in_a_crowd_is_offered_no_heart_or_album_and_asks_the_server_for_nothing(party):
    ana, ben, cleo = start(party, "figurata", 3, figures=1)
    ana.play("ready")
    for player in ben, cleo:
        player.play("guess", number=1)
    ana.play("skip")
    early = party.watcher()
    expect(button(early, "Give a heart")).to_be_visible()

    crowd = [party.guest(watch=True) for _ in range(CROWD)]
    expect(button(early, "Give a heart")).to_be_hidden()
    asked = []
    early.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    early.reload()
    ben.act("give_heart", match=1, table=0, picture={"round": 1, "maker": 0, "figure": 1})
    ana.act("finish_early", wait=False)
    expect(early.get_by_role("list", name="Final scores")).to_be_visible()
    ana.until(lambda view: view["lobby"] and view["lobby"]["album"])
    expect(button(early, "See the album")).to_be_hidden()
    ana.act("end")
    expect(heading(early, "You are watching")).to_be_visible()
    expect(button(early, "Album of the last game")).to_be_hidden()
    press(early, "Menu")
    expect(early.get_by_text(f"{CROWD + 1} are watching")).to_be_visible()
    assert asked == []

    early.keyboard.press("Escape")
    crowd[0].close()
    expect(button(early, "Album of the last game")).to_be_visible()


def test_the_audiences_reactions_do_not_bury_a_players_phone(party):
    ana, ben = party.phone("Ana"), party.guest("Ben")
    expect(heading(ana, "2 players")).to_be_visible()
    for emote in get_args(Emote):
        watcher = party.guest(watch=True)
        watcher.send(type="react", emote=emote)
        watcher.catch_up()
    ben.send(type="react", emote="wow")
    expect(ana.locator(".reaction").filter(has_text="Ben")).to_be_attached()
    assert 1 <= ana.locator(".reaction-watchers").count() <= 2
