"""Lists as people type, paste and save them."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.reader import MAX_BYTES
from tests.word_lists.reading import doubts, read, reading, refusal

WORDS = ("drum", "hot dog", "Löwe", "niño", "witch's broom", "3-wheeler")
GERMAN = ("Trommel", "Würstchen", "Raubtier", "Kind", "Hexenbesen", "Dreirad")


def lines(pattern="{word}", end="\n"):
    return "".join(
        pattern.format(word=word, german=german, n=n, a="abcdef"[n - 1], level=("easy", "hard")[n % 2]) + end
        for n, (word, german) in enumerate(zip(WORDS, GERMAN, strict=True), 1)
    )


def wrapped(separator, end):
    return end.join(separator.join(WORDS[start : start + 3]) for start in (0, 3))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\u2028", ",\n", ";\r\n"])
def test_any_line_end(end):
    assert read(lines(end=end)) == WORDS


@pytest.mark.parametrize("filename", ["", "list.csv"])
@pytest.mark.parametrize("separator", [",", ", ", " ; ", "\t", "|", "，", "、", "；", "، ", " • ", "\u3000"])
def test_any_separator_on_one_line(separator, filename):
    assert read(separator.join(WORDS) + separator, filename) == WORDS


@pytest.mark.parametrize("filename", ["", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        wrapped(", ", "\n"),
        wrapped(",", ",\n"),
        wrapped("、", "。\n"),
        "drum, hot dog; Löwe\nniño\nwitch's broom, 3-wheeler.",
        "Party\n" + wrapped(", ", "\n"),
    ],
)
def test_a_list_that_runs_over_several_lines(text, filename):
    assert read(text, filename) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "drum, hot dog,\nLöwe, niño,\nwitch's broom, 3-wheeler",
        "drum\nhot dog, Löwe\nniño\nwitch's broom\n3-wheeler",
        "Easy: drum, hot dog, Löwe\nHard: niño, witch's broom, 3-wheeler",
        "1. drum 2. hot dog 3. Löwe 4. niño 5. witch's broom 6. 3-wheeler",
        '[\n "drum", "hot dog", "L\\u00f6we",\n "niño", "witch\'s broom", "3-wheeler"]',
        "Easy\n- drum\n- hot dog\n- Löwe\n\nHard\n- niño\n- witch's broom\n- 3-wheeler",
        "Easy:\ndrum\nhot dog\nLöwe\n-----\nHard:\nniño\nwitch's broom\n3-wheeler",
        "drum\n\nhot dog\nLöwe\nniño\nwitch's broom\n3-wheeler\x1a",
        "\ufeffdrum\u200b\nhot\u00a0 dog\nLö\u00adwe\n\ufeffniño\n  witch's broom\n\t3-wheeler",
    ],
)
def test_pasted_text(text):
    assert read(text) == WORDS


@pytest.mark.parametrize(
    "pattern",
    [
        *("- {word}", "* {word}", "•{word}", "•\t{word}", "・{word}", "- [ ] {word}", "\uf0b7\t{word}"),
        *("{n}. {word}", "{n}.{word}", "{n}) {word}", "({n}) {word}", "{n} {word}", "{n} - {word}"),
        *("{n}、{word}", "{n}.\t{word}", "{a}) {word}", "{a}. {word}", "#{n} {word}", "o\t{word}"),
        *('"{word}"', "'{word}',", "“{word}”", "„{word}“", "« {word} »", "「{word}」", '{n}. "{word}"'),
        "- **{word}**",
    ],
)
def test_bullets_numbering_and_quotes(pattern):
    assert read(lines(pattern)) == WORDS


@pytest.mark.parametrize(
    "words",
    [
        ("7 dwarfs", "3.5 inch disk", "T. rex", "U.F.O.", "101", "1,000 islands", '12" record', "yo-yo"),
        ("name", "cat", "dog"),
        ("word", "cat", "dog"),
        ("Name", "Hund", "Katze"),
        ("cat", "word", "dog"),
        ("shopping list", "note", "number"),
        ("Hund", "cat", "dog"),
        ("🐘", "李", "محمد", "<b>x</b>", "=1+1", "👩\u200d🚀", "アイス・クリーム"),
        ("1", "2", "3"),
    ],
)
def test_what_only_looks_like_a_marker_or_a_header_is_kept(words):
    assert read("\n".join(words)) == words


def test_a_comma_list_may_begin_with_a_word_that_could_be_a_heading():
    assert read("word, cat, dog\nfish, bird") == ("word", "cat", "dog", "fish", "bird")


def test_quotes_keep_a_phrase_together():
    assert read('"salt, pepper", “fish; chips”, "the ""big"" top", "hot\ndog"') == (
        *("salt, pepper", "fish; chips", 'the "big" top', "hot dog"),
    )


@pytest.mark.parametrize(
    "title",
    [
        *("Animals\n\n", "Party words\n", "Week 3\n", "Our things:\n", "# Fair\n", "Fair\n====\n"),
        *("Word\n", "WORD\n", "words\n", "Vokabeln\n", "Fair\n\nWort\n", "Class 4b, spring\n\n"),
        "Vocabulary\nDate: 3 May\n\n",
    ],
)
def test_a_title_or_header_above_a_plain_list(title):
    assert read(title + lines()) == WORDS


@pytest.mark.parametrize("filename", ["", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Word,Level\n" + lines("{word},{level}"),
        "Word, Translation\n" + lines("{word}, {german}"),
        "Nr.;Englisch;Deutsch\n" + lines("{n};{word};{german}"),
        "Übersetzung;Wort\n" + lines("{german};{word}"),
        "Categoría,Palabra\n" + lines("{level},{word}"),
        "N°\tMot\tTraduction\n" + lines("{n}\t{word}\t{german}"),
        "序号，单词，意思\n" + lines("{n}，{word}，{german}"),
        "Word ID,English word\n" + lines("W-0{n},{word}"),
        "Creature;Legs\n" + lines("{word};{n}"),
        "Creature;Legs\n" + lines("{word};{n}e+0").replace("2e+0", "n/a"),
        "Details;;Counts\nCreature;Home;Legs\n" + lines("{word};{german};{n}"),
        "Nr,Wort\n" + lines("{n},{word}").replace("1,", "#REF!,"),
        lines("{word}\0\0,{german}"),
        lines("{word}&nbsp;,{german}"),
        "sep=;\nword;note\n" + lines('{word};"one, two;\nthree"'),
        "Fair;;\n;;\nID;Word;Notes\n" + lines("{n};{word};") + ";;\nID;Word;Notes\n",
        "Fair,\n" + lines("{word},{n}") + "Total,21",
        "| Word | Level |\n|---|---|\n" + lines("| {word} | {level} |"),
        *(lines(row) for row in ("{n},{word}", "W{n};{word};{german}", ",{word},", "{level},{word}")),
        *(lines(row) for row in ("{word},{german}", "{word}\t{german}", "{word};{n},5", "{word},{n},{n}")),
        *(
            lines(row)
            for row in (
                "{word} - {german}",
                "{n}. {word} = {german}",
                "{word}: {german}",
                "{word}\xa0: {german}",
            )
        ),
        lines("{word}, a thing that we call {german}"),
        lines("{word:16}{german}"),
    ],
)
def test_a_table_gives_its_column_of_words(text, filename):
    assert read(text, filename) == WORDS


def test_a_spreadsheets_single_column_has_a_header_in_any_case():
    assert read("name\n" + lines(), "LIST.CSV") == WORDS


def test_blocks_side_by_side_are_read_one_after_the_other():
    assert read("No,Word,No,Word\n1,a cat,3,a bee\n2,a dog,,") == ("a cat", "a dog", "a bee")


def test_quotes_inside_a_phrase_stay_and_a_stray_one_swallows_nothing():
    words = ('"drum', 'Rex "the owl"', '"Big" top', '12" record')
    assert read("\n".join([*words, '"salt, pepper"'])) == (*words, "salt, pepper")


def test_repeats_in_another_case_or_form_count_once_in_their_first_spelling():
    again = unicodedata.normalize("NFD", lines().upper()) + "ｄｒｕｍ\nwitch’s broom"
    assert read(lines() + again) == read(unicodedata.normalize("NFD", lines())) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_unicode_and_western_encodings(encoding):
    assert read(lines(end="\r\n").encode(encoding)) == WORDS


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("fr-CA", "cp1252", "œuf château éléphant île"),
        ("en", "cp1252", "witch’s cat dog"),
        ("", "cp1252", "Bär Fuß Öl"),
        ("pl-PL", "cp1250", "żaba łódź książka słoń gęś"),
        ("cs", "cp1250", "kočka žába kůň dům"),
        ("ru", "cp1251", "кошка дом яблоко рыба"),
        ("en", "cp1251", "кошка дом яблоко рыба собака стол"),
        ("el", "cp1253", "γάτα σπίτι μήλο ψάρι"),
        ("tr", "cp1254", "kuş ağaç balık güneş köpek şemsiye"),
        ("en", "cp1256", "قطة كلب بيت شمس"),
        ("ja", "shift-jis", "ねこ いぬ かさ くるま さかな とり"),
        ("ja-JP", "shift-jis", "猫 犬 傘 電車 魚"),
        ("zh-CN", "gbk", "风筝 冰淇淋 冰箱 帽子"),
        ("zh", "gbk", "猫 狗 苹果 雨伞 火车"),
        ("zh-TW", "big5", "貓 狗 蘋果 雨傘 火車"),
        ("ko", "euc-kr", "고양이 개 사과 우산"),
    ],
)
def test_short_lists_in_the_code_page_of_the_hosts_language(language, encoding, words, case):
    data = case(words).replace(" ", "\r\n").encode(encoding)
    assert read(data, language=language) == tuple(case(words).split())
    assert doubts(data, language=language) == ["encoding"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_unicode_is_beyond_doubt_in_any_language(encoding):
    words = ("猫", "狗", "苹果", "雨伞", "火车")
    assert reading("\r\n".join(words).encode(encoding), language="pl") == (words, ())


def test_a_line_in_another_encoding_than_the_rest():
    data = "cat\nLöwe\n".encode() + "niño".encode("cp1252")
    assert (read(data), doubts(data)) == (("cat", "Löwe", "niño"), ["encoding"])
    assert "Line 3" in str(refusal(data, encoding="utf-8"))


def test_utf8_that_was_once_opened_as_windows_text_is_mended():
    assert read(lines().encode().decode("cp1252")) == WORDS


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"", "no_words", "no words"),
        (b"\xef\xbb\xbf \r\n,,\n-\n", "no_words", "no words"),
        (b"Word;Level\n", "no_words", "no words"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary", "binary"),
        (bytes(range(256)), "binary", "binary"),
        (b"%PDF-1.7\n", "unsupported_format", "spreadsheet"),
        (b"{\\rtf1\\ansi cat}", "unsupported_format", "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "unsupported_format", "spreadsheet"),
        ("cat\ndog".encode("utf-16")[:-1], "bad_encoding", "Line 2"),
        ("cat\nL\ufffdwe".encode(), "lost_letter", "L\ufffdwe"),
        pytest.param(b"long" * 50_000, "word_too_long", "60 characters", id="one huge cell"),
        (b"cat\n" + b"long" * 16, "word_too_long", "60 characters"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, code, cause):
    error = refusal(data)
    assert error.code == code
    assert cause in str(error)


def test_the_limits():
    words = [f"thing {number}" for number in range(50_001)]
    assert read("\n".join(words[:-1])) == tuple(words[:-1])
    assert refusal(",".join(words).encode()).code == "too_many_words"
    assert refusal(b"\n" * 500_001 + b"cat").code == "too_many_cells"
    assert refusal(b"a" * (MAX_BYTES + 1)).code == "too_large"


BITS = st.sampled_from([*'\n\n\n,;\t|"“”-:#. 1\0、', "cat", "Dog", "Word", "words", "ID", "2. ", " - ", "é"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.binary() | st.lists(BITS, max_size=40).map("".join).map(str.encode), st.sampled_from(["", "a.csv"]))
def test_anything_gives_tidy_words_or_a_refusal(data, filename):
    try:
        words = read(data, filename, preview=True)
    except WordFileError:
        return
    assert len(set(words)) == len(words) > 0
    assert all(word == " ".join(word.split()) != "" and "\0" not in word for word in words)


def test_a_hyphen_is_a_bullet_only_in_a_list_of_bullets():
    assert read("Hund\n-chen\nKatze\nBaum") == ("Hund", "-chen", "Katze", "Baum")
    assert read("-Hund\n-Katze\nBaum") == ("Hund", "Katze", "Baum")
