from playwright.sync_api import expect

from shapeparty.games.shapely.deck import deck_words
from tests.browser.shapely import choose_word
from tests.browser.shell import button

GERMAN, FRENCH = ({word.text: word.spelled(code) for word in deck_words()} for code in ("de", "fr"))


def build_and_claim(page, done, space):
    page.get_by_role("application").get_by_role("button").first.click()
    button(page, done).click()
    page.locator(".shapely-claim").get_by_role("listitem").nth(space - 1).get_by_role("button").click()


def slots(page, name):
    return page.get_by_role("list", name=name).get_by_role("button")


def test_a_german_and_an_english_phone_play_one_game_together(party):
    oma = party.phone("Oma", locale="de-DE", reduced_motion="reduce")
    tom = party.phone("Tom", locale="en-US", reduced_motion="reduce")
    guest, host = party.guest("Cy"), party.guest(token=party.owner_token)
    omas_seat, toms_seat = party.socket_of(oma), party.socket_of(tom)
    host.act("configure", pace="untimed")
    host.act("start", game="shapely", options={})

    omas_card, toms_card = (seat.catch_up()["game"]["you"]["words"][0] for seat in (omas_seat, toms_seat))
    assert (choose_word(oma), choose_word(tom)) == (GERMAN[omas_card], toms_card)
    build_and_claim(oma, "Fertig", 1)
    build_and_claim(tom, "Done", 2)
    piece = guest.catch_up()["game"]["you"]["hand"][0]
    guest.play("arrange", pieces=[{"piece": piece, "x": 0.5, "y": 0.5, "angle": 0}])
    guest.play("claim", space=6)
    cards = [slot["word"] for slot in guest.until(lambda view: view["game"]["slots"])["game"]["slots"]]

    expect(tom.get_by_role("heading", name="What did Oma build?")).to_be_visible()
    expect(slots(tom, "The words")).to_contain_text(cards)
    slots(tom, "The words").nth(cards.index(omas_card)).click()
    guest.play("pick", slot=cards.index(toms_card) + 1)
    button(oma, "Weiter").click()
    button(tom, "Next").click()
    guest.play("ready")

    expect(oma.get_by_role("heading", name="Was hat Tom gebaut?")).to_be_visible()
    slots(oma, "Die Wörter").get_by_text(GERMAN[toms_card], exact=True).click()
    guest.play("pick", slot=cards.index(toms_card) + 1)
    game = host.until(
        lambda view: view["game"] and view["game"]["showing"] == 1 and view["game"]["phase"] == "reveal"
    )
    assert game["game"]["scores"] == [2 + 1, 1 + 2, 0]

    while (game := host.catch_up()["game"])["phase"] != "over":
        host.play("skip")
    winner = ("Oma", "Tom", "Cy")[game["winners"][0]]
    expect(oma.get_by_role("heading", name=f"{winner} gewinnt!")).to_be_visible()
    expect(tom.get_by_role("heading", name=f"{winner} wins!")).to_be_visible()


def test_the_menu_changes_the_language_in_a_game_and_the_choice_is_kept(party):
    page = party.phone("Ana", locale="de-DE", reduced_motion="reduce")
    for name in ("Ben", "Cy"):
        party.guest(name)
    host = party.guest(token=party.owner_token)
    host.act("configure", pace="untimed")
    host.act("start", game="shapely", options={})
    card = party.socket_of(page).view["game"]["you"]["words"][0]
    expect(page.locator(".secret-word")).to_have_text(GERMAN[card])

    button(page, "Menü").click()
    page.get_by_label("Sprache").select_option(label="Français")
    button(page, "Fermer").click()
    expect(page.locator(".secret-word")).to_have_text(FRENCH[card])

    page.reload()
    expect(button(page, "Terminé")).to_be_visible()
    expect(page.locator(".secret-word")).to_have_text(FRENCH[card])
    expect(page.locator("html")).to_have_attribute("lang", "fr")
