"""Finds and presses the controls of the pages around the games."""

from tests.browser.party import HOST_NAME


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


def choose_game(page, game, way="Each for themselves"):
    page.get_by_role("radio", name=game, exact=True).click()
    # Until the server has answered, the ways are still the other game's.
    page.get_by_role("radio", name=way).and_(page.locator(f"[value^={game.lower()}]")).click()


def final_scores(page):
    """By the name of each player or team."""
    lines = page.get_by_role("list", name="Final scores").get_by_role("listitem")
    lines.first.wait_for()
    return {
        line.locator("bdi, b").inner_text(): int(line.locator("strong").inner_text()) for line in lines.all()
    }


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


def age_browser(page):
    """Makes the page ask for a feature that this browser lacks, as one before Chromium 83 does."""

    def spoil(route):
        response = route.fetch(url=route.request.url.replace(HOST_NAME, "127.0.0.1"))
        route.fulfill(
            body=response.text().replace("selector(", "unknown("),
            content_type=response.headers["content-type"],
        )

    page.route("**/assets/{index,oldTv}-*", spoil)
