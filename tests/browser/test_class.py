"""A lesson with 28 pupils, from a vocabulary export to the report. One pupil tries every trick."""

import csv
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shapely import finish, pick, tap_in
from tests.browser.shell import at_the_door, button, choose_game, heading, join, press, roster
from tests.browser.test_album import download

LAPTOP = (1280, 720)
VOCABULARY = dict(
    pair.split("=")
    for pair in """der Bär=bear,die Brücke=bridge,der Löwe=lion,die Mühle=mill,der Schlüssel=key,der Fuß=foot,
der Käfer=beetle,die Säge=saw,der Löffel=spoon,die Tür=door,der Hund=dog,die Katze=cat,der Baum=tree,
das Haus=house,der Fisch=fish,die Kerze=candle,der Stuhl=chair,das Schiff=ship,der Mond=moon,die Blume=flower,
der Hut=hat,die Brille=glasses,der Pilz=mushroom,die Leiter=ladder,das Zelt=tent,der Anker=anchor,
die Krone=crown,der Drachen=kite,die Schere=scissors,@-Zeichen=at sign""".replace("\n", "").split(",")
)
CLASSMATES = [f"{first} {last}." for first in ("Ali", "Bea", "Peter", "Zoë", "Wen") for last in "BKMRS"] + [
    "Uma"
]
OBSCENE, SILLY, IN_DISGUISE = "Sh1thead", "Captain Underpants", "Sir Fartface"


def anki_export():
    head = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    notes = (
        f"k{number}$Xq)7pL\tBasic\tDeutsch::Woche 3\t<b>{word}</b>\t{meaning}&nbsp;\tnouns\n"
        for number, (word, meaning) in enumerate(VOCABULARY.items())
    )
    return {"name": "Woche 3.txt", "mimeType": "text/plain", "buffer": (head + "".join(notes)).encode()}


class Lesson:
    def __init__(self, party):
        self.party = party
        self.teacher = party.device(LAPTOP, has_touch=False, is_mobile=False, reduced_motion="reduce")
        self.projected = []
        """Every message that the projector has been sent."""
        self.picks, self.right = Counter(), Counter()
        """By word, as counted here."""

    def phone(self):
        page = self.party.device(reduced_motion="reduce")
        page.goto(f"{self.party.url}rooms/{self.party.code}")
        return page

    def manage(self, name):
        press(self.teacher, "Menu", "Players", f"Manage {name}")

    def close_sheet(self):
        self.teacher.keyboard.press("Escape")
        expect(self.teacher.get_by_role("dialog")).to_have_count(0)


@pytest.mark.usefixtures("shared_server")
def test_a_class_of_28_gets_from_an_export_to_the_report_and_no_trick_works(party):
    lesson = Lesson(party)
    the_teacher_prepares(lesson)
    the_pest_cannot_keep_a_rude_name(lesson)
    the_pest_stays_out_until_let_back(lesson)
    everybody_gets_a_table(lesson)
    the_pests_shape_is_never_shown(lesson)
    the_teacher_finishes_after_one_shape(lesson)
    the_report_says_what_was_missed(lesson)
    assert not [text for text in lesson.projected if OBSCENE in text or IN_DISGUISE in text]


def the_teacher_prepares(lesson):
    party, teacher = lesson.party, lesson.teacher
    teacher.goto(party.url)
    press(teacher, "Make a room")
    teacher.get_by_role("radio", name="A class").check()
    press(teacher, "Host without playing")
    choose_game(teacher, "Shapely")
    party.code = teacher.url.rpartition("/")[2]

    press(teacher, "Play with your own words")
    teacher.locator("[type=file]").set_input_files(anki_export())
    expect(heading(teacher, "30 words were read")).to_be_visible()
    teacher.get_by_role("switch", name="Keep hints").click()
    cards = teacher.get_by_role("list", name="Your own words").get_by_role("listitem")
    expect(cards).to_have_text([word + meaning for word, meaning in VOCABULARY.items()])
    teacher.get_by_role("radio", name="Mine alone").click()
    press(teacher, "Done")

    lesson.desk = party.socket_of(teacher)
    lesson.desk.until(lambda view: view["settings"]["words"] == "alone")
    lesson.desk.act("configure", pace="untimed", options={"light": True})
    lesson.projector = party.device(LAPTOP, reduced_motion="reduce")
    lesson.projector.add_init_script(path=Path(__file__).with_name("tour") / "still.js")
    lesson.projector.on("websocket", lambda socket: socket.on("framereceived", lesson.projected.append))
    lesson.projector.goto(f"{party.url}tv/{party.code}")
    lesson.pupils = [party.guest(name) for name in CLASSMATES]
    lesson.ana = lesson.phone()
    join(lesson.ana, "Ana L.")
    expect(roster(lesson.projector)).to_have_count(27)
    expect(lesson.ana.get_by_text("You get your table when the game starts.")).to_be_visible()


def the_pest_cannot_keep_a_rude_name(lesson):
    teacher, pest = lesson.teacher, lesson.phone()
    lesson.pest = pest
    join(pest, OBSCENE)
    expect(pest.get_by_role("alert")).to_contain_text("not allowed")
    join(pest, SILLY)
    lesson.manage(SILLY)
    teacher.get_by_role("textbox").fill("Tom")
    press(teacher, "Rename")

    expect(heading(pest, "You’re in, Tom!")).to_be_visible()
    expect(button(pest, "React")).to_have_count(0)
    press(pest, "Tom")
    expect(pest.get_by_role("dialog")).to_be_visible()
    expect(button(pest, "Rename")).to_have_count(0)
    pest.keyboard.press("Escape")
    console = lesson.party.socket_of(pest)
    console.send(type="react", emote="laugh")
    assert console.try_to("rename", player=console.id, name=SILLY)["code"] == "no_renaming"
    assert console.try_to("configure", self_rename=True)["code"] == "not_host"

    console.act("add_companion", name=SILLY)
    press(teacher, "Approve 1 name", "Other name")
    press(pest, "Menu", "Leave the room", "Leave", "Join again")
    join(pest, SILLY)
    expect(heading(pest, "You’re in, Tom!")).to_be_visible()
    expect(roster(lesson.projector)).to_have_text([*CLASSMATES, "Ana L.", "Tom"])
    assert not [text for text in lesson.projected if '"type":"reaction"' in text]


def the_pest_stays_out_until_let_back(lesson):
    party, teacher, pest = lesson.party, lesson.teacher, lesson.pest
    kept_out = pest.get_by_text("only the host can let it back")
    lesson.manage("Tom")
    press(teacher, "Remove from the room", "Remove")
    expect(kept_out).to_be_visible()
    for way_in in lambda: join(pest, "Tim"), lambda: press(pest, "Join the audience"):
        pest.goto(f"{party.url}rooms/{party.code}")
        way_in()
        expect(kept_out).to_be_visible()
    pest.goto(f"{party.url}tv/{party.code}")
    expect(kept_out).to_be_visible()

    press(teacher, "Menu", "Keep order")
    teacher.get_by_role("radio", name="Approved").click()
    for name in "Look at shapes first", "Show the room’s code":
        teacher.get_by_role("switch", name=name).click()
    press(teacher, "Done")
    for screen in teacher, lesson.projector:
        expect(screen.get_by_text("The code is hidden")).to_be_visible()
        assert party.code not in screen.content()

    private_window = at_the_door(party)
    join(private_window, IN_DISGUISE)
    expect(heading(private_window, "Waiting for the host")).to_be_visible()
    press(teacher, "Approve 1 name", "Keep out")
    expect(heading(private_window, "You are no longer in this room")).to_be_visible()
    private_window.close()

    expect(teacher.get_by_role("dialog")).to_have_count(0)
    press(teacher, "Menu", "Players")
    teacher.get_by_text("No longer in the room").click()
    teacher.get_by_role("dialog").get_by_role("listitem").filter(has_text="Tom").get_by_text(
        "Let back in"
    ).click()
    lesson.desk.until(
        lambda view: view["desk"] and [each["name"] for each in view["desk"]["removed"]] == [IN_DISGUISE]
    )
    lesson.close_sheet()
    pest.goto(f"{party.url}rooms/{party.code}")
    join(pest, SILLY)
    press(teacher, "Approve 1 name", "Let in")
    expect(heading(pest, "You’re in, Tom!")).to_be_visible()


def everybody_gets_a_table(lesson):
    teacher, sleeper = lesson.teacher, lesson.pupils[0]
    lesson.pupils += [lesson.party.socket_of(page) for page in (lesson.ana, lesson.pest)]
    sleeper.close()
    lesson.desk.catch_up()
    lesson.desk.until(lambda view: not view["players"][0]["connected"])
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    press(teacher, "Seat everybody at 5 tables", "Start now")
    tables = lesson.desk.until(lambda view: view["match"] and not view["match"]["briefing"])["match"][
        "tables"
    ]
    sleeper.reconnect()

    by_id = {pupil.id: pupil for pupil in lesson.pupils}
    lesson.tables = [[by_id[seat["player"]] for seat in table["seats"]] for table in tables]
    assert list(map(len, lesson.tables)) == [6, 6, 6, 5, 5]
    assert [pupil for table in lesson.tables for pupil in table] != lesson.pupils
    for page, pupil in zip((lesson.ana, lesson.pest), lesson.pupils[-2:], strict=True):
        expect(page.locator(".tables-tag")).to_have_text(f"Table {pupil.catch_up()['match']['table'] + 1}")
    press(teacher, "Menu")
    expect(teacher.get_by_text("Skip them all at table")).to_be_visible()
    lesson.close_sheet()


def the_pests_shape_is_never_shown(lesson):
    teacher, (*others, ana, pest) = lesson.teacher, lesson.pupils
    lesson.word_of = {pupil: pupil.catch_up()["game"]["you"]["words"][0] for pupil in lesson.pupils}
    assert {*lesson.word_of.values()} <= {*VOCABULARY}
    lesson.ana.locator(".secret-word").click()
    expect(lesson.ana.get_by_text(VOCABULARY[lesson.word_of[ana]], exact=True).first).to_be_visible()
    for page in lesson.ana, lesson.pest:
        tap_in(page, 0)
        finish(page)
    for pupil in others:
        piece = pupil.view["game"]["you"]["hand"][0]
        pupil.play("arrange", pieces=[{"piece": piece, "x": 0.5, "y": 0.5, "angle": 0}])
        pupil.play("finish")

    expect(heading(lesson.ana, "The host is looking at the shapes")).to_be_visible()
    assert all(pupil.catch_up()["game"]["shapes"] == [] for pupil in lesson.pupils)
    press(teacher, "Look at 28 shapes", "Hide the shape of Tom", "Show 27, hide 1")
    for pupil in lesson.pupils:
        game = pupil.until(lambda view: view["game"]["shapes"])["game"]
        own = next(shape for shape in game["shapes"] if shape["maker"] == game["you"]["seat"])
        assert bool(own["pieces"]) == (pupil is not pest)


def guess_one_shape(lesson, table):
    """The first guesser is wrong. Ana uses her phone."""
    game = table[0].catch_up()["game"]
    maker = table[game["shapes"][game["showing"]]["maker"]]
    word, answer = lesson.word_of[maker], maker.catch_up()["game"]["you"]["own_slot"]
    for place, pupil in enumerate(each for each in table if each is not maker):
        if pupil is lesson.pupils[-2]:
            pick(lesson.ana, word, right=place > 0)
        else:
            wrong = next(slot for slot in pupil.catch_up()["game"]["you"]["can_pick"] if slot != answer)
            pupil.play("pick", slot=answer if place else wrong)
        lesson.picks[word] += 1
        lesson.right[word] += place > 0
    reveal = table[0].until(lambda view: view["game"]["reveal"])["game"]["reveal"]
    assert (reveal["word"], reveal["hint"]) == (word, VOCABULARY[word])


def go_on(table):
    for pupil in table:
        pupil.play("ready")


def reach_a_guess(table):
    """The hidden shape is revealed without one."""
    while table[0].catch_up()["game"]["phase"] != "guess":
        go_on(table)


def the_teacher_finishes_after_one_shape(lesson):
    teacher, projector, desk = lesson.teacher, lesson.projector, lesson.desk
    on_show = projector.locator(".tables-tabs [aria-pressed=true]")
    for table in lesson.tables:
        reach_a_guess(table)
    projector.evaluate("tour.pass(16)")
    for table in lesson.tables:
        guess_one_shape(lesson, table)
    expect(on_show).to_have_text("1")
    for table in lesson.tables:
        reach_a_guess(table)
    expect(on_show).to_have_text("2")

    press(teacher, "Menu", "Finish after this shape", "Finish after this shape")
    assert not any(
        table["winners"] for table in desk.until(lambda view: view["match"]["finishing"])["match"]["tables"]
    )
    for table in lesson.tables:
        guess_one_shape(lesson, table)
        go_on(table)
    tables = desk.until(lambda view: view["match"]["over"])["match"]["tables"]
    winners = [table["seats"][seat]["name"] for table in tables for seat in table["winners"]]
    on_projector = projector.get_by_role("list", name="Tables").locator("bdi")
    expect(on_projector).to_have_text(winners)

    lesson.manage(winners[0])
    teacher.get_by_role("textbox").fill("Champion")
    press(teacher, "Rename")
    expect(on_projector).to_have_text(["Champion", *winners[1:]])


def rows_of(page, link):
    with (
        download(page, page.get_by_role("link", name=link))
        .path()
        .open(encoding="utf-8-sig", newline="") as file
    ):
        return list(csv.DictReader(file))


def the_report_says_what_was_missed(lesson):
    teacher, pest = lesson.teacher, lesson.pest
    album = f"{lesson.party.url}albums/{lesson.desk.catch_up()['lobby']['album']}"
    pest.goto(album)
    expect(pest.get_by_text("Champion").first).to_be_visible()
    expect(pest.get_by_text("Most misunderstood")).to_have_count(0)
    pest.goto(f"{album}/report")
    expect(pest.get_by_role("link", name="Words as CSV")).to_be_visible()
    expect(pest.get_by_text("By player")).to_have_count(0)

    press(teacher, "See the report")
    rows = {row["Word"]: row for row in rows_of(teacher, "Words as CSV") if row["Guesses"] != "0"}
    assert {
        word: (row["Hint"], int(row["Guesses"]), int(row["Right guesses"])) for word, row in rows.items()
    } == {
        f"'{word}" if word.startswith("@") else word: (VOCABULARY[word], picks, lesson.right[word])
        for word, picks in lesson.picks.items()
    }
    missed = [int(row["Wrong guesses"]) for row in rows.values()]
    assert missed == sorted(missed, reverse=True)
    expect(teacher.get_by_role("dialog").get_by_role("heading", level=3)).to_have_count(len(rows))
    teacher.get_by_role("radio", name="By player").check()
    pupils = rows_of(teacher, "Players as CSV")
    assert (len(pupils), sum(int(row["Wrong guesses"]) for row in pupils)) == (28, 10)

    press(teacher, "Play the missed words again")
    expect(teacher.get_by_text(f"{len(rows)} missed words come first.")).to_be_visible()
    press(teacher, "Seat everybody at 5 tables")
    lesson.desk.until(lambda view: view["game"] and view["game"]["phase"] == "make")
    dealt = {pupil.catch_up()["game"]["you"]["words"][0] for pupil in lesson.pupils}
    assert dealt <= {*lesson.picks} or len(lesson.picks) < 6  # Fewer cannot fill a table.
