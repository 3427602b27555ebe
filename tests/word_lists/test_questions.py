"""Where a file could be meant in several ways, the reader says so, and a choice settles it."""

import pytest

from tests.word_lists.reading import doubts, read, reading, refusal

WORDS = ("drum", "hot dog", "Löwe", "owl")
GERMAN = ("Trommel", "Würstchen", "Raubtier", "Eule")
MANY = tuple(f"thing {number}x" for number in range(0, 2000, 2))


def pairs(pattern):
    return "".join(pattern.format(*pair) + "\n" for pair in zip(WORDS, GERMAN, strict=True))


@pytest.mark.parametrize("filename", ["", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        *(pairs(pattern) for pattern in ("{}", "- {}", "{},", '"{}"')),
        ", ".join(WORDS),
        "Vocabulary\n" + pairs("{}"),
        "Word,German\n" + pairs("{},{}"),
        "Our fair;\nNr;Wort\n" + pairs("7;{}"),
        '["drum", "hot dog", "Löwe", "owl"]',
    ],
)
def test_a_clean_file_raises_no_doubt(text, filename):
    assert reading(text, filename) == (WORDS, ())


@pytest.mark.parametrize(
    ("text", "filename", "first", "topic", "way", "meant"),
    [
        (pairs("{},{}"), "", WORDS, "column", "2", GERMAN),
        (pairs("{} - {}"), "", WORDS, "column", "2", GERMAN),
        ("English;German\n" + pairs("{};{}"), "a.csv", WORDS, "column", "2", GERMAN),
        ("cat\tdog\nowl\tfox", "", ("cat", "owl"), "column", "all", ("cat", "dog", "owl", "fox")),
        ("aa, bb, cc\ndd, ee, ff", "", ("aa", "bb", "cc", "dd", "ee", "ff"), "column", "1", ("aa", "dd")),
        ("Card\ncat\ndog", "a.csv", ("Card", "cat", "dog"), "header", "1", ("cat", "dog")),
        ("Name\ncat\ndog", "a.csv", ("cat", "dog"), "header", "0", ("Name", "cat", "dog")),
        ("Cat\n\nDog\nOwl", "", ("Dog", "Owl"), "header", "0", ("Cat", "Dog", "Owl")),
        (
            "Pets\ncat\ndog\nrat\nowl",
            "",
            ("Pets", "cat", "dog", "rat", "owl"),
            "header",
            "1",
            ("cat", "dog", "rat", "owl"),
        ),
        ("zi,yin\n山,shān\n船,chuán", "a.csv", ("山", "船"), "header", "0", ("zi", "山", "船")),
        (pairs("{}@@{}"), "", WORDS, "separator", "none", tuple(pairs("{}@@{}").splitlines())),
        ("cat-Katze\ndog-Hund", "", ("cat-Katze", "dog-Hund"), "separator", "-", ("cat", "dog")),
        ("cat dog owl", "", ("cat dog owl",), "separator", "space", ("cat", "dog", "owl")),
        (
            "\n".join([*MANY, "salt, pepper"]),
            "",
            (*MANY, "salt", "pepper"),
            "separator",
            "none",
            (*MANY, "salt, pepper"),
        ),
        ("WĄŻ\nŁOŚ".encode("cp1250"), "", None, "encoding", "cp1250", ("WĄŻ", "ŁOŚ")),
        ("Löwe\nBär".encode("mac-roman"), "", None, "encoding", "mac-roman", ("Löwe", "Bär")),
        ("ねこ\nシャツ".encode("shift-jis"), "", None, "encoding", "cp932", ("ねこ", "シャツ")),
        ("кошка\nдом".encode("koi8-r"), "", None, "encoding", "koi8-r", ("кошка", "дом")),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_doubt_is_named_and_an_offered_way_settles_it(text, filename, first, topic, way, meant):
    entries, questions = reading(text, filename)
    assert entries == first if first else entries != meant
    (question,) = (each for each in questions if each.topic == topic)
    assert set(dict(question.ways)[way]) <= set(meant)
    assert read(text, filename, **{topic: way}) == meant
    assert topic not in doubts(text, filename, **{topic: way})


def test_a_preview_offers_each_way_by_its_words_even_where_nothing_is_in_doubt():
    questions = reading("Word;German\n" + pairs("{};{}"), preview=True).questions
    ways = {question.topic: dict(question.ways) for question in questions}
    assert all(question.sure for question in questions)
    assert ways["column"] == {"1": WORDS[:3], "2": GERMAN[:3], "all": ("drum", "Trommel", "hot dog")}
    assert (ways["header"]["0"][0], ways["hints"]["2"][0]) == ("Word", "drum – Trommel")


@pytest.mark.parametrize(
    ("topic", "way"),
    [
        ("column", "3"),
        ("column", "0"),
        ("header", "-1"),
        ("hints", "x"),
        ("encoding", "hex"),
        ("encoding", "\0"),
    ],
)
def test_a_choice_that_the_file_does_not_have_is_refused(topic, way):
    assert f"no {topic} “{way}”" in str(refusal(pairs("{},{}"), **{topic: way}))


@pytest.mark.parametrize("pattern", ["{} - {}", "* {}: {}", "{}\t{}", "7;{};{};easy", '"{}" = "{}"'])
def test_hints_are_kept_only_when_asked_for(pattern):
    assert read(pairs(pattern)) == WORDS
    assert read(pairs(pattern), hints="yes") == tuple(zip(WORDS, GERMAN, strict=True))


def test_a_hint_may_be_missing_or_long_or_in_any_column():
    text = f"Hund - dog - or hound\nEis -\nBär - {'very ' * 30}big"
    assert read(text, hints="yes") == (("Hund", "dog - or hound"), "Eis", ("Bär", "very " * 15 + "very…"))
    table = "山,shān,hill\n船,chuán,boat\n魚,yú,fish\n橋,qiáo,bridge"
    assert read(table, column="3", hints="1")[0] == ("hill", "山")
    assert read("cat\ndog", hints="yes") == ("cat", "dog")


def test_the_text_that_the_page_gives_to_edit_reads_as_its_list():
    text = 'Word = "dog, hound"\n"E=mc²" = "the ""law"""\nEis'
    choices = {"separator": "=", "header": "0", "column": "1", "hints": "yes"}
    assert read(text, **choices) == (("Word", "dog, hound"), ("E=mc²", 'the "law"'), "Eis")
