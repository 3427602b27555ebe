"""The report of a game with words, and the ways from it to playing the missed ones again."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.party import TV
from tests.browser.quick_play import play_out
from tests.browser.shell import button, press
from tests.browser.test_album import download

pytestmark = pytest.mark.usefixtures("shared_server")

WORDS = ["Käse", "=Straße", "Löwe", "<b>Bär</b>", "Mühle"]


def owner_after_a_game(party, **context_options):
    """The owner's page at the results, and their socket."""
    owner = party.guest("Ana", token=party.owner_token)
    guests = [owner, party.guest("Ben"), party.guest("Cleo")]
    party.server.give_words(party.code, owner.token, WORDS)
    owner.act("configure", words="alone")
    owner.act("start", game="shapely", options={"rounds": 2})
    play_out(guests)
    page = party.device(**context_options)
    page.goto(f"{party.url}healthz")
    page.evaluate("pair => localStorage.setItem(...pair)", [f"shapeparty.token.{party.code}", owner.token])
    page.evaluate("localStorage.setItem('shapeparty:language', 'en')")
    page.goto(f"{party.url}rooms/{party.code}")
    button(page, "See the album").click()
    return page, owner


def rows_of(page, link):
    saved = download(page, page.get_by_role("link", name=link))
    with saved.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


def test_an_owner_in_germany_reads_the_report_in_the_room_and_plays_again(party):
    page, owner = owner_after_a_game(party, locale="de-DE")
    report = page.get_by_role("dialog")
    button(report, "See the report").click()
    missed = [row["Word"].lstrip("'") for row in rows_of(page, "Words as CSV") if row["Wrong guesses"] != "0"]
    assert missed
    expect(report.get_by_role("heading", level=3)).to_have_text(missed)
    expect(report).not_to_contain_text("Cleo")

    report.get_by_role("radio", name="By player").check()
    cleo = rows_of(page, "Players as CSV")[2]
    report.get_by_role("button", name=f"Cleo {cleo['Wrong guesses']} of 4 wrong").click()
    expect(report.locator("dd:visible", has_text="taken for")).to_have_count(int(cleo["Wrong guesses"]))

    button(report, "Play the missed words again").click()
    expect(report).to_have_count(0)
    expect(page.get_by_role("heading", name="3 players")).to_be_visible()
    owner.act("start", game="shapely", options={})
    assert owner.catch_up()["game"]["you"]["words"][0] in missed


def test_from_the_albums_link_the_words_go_to_its_room_or_else_to_a_new_one(party):
    page, owner = owner_after_a_game(party)
    link = f"{party.url}albums/{owner.view['lobby']['album']}"
    page.goto(link)
    button(page, "See the report").click()
    button(page, "Play the missed words again").click()
    expect(page.get_by_role("heading", name="3 players")).to_be_visible()

    visitor = party.device()
    visitor.goto(f"{link}/report")
    expect(visitor.get_by_role("link", name="Words as CSV")).to_be_visible()
    expect(visitor.get_by_role("radio")).to_have_count(0)
    expect_a_new_room(visitor, party, "Practise in a room of your own")

    owner.act("pass_host", player=owner.view["players"][1]["id"])
    page.goto(f"{link}/report")
    expect_a_new_room(page, party, "Play the missed words again")


def expect_a_new_room(page, party, label):
    with page.expect_response(lambda answer: "/replay/" in answer.url and answer.ok):
        button(page, label).click()
    expect(page).to_have_url(re.compile(rf"/rooms/(?!{party.code})"))


def test_a_host_whose_screen_is_the_table_screen_hides_a_shape_from_its_slideshow(party):
    owner = party.guest(token=party.owner_token)
    guests = [party.guest(name) for name in ("Ana", "Ben", "Cleo")]
    owner.act("start", game="shapely", options={"rounds": 1})
    play_out(guests, knowing=1)
    page = party.device(TV, reduced_motion="reduce")
    page.add_init_script(path=Path(__file__).with_name("tour") / "still.js")
    page.add_init_script(f"localStorage.setItem('shapeparty.token.{party.code}', '{owner.token}')")
    page.goto(f"{party.url}rooms/{party.code}")
    expect(button(page, "See the album")).to_be_visible()
    while not button(page, "Hide this picture").count():
        page.evaluate("tour.pass(3)")
    press(page, "Hide this picture", "Hide it")
    shapes = owner.until(lambda view: view["lobby"] and view["lobby"]["album_edits"])["game"]["shapes"]
    assert sum(shape["hidden"] for shape in shapes) == 1
