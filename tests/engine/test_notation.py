"""Rounding for display never turns the rare into the impossible, or the likely into the certain."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from bingo_engine.results import notation
from bingo_engine.results.notation import one_in, percent, ratio, stake_percent

TINY = Fraction(1, 10**5000)


@pytest.mark.parametrize(
    ("function", "arguments", "written"),
    [
        ("fixed", (Fraction(1, 8),), "0.13"),
        ("fixed", (Fraction(-1, 8),), "−0.13"),
        ("fixed", (Fraction(-1, 1000),), "0.00"),
        ("fixed", (1234.5, 0), "1,235"),
        ("fixed", (np.int32(200_000_000),), "200,000,000.00"),
        ("significant", (0,), "0"),
        ("significant", (Fraction(9996, 1000),), "10.0"),
        ("significant", (Fraction(375, 10**10),), "3.75 × 10⁻⁸"),
        ("significant", (-(10**20),), "−1.00 × 10²⁰"),
        ("amount", (Fraction(-1, 4000),), "−0.00025"),
        ("about", (999_999,), "1.00 million"),
        ("about", (2_666_000_000,), "2.67 billion"),
        ("percent", (0,), "impossible"),
        ("percent", (1,), "certain"),
        ("percent", (Fraction(1, 2),), "50.00%"),
        ("percent", (Fraction(999_999, 10**6),), "99.99990%"),
        ("percent", (TINY,), "1.000 × 10⁻⁴⁹⁹⁸%"),
        ("percent", (1 - TINY,), "over 99.9999999%"),
        ("stake_percent", (0,), "0%"),
        ("stake_percent", (Fraction(99_999, 100_000),), "99.9990%"),
        ("stake_percent", (Fraction(-1524, 10**4),), "−15.24%"),
        ("one_in", (0,), "never"),
        ("one_in", (1,), "always"),
        ("one_in", (Fraction(1, 6),), "1 in 6"),
        ("one_in", (Fraction(2, 7),), "1 in 3.50"),
        ("one_in", (1 - TINY,), "nearly always"),
        ("one_in", (TINY,), "1 in 1.00 × 10⁵⁰⁰⁰"),
        ("ratio", (Fraction(-3, 8),), "-3/8"),
        ("ratio", (0,), "0"),
        ("plain", (Fraction(20001, 2),), "10000.5"),
        ("plain", (Fraction(1, 3),), "1/3"),
        ("plural", (1, "line"), "1 line"),
        ("plural", (1000, "ball"), "1,000 balls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_written_form(function, arguments, written):
    assert getattr(notation, function)(*arguments) == written


@pytest.mark.parametrize("leading", [1, 4, 5, 9])
def test_nothing_possible_is_written_as_zero_or_as_all(leading):
    for power in range(1, 40):
        rare = Fraction(leading, 10**power)
        for written in (percent(rare), stake_percent(rare)):
            assert Decimal(written.removesuffix("%").split(" × ")[0]) > 0
        assert Decimal(percent(1 - rare).removeprefix("over ").removesuffix("%")) < 100
        assert one_in(1 - rare) not in ("always", "1 in 1", "1 in 1.00")


def test_a_ratio_may_be_longer_than_python_will_print():
    assert ratio(TINY) == "1/1" + "0" * 5000
