"""Finds and presses the controls of the pages around the games."""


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
