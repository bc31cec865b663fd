"""`bingo cards` and its word lists, as a user or a script meets them."""

import csv
import json
import shlex

import pytest

from bingo_engine import SOLO
from bingo_engine.classroom.records import set_in_page
from bingo_engine.cli import main
from bingo_engine.halls import Hall
from bingo_engine.play import Card, deal_cards
from support.readers import parse_words


@pytest.fixture
def cards(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    (tmp_path / "words.txt").write_text("=1+1\n猫\nice cream\ncafé\nCafé\n", encoding="utf-16")

    def run(options):
        with pytest.raises(SystemExit) as stop:
            main(["cards", "--seed", "s", *shlex.split(options)])
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_and_the_saved_file_hold_the_engines_cards(cards, tmp_path):
    status, out, err = cards("--count 3 --draws 999 --json --out set.json")
    assert (status, err) == (0, "")
    assert tuple(map(Card, json.loads(out)["cards"])) == deal_cards(SOLO, 3, "s").cards
    assert json.loads((tmp_path / "set.json").read_text()) == json.loads(out)


def test_a_shaped_set_points_to_the_simulator(cards):
    status, out, err = cards("--count 5 --even --max-shared 9")
    assert (status, out.count("free")) == (0, 5)
    assert "do not apply" in err
    assert "bingo simulate --cards 5 --seed s" in err


def test_words_fill_the_cards_and_stay_text_in_csv(cards, tmp_path):
    status, _, err = cards("--count 1 --size 2 --words words.txt --out set.csv")
    _, *rows = csv.reader((tmp_path / "set.csv").read_text(encoding="utf-8-sig").splitlines())
    assert status == 0
    assert "Duplicates are used once: 'Café'" in err
    assert {cell for row in rows for cell in row[2:]} == {"'=1+1", "猫", "ice cream", "café"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--count 2 --out set.pdf", ".json or .csv"),
        ("--count 2 --words words.txt --out set.csv", "add 20 more, or use --size 2"),
        ("--count 2 --per-page 3 --out set.html", "1, 2 or 4"),
        ("--count 2 --paper A3 --out set.html", "A4 or Letter"),
        ("--count 2 --seconds-per-call 0 --out set.html", "from 1 to 3,600"),
        ("--count 10001 --out set.html", "from 1 to 10,000"),
        ("--count 2 --title Friday --out set.csv", "--out FILE.html"),
        ("--count 2 --pairs words.txt --words words.txt", "only one"),
        ("--count 30 --max-shared 2 --out set.csv", "Impossible"),
        ("--count 6 --preset 90-ball --even", "columns or pool"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(cards, tmp_path, options, cause):
    status, out, err = cards(options)
    assert (status, out) == (2, "")
    assert cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["words.txt"]


@pytest.mark.parametrize(
    "saved",
    [
        "猫\nyes, please\nthé\n",
        '猫，"yes, please"、thé',
        "猫; yes, please ;thé;\r\n".encode("utf-8-sig"),
        'Week 3\n""\nWord\n猫\n"yes, please"\nthé\n',
        "sep=;\nWord;Remarks\n猫;easy\nyes, please;\nthé;hard\n",
        'Week 3,,\n,,\nWord,,\n猫,,\n,,\n"yes,  please",,\nthe\u0301,,\n',
    ],
)
def test_lists_read_alike_however_they_are_saved(saved):
    assert parse_words(saved).words == ("猫", "yes, please", "thé")


def test_the_page_holds_the_cards_and_comes_with_a_forecast(cards, tmp_path):
    status, out, _ = cards("--count 30 --per-page 4 --paper letter --title Friday --out set.html")
    wait = Hall(SOLO, 30).winner()
    assert status == 0
    assert "30 cards on 8 Letter pages" in out
    assert f"A typical game: {wait.quantile(0.5)} calls" in out
    assert (
        set_in_page((tmp_path / "set.html").read_bytes(), "It").dealt.cards == deal_cards(SOLO, 30, "s").cards
    )


def test_pairs_put_their_answers_on_the_cards(cards, tmp_path):
    (tmp_path / "pairs.txt").write_bytes("1+1|два\n4-2|два\n1+2|три\n2+2|4\n2+3|5".encode("cp1251"))
    status, out, _ = cards(
        "--count 2 --size 2 --pairs pairs.txt --encoding cp1251 --even --out set.html --json"
    )
    keys = json.loads(out)
    assert (status, keys["questions"][0], keys["forecast"]["method"]) == (0, ["1+1", "4-2"], "simulated")
    assert {cell for row in keys["cards"][0] for cell in row} == {"два", "три", "4", "5"}
