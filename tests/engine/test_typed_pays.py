"""Pays as people type them: one at a time, and as a list."""

from fractions import Fraction
from random import Random

import pytest

from bingo_engine import InputError, Paytable
from bingo_engine.formats.paytables import parse_pays
from bingo_engine.formats.spelling import parse_pay
from bingo_engine.results.limits import MAX_PAY
from bingo_engine.results.notation import plain, ratio
from support.readers import parse_paytable

SPELLINGS = {
    "3/2": ["1.5", "×1.5", "x1.5", "1.5X", "× 1,5", "3 / 2", "１．５", " 1.5\u00a0", "1½", "1 1/2", "1.500"],
    "1/2": [".5", ",5", "0,500", "½", "5e-1", "$0.50", "\u200e0.5"],
    "20001/2": ["10,000.50", "10.000,50", "10 000,5", "10'000.5", "10\u202f000.5"],
    "1000000": ["1,000,000", "1.000.000", "1 000 000", "10,00,000", "1E+06", "1000000 for 1"],
    "0": ["", "  ", "-", "—", "0", "×0"],
}
PIECES = [*"0123456789" * 3, *",.;=+-/ ×xe%½²１≥:'\"\n\t$\0", "or more", "lines", "to", "nan", "000", "e99"]


@pytest.mark.parametrize(("text", "pay"), [(text, pay) for pay, texts in SPELLINGS.items() for text in texts])
def test_a_pay_reads_like_its_clean_form(text, pay):
    assert parse_pay(text) == Fraction(pay)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,500", "ambiguous.*1500 or 1.5"),
        ("3 to 1", "odds.*write 4"),
        ("3:2", "odds.*write 2.5"),
        ("150%", "percentage.*write 1.5"),
        ("-1", "negative"),
        ("−0.5", "negative"),
        ("nan", "not a number"),
        ("inf", "not a number"),
        ("10²", "not a number"),
        ("1 5", "not a number"),
        ("1,2,3", "not a number"),
        ("x", "not a number"),
        ("1/0", "zero"),
        ("1e999999", "too large"),
        ("1e-999999", "too small"),
        ("1000000000001", "too large"),
    ],
)
def test_a_bad_pay_is_named_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse_pay(text)
    assert repr(text) in str(caught.value)


@pytest.mark.parametrize("parse", [parse_pay, parse_pays])
def test_a_huge_text_gets_a_short_message(parse):
    with pytest.raises(InputError, match="too long") as caught:
        parse("9" * 10**6)
    assert len(str(caught.value)) < 150


@pytest.mark.parametrize(
    "text",
    [
        "1=1.5,2=4,7+=500",
        "1=1,5,2=4,7+=500",
        "1=1,5; 2=4; 7 or more=500;",
        " 7 + = ×500 , 2 lines = 4 , 1 Line = 3/2 ",
        "1=1.5 2=4 7 or more lines=500",
        "1=1,5 2=4 at least 7=500",
        "1=1.5\n2=4\n≥7=500",
        "1=1.5,2=4,>=7=500",
        "one=1.5,two=4,>6=500",
        "1:1.5, 2:4, 7+:500",
        "１＝１．５，２＝４；７＋＝５００",
        "1条线=1.5倍、2条线=4倍、7条线以上=500倍",
    ],
)
def test_a_list_reads_like_its_clean_form(text):
    assert parse_pays(text) == Paytable({1: 1.5, 2: 4, "7+": 500})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lines=pay"),
        ("1.5,4,12", "lines=pay"),
        ("1=2=3", "two equals signs"),
        ("=3", "no number of lines"),
        ("1=2,1=2", "twice"),
        ("1=2,01 line=3", "twice"),
        ("3+=2,5=3", "both pay"),
        ("1=1,500,2=4", "ambiguous"),
        ("1=1,5;7+=1.000", "ambiguous.*1000 or 1"),
        ("1=2,many=3", "'many' is not a number of lines"),
        ("1.5=2", "not a number of lines"),
        ("-1=2", "not a number of lines"),
        ("999=2", "No card has 999"),
    ],
)
def test_a_bad_list_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_pays(text)


def test_what_the_engine_writes_is_read_back():
    generator = Random(1)
    for _ in range(300):
        pays = {
            lines: Fraction(generator.randrange(10**6), generator.choice([1, 2, 3, 8, 100]))
            for lines in generator.sample(range(13), 4)
        }
        separator, write = generator.choice([",", ", ", ";", " "]), generator.choice([plain, ratio])
        typed = separator.join(f"{lines}={write(pay)}" for lines, pay in pays.items())
        assert parse_pays(typed) == Paytable(pays)


@pytest.mark.parametrize(
    "read",
    [
        parse_pay,
        lambda text: parse_pays(f"1={text}").pay(1),
        lambda text: parse_pays(f"1=2,{text}=3").pay(1),
        lambda text: parse_paytable(f"lines,pays\n1,{text}").pay(1),
    ],
    ids=["pay", "listed pay", "listed count", "file"],
)
def test_any_jumble_gives_a_pay_or_one_short_message(read):
    generator, outcomes = Random(2), set()
    for _ in range(4000):
        text = "".join(generator.choices(PIECES, k=generator.randrange(9)))
        try:
            assert 0 <= read(text) <= MAX_PAY
            outcomes.add("read")
        except InputError as error:
            assert len(str(error)) < 250 and "\n" not in str(error)
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
