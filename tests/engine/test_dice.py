"""Sic Bo's tables against the paper of Gu, Lu and Chen, the Wizard of Odds' edges, and icepool."""

import random
from collections import Counter
from fractions import Fraction as F

import icepool
import pytest

from bingo_engine import SOLO, InputError, Paytable, Prize, ToOne
from bingo_engine.dice import ROLLS, TABLES, Table, total_counts
from bingo_engine.dice.bets import label
from bingo_engine.formats.bets import parse_bet, parse_odds, parse_stakes, parse_table

PAPER, MACAU, ATLANTIC = TABLES["paper"], TABLES["macau"], TABLES["atlantic-city"]


@pytest.mark.parametrize(("dice", "faces"), [(1, 1), (1, 6), (3, 6), (4, 1), (7, 2), (12, 20)])
def test_totals_agree_with_icepool(dice, faces):
    die = dice @ icepool.d(faces)
    assert total_counts(dice, faces) == tuple(die.quantity(total) for total in range(dice * faces + 1))


def test_totals_agree_with_the_rolls():
    assert len(set(ROLLS)) == 216
    assert total_counts() == tuple(sum(sum(roll) == total for roll in ROLLS) for total in range(19))


def test_the_papers_table():
    assert [len(table.bets) for table in TABLES.values()] == [28, 52, 50]
    assert PAPER.wager("big").win == PAPER.wager("small").win == F(105, 216)
    assert PAPER.wager("single:3").net == {-1: F(125, 216), 1: F(75, 216), 2: F(15, 216), 3: F(1, 216)}
    printed = [50, 18, 14, 12, 8, 6, 6, 6, 6, 6, 12, 14, 18, 50]
    assert [PAPER.odds(f"total:{n}") for n in range(4, 18)] == [(ToOne(odds),) for odds in printed]
    assert PAPER.winning_face("single:1") == F(75 + 2 * 15 + 3, 216)
    assert PAPER.winning_face("total:14") == F(15, 216) * 12


def test_a_triple_loses_its_total_only_in_the_paper():
    stakes = {"big": 2, "total:12": 1, "single:4": 0.5}
    assert PAPER.settle(stakes, (4, 4, 4)) == {"big": -2, "total:12": -1, "single:4": F(3, 2)}
    assert MACAU.settle(stakes, (4, 4, 4))["total:12"] == 6
    assert PAPER.with_rule(False).wager("total:12") == MACAU.wager("total:12") != PAPER.wager("total:12")


@pytest.mark.parametrize(
    ("table", "bet", "edge"),
    [
        (MACAU, "big", 2.78),
        (MACAU, "single:2", 7.87),
        (MACAU, "triple:5", 30.09),
        (ATLANTIC, "triple:5", 16.20),
    ],
)
def test_published_edges(table, bet, edge):
    assert round(100 * float(table.wager(bet).edge), 2) == edge


def macau_nets(*dice):
    """The layout written out again, sharing nothing with the engine."""
    total, mixed = sum(dice), min(dice) < max(dice)
    won = (
        {"any-triple": 24}
        if not mixed
        else {"big" if total > 10 else "small": 1, ("even", "odd")[total % 2]: 1}
    )
    if 3 < total < 18:
        won[f"total:{total}"] = [50, 18, 14, 12, 8, 6, 6][min(total, 21 - total) - 4]
    for face, times in Counter(dice).items():
        won |= {
            f"single:{face}": times,
            f"double:{face}": 8 * (times > 1),
            f"triple:{face}": 150 * (times > 2),
        }
        won |= {f"faces:{face}-{other}": 5 for other in dice if other > face}
    return {bet: won.get(bet) or -1 for bet in MACAU.bets}


def test_every_bet_and_random_mixes_agree_with_icepool():
    nets = {roll: macau_nets(*roll) for roll in ROLLS}
    assert all(MACAU.settle(MACAU.bets, roll) == nets[roll] for roll in ROLLS)
    rng = random.Random(1)
    for _ in range(25):
        stakes = {bet: F(rng.randint(1, 9), 2) for bet in rng.sample(MACAU.bets, rng.randint(1, 8))}
        die = icepool.map(
            lambda a, b, c, *, stakes=stakes: sum(
                stake * nets[a, b, c][bet] for bet, stake in stakes.items()
            ),
            *[icepool.d6] * 3,
        )
        assert MACAU.wager(stakes).net == {net: F(ways, 216) for net, ways in die.items()}


def test_fractional_stakes_and_odds_come_to_what_each_roll_settles():
    table = MACAU.with_odds({"big": ToOne(F(7, 6)), "total:7": ToOne(F(25, 4))})
    stakes = {"big": F(1, 4), "total:7": F(5, 6), "single:2": 3}
    settled = Counter(sum(table.settle(stakes, roll).values()) for roll in ROLLS)
    assert table.wager(stakes).net == {net: F(ways, len(ROLLS)) for net, ways in settled.items()}


def test_stakes_can_be_given_three_ways():
    assert MACAU.wager("big") == MACAU.wager(["big"]) == MACAU.wager({"big": 1})
    assert MACAU.wager(["big", "odd", "big"]) == MACAU.wager({"big": 2, "odd": 1})


def test_odds_and_pays_cannot_be_confused():
    assert (str(ToOne(6)), ToOne(6).total_return) == ("6 to 1", 7)
    with pytest.raises(InputError, match=r"ToOne\(7\) for 7 to 1, or ToOne\(6\) if it includes the stake"):
        PAPER.with_odds({"total:9": 7})
    with pytest.raises(InputError, match=r"6 to 1 .* write 7"):
        Paytable({1: ToOne(6)})
    with pytest.raises(InputError, match=r"6 to 1 .* write 7"):
        Prize("Line", SOLO.lines[0], ToOne(6))
    for pay in ("×7", "7x", "7 for 1", "14-for-2"):
        with pytest.raises(InputError, match="write 6 to 1"):
            parse_odds(pay)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: PAPER.wager("odd"), "does not offer odd"),
        (lambda: PAPER.wager("total:3"), "not a bet"),
        (lambda: PAPER.wager([]), "No bet"),
        (lambda: PAPER.wager(7), "The bets are 7"),
        (lambda: PAPER.wager({"big": float("nan")}), "above 0"),
        (lambda: PAPER.settle("big", (1, 2, 7)), "from 1 to 6"),
        (lambda: PAPER.with_odds({"single:1": ToOne(1)}), "three odds"),
        (lambda: Table("Empty", {}), "no bets"),
        (lambda: ToOne(0), "above 0"),
        (lambda: total_counts(10**9), "0 to 100"),
        (lambda: parse_odds("1,500"), "ambiguous"),
        (lambda: parse_odds("6 to 0"), "above 0"),
        (lambda: parse_bet("faces 2 2", MACAU), "two different faces"),
        (lambda: parse_stakes(["big=-1"], MACAU), "stake '-1' on big"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_what_people_type():
    for text in ("6", " 6 TO 1", "6:1", "6/1", "6-to-1", "1赔6", "６：１", "12 to 2", "6,0"):
        assert parse_odds(text) == ToOne(6)
    for odds in (parse_odds("13 to 2"), ToOne(F(1, 3)), ToOne(1500)):
        assert parse_odds(str(odds)) == odds
    for bet in MACAU.bets:
        assert parse_bet(bet.upper(), MACAU) == parse_bet(label(bet), MACAU) == bet
    assert [parse_bet(text, MACAU) for text in ("大", "１４", "faces 5 & 2")] == [
        "big",
        "total:14",
        "faces:2-5",
    ]
    assert parse_stakes(["big", "total:14=2.5", "Big = 1,5"], PAPER) == {"big": F(5, 2), "total:14": F(5, 2)}
    for text in ("single:6=1,2,12", "single 6 = 1, 2 or 12 to 1", "single:6=1,0;2;12"):
        assert parse_table([text], PAPER).odds("single:6") == (ToOne(1), ToOne(2), ToOne(12))


def test_any_text_is_read_or_refused():
    rng = random.Random(2)
    pieces = [*"0126 ,./:=-×x赔²½٣;\0$", "to", "for", "big", "total:", "single:1=", "faces", "9" * 40, "e9"]
    readers = [
        lambda text: PAPER.with_odds({"big": parse_odds(text)}).wager("big"),
        lambda text: MACAU.wager(parse_stakes([text], MACAU)),
        lambda text: parse_table([text], PAPER).wager("single:1"),
    ]
    seen = Counter()
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 6)))
        for read in readers:
            try:
                assert read(text).stake > 0
                seen["read"] += 1
            except InputError as error:
                assert str(error).isprintable()
                seen["refused"] += 1
    assert min(seen["read"], seen["refused"]) > 50
