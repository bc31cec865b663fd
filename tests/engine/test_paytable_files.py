"""Paytables as spreadsheets and editors save them."""

from random import Random

import pytest

from bingo_engine import InputError, Paytable
from bingo_engine.formats.text import loaded_text, read_bytes
from bingo_engine.results.limits import MAX_FILE_BYTES
from support.readers import parse_paytable

PAYS = Paytable({1: 1.5, 2: 4, "7+": 500})
CLEAN = "lines,pays\n1,1.5\n2,4\n7+,500\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "，"),
        CLEAN.replace("\n", ",,\n"),
        "sep=;\nLINES;Pays\n1;1,5\n2;4\n7 or more;500",
        'Solo bingo, 2026\n\n" Pays (×) ",Note,Lines\n"1,5","a, b\nc",1\n,,\n4,total luck,2.0\n500,,="7+"',
        f"# Evening game\n{CLEAN}Total,505.5\nSource: the hall\n",
        "name,lines,pays\nsingle,1,1.5\nname,lines,pays\ndouble,2,4\ntop,≥7,500\nTotal,,505.5",
        "| lines | pays |\n|---|---:|\n| 1 | ×1.5 |\n| 2 | ×4 |\n| 7+ | ×500 |",
    ],
)
def test_a_table_reads_like_its_clean_form(text):
    assert parse_paytable(text) == parse_paytable(text.encode()) == PAYS


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *(("Café", name) for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]),
        ("赔率表", "gbk"),
        ("賠率表", "big5"),
        ("", "gbk"),
        ("", "big5"),
        ("", "cp1252"),
    ],
)
def test_the_encoding_is_found(title, encoding):
    assert parse_paytable(f"{title}\r\nlines,pays\r\n1,×1.5\r\n2,×4\r\n7+,×500\r\n".encode(encoding)) == PAYS


def test_a_short_western_text_is_not_taken_for_a_central_european_one():
    words = "crème brûlée\npiñata\nsmørrebrød\n"
    assert loaded_text(words.encode("cp1252"))[0] == words


def test_the_user_may_name_the_encoding():
    data = CLEAN.replace("1.5", "１．５").encode("shift_jis")
    assert parse_paytable(data, "Shift-JIS") == PAYS
    with pytest.raises(InputError, match="not valid utf-8"):
        parse_paytable(data, "utf-8")
    for name in ("klingon", "hex"):
        with pytest.raises(InputError, match=f"'{name}' is unknown"):
            parse_paytable(data, name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"1,1.5\n2,4", "header 'lines,pays'"),
        (b"lines,pays\n", "No pays"),
        (b"lines,pays\n1,\n2,", "No pays"),
        (b"lines,pays,pays\n1,2,3", "more than one column"),
        (b"lines,pays\n1,1,5", "Line 2 has more cells"),
        (b"lines,pays,\n1,1,5", "Line 2 has more cells"),
        (b'lines,pays\n\n1,"1,500"', "Line 3: .*ambiguous"),
        (b"lines;pays\n1;2\n7+;1.000", "Line 3: .*ambiguous"),
        (b"lines,pays\n1,2\n2;4", "Line 3: '2;4'"),
        (b"lines,pays\n1,2\n,4", "Line 3: .*no number of lines"),
        (b"lines,pays\n1,2\n1,3", "Line 3: .*twice"),
        (b"lines,pays\n1,#DIV/0!", "Line 2: .*not a number"),
        (b'lines,pays,note\n1,2,"open\n2,4,', "Line 2 opens a quotation"),
        (b"lines,pays\n1,2\x00\x003", "line 2 holds the control character"),
        (b"PK\x03\x04\x14\x00", "xlsx.*save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", "plain text"),
    ],
)
def test_a_bad_file_says_where_and_why(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_paytable(data)


def test_a_file_may_reach_the_size_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "pays.csv"
    path.write_bytes(CLEAN.encode().ljust(MAX_FILE_BYTES, b"\n"))
    assert parse_paytable(read_bytes(path)) == PAYS
    path.write_bytes(CLEAN.encode().ljust(MAX_FILE_BYTES + 1, b"\n"))
    with pytest.raises(InputError, match="too large"):
        read_bytes(path)


def test_a_folder_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(InputError, match="is a folder"):
        read_bytes(tmp_path)
    with pytest.raises(InputError, match=r"no file .*absent\.csv"):
        read_bytes(tmp_path / "absent.csv")


def test_a_damaged_file_gives_a_paytable_or_a_message():
    generator, outcomes = Random(1), set()
    for _ in range(600):
        data = bytearray(CLEAN.encode(generator.choice(["utf-8", "utf-16", "utf-16-be"])))
        for _ in range(generator.randrange(3)):
            data[generator.randrange(len(data))] = generator.randrange(256)
        try:
            outcomes.add(type(parse_paytable(bytes(data))))
        except InputError as error:
            outcomes.add(type(error))
    assert outcomes == {Paytable, InputError}
