"""Input that is spelt oddly, saved oddly or pointed at the wrong place."""

import json
import shlex

import pytest

from bingo_engine import Game, InputError, load_game
from bingo_engine.cli import main
from bingo_engine.formats.counts import parse_whole
from bingo_engine.formats.games import parse_game
from bingo_engine.formats.patterns import parse_patterns, patterns_size
from support.readers import parse_pairs, parse_results, parse_words

PAYS = "lines,pays\n1,2\n"
RUSSIAN = "яблоко\nгруша\nслива\nвишня\n"


@pytest.fixture
def bingo(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pays.csv").write_text(PAYS)

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(command))
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
def test_another_alphabet_is_shown_as_a_guess_until_its_encoding_is_named(encoding):
    guessed = parse_words(RUSSIAN.encode(encoding))
    assert guessed.words[0] in guessed.notes[0] and "name its encoding" in guessed.notes[0]
    listed = parse_words(RUSSIAN.encode(encoding), encoding)
    assert (listed.words, listed.notes) == (tuple(RUSSIAN.split()), ())


def test_a_guessed_encoding_shows_what_it_made(bingo, tmp_path):
    assert "'café'" in parse_words("tea\ncafé".encode("cp1252")).notes[0]
    assert "'Größe'" in parse_pairs("Größe|size".encode("cp1252")).notes[0]
    assert parse_words("tea\ncafé".encode()).notes == ()
    (tmp_path / "names.txt").write_bytes("Zoë\nAda".encode("cp1252"))
    _, out, _ = bingo("worksheet --seed s --questions 1 --names names.txt --json")
    assert "guessed, and gives 'Zoë'" in json.loads(out)["notes"][0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_outranks_the_named_encoding(encoding):
    assert parse_words(RUSSIAN.encode(encoding), "cp1251").words == tuple(RUSSIAN.split())


@pytest.mark.parametrize(
    "top", ["Week 3\nWord", "Animals\nWord", "animals\nwords:", "Year 7\nFarm animals\nWORDS"]
)
def test_a_title_directly_above_a_heading_is_left_out(top):
    listed = parse_words(f"{top}\ncat\nsea lion\ndog")
    assert listed.words == ("cat", "sea lion", "dog")
    assert "Left out" in listed.notes[0]


@pytest.mark.parametrize(
    "text", ["sea lion\nword\ncat\ndog", "Letter\nWord\nSentence\nPage", "cat\nWord\ndog"]
)
def test_word_among_its_like_is_a_word(text):
    assert parse_words(text).words == tuple(text.split("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Lines,Notes\nAda,2,sat in row 4\nBen,0,\nDee,,away for 2 days\nCy,1,late\nTotal,3,",
        "Card\tAge\tLines\n7\t12\t2\n\t13\t0\n9\t12\t1",
        "Name,Lines\nAda,2\nDee,#DIV/0!\nBen,0\nCy,1",
    ],
)
def test_results_come_from_their_own_column(text):
    assert parse_results(text).values == (2, 0, 1)


def test_a_result_with_an_exponent_is_not_cut_short():
    with pytest.raises(InputError, match="'1e1' is not a count"):
        parse_results("1e1")


def test_a_spreadsheets_whole_number_is_whole():
    assert parse_whole("38.0", "It") == parse_whole(" ３８ ", "It") == 38
    with pytest.raises(InputError):
        parse_whole("38.000", "It")


def test_words_beside_a_grid_never_hide_it():
    card, first = Game(3, 30, 9), "X..\n...\n...\n\n"
    lines = parse_patterns(f"{first}X.X # top row\n... # middle\nX.X // bottom row", card)
    assert lines[1].cells == {(0, 0), (0, 2), (2, 0), (2, 2)}
    with pytest.raises(InputError, match="Line 5"):
        parse_patterns(f"{first}X.X top row\n.X. middle\nX.X bottom row", card)


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("free = False", "free = false"),
        ("layout = “pool”", 'layout = "pool"'),
        ("[pays]\n7+ = ５００", '"7+" = 500'),
        ("[pays]\n1 = ×1,5", '1 = "×1,5"'),
    ],
)
def test_a_line_that_is_not_toml_is_shown_mended(typed, mended):
    top = "format = 1\nsize = 5\nballs = 75\ndraws = 38\n"
    with pytest.raises(InputError) as refusal:
        parse_game(top + typed)
    assert str(refusal.value).endswith(f"write {mended}.")
    parse_game(top + typed.replace(typed.split("\n")[-1], mended))


def test_a_long_tail_of_separators_is_passed_over():
    assert patterns_size("X" + "," * 1_000_000) == (1, 1)


def test_a_number_too_long_to_show_is_refused():
    with pytest.raises(InputError, match="too long to read"):
        parse_game(f"format = 1\nsize = 5\nballs = 75\ndraws = 38\nfree = [0x{'f' * 5000}]")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds --paytable ''", "is empty"),
        ("odds --save ' '", "is empty"),
        ("odds --paytable pays.csv --save ./pays.csv", "one of the files to be read"),
        ("odds --save pays.csv", ".toml"),
        ("odds --paytable pays.csv --encoding unicode_escape", "is unknown"),
        ("odds --paytable pays.csv --encoding hex", "is unknown"),
        ("design --return 96% --save a.toml --save absent/b.csv", "folder does not exist"),
        ("cards --count 1 --seed s --out a.html --title \udcff", "broken character"),
        ("bankroll --start -1", "The purse '-1' must be more than 0"),
        ("wait --winners 3", "must be 1 ("),
        (f"wait --cards {'9' * 5000}", "too many digits"),
        ("odds --draw 3", "--draws"),
        ("cards --seed s", "--count"),
        ("odds --draws", "requires an argument"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_refusal_gives_its_cause_and_touches_no_file(bingo, tmp_path, command, cause):
    status, out, err = bingo(command)
    assert (status, out) == (2, "")
    assert cause in err
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"pays.csv": PAYS}


def test_capitals_and_a_tilde_mean_what_they_seem_to(bingo, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    status, _, _ = bingo("ODDS --Draws 40 --paytable=~/pays.csv --encoding ＵＴＦ-８ --save=~/Game.toml")
    game, pays = load_game(tmp_path / "Game.toml")
    assert (status, game.draws, pays.pay(1)) == (0, 40, 2)


def test_the_largest_nonce_can_be_typed(bingo):
    assert bingo(f"verify --server-seed s --client-seed c --nonce {2**64 - 1}")[0] == 0
