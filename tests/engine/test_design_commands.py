"""Typing targets, saving a design and comparing games."""

import json
import random
from fractions import Fraction

import pytest

from bingo_engine import SOLO, SOLO_PAYS, InputError, Paytable, Prize, PrizeTable, keno, price, save_game
from bingo_engine.display.money import side_by_side
from bingo_engine.formats.paytables import format_paytable
from bingo_engine.formats.spelling import parse_amount, parse_share
from bingo_engine.rules.presets import SEVEN_PRIZES, SEVEN_PRIZES_GAME
from support.commands import run_bingo
from support.readers import parse_paytable


@pytest.fixture
def bingo(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        code, out, err = run_bingo(line)
        assert code == status, err
        assert not (out if status else err)
        return err if status else json.loads(out) if "--json" in line else out

    return run


@pytest.mark.parametrize(
    "text", ["96.5%", "96.5", "0.965", "0,965", " 96,5 % ", "９６．５％", "193 in 200", "193/200"]
)
def test_spellings_of_a_share(text):
    assert parse_share(text, "The return") == Fraction(193, 200)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1", "100% or 1%"),
        ("1.05", "ambiguous"),
        ("1:3", "odds"),
        ("-5%", "more than 0"),
        ("1 in 0", "more than 0"),
        ("nan", "not a share"),
        ("", "not a share"),
    ],
)
def test_a_bad_share_is_named(text, words):
    with pytest.raises(InputError, match=f"^The return .*{words}"):
        parse_share(text, "The return")


def test_amounts_are_spelt_like_pays():
    assert {parse_amount(text, "The purse") for text in ("1,5", "$1.50", "×１.５", "3/2")} == {Fraction(3, 2)}
    for text in ("", "0", "-", "-2", "5%", "1,500", "3 to 1"):
        with pytest.raises(InputError, match=r"^The purse "):
            parse_amount(text, "The purse")


@pytest.mark.parametrize("parse", [parse_share, parse_amount])
def test_any_text_gives_a_positive_number_or_a_named_message(parse):
    rng, pieces = random.Random(2), [*"0011259.,/%-+e ×½²９$(:'", " in ", "one", "\0"]
    for _ in range(3_000):
        try:
            result = parse("".join(rng.choices(pieces, k=rng.randint(0, 6))), "It")
        except InputError as error:
            result = str(error)
        assert result.startswith("It ") if isinstance(result, str) else result > 0


def test_a_paytable_reads_back_from_its_csv():
    odd = Paytable({0: 0, 1: Fraction(1, 3), 2: 1.125, 3: 1500, 4: Fraction(1, 2**30), "7+": 10**12})
    for paytable in (SOLO_PAYS, odd):
        assert parse_paytable(format_paytable(paytable).encode()) == paytable
    assert "\n1,'1/3\r\n" in format_paytable(odd)
    for unsaveable in (Paytable({}), Paytable({1: Fraction(1, 3**200)})):
        with pytest.raises(InputError):
            format_paytable(unsaveable)


def test_a_saved_design_loads_back(bingo):
    line = "design --return 95% --top-prize 1000 --lock 1=1.5 --pick 2 --save g.toml --save p.csv"
    picked = bingo(f"{line} --json")["candidates"][1] | {"notes": []}
    draws = picked["game"]["draws"]
    assert abs(Fraction(picked["rtp"]) - Fraction(95, 100)) <= Fraction(1, 400)
    assert bingo("odds --game g.toml --json") == picked
    assert bingo(f"odds --draws {draws} --paytable p.csv --json") == picked
    assert f"--draws {draws} --paytable" in bingo(line)
    assert bingo(f"compare g.toml p.csv --draws {draws} --json")["difference"]["rtp"] == "0"


def test_explicit_draws_are_kept(bingo):
    candidates = bingo("design --return 96 --draws 45 --count 2 --json")["candidates"]
    assert [candidate["game"]["draws"] for candidate in candidates] == [45, 45]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("design --return 96% --hit-rate 50% --draws 38 --save g.toml", "Impossible"),
        ("design --return 96% --hit-rate 130%", "the most is 100%"),
        ("design --return 96% --save g.toml --save g.txt", ".toml"),
        ("design --return 96% --pay 1=2", "--lock"),
        ("design --return 96% --count 0", "from 1 to"),
        ("compare solo missing.csv", "no file"),
        ("compare solo solo --draws 40", "whole games"),
    ],
)
def test_bad_input_gets_one_message_and_saves_nothing(bingo, tmp_path, line, words):
    message = bingo(line, status=2)
    assert words in message
    assert message.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_lines_compare_with_prizes(bingo):
    save_game("seven.toml", SEVEN_PRIZES_GAME, SEVEN_PRIZES)
    gap = price(SEVEN_PRIZES_GAME, SEVEN_PRIZES).rtp - price(SOLO, SOLO_PAYS).rtp
    assert Fraction(bingo("compare solo seven.toml --json")["difference"]["rtp"]) == gap
    shown = bingo("compare solo seven.toml")
    assert all(words in shown for words in ("96.66%", "7+ lines", "Four corners"))


def test_each_game_keeps_its_own_pays_beside_another():
    games = {
        "Lines": (SOLO, Paytable({"1+": 2})),
        "Prizes": (SOLO, PrizeTable([Prize("1 line", 1, 3), Prize("999", 2, 9)])),
        "Keno": (keno(3), Paytable({2: 4})),
    }
    table = side_by_side("", {name: (*game, price(*game)) for name, game in games.items()})
    assert table.rows[1:-2] == (
        ("1 line", "×2", "×3", "–"),
        ("2 lines", "×2", "–", "–"),
        ("2 matches", "–", "–", "×4"),
        ("3+ lines", "×2", "–", "–"),
        ("999", "–", "×9", "–"),
    )
