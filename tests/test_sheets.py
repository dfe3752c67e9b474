import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import sheets
from explorer.errors import InputError

COLUMNS = ["word", "count"]
ROWS = [("coöperatie", "3"), ("null", "12")]


def table(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return sheets.read_table(data, "t.csv", COLUMNS, **options)


def workbook(*pages):
    book = openpyxl.Workbook()
    for cells in pages:
        page = book.create_sheet()
        for place, value in cells.items():
            page[place] = value
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "word\tcount\ncoöperatie\t3\nnull\t12\n",
        "\ufeffword,count\r\ncoo\u0308peratie,3\r\nnull,12",
        "word,count\rcoöperatie,3\rnull,12\r",
        "sep=;\nMy counts, by word\n\n Count ;WORD;remark\n3;coöperatie ;x\n;;\n\n12;null\n",
        '"word","count"\n"coöperatie", "3"\n"null","12",,\n',
        "word|count\ncoöperatie|3\n\ufeffword|count\nnull|12\n",
        "word   count\ncoöperatie   3\nnull 12\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert table(text).select(COLUMNS).rows() == ROWS
    assert sheets.has_header(text, COLUMNS)


def test_lines_are_those_of_the_file():
    assert table('title\nword,count\n"a\nb",1\n\nc,\n').rows() == [("a\nb", "1", 3), ("c", None, 6)]


def test_a_quote_in_tab_separated_text_is_a_token():
    assert table('word\tcount\n"\t1\n"\t2\n#\t3\n')["word"].to_list() == ['"', '"', "#"]


def test_an_absent_optional_column_is_empty():
    assert table("word,count\na,1", optional=["note"]).rows() == [("a", "1", None, 2)]
    assert table("word,count", optional=["note"]).rows() == []


def test_the_header_is_found_on_any_sheet_of_a_workbook():
    cells = {"B3": "Word", "C3": "count", "B4": "coöperatie", "C4": 3, "B6": "null", "C6": 12.0}
    assert table(workbook({"A1": "About"}, cells)).rows() == [(*ROWS[0], 4), (*ROWS[1], 6)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no header row with the columns word, count"),
        ("word,count\na,1\nb,1,5\n", "line 3: more cells"),
        ('word,count\na,1\n"b,2\nc,3\n', "line 3: a quotation mark"),
        ("word,count,Count\n", "two columns called 'count'"),
        ("word,count\ncafé,1".encode("cp1252"), "line 2: this is not utf-8"),
        (b"PK\x03\x04 cut short", "damaged"),
        (workbook({"A1": "word", "XFD1000000": "count"}), "spans over"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        table(data)


@given(st.lists(st.text('aë,;"\n ', min_size=1).map("x{}x".format)), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_comes_back(words, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([COLUMNS, *([word, 1] for word in words)])
    assert table(text.getvalue())["word"].to_list() == words


@pytest.mark.parametrize(
    "text",
    [
        "hond\nwoord\ncafé\n",
        "\ufeffhond \r\n\r\nwoord\r\ncafe\u0301\r\nhond",
        "hond, woord, café",
        "hond woord café",
        "# dieren\n1. hond\n2) woord\n- café",
        "hond\t12\tdier\nwoord\t3\t\ncafé\t1\tplaats",
        "hond 12\nwoord 3\ncafé 1",
        "Lijst van maandag\n\nWord\nhond\nwoord\ncafé",
        "Nieuwe woorden:\nhond\nwoord\ncafé",
        "```\nLijst van maandag\nhond\t2\nwoord\t3\ncafé\t4\nTotaal\t9\n```",
        'Details,\nword,remark\nhond,"a\nb"\nwoord,\ncafé,',
        'nr;Lemma;noot\n1;hond;"a; b"\n2;woord;\n3;café;x',
    ],
)
def test_a_word_list_reads_the_same_however_it_was_typed(text):
    assert sheets.parse_words(text) == ["hond", "woord", "café"]


@pytest.mark.parametrize(
    "words", [["formule 1", "hond", "kat"], ["rode kool", "totaal"], ['"', "a"]]
)
def test_a_word_is_not_taken_for_a_title_a_total_or_a_frequency(words):
    assert sheets.parse_words("\n".join(words)) == [word for word in words if word != '"']


def test_word_lists_come_from_workbooks_and_in_a_chosen_encoding(tmp_path):
    path = tmp_path / "words"
    path.write_bytes(workbook({"A1": "rank", "B1": "word", "A2": 1, "B2": "rode kool"}))
    assert sheets.read_words(path) == ["rode kool"]
    path.write_bytes("café".encode("utf-16"))
    assert sheets.read_words(path, encoding="utf-16") == ["café"]


def test_a_missing_or_empty_word_list_is_named(tmp_path):
    with pytest.raises(InputError, match=r"words\.txt"):
        sheets.read_words(tmp_path / "words.txt")
    (tmp_path / "words.txt").write_text("\n")
    with pytest.raises(InputError, match="no words"):
        sheets.read_words(tmp_path / "words.txt")
