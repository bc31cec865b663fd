"""`bingo cards` and its word lists, as a user or a script meets them."""

import csv
import json
import shlex

import pytest

from bingo_engine import SOLO
from bingo_engine.cli import main
from bingo_engine.files.words import parse_words
from bingo_engine.play import Card, deal_cards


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
        "sep=;\nWord;Remarks\n猫;easy\nyes, please;\nthé;hard\n",
        'Week 3,,\n,,\nWord,,\n猫,,\n,,\n"yes,  please",,\nthe\u0301,,\n',
    ],
)
def test_lists_read_alike_however_they_are_saved(saved):
    assert parse_words(saved).words == ("猫", "yes, please", "thé")
