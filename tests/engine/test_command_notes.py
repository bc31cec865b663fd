"""A command never answers another question in silence, and never saves over what it reads."""

import json
import os
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from bingo_engine import SOLO, Prize, PrizeTable, but_not, save_game
from support.commands import run_bingo

JACKPOT = """# mine
format = 1
size = 5
balls = 75
draws = 50
[[prizes]]
name = "Jackpot"
pays = 1000
goal = "full card"
"""
FILES = {
    "jackpot.toml": JACKPOT,
    "pays.csv": "lines,pays\n1,2\n",
    "grid.txt": "XX.\n...\n...\n",
    "words.txt": "a\nb\nc\nd\n",
    "pairs.txt": "1|a\n2|b\n3|c\n4|d\n",
}
VERIFY, CARDS = "verify --server-seed s --client-seed c --nonce 0", "cards --count 2 --seed s"
SET = "simulate --cards 2 --rounds 20"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)


def answer(line):
    result = run_bingo(line, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_a_wait_for_a_prize():
    one = answer("wait --game jackpot.toml --prize jackpot")
    assert (one["prize"], one["lines"], one["notes"]) == ("Jackpot", None, [])
    assert list(map(Fraction, one["by_call"])) == [Fraction(comb(n, 24), comb(75, 24)) for n in range(76)]
    assert round(answer("wait --game jackpot.toml --prize Jackpot --cards 50")["mean"], 2) == 64.89
    assert answer(f"{SET} --game jackpot.toml --prize Jackpot")["mean"] == answer(f"{SET} --lines 12")["mean"]


def test_a_prize_that_may_never_be_met_says_so():
    save_game("first.toml", SOLO, PrizeTable([Prize("First", but_not(SOLO.lines[0], SOLO.lines[1]), 2)]))
    assert answer("wait --game first.toml --prize First")["ever"] == "1/2"
    assert "Ever met 50.00%" in " ".join(run_bingo("wait --game first.toml --prize First").out.split())


@pytest.mark.parametrize("draws", [0, 41, 75])
def test_the_draws_get_a_row(draws):
    rows = [row.split() for row in run_bingo(f"wait --draws {draws}").out.splitlines()]
    (row,) = [row for row in rows if row[:1] == [str(draws)]]
    chance = 1 - Fraction(answer(f"odds --draws {draws}")["lines"][0])
    assert row[-1] == {0: "impossible", 1: "certain"}.get(chance, f"{float(chance):.2%}")


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("wait", "1 line (rows, columns and diagonals)"),
        ("wait --pattern 'full card'", "a full card"),
        ("wait --lines 11", "a full card"),
        ("wait --lines 10 --no-diagonals", "a full card"),
        ("wait --lines 10", "10 lines (rows, columns and diagonals)"),
        ("wait --preset 90-ball --lines 2", "2 rows"),
        ("wait --pattern column", "1 column"),
        ("wait --preset 90-ball --lines 3", "a full card"),
        ("wait --pattern 'six pack' --lines 2", "2 patterns (six pack)"),
        ("wait --pattern x --cards 9 --winners 2 --layout pool", "1 pattern (X) on 2 of 9 cards"),
        ("wait --game jackpot.toml --prize jackpot", "the prize 'Jackpot'"),
        (f"{SET} --lines 12", "a full card in one set of 2 cards (5×5)"),
    ],
)
def test_the_heading_is_the_question(line, heading):
    assert run_bingo(line).out.splitlines()[0] == f"Waiting for {heading}"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("wait --game jackpot.toml", "('Jackpot') are not played for; name one with --prize"),
        (f"{SET} --game jackpot.toml", "'Jackpot'"),
        ("design --return 96% --count 1 --game jackpot.toml --draws 38", "'Jackpot'"),
        (f"{CARDS} --game jackpot.toml --out page.html", "'Jackpot'"),
        ("odds --size 1x6 --balls 49 --draws 6", "pays of the solo game"),
        ("odds --draws 39", "pays of the solo game"),
        ("odds --game jackpot.toml --size 3", "pays of 'jackpot.toml'"),
        ("odds --size 2", "left out: 2, 4, 5, 7+"),
        ("bankroll --rounds 2 --size 4", "pays of the solo game"),
        ("simulate --rounds 9 --no-free", "pays of the solo game"),
        (f"{VERIFY} --pattern x", "pays of the solo game"),
        ("odds --game jackpot.toml --pattern x", "your patterns change only"),
        ("odds --pattern x --no-diagonals --pay 1=2", "--no-diagonals plays no part"),
        ("wait --game jackpot.toml --prize Jackpot --pattern x", "--pattern plays no part"),
        ("wait --pay 1=2", "--pay plays no part"),
        ("wait --draws 76", "--draws plays no part"),
        (f"{SET} --draws 30", "--draws plays no part"),
        (f"{SET} --paytable pays.csv", "--paytable plays no part"),
        (f"{CARDS} --draws 0", "--draws plays no part"),
        (f"{CARDS} --pay 1=2", "--pay plays no part"),
        ("design --return 96% --count 1 --draws 38 --pick 1", "--pick plays no part"),
        ("compare solo pays.csv --draws 40", "not to solo"),
        ("sicbo --bet big --odds total:13=8", "total:13 play no part"),
        ("bankroll --rounds 2 --odds total:13=8", "total:13 play no part"),
        *(
            (f"{line} --encoding cp1251", "--encoding plays no part")
            for line in (
                "odds",
                "wait",
                "compare solo solo",
                VERIFY,
                CARDS,
                SET,
                "worksheet --seed s --students 1",
            )
        ),
    ],
)
def test_what_is_inherited_or_passed_over_is_noted(line, words):
    (note,) = [note for note in answer(line)["notes"] if words in note]
    shown = run_bingo(line)
    assert f"Note: {note}" in " ".join((shown.out + shown.err).split())


@pytest.mark.parametrize(
    "line",
    [
        "odds --layout pool",
        "odds --size 4 --pay 1=2",
        "odds --preset 80-ball --draws 30",
        "odds --game jackpot.toml --encoding cp1251",
        "odds --pattern 'any line' --no-diagonals --pay 1=2",
        "wait --draws 41",
        "sicbo --odds total:13=8",
        f"{CARDS} --size 2 --words words.txt --encoding cp1251",
    ],
)
def test_an_answer_to_the_question_asked_has_no_note(line):
    assert answer(line)["notes"] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("wait --prize Jackpot", "add --game"),
        ("wait --game jackpot.toml --prize Line", "one of: Jackpot"),
        ("wait --game jackpot.toml --prize Jackpot --lines 2", "only one"),
        ("simulate --game jackpot.toml --prize Jackpot", "add --cards"),
    ],
)
def test_a_prize_that_cannot_be_played_for_is_refused(line, words):
    result = run_bingo(line)
    assert (result.status, result.out) == (2, "") and words in result.err


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
@pytest.mark.parametrize(
    ("line", "source", "suffix"),
    [
        *(
            (f"{command} {option} {{}} {saving}", source, suffix)
            for command, saving, suffix in [
                ("odds", "--save", ".toml"),
                ("design --return 96%", "--save", ".toml"),
                (CARDS, "--out", ".csv"),
            ]
            for option, source in {"--game": "jackpot.toml", "--patterns": "grid.txt"}.items()
        ),
        ("odds --paytable {} --save", "pays.csv", ".toml"),
        (f"{CARDS} --paytable {{}} --out", "pays.csv", ".csv"),
        (f"{CARDS} --size 2 --words {{}} --out", "words.txt", ".csv"),
        (f"{CARDS} --size 2 --pairs {{}} --out", "pairs.txt", ".json"),
        ("worksheet --seed s --names {} --out", "words.txt", ".html"),
    ],
)
def test_no_input_is_saved_over(line, source, suffix, link):
    kept = Path(source).rename(f"input{suffix}")
    other = f"absent/../{kept}"
    if link:
        link(kept, other := f"link{suffix}")
    for read, saved in [(kept, other), *([(other, kept.absolute())] if link else [])]:
        result = run_bingo(line.format(read), str(saved))
        assert result.status == 2 and "one of the files to be read" in result.err
    assert kept.read_text() == FILES[source]
