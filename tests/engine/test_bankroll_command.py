"""`bingo bankroll`, as a user or a script meets it."""

import json

import pytest
from scipy import stats

from bingo_engine import SOLO, SOLO_PAYS, price
from bingo_engine.bankroll import follow_purse
from support.commands import run_bingo


def bankroll(options):
    return run_bingo(f"bankroll {options}")


def test_json_for_bingo():
    answer, wager = json.loads(bankroll("--rounds 100 --start 20 --json")[1]), price(SOLO, SOLO_PAYS).wager
    assert (round(answer["ahead"], 3), answer["median"]) == (0.344, -9)
    assert answer["mean"] == str(100 * wager.net.mean)
    assert answer["ruin"] == follow_purse(wager, 20, 100).ruin


def test_json_for_sic_bo():
    answer = json.loads(bankroll("--rounds 1,000 --table macau --bet big --json")[1])
    assert answer["ahead"] == pytest.approx(stats.binom.sf(500, 1_000, 105 / 216))
    assert answer["mean"] == "-250/9" and "ruin" not in answer


def test_the_table():
    status, out, _ = bankroll("--rounds 100 --start 20 --target 40")
    assert status == 0 and "34.43%" in out and "A purse of 20, stopping at 40" in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--rounds -1", "from 0 to 1,000,000"),
        ("--start lots", "The purse is 'lots'"),
        ("--start -5", "The purse '-5'"),
        ("--target 5", "add --start"),
        ("--start 9 --target 5", "more than the purse"),
        ("--bet big --draws 30", "only one kind"),
    ],
)
def test_bad_input(options, message):
    status, out, err = bankroll(options)
    assert (status, out) == (2, "") and message in err
