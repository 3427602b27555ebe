"""Watchers, and what everybody sees of them."""

from tests.browser.tour.bookends import REVEALED
from tests.browser.tour.touring import click, let_pass

WATCHERS = 7


def gather(room):
    return [room.guest(watch=True) for _ in range(WATCHERS)]


def guess_along(room, page, watchers):
    """The page and most of the others are right. Returns the answer."""
    game = room.game
    secret = room.own(game["presenter"])["secret"]
    wrong = [number for number, figure in enumerate(game["grid"], 1) if figure and number != secret]
    for watcher, choice in zip(watchers, [*[secret] * 3, *wrong[:2], *wrong[1:3]], strict=True):
        watcher.act("guess_along", step=game["step"], choice=choice)
    card = page.locator(f".board [data-number='{secret}']")
    page.locator(".phone-action button").wait_for()
    click(card)
    click(page.locator(".phone-action button:enabled"))
    page.wait_for_function(
        "step => localStorage['shapeparty:guess-logs']?.includes(step)",
        arg=f'"step":{game["step"]},"choice":{secret}}}',
    )
    return secret


def audience(tour):
    phone, other, tv = tour.phone, tour.other, tour.tv
    players = tour.cast.count(3, 16)
    with tour.room(players, kind="stream") as room:
        watchers = gather(room)
        room.show_watcher(other)
        room.show(phone, room.host)
        room.show_table()
        yield from tour.scenes("audience-lobby", host=phone, watcher=other, tv=tv)
        tour.click(phone, phone.locator(".invite > button").last)
        yield from tour.sheet("audience-link", phone)

        room.host.act("configure", show_code=True)
        room.host.act("present_by", way="puppet")
        room.start("figurata", figures=1)
        room.host.play("ready")
        room.strike_pose()
        yield from tour.scenes("audience-guess", ".spotlight .character", watcher=other, tv=tv)
        watchers[0].send(type="react", emote="clap")
        yield from tour.scenes("audience-reaction", ".reaction-watchers", watcher=other)
        let_pass(3, phone, other, tv)
        room.guess(guess_along(room, other, watchers), range(1, players))
        yield from tour.scenes("audience-reveal", ".audience-guesses", REVEALED, watcher=other, tv=tv)
        room.host.act("finish_early", wait=False)
        yield from tour.scenes("audience-results", ".own-score", watcher=other)
        room.host.act("configure", audience=False)
        yield tour.scene("audience-off", other, ".page-links")


def cheering(tour):
    """The audience of a game against the clock."""
    other, tv = tour.other, tour.tv
    with tour.room(6) as room:
        watchers = gather(room)
        room.start("figurata-teams", turn_seconds=600)
        room.show_watcher(other)
        room.show_table()
        room.host.play("ready")
        for guesser in 2, 4:
            room.guess(guess_along(room, other, watchers), [guesser])
        marks = ".audience-marks, .audience-guesses"
        yield from tour.scenes("cheering-teams", marks, watcher=other, tv=tv)
        room.skip(seat=0)
        yield from tour.scenes("cheering-summary", ".summary", REVEALED, watcher=other, tv=tv)

        room.host.act("end")
        room.host.act("present_by", way="puppet")
        room.start("figurata-together", turn_seconds=600)
        room.host.play("ready")
        other.locator(".figurata-goal-bar").wait_for()
        room.guess(guess_along(room, other, watchers), [1])
        room.strike_pose()
        yield from tour.scenes("cheering-together", marks, watcher=other, tv=tv)


CHAPTERS = (audience, cheering)
