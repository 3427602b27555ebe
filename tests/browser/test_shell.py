"""The pages around the games, through their real controls."""

import gzip
import re
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, PHONE_ON_ITS_SIDE, TV

JOIN_PAGE_BUDGET = 80_000
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no') } })"

# As on iOS and Android, where the keyboard shrinks the visual viewport and nothing else.
KEYBOARD_LEAVES = """height => {
    Object.defineProperty(visualViewport, "height", { value: height });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def roster(page, group="Players"):
    return page.get_by_role("list", name=group, exact=True).locator("bdi")


def press(page, *names):
    """Buttons in turn. Once a sheet is open, they are the sheet's."""
    for name in names:
        sheet = page.get_by_role("dialog")
        button(sheet if sheet.count() else page, name).click()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")


def at_the_door(party):
    page = party.device()
    page.goto(f"{party.url}rooms/{party.code}")
    return page


def guests(party, *names):
    return [party.guest(name) for name in names]


def names(view):
    return [player["name"] for player in view["players"]]


def edges(locator):
    return locator.evaluate("element => element.getBoundingClientRect().toJSON()")


def skip_to_the_end(host, table=0):
    host.send(type="prefer", table=table)
    while not (game := host.catch_up()["game"])["winners"]:
        host.try_to("skip", step=game["step"], table=table)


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


def test_a_reload_and_a_second_tab_are_the_same_player(party):
    ana = party.phone("Ana")
    ana.reload()
    tab = ana.context.new_page()
    tab.goto(ana.url)
    expect(roster(tab)).to_have_text(["Ana"])
    party.guest("Ben")
    for page in ana, tab:
        expect(roster(page)).to_have_text(["Ana", "Ben"])


def test_a_player_is_back_after_a_reload_with_storage_blocked(party):
    page = party.device()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    expect(roster(page)).to_have_text(["Ana"])
    page.reload()
    expect(roster(page)).to_have_text(["Ana"])


def test_a_new_room_stays_its_makers_with_storage_blocked(party):
    page = party.device()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(party.url)
    press(page, "Make a room")
    page.get_by_label("Your name").wait_for()
    page.reload()
    press(page, "Host without playing")
    expect(heading(page, "Pick a game")).to_be_visible()


def test_the_keyboard_hides_neither_a_field_nor_its_button(party):
    page = at_the_door(party)
    expect(page.get_by_label("Your name")).to_be_focused()
    field, go = edges(page.get_by_label("Your name")), edges(button(page, "Join"))
    assert field["top"] <= go["top"] < go["bottom"] <= field["bottom"]

    page.emulate_media(reduced_motion="reduce")
    join(page, "Ana")
    page.get_by_role("radio", name="Shapely").click()
    press(page, "Play with your own words")
    page.get_by_role("textbox").fill("kite")
    page.evaluate(KEYBOARD_LEAVES, 330)
    field, go = edges(page.get_by_role("textbox")), edges(button(page, "Use these words"))
    assert 0 < field["top"] < go["top"] - 44 < go["bottom"] <= 330


def test_the_host_sees_who_has_come_without_scrolling(party):
    ana = party.phone("Ana", reduced_motion="reduce")
    guests(party, "Ben", "Cleo")
    for game in "Figurata", "Figurata in teams", "Shapely":
        ana.get_by_role("radio", name=game, exact=True).click()
        expect(button(ana, f"Start {game}")).to_be_visible()
        for width, height in PHONE_ON_ITS_SIDE, PHONE:
            ana.set_viewport_size({"width": width, "height": height})
            ana.evaluate("scrollTo(0, 0)")
            assert (
                edges(ana.get_by_text("Ben", exact=True))["bottom"]
                <= edges(ana.locator(".lobby-foot"))["top"]
            ), game


def test_the_host_sees_the_first_players_even_with_more_guests_than_seats(party):
    ana = party.phone("Ana", reduced_motion="reduce")
    guests(party, *(f"Guest {number}" for number in range(19)))
    expect(ana.get_by_role("heading", name="20 players")).to_be_visible()
    for game in "Figurata", "Figurata in teams", "Shapely":
        ana.get_by_role("radio", name=game, exact=True).click()
        expect(button(ana, f"Start {game}")).to_be_visible()
        ana.evaluate("scrollTo(0, 0)")
        first, foot = edges(ana.locator(".roster-tag").first), edges(ana.locator(".lobby-foot"))
        assert first["bottom"] <= foot["top"], game


@pytest.mark.parametrize(
    ("size", "insets"),
    [((390, 844), {"top": 47, "bottom": 34}), (PHONE_ON_ITS_SIDE, {"left": 47, "right": 47, "bottom": 21})],
)
def test_controls_keep_clear_of_a_notch_and_the_home_bar(party, size, insets):
    page = party.device(size, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    top, right, bottom, left = (insets.get(side, 0) for side in ("top", "right", "bottom", "left"))

    def expect_clear(*names):
        for name in names:
            box = edges(button(page, name))
            assert left <= box["left"] < box["right"] <= size[0] - right, name
            assert top <= box["top"] < box["bottom"] <= size[1] - bottom, name

    page.goto(party.url)
    expect_clear("Make a room", "Join")
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    guests(party, "Ben", "Cy")
    expect_clear("Menu", "React", "Start Figurata")
    press(page, "Options")
    expect_clear("Close", "Done")
    press(page, "Done", "Start Figurata")
    expect_clear("Got it!", "Menu", "React")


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
    press(ben, "Join again")
    join(ben, "Benny")

    press(ana, "Benny", "Make host", "Make host")
    expect(button(ben, "Start Figurata")).to_be_enabled()
    expect(ana.get_by_text("Waiting for Benny to start the game")).to_be_visible()


def test_the_host_pauses_skips_hands_over_a_seat_and_ends(party):
    ana = party.phone("Ana")
    ben, _ = guests(party, "Ben", "Cy")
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
    press(ana, "Spare", "Hand over", "Menu", "End the game", "End the game")
    expect(heading(spare, "You’re in, Cy!")).to_be_visible()


def test_results_name_the_winner_and_lead_to_the_next_game(party):
    ana = party.phone("Ana")
    host, (ben, _) = party.socket_of(ana), guests(party, "Ben", "Cy")
    host.act("configure", pace="untimed", options={"figures": 1})
    host.act("start", game="figurata", options={"figures": 1})
    fan = party.guest("Dee")
    host.play("ready")
    game = host.catch_up()["game"]
    fan.act("guess_along", step=game["step"], choice=game["you"]["secret"])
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


def test_a_big_group_splits_into_tables_with_one_tap(party):
    ana = party.phone("Ana")
    host = party.socket_of(ana)
    guests(party, *"BCDEFG")
    host.act("configure", game="shapely", pace="untimed")
    expect(roster(ana, "In the audience this time")).to_have_text(["G"])
    press(ana, "Seat everybody at 2 tables", "Got it!", "Start now")
    expect(heading(ana, "How to play Shapely")).to_be_hidden()
    skip_to_the_end(host, table=1)

    press(ana, "Menu")
    ana.get_by_role("button", name=re.compile("Table 2 Won by")).click()
    expect(ana.get_by_role("list", name="Final scores").locator("bdi")).to_have_count(3)
    expect(ana.get_by_text("Other tables are still playing.")).to_be_visible()


def test_a_locked_room_can_be_watched_and_joined_once_it_opens(party):
    ana, late = party.phone("Ana"), at_the_door(party)
    host = party.socket_of(ana)
    press(ana, "Menu")
    ana.get_by_role("switch", name="Lock the room").click()
    host.until(lambda view: view["settings"]["locked"])
    join(late, "Ben")
    expect(late.get_by_text("Ask the host to unlock it.")).to_be_visible()
    press(late, "Just watch")
    late.reload()
    expect(heading(late, "You are watching")).to_be_visible()

    host.act("configure", locked=False)
    press(late, "Join as a player", "Join")
    expect(heading(late, "You’re in, Ben!")).to_be_visible()


def test_a_watchers_reaction_reaches_the_players(party):
    ana, watcher = party.guest("Ana"), at_the_door(party)
    press(watcher, "Just watch", "React", "Bravo!")
    reactions = (message for message in iter(ana.receive, None) if message["type"] == "reaction")
    assert next(reactions)["emote"] == "clap"


def test_a_full_room_offers_to_watch(party):
    guests(party, *(f"Guest {number}" for number in range(60)))
    late = at_the_door(party)
    join(late, "Late")
    expect(late.get_by_text("This room is full")).to_be_visible()
    press(late, "Just watch")
    expect(heading(late, "60 players")).to_be_visible()


def test_a_few_players_stand_on_the_tv_with_names_that_read_from_the_sofa(party):
    tv = party.tv(reduced_motion="reduce")
    for count, name in enumerate(["Ana", "Benjamin", "Cleo", "Dev", "Emma", "Finn", "Gustav", "Hana"], 1):
        party.guest(name)
        expect(tv.locator(".standee:not(.standee-absent)")).to_have_count(count)
    tv.evaluate("document.fonts.ready.then(() => {})")
    tv.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    assert roster(tv).first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 30


@pytest.mark.parametrize("count", [5, 60])
def test_every_name_fits_on_the_tv(party, count):
    host, *_ = guests(party, *(f"Maximiliane {number}" for number in range(count)))
    host.act("configure", game="figurata-teams")
    tv = party.tv(reduced_motion="reduce")
    expect(tv.locator("bdi")).to_have_count(count)
    tv.wait_for_function(
        "([last, menu]) => last.getBoundingClientRect().bottom < menu.getBoundingClientRect().top",
        arg=[tv.locator("bdi").last.element_handle(), button(tv, "Menu").element_handle()],
    )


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


def test_a_lost_connection_is_shown_and_mends_itself(party, server):
    ana = party.phone("Ana")
    expect(roster(ana)).to_have_text(["Ana"])
    ana.wait_for_load_state("networkidle")
    server.kill()
    expect(ana.get_by_text("Connection lost")).to_be_visible()
    server.start()
    party.guest("Ben")
    expect(roster(ana)).to_have_text(["Ana", "Ben"])
    expect(ana.get_by_text("Connection lost")).to_be_hidden()


def test_a_page_from_before_an_upgrade_offers_to_reload(party):
    page = at_the_door(party)
    page.locator("meta[name=build]").evaluate("meta => { meta.content = 'older' }")
    join(page, "Ana")
    expect(page.get_by_text("Shapeparty has been updated")).to_be_visible()
    with page.expect_event("load"):
        press(page, "Reload")
    expect(roster(page)).to_have_text(["Ana"])
    expect(page.get_by_text("Shapeparty has been updated")).to_be_hidden()


def test_a_script_that_fails_to_load_is_no_dead_end(party):
    page = party.device()
    page.route("**/assets/Room-*.js", lambda route: route.abort())
    page.goto(f"{party.url}rooms/{party.code}")
    join(page, "Ana")
    expect(heading(page, "This page needs a fresh start")).to_be_visible()
    page.unroute_all()
    press(page, "Reload")
    expect(roster(page)).to_have_text(["Ana"])


def test_the_theme_follows_the_device_until_one_is_chosen(party):
    ana = party.phone("Ana", color_scheme="dark")
    expect(ana.locator("html")).to_have_css("color-scheme", "dark")
    press(ana, "Menu")
    ana.get_by_role("radio", name="Light").click()
    ana.reload()
    expect(roster(ana)).to_have_text(["Ana"])
    expect(ana.locator("html")).to_have_css("color-scheme", "light")


def test_the_join_page_is_within_its_budget(server):
    def fetch(path):
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}/{path}") as response:
            return response.read()

    html = fetch("")
    paths = re.findall(r'(?:src|href)="\./([^"]+\.(?:js|css))"', html.decode())
    assert len(paths) >= 2
    assert sum(len(gzip.compress(body)) for body in (html, *map(fetch, paths))) < JOIN_PAGE_BUDGET
