"""A host's own words, a class at two tables, and the album that is left of it."""

import json
from contextlib import closing

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.quick_play import play_out
from tests.browser.shell import button

pytestmark = pytest.mark.usefixtures("shared_server")

WORDS = ["Käse", "crème brûlée", "Straße", "Löwe", "<b>Bär</b>", "Mühle", "Tür", "Föhn", "Brücke", "Käfer"]
SAVED_ON_WINDOWS = {
    "name": "Woche 3.csv",
    "mimeType": "text/csv",
    "buffer": "".join(f"{word};Notiz\r\n" for word in ["Wort", *WORDS, "KÄSE"]).encode("cp1252"),
}


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value


def shown_words(page):
    return page.get_by_role("list", name="Your own words").get_by_role("listitem")


def test_nine_guests_play_a_list_saved_on_windows_at_two_tables(party):
    host = party.phone("Ana")
    guests = [party.socket_of(host), *(party.guest(f"Guest {number}") for number in range(2, 10))]
    guests[0].act("configure", game="shapely", pace="untimed")

    button(host, "Play with your own words").click()
    host.locator("input[type=file]").set_input_files(SAVED_ON_WINDOWS)
    expect(shown_words(host)).to_have_text(WORDS)
    expect(host.get_by_role("dialog")).to_contain_text("topped up from the deck")
    host.get_by_role("radio", name="Mine alone").click()
    expect(host.get_by_role("dialog")).to_contain_text("may come up more than once")
    button(host, "Done").click()
    assert "Mühle" not in json.dumps(guests[1].catch_up(), ensure_ascii=False)

    guests[0].act("arrange_tables", tables=guests[0].catch_up()["lobby"]["tables"])
    button(host, "Seat everybody at 2 tables").click()
    guests[0].until(lambda view: view["match"])
    guests[0].act("skip_how_to")
    first, second = ([guest for guest in guests if guest.catch_up()["match"]["table"] == n] for n in (0, 1))
    assert (len(first), len(second)) == (5, 4)

    play_out(first)
    tables = host.get_by_role("list", name="Tables").get_by_role("listitem")
    expect(tables).to_contain_text(["Won by", "0 of 12"])
    play_out(second)
    expect(tables).to_contain_text(["Won by", "Won by"])

    button(host, "See the album").click()
    for number, guests_there in enumerate((first, second), 1):
        host.get_by_role("radio", name=f"Table {number} Won by").check()
        expect(host.locator(".album-table h2")).to_contain_text(f"Table {number}")
        titles = host.locator(".album-snapshot h3").all_inner_texts()
        assert len(titles) == len(guests_there) * 3
        assert set(titles) <= set(WORDS)

    button(host, "Back to the room").click()
    button(host, "Lobby").click()
    expect(host.get_by_role("heading", name="9 players")).to_be_visible()
    expect(button(host, "Album of the last game")).to_be_visible()


def test_a_refused_list_is_not_lost_and_a_read_one_is_remembered(party):
    host = party.phone("Ana")
    party.socket_of(host).act("configure", game="shapely")
    button(host, "Play with your own words").click()
    typed = f"yak\n{'a' * 70}"
    host.get_by_role("textbox").fill(typed)
    button(host, "Use these words").click()
    expect(host.get_by_role("alert")).to_contain_text("longer than 60 characters")
    button(host, "Close").click()
    button(host, "Play with your own words").click()
    expect(host.get_by_role("textbox")).to_have_value(typed)

    host.get_by_role("textbox").fill('yak\n"salt, pepper"\nzither')
    button(host, "Use these words").click()
    host.get_by_label("Remembered for next time as").fill("Odd ones")
    button(host, "Edit").click()
    host.get_by_role("textbox").fill(host.get_by_role("textbox").input_value() + "\nquokka")
    button(host, "Use these words").click()
    expect(shown_words(host)).to_have_count(4)

    host.reload()
    button(host, "Your 4 words, mixed with the deck").click()
    button(host, "Another list").click()
    expect(host.locator(".words-shelf li")).to_have_count(1)
    button(host, "Odd ones 4 words").click()
    expect(shown_words(host)).to_have_text(["yak", "salt, pepper", "zither", "quokka"])
    button(host, "Another list").click()
    button(host, "Forget Odd ones").click()
    button(host, "Forget it").click()
    expect(host.locator(".words-shelf")).to_have_count(0)


def test_an_album_opens_after_a_restart_and_its_host_deletes_it(party):
    host = party.phone("<i>Zoë</i>")
    guests = [party.socket_of(host), party.guest("李"), party.guest("Cleo")]
    guests[0].act("start", game="shapely", options={})
    play_out(guests)
    guests[0].act("hide", round=1, maker=1)
    link = f"{party.url}albums/{guests[0].view['lobby']['album']}"
    button(host, "See the album").click()
    expect(host.locator(".album-snapshot")).to_have_count(8)
    party.server.kill()
    party.server.start()

    visitor = party.device()
    visitor.goto(link)
    expect(visitor.locator(".album-snapshot")).to_have_count(8)
    expect(button(visitor, "Delete the album")).to_have_count(0)
    sheet = download(visitor, visitor.get_by_role("link", name="Scoresheet"))
    assert json.loads(sheet.path().read_bytes())["players"] == ["<i>Zoë</i>", "李", "Cleo"]

    poster = download(visitor, button(visitor, "Save a poster"))
    visitor.get_by_role("button", name="by <i>Zoë</i>").first.click()
    picture = download(visitor, button(visitor, "Save this picture"))
    assert picture.suggested_filename.endswith("-i-Zoë-i.png")
    for saved in (poster, picture):
        with closing(Image.open(saved.path(), formats=["PNG"])) as image:
            colours = {colour for _, colour in image.convert("RGB").getcolors(1 << 24)}
        assert makers_colour(visitor) in colours

    host.goto(link)
    button(host, "Delete the album").click()
    button(host, "Delete").click()
    expect(host.get_by_role("heading", name="This album is not here")).to_be_visible()
    visitor.reload()
    button(visitor, "Go to the start page").click()
    expect(visitor).to_have_url(party.url)


def makers_colour(page):
    colour = page.locator(".album-close-up > svg").evaluate("svg => svg.style.getPropertyValue('--sheet')")
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def test_a_rename_and_a_hidden_shape_reach_an_album_that_is_open_elsewhere(party):
    host, other = party.phone("Ana"), party.phone("Rude name")
    guests = [party.socket_of(host), party.socket_of(other), party.guest("Cleo")]
    guests[0].act("start", game="shapely", options={"rounds": 1})
    play_out(guests)
    for page in host, other:
        button(page, "See the album").click()
        expect(page.locator(".album-snapshot")).to_have_count(3)
    expect(button(other, "Rename Cleo")).to_have_count(0)

    button(host, "Rename Rude name").click()
    host.get_by_role("textbox").fill(" ")
    host.get_by_role("textbox").press("Enter")
    expect(host.locator("form").get_by_role("alert")).to_have_text("Please type a name.")
    host.get_by_role("textbox").fill("Ben")
    host.get_by_role("textbox").press("Enter")
    host.locator(".album-snapshot").get_by_role("button", name="by Ben").click()
    button(host, "Hide this picture").click()
    button(host, "Hide it").click()
    for page in host, other:
        expect(page.locator(".album-snapshot")).to_have_count(2)
        expect(page.locator(".album-finishers")).to_contain_text("Ben")
        expect(page.locator(".album")).not_to_contain_text("Rude")
