"""Our own parsers, given damaged and invented input. Only InputError may escape, and what is read can be saved.

The examples are the same on every run. BINGO_FUZZ=20000 tries that many new ones for each test.
"""

import os
import zlib
from base64 import urlsafe_b64encode
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bingo_engine import SOLO, InputError, Paytable
from bingo_engine.dice import TABLES
from bingo_engine.exercises.own_file import format_own, parse_own
from bingo_engine.exercises.own_typed import parse_numbers
from bingo_engine.formats.answers import parse_answer
from bingo_engine.formats.bets import parse_stakes, parse_table
from bingo_engine.formats.counts import parse_cells, parse_size, parse_whole
from bingo_engine.formats.games import format_game, parse_game
from bingo_engine.formats.links import format_link, parse_link
from bingo_engine.formats.patterns import format_patterns, parse_patterns
from bingo_engine.formats.paytables import format_paytable, parse_pays
from bingo_engine.formats.seen import parse_seen_balls
from bingo_engine.formats.spelling import parse_share
from bingo_engine.results.notation import plain
from bingo_engine.rules.game import Line
from support.readers import parse_names, parse_pairs, parse_paytable, parse_results, parse_words

LONG_RUN = int(os.environ.get("BINGO_FUZZ", 0))
fuzz = settings(
    max_examples=LONG_RUN or 60,
    derandomize=not LONG_RUN,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = (FIXTURES / "format-1.toml").read_text(encoding="utf-8")
PIECES = [
    *"\n\r\t ,;|:=.\"'#()[]{}+-/^!%\\xX0019e×３²½٣\xa0\u200b\u2028\ufeff\x00\x85\ud800",
    *(
        "",
        "nan",
        "inf",
        "1e999999999",
        "9" * 5000,
        "^9^9^9",
        "2000!",
        '"""',
        "/0",
        " in ",
        "Word\n",
        "sep=;\n",
    ),
]


def game_file(text):
    game, pays = parse_game(text)
    assert parse_game(format_game(game, pays)) == (game, pays)


def question_file(text):
    questions = parse_own(text)
    assert parse_own(format_own(questions)) == questions


def pattern_file(text):
    lines = parse_patterns(text, SOLO)
    again = parse_patterns(format_patterns(lines, SOLO), SOLO)
    assert [line.cells for line in again] == [line.cells for line in lines]


def saving(parse):
    def read(text):
        paytable = parse(text)
        written = format_paytable(paytable)
        try:
            assert parse_paytable(written) == paytable
        except InputError as error:
            pytest.fail(f"{written!r} was saved, but cannot be read: {error}")

    return read


def packed(data):
    return "bingo1_t_0_" + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


# Each reader, with inputs that it accepts.
FILES = {
    "paytable": (
        saving(parse_paytable),
        ["lines,pays\n1,1.5\n7+,500\n", 'Pays\n\nPay;Lines\n"1,5";1\n4;2\n'],
    ),
    "patterns": (pattern_file, [(FIXTURES / "patterns.txt").read_text(encoding="utf-8")]),
    "game": (
        game_file,
        [GAME, 'format = 1\nsize = 3\nballs = 30\ndraws = 9\n[pays]\n1 = 1.5\n"2+" = "7/2"\n'],
    ),
    "questions": (question_file, [(FIXTURES / "own-questions-1.toml").read_text(encoding="utf-8")]),
    "words": (parse_words, ["Week 3\nWord\ncafé\n猫\n", 'a, "b, c", d', "Word,Level\nsum,1\ntotal,2"]),
    "pairs": (parse_pairs, ['Answer,Question\n5,"2, 3"\nthé,tea\n', "1. a | b\n2. c | d"]),
    "names": (parse_names, ["First name,Surname\nAda,King\nZoë,Li\n", "Ada; Ben"]),
}
TYPED = FILES | {
    "pays": (saving(parse_pays), ["1=1.5,2=4,7+=500", "1:×1,5; 2 or more:3/2", "1=1e3 2=1 000,50"]),
    "answer": (parse_answer, ["C(51,14)/C(75,38)", "1 in 34.4", "(1-2^-3)*5!%", "5 choose 2 million"]),
    "numbers": (parse_numbers, ["n = 8, 9, 12\np = 0.25; 1/3", "k = 2 to 5"]),
    "link": (lambda text: parse_link(text, "t"), [format_link("t", 0, {"Seed": "é"})]),
    "link's JSON": (
        lambda text: parse_link(packed(text.encode(errors="surrogatepass")), "t"),
        ['{"a":[1,true,{"b":"c"}]}'],
    ),
    "results": (parse_results, ["Name,Lines,Notes\nAda,2,late\nBen,none,\n", "Ada: 2, Ben: 0", "1\t2\n2\t0"]),
    "share": (lambda text: parse_share(text, "It"), ["96,5 %", "1 in 3", "24/25"]),
    "whole": (lambda text: parse_whole(text, "It"), ["1,875"]),
    "size": (parse_size, ["3x9"]),
    "cells": (parse_cells, ["(0, 0); (4, 4)"]),
    "balls seen": (lambda text: parse_seen_balls(text, SOLO), ["B12, 47 3"]),
    "bet": (lambda text: parse_stakes([text], TABLES["macau"]), ["total:14=2.5", "faces:1-2"]),
    "odds": (lambda text: parse_table([text], TABLES["macau"]), ["single:6=1,2,12", "total:13=8 to 1"]),
}


@st.composite
def mutated(draw, samples, pieces):
    sample = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        at, cut = draw(st.integers(0, len(sample))), draw(st.sampled_from([0, 0, 1, 1, 2, 5, 20]))
        sample = sample[:at] + draw(pieces) + sample[at + cut :]
    return sample


def read_or_refuse(read, given):
    try:
        read(given)
    except InputError as error:
        # A message must be fit to print, and to send to a browser.
        assert 0 < len(str(error).encode()) < 1000


@pytest.mark.parametrize("kind", TYPED)
def test_the_samples_are_valid(kind):
    read, samples = TYPED[kind]
    for sample in samples:
        read(sample)


@pytest.mark.parametrize("kind", TYPED)
@fuzz
@given(data=st.data())
def test_damaged_text_is_read_or_refused(kind, data):
    read, samples = TYPED[kind]
    pieces = st.sampled_from(PIECES)
    invented = st.lists(pieces, max_size=8).map("".join)
    read_or_refuse(read, data.draw(mutated(samples, pieces | st.text(max_size=3)) | invented))


@pytest.mark.parametrize("kind", FILES)
@fuzz
@given(data=st.data(), encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030"]))
def test_damaged_bytes_are_read_or_refused(kind, data, encoding):
    read, samples = FILES[kind]
    read_or_refuse(
        read, data.draw(mutated([text.encode(encoding) for text in samples], st.binary(max_size=3)))
    )


TOML_VALUES = st.recursive(
    st.sampled_from(
        [
            *("0", "1", "-1", "5", "1.5", "nan", "-inf", "1e400", "0x" + "f" * 5000, "true", "2024-01-01"),
            *('""', '"row"', '"X"', '"1/3"', '"X.\\n.X"', '"\\u001b"'),
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(
            st.sampled_from(
                ["any_of", "all_of", "at_least", "of", "goal", "but_not", "name", "grid", "pays", "1"]
            ),
            inner,
            max_size=3,
        ).map(lambda table: f"{{{', '.join(map(' = '.join, table.items()))}}}")
    ),
    max_leaves=6,
)


@fuzz
@given(
    key=st.sampled_from(
        [
            "format",
            "size",
            "balls",
            "draws",
            "free",
            "diagonals",
            "layout",
            "patterns",
            "paid",
            "shapes",
            "pays",
            "prizes",
        ]
    ),
    value=TOML_VALUES,
)
def test_any_value_under_any_key_of_a_game_is_read_or_refused(key, value):
    table = {"format": "1", "size": "5", "balls": "75", "draws": "38"}
    prizes = [f'[{{name = "a", pays = 1, goal = {value}}}]', f'[{{name = "a", goal = "X", pays = {value}}}]']
    for changed in ({key: value}, *({"prizes": prize} for prize in prizes)):
        read_or_refuse(game_file, "\n".join(map(" = ".join, (table | changed).items())))


@fuzz
@given(st.dictionaries(st.integers(0, 12), st.fractions(0, 10**12, max_denominator=10**6), min_size=1))
def test_pays_come_back_exactly(pays):
    paytable = Paytable(pays)
    assert parse_pays(",".join(f"{lines}={plain(pay)}" for lines, pay in pays.items())) == paytable
    assert parse_paytable(format_paytable(paytable)) == paytable
    assert parse_game(format_game(SOLO, paytable)) == (SOLO, paytable)


@fuzz
@given(
    st.lists(st.tuples(st.text(min_size=1), st.sets(st.sampled_from(SOLO.numbered), min_size=1)), min_size=1)
)
def test_patterns_come_back_whatever_their_names(drawn):
    lines = [Line(name, cells) for name, cells in drawn]
    again = parse_patterns(format_patterns(lines, SOLO), SOLO)
    assert [line.cells for line in again] == [line.cells for line in lines]


@fuzz
@given(st.dictionaries(st.text(), st.text() | st.integers() | st.booleans() | st.lists(st.text())))
def test_settings_come_back_from_a_link(wanted):
    assert parse_link(format_link("a", 0, wanted), "a") == (2, wanted)


SUMS = st.recursive(
    st.integers(0, 999).map(lambda n: (str(n), Fraction(n)))
    | st.tuples(st.integers(0, 75), st.integers(0, 75)).map(lambda nk: (f"C{nk}", Fraction(comb(*nk)))),
    lambda inner: st.builds(
        lambda a, sign, b: (
            f"({a[0]}{sign}{b[0]})",
            {"+": a[1] + b[1], "−": a[1] - b[1], "×": a[1] * b[1]}[sign],
        ),
        inner,
        st.sampled_from("+−×"),
        inner,
    ),
    max_leaves=8,
)


@fuzz
@given(SUMS)
def test_an_answer_is_worth_what_its_parts_come_to(written):
    text, value = written
    assert parse_answer(text) == value


@pytest.mark.parametrize(
    "text", ["9^9^9", "2^2^2^2^2^2", "99999!", "(2000!)!", "C(10^9,10^8)", "1e999999999"]
)
def test_an_answer_that_would_never_finish_is_refused(text):
    with pytest.raises(InputError):
        parse_answer(text)
