"""Setting a game up, steering it and going on to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell import button, guests, heading, join, names, press, roster

pytestmark = pytest.mark.usefixtures("shared_server")


def skip_to_the_end(host, table=0):
    host.send(type="prefer", table=table)
    while not (game := host.catch_up()["game"])["winners"]:
        host.try_to("skip", step=game["step"], table=table)


def test_figuratas_options_reach_the_game(party):
    ana = party.phone("Ana")
    ben, _ = guests(party, "Ben", "Cy")
    press(ana, "Options", "Fewer")
    expect(ana.get_by_role("group", name="Figures in a turn")).to_contain_text("3")
    ana.get_by_role("radio", name="Twice as long").click()
    ana.get_by_role("radio", name="Far apart").click()
    ana.get_by_text("More options").click()
    ana.get_by_label("Layout of the cards").select_option("Rings")
    ana.get_by_label("Time to pose").select_option("No limit")
    ana.get_by_label("Bonus row").fill("1, x")
    expect(ana.get_by_role("alert")).to_contain_text("whole numbers")
    ana.get_by_label("Bonus row").fill("1, 2 5")
    press(ana, "Done", "Start Figurata")

    view = ben.until(lambda view: view["game"])
    options, settings = view["game"]["options"], view["settings"]
    assert (options["figures"], options["present_seconds"], options["bonus_row"]) == (3, 0, [1, 2, 5])
    assert (settings["pace"], settings["together"], settings["layout"]) == ("relaxed", False, "rings")


def test_the_best_artist_is_picked_by_name(party):
    ana = party.phone("Ana")
    ben, _ = guests(party, "Ben", "Cy")
    ana.get_by_role("radio", name="Shapely").click()
    press(ana, "Options")
    ana.get_by_role("switch", name="Light game").click()
    ana.get_by_label("Best artist").select_option("Cy")
    options = ben.until(lambda view: view["lobby"]["options"].get("first_artist"))["lobby"]["options"]
    assert (options["light"], options["first_artist"]) == (True, 2)


def test_a_player_picks_their_team(party):
    host = party.guest("Ana")
    host.act("configure", game="figurata-teams")
    party.guest("Ben")
    cy = party.phone("Cy")
    expect(roster(cy, "Team Sun")).to_have_text(["Ana", "Cy"])
    cy.get_by_role("radio", name="Team Moon").click()
    expect(roster(cy, "Team Moon")).to_have_text(["Cy"])


def test_the_host_reorders_renames_removes_and_passes_the_role(party):
    ana, ben = party.phone("Ana"), party.phone("Ben")
    cy = party.guest("Cy")
    press(ana, "Menu", "Players", "Move Cy up", "Manage Cy")
    ana.get_by_label("Name").fill("Cyrus")
    press(ana, "Rename")
    expect(ana.get_by_role("dialog")).to_be_hidden()
    expect(roster(ben)).to_have_text(["Ana", "Cyrus", "Ben"])

    press(ana, "Ben", "Remove from the room", "Remove")
    expect(heading(ben, "You are no longer in this room")).to_be_visible()
    assert names(cy.catch_up()) == ["Ana", "Cyrus"]
    press(ana, "Menu", "Players")
    ana.get_by_text("No longer in the room").click()
    press(ana, "Let back in")
    expect(ana.get_by_text("No longer in the room")).to_have_count(0)
    press(ana, "Close")
    press(ben, "Try again")
    join(ben, "Benny")

    press(ana, "Benny", "Make host", "Make host")
    expect(button(ben, "Start Figurata")).to_be_enabled()
    expect(ana.get_by_text("Waiting for Benny to start the game")).to_be_visible()


def test_the_host_pauses_skips_hands_over_a_seat_and_ends(party):
    ana = party.phone("Ana")
    ben, cy = guests(party, "Ben", "Cy")
    party.socket_of(ana).act("configure", game="shapely", pace="untimed")
    press(ana, "Start Shapely")
    expect(heading(ana, "How to play Shapely")).to_be_visible()
    press(ana, "Got it!", "Start now")
    expect(heading(ana, "How to play Shapely")).to_be_hidden()

    press(ana, "Menu", "Pause")
    expect(heading(ana, "The game is paused")).to_be_visible()
    assert ben.catch_up()["match"]["paused"]
    press(ana, "Resume", "Menu", "Skip Ben")
    assert ben.until(lambda view: len(view["game"]["waiting_for"]) < 3)["game"]["waiting_for"] == [0, 2]

    spare = party.phone("Spare")
    press(ana, "Players", "Manage Cy")
    ana.get_by_text("Hand this seat to another device").click()
    expect(ana.get_by_text("You can do that once Cy is offline.")).to_be_visible()
    expect(button(ana, "Spare")).to_be_disabled()
    cy.close()
    press(ana, "Spare", "Hand over", "Menu", "End the game", "End the game")
    expect(heading(spare, "You’re in, Cy!")).to_be_visible()


def test_results_name_the_winner_and_lead_to_the_next_game(party):
    ana = party.phone("Ana")
    host, (ben, _) = party.socket_of(ana), guests(party, "Ben", "Cy")
    host.act("configure", pace="untimed", options={"figures": 1})
    host.act("start", game="figurata", options={"figures": 1})
    onlooker = party.guest("Dee")
    host.play("ready")
    game = host.catch_up()["game"]
    onlooker.act("guess_along", step=game["step"], choice=game["you"]["secret"])
    ben.play("guess", number=game["you"]["secret"])
    host.act("skip", step=game["step"], seat=2)
    skip_to_the_end(host)

    expect(heading(ana, "Ben wins!")).to_be_visible()
    scores = ana.get_by_role("list", name="Final scores")
    expect(scores.locator("bdi")).to_have_text(["Ben", "Ana", "Cy"])
    expect(scores.locator("strong")).to_have_text(["2", "1", "0"])
    expect(ana.get_by_role("list", name="Audience")).to_have_text("Dee1")

    press(ana, "Play again")
    match = ben.until(lambda view: view["match"] and len(view["match"]["tables"][0]["seats"]) == 4)["match"]
    assert match["briefing"] is None
    host.act("end")
    expect(ana.get_by_role("button", name="Ben").get_by_role("img", name="1 win")).to_be_visible()

    press(ana, "Album of the last game")
    button(ana, "Delete the album").click()
    button(ana, "Delete").click()
    expect(ana.get_by_role("alert")).to_have_text("The album was deleted.")
    expect(button(ana, "Album of the last game")).to_be_hidden()


def test_a_big_group_plays_at_the_tables_that_the_host_has_arranged(party):
    ana = party.phone("Ana")
    host = party.socket_of(ana)
    guests(party, *"BCDEFG")
    host.act("configure", game="shapely", pace="untimed")
    expect(roster(ana)).to_have_text(["Ana", *"BCDEFG"])
    press(ana, "Arrange the tables")
    ana.get_by_role("radio", name="Arranged by me").click()
    press(ana, "B")
    button(ana.get_by_role("dialog"), "G").press("Enter")
    expect(button(ana.get_by_role("region", name="Table 2"), "B")).to_be_focused()
    expect(ana.get_by_role("region", name="Table 2").locator("bdi")).to_have_text([*"BEF"])
    press(ana, "Done", "Seat everybody at 2 tables", "Got it!", "Start now")
    expect(heading(ana, "How to play Shapely")).to_be_hidden()
    assert [seat["name"] for seat in host.catch_up()["match"]["tables"][1]["seats"]] == [*"BEF"]
    skip_to_the_end(host, table=1)

    press(ana, "Menu")
    ana.get_by_role("button", name=re.compile("Table 2 Won by")).click()
    expect(ana.get_by_role("list", name="Final scores").locator("bdi")).to_have_count(3)
    expect(ana.get_by_text("Other tables are still playing.")).to_be_visible()


@pytest.mark.parametrize("plays_first", [False, True])
def test_nobody_stands_in_for_an_owner_who_only_hosts(party, plays_first):
    owner = party.device()
    owner.goto(party.url)
    press(owner, "Make a room")
    if plays_first:
        join(owner, "Ana")
        press(owner, "Menu")
        expect(owner.get_by_role("switch", name="Let a player stand in for me")).to_be_checked()
        press(owner, "Players", "Manage Ana", "Host without playing")
    press(owner, "Host without playing")
    expect(heading(owner, "0 players")).to_be_visible()
    press(owner, "Menu")
    expect(owner.get_by_role("switch", name="Let a player stand in for me")).not_to_be_checked()


def test_a_stand_in_who_turns_the_owners_words_off_and_on_leaves_them_as_they_were(party):
    owner = party.guest("Teacher", token=party.owner_token)
    ana = party.phone("Ana")
    address = f"http://127.0.0.1:{party.server.port}/rooms/{party.code}/words"
    assert ana.request.put(address, data="yak", headers={"Authorization": f"Bearer {owner.token}"}).ok
    owner.act("configure", game="shapely", words="alone")
    owner.act("leave")
    switch = ana.get_by_role("switch", name="With the host’s own words")
    for is_on in (False, True):
        switch.click()
        expect(switch).to_be_checked(checked=is_on)
    assert party.socket_of(ana).catch_up()["settings"]["words"] == "alone"


def test_a_locked_room_keeps_its_tv_and_takes_the_hosts_but_no_other(party):
    ana, tv = party.phone("Ana"), party.tv()
    host = party.socket_of(ana)
    host.until(lambda view: view["screens"])
    host.act("configure", locked=True)
    expect(heading(party.tv(), "The door is shut")).to_be_visible()
    tv.reload()
    ana.goto(tv.url)
    for page in tv, ana:
        expect(page.get_by_text("Ana", exact=True).first).to_be_visible()
    host.until(lambda view: view["screens"] == 2)


def test_reactions_that_were_gathered_all_float_up(party):
    ana = party.phone("Ana")
    expect(roster(ana)).to_have_text(["Ana"])
    crowd = guests(party, *"BCDEFGHIJKLM")
    ana.evaluate(
        """() => new MutationObserver(() => {
            for (const name of document.querySelectorAll(".reaction bdi")) seen.add(name.textContent);
        }).observe(document.body, { subtree: true, childList: true }, (window.seen = new Set()))"""
    )
    for guest in crowd:
        guest.send(type="react", emote="clap")
    ana.wait_for_function("() => seen.size === 12")
