"""The one rule by which every CSV is written, and reading it back."""

import csv
from fractions import Fraction
from random import Random

import pytest

from bingo_engine import SOLO, SOLO_PAYS, Paytable, price
from bingo_engine.formats.paytables import format_paytable
from bingo_engine.results.notation import amount, percent, significant
from bingo_engine.results.table import Verbatim, csv_lines, unguarded
from support.readers import parse_names, parse_pairs, parse_paytable, parse_words

CHANGED = [
    *("1/2", "3-4", "007", "1e5", "1E-5", "12:30", "1.50", "1.5", "50%", "1,000", "1 1/2", "$5", "(5)", "-0"),
    *("Mar 5", "5 March", "SEPT2", "5. März", "3月5日", "5 pm", "2026-03-05T10:00", "TRUE", "false", "Wahr"),
    *(
        "123456789012",
        "1234567890123456789",
        "１２",
        "=1+1",
        "＝A1",
        "+44 20",
        "-ing",
        "@home",
        "'007",
        "'-x",
    ),
]
LEFT = ["-3", "12", "0", "cat", "March", "H2O", "Route 66", "7+", "3 × 4", "'tis", "'12", "yes, please", "猫"]


def written(*cells):
    return next(csv.reader(csv_lines([cells])))


def test_words_that_a_spreadsheet_would_change_are_kept_as_text():
    assert written(*map(Verbatim, CHANGED)) == [f"'{word}" for word in CHANGED]
    assert written(*map(Verbatim, LEFT)) == LEFT


def test_text_is_guarded_even_if_nobody_marked_it():
    assert written("=A1", "\t=A1", "3/8", "007", "Mar 5") == ["'=A1", "'\t=A1", "'3/8", "'007", "'Mar 5"]


def test_computed_numbers_stay_numbers():
    cells = written(-3, 0.1 + 0.2, None, "−1,234.50", "28.60%", percent(Fraction(3751, 10**13)), 10**16 + 1)
    assert cells == ["-3", "0.30000000000000004", "", "-1234.50", "28.60%", "3.751E-10", f"'{10**16 + 1}"]
    random = Random(1)
    for _ in range(300):
        value = random.uniform(-1, 1) * 10 ** random.randint(-30, 11)
        assert float(*written(significant(value))) == pytest.approx(value, rel=0.006)
        assert float(*written(amount(value))) == pytest.approx(value, abs=0.006)


def test_any_word_is_read_back():
    random, pieces = Random(2), [*"''0012=+-@/.:%e \",", "Mar", "true"]
    for _ in range(2_000):
        word = "".join(random.choices(pieces, k=random.randint(1, 5)))
        assert unguarded(*written(Verbatim(word))) == word


def test_the_readers_of_lists_read_what_was_written():
    words = (*(word for word in CHANGED if word != "１２"), *LEFT)
    column = "".join(csv_lines([Verbatim(word)] for word in words))
    table = "".join(csv_lines([f"q{at}", Verbatim(word)] for at, word in enumerate(words)))
    assert parse_words(column).words == parse_names(column).names == parse_pairs(table).answers == words


def test_the_reader_of_pays_reads_what_was_written():
    odd = Paytable({1: Fraction(1, 3), 2: 1.125, 3: Fraction(1, 2**30), "7+": 10**12})
    assert parse_paytable(format_paytable(odd)) == parse_paytable(odd.table().csv()) == odd
    assert parse_paytable(price(SOLO, SOLO_PAYS).table().csv().rsplit("Any pay", 1)[0]) == SOLO_PAYS
    assert parse_paytable("lines,pays\n1,x1/3\n") == Paytable({1: Fraction(1, 3)})
