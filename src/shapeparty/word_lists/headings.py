"""Tells titles and headers from words."""

import re
from collections.abc import Sequence

from shapeparty.sdk.spelling import folded
from shapeparty.word_lists.cleaning import is_marked
from shapeparty.word_lists.sheet import Row


def _names(text: str) -> frozenset[str]:
    return frozenset(folded(name) for name in text.split(","))


LIST_NAMES = _names("""
    words, word list, wordlist, vocabulary, vocab, terms, wörter, wortliste, wörterliste, wortschatz,
    lernwörter, vokabel, vokabeln, vokabelliste, begriffe, palabras, vocabulario, términos, mots, vocabulaire,
    termes, lexique, parole, palavras, woorden, слова, 词汇, 词语, 生词, 单词表, 詞彙, 語彙, 単語リスト""")
"""These are never cards."""
WORD_NAMES = LIST_NAMES | _names("""
    word, term, wort, begriff, palabra, término, mot, terme, parola, palavra, woord, слово, 单词, 單字, 単語,
    言葉, 단어""")
THING_NAMES = _names("""
    name, item, noun, phrase, thing, object, text, card, prompt, front, nomen, substantiv, gegenstand, nombre,
    sustantivo, objeto, nom, objet, 名称, 名前,
    english, german, spanish, french, chinese, japanese, englisch, deutsch, spanisch, französisch, inglés,
    alemán, español, francés, anglais, allemand, espagnol, français, 中文, 英文, 英语, 日本語, 英語,
    en, de, es, fr""")
"""These head the words where no column is called “word”."""
OTHER_NAMES = _names("""
    no, nr, n°, nº, num, number, id, index, nummer, número, numéro, 序号, 编号, 番号, date, datum, fecha,
    difficulty, level, points, count, schwierigkeit, stufe, niveau, punkte, dificultad, nivel, difficulté,
    难度, note, notes, comment, comments, hint, notiz, notizen, bemerkung, hinweis, nota, notas, remarque,
    remarques, 备注, translation, meaning, definition, description, example, back, übersetzung, bedeutung,
    beispiel, traducción, significado, definición, ejemplo, traduction, sens, définition, exemple, 意思, 翻译,
    意味, перевод, category, topic, theme, type, group, unit, lesson, week, chapter, page, part of speech,
    article, plural, kategorie, thema, wortart, lektion, woche, seite, artikel, categoría, tema, unidad,
    lección, artículo, catégorie, thème, unité, leçon, 类别""")
TOTALS = _names("total, totals, grand total, sum, summe, gesamt, 合计, 合計")

NUMBERED_PART = re.compile(
    r"\b(week|unit|lesson|chapter|class|grade|year|list|woche|lektion|kapitel|klasse|liste|semana|unidad"
    r"|lección|tema|lista|semaine|unité|leçon|chapitre) ?\d|第.{1,3}[课課周週]"
)
MOST_TITLE_ROWS = 6


def name_of(cell: str) -> str:
    """“Word (English):” is called “word”."""
    return folded(cell[:80]).partition("(")[0].strip(" *\"'.:#").replace("_", " ")


def is_word_heading(cell: str) -> bool:
    """“Word”, and also “English word” or “Word 1”."""
    name = name_of(cell)
    return name in WORD_NAMES or (len(name.split()) <= 3 and not WORD_NAMES.isdisjoint(name.split()))


def is_heading(cell: str) -> bool:
    return is_word_heading(cell) or name_of(cell) in THING_NAMES or name_of(cell) in OTHER_NAMES


def is_header(row: Row) -> bool:
    """Beyond doubt: one heading alone might be a word."""
    known = sum(map(is_heading, row.filled))
    return known >= 2 and 2 * known >= len(row.filled)


def without_titles(rows: Sequence[Row], tabular: bool) -> Sequence[Row]:
    top = rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]
    for index, row in enumerate(top):
        if is_header(row) and all(len(above.filled) <= len(row.filled) for above in rows[:index]):
            return rows[index:]
    # The lowest title ends a block of them, such as a name, a date and “Words:”.
    titles = (index + 1 for index in range(len(top)) if _ends_titles(rows, index, tabular))
    return rows[max(titles, default=0) :]


def is_section_heading(row: Row) -> bool:
    return len(row.filled) == 1 and row.filled[0].endswith((":", "："))


def _ends_titles(rows: Sequence[Row], index: int, tabular: bool) -> bool:
    above, row, below = rows[:index], rows[index], rows[index + 1 : index + 200]
    text = row.filled[0]
    if any(is_marked(each.filled[0]) or not _may_be_title(each) for each in above) or is_marked(text):
        return False
    lone = len(row.filled) == 1
    if lone and all(is_marked(each.filled[0]) for each in below[:3]):
        return True
    if lone and _heads_a_column(row, below, tabular):
        return not above or above[-1].before_gap or all(map(_reads_as_title, above))
    if _reads_as_title(row) and (lone or row.before_gap or len(row.filled) != len(below[0].filled)):
        return all(map(_reads_as_title, above)) or (row.before_gap and len(above) < 3)
    if not _may_be_title(row) or not all(map(_reads_as_title, above)):
        return False
    if lone and all(len(each.filled) > 1 for each in below) and sum(len(each.filled) for each in below) > 3:
        return True
    return lone and row.before_gap and len(below) > 1 and not any(each.before_gap for each in below[:-1])


def _heads_a_column(row: Row, below: Sequence[Row], tabular: bool) -> bool:
    """In a plain list “word” or “name” is a word like any other, unless it stands out from them."""
    text = row.filled[0]
    if name_of(text) not in WORD_NAMES | THING_NAMES:
        return False
    words = [each.filled[0] for each in below]
    capitals = text.isupper() and not words[0].isupper()
    capitalised = text[0].isupper() and 2 * sum(word[0].islower() for word in words) > len(words)
    return tabular or capitals or capitalised


def _reads_as_title(row: Row) -> bool:
    text = folded(" ".join(row.filled[:3])[:200])
    named = not LIST_NAMES.isdisjoint([text, *re.findall(r"\w+", text), *re.findall(r"\w+ list\b", text)])
    labelled = len(row.filled) == 1 and not text[0].isdigit() and (":" in text or len(text.split()) > 5)
    return len(row.filled) <= 3 and (named or labelled or NUMBERED_PART.search(text) is not None)


def _may_be_title(row: Row) -> bool:
    return _reads_as_title(row) or (len(row.filled) == 1 and not row.filled[0][0].islower())
