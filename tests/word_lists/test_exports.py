"""What programs export: Anki's notes, Quizlet's sets, and JSON."""

import json

import pytest

from tests.word_lists.reading import doubts, read, refusal

WORDS = ("drum", "hot dog", "Löwe", "owl")
PAIRS = tuple(zip(WORDS, ("Trommel", "Wurst, warm", "lion", "Eule"), strict=True))


def notes(pattern):
    return "".join(pattern.format(*pair, n=n) + "\n" for n, pair in enumerate(PAIRS))


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\n" + notes("{}\t{}"),
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        + notes('"x#{n};Qz"\tBasic\tFair::Week {n}\t{}\t{}\tnoun{n}x'),
        "#separator:tab\n#html:true\n"
        + notes('"<b class=""a"">{}</b>[sound:{n}.mp3]"\t<div>{}&nbsp;</div><img src=a>'),
        "#separator:Semicolon\n#columns:Front;Back\n" + notes("{};{}"),
        "#separator:Pipe\n" + notes("{{{{c1::{}::thing}}}}|{}"),
        notes("{}<br>\t{}"),
        *(notes(pattern) for pattern in ("{}\t{}", "{}///{}", "{} :: {}", "{}#{}")),
    ],
)
def test_flash_cards_give_their_fronts_with_the_backs_as_hints(text):
    assert read(text, hints="yes") == PAIRS


@pytest.mark.parametrize(
    "value",
    [
        {"Fair": WORDS[:2], "Zoo": WORDS[2:]},
        {"name": "Week 3", "version": 2, "words": WORDS},
        {"packs": {"easy": {"fair": WORDS[:2]}, "hard": {"zoo": WORDS[2:]}}},
        [{"category": "Fair", "words": WORDS[:2]}, {"category": "Zoo", "words": WORDS[2:]}],
        [{"id": n, "word": word, "taboo": ["red", "big"]} for n, word in enumerate(WORDS)],
        {"cards": [{"level": 1, "title": word} for word in WORDS]},
        {word: {"level": 1} for word in WORDS},
        [[n + 1, word] for n, word in enumerate(WORDS)],
    ],
)
def test_json_of_any_shape(value):
    text = json.dumps(value, indent=1)
    assert read(text) == read(f"```json\n// For the fair\n{text}\n```") == WORDS


@pytest.mark.parametrize("value", [dict(PAIRS), PAIRS, [{"en": word, "de": hint} for word, hint in PAIRS]])
def test_json_pairs_are_columns(value):
    assert (read(json.dumps(value), hints="yes"), doubts(json.dumps(value))) == (PAIRS, ["column"])


@pytest.mark.parametrize("text", ['["cat", "dog",]', "{'a': ['cat']}", '["a",' + "[" * 100_000], ids=range(3))
def test_broken_json_is_refused_and_not_read_as_text(text):
    assert refusal(text).code == "bad_json"


@pytest.mark.parametrize("between", [",", "\t"])
def test_quizlets_cards_on_one_line_are_a_table(between):
    text = ";".join(between.join(card) for card in (("Hund", "dog"), ("Katze", "cat"), ("Haus", "house")))
    assert read(text) == ("Hund", "Katze", "Haus")
    assert "column" in doubts(text)


def test_an_anki_export_that_a_spreadsheet_saved_with_another_separator():
    assert read("#separator:tab\n#guid column:1\nq7Lm;Hund;dog\nBz9k;Katze;cat\nx1Yz;Haus;house") == (
        "Hund",
        "Katze",
        "Haus",
    )


def test_a_row_that_groups_the_columns_is_no_header():
    text = "Details;Values\nWord;Difficulty\nkite;1\nanchor;2\nsnail;3"
    assert (read(text, "list.csv"), doubts(text, "list.csv")) == (("kite", "anchor", "snail"), [])


def test_an_empty_column_of_words_is_not_replaced_by_another():
    assert refusal("Word;Difficulty\n;1\n;2\n;3", "list.csv").code == "no_words"
