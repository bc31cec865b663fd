"""Lists as people keep them: each is read rightly, or the teacher is asked."""

import json
from datetime import date

import pytest

from bingo_engine import InputError
from bingo_engine.formats.lists import Choices
from support.commands import run_bingo
from support.readers import parse_names, parse_pairs, parse_results, parse_words
from support.workbooks import workbook

TREES = ("oak", "ash, common", "yew", "elm")
SONGS = 'Link,Track Name,Artist\nu:1,oak,A\nu:2,"ash, common",B\nu:3,yew,C\nu:4,elm,D\n'


@pytest.fixture
def run(tmp_path):
    def run(command, data):
        (path := tmp_path / "list").write_bytes(data.encode() if isinstance(data, str) else data)
        return run_bingo(command, str(path), "--seed", "s", "--json", columns=400)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(TREES),
        f"// exported\n{json.dumps(TREES)}",
        json.dumps({"title": "Trees", "entries": TREES}, indent=2),
        json.dumps([{"name": tree} for tree in TREES], indent=2),
        json.dumps([{"id": 1, "word": tree} for tree in TREES]),
        "# Trees\n\n## Tall\n- oak\n  - **ash, common**\n\n## Old\n- [x] yew\n- [elm](elm.html)",
        "| Tree |\n|:--|\n| oak |\n| ash, common |\n| `yew` |\n| elm |",
        "text;odds\noak;\t1\nash, common;\t2\nyew;\t1\nelm;\t3",
        "Year 8\noak\nash, common\nyew\nelm",
        "Trees:\n• oak\n• ash, common\n• yew\n• elm",
        "oak\vash, common\u2028yew\nelm",
        workbook(Empty=[], Trees=[[tree] for tree in TREES]),
        workbook(Trees=[["Week 3"], [], [None, "Level", "Word"], *([None, 1, tree] for tree in TREES)]),
    ],
    ids=lambda saved: repr(saved[:12]),
)
def test_words_need_no_step(saved):
    assert parse_words(saved).words == TREES


@pytest.mark.parametrize(
    "text",
    [
        "1,000\n2,500",
        "(a,b)\n(c,d)",
        "|x|\n|y|",
        "P(A|B)\nP(B|A)",
        "+ 1\n- 2",
        "Year 8\nYear 9",
        "# of sides\nx",
        "[1, 2]\n[3]",
    ],
)
def test_signs_inside_an_entry_part_nothing(text):
    assert parse_words(text).words == tuple(text.split("\n"))


@pytest.mark.parametrize(
    ("saved", "options"),
    [
        (SONGS, "--column 'track name'"),
        (SONGS, "--column 2"),
        (SONGS.replace("Link,Track Name,Artist", "Lien,Titre,Artiste"), "--column 2 --heading-row 1"),
        ("L;R\noak;ash, common\nyew;elm", "--column L --column R"),
        ('B,I,N,G,O\noak,"ash, common",yew\nelm,,,,', "--column all"),
        ("oak/ash, common/yew/elm", "--separator /"),
        (json.dumps([{"tree": tree, "age": 9} for tree in TREES]), "--column tree"),
        (workbook(A=[["x"]], B=[["Tree", "Age"], *([tree, 9] for tree in TREES)]), "--sheet b --column Tree"),
    ],
    ids=range(8),
)
def test_the_command_reads_what_is_chosen(run, saved, options):
    assert tuple(json.loads(run(f"cards --count 1 --size 2 {options} --words", saved).out)["words"]) == TREES


@pytest.mark.parametrize(
    ("options", "saved", "said"),
    [
        ("--words", SONGS, ["2 ('Track Name')", "--column"]),
        ("--column Album --words", SONGS, ["no column 'Album'", "3 ('Artist')"]),
        ("--words", "#EXTM3U\n#EXTINF:1,A - oak\n1.mp3", ["M3U"]),
        ("--words", '["oak",\n"ash" "yew"]', ["JSON", "line 2"]),
        ("--words", r'["\ud800"]', ["cannot be printed"]),
        ("--words", "- **a**\n" * 20_001, ["Markdown", "20,000 lines"]),
        ("--column Tree --words", "", ["0 words"]),
        ("--words", "[" * 100_000, ["nested"]),
        ("--words", workbook(A=[["oak"], ["=A1"]]), ["A2 has no value"]),
        ("--words", workbook(A=[["oak"]]).replace(b"PK\x01\x02", b"none"), ["damaged"]),
        ("--sheet B --words", workbook(A=[["oak"]]), ["no sheet 'B'", "'A'"]),
        ("--pairs", "roble::oak, a tree\ntejo::yew, a tree", ["'::' or at ','", "--separator"]),
        ("--pairs", "Half of 3 = 1,5\nHalf of 5 = 2,5", ["',' or at '='"]),
        ("--pairs", "1\troble\toak\n2\ttejo\tyew", ["3 ('oak')", "--column"]),
    ],
    ids=range(14),
)
def test_what_is_in_doubt_is_asked(run, options, saved, said):
    status, out, err = run(f"cards --count 1 --size 2 {options}", saved)
    assert (status, out) == (2, "")
    assert [part for part in said if part not in err] == []


@pytest.mark.parametrize("filler", ["# a note\n", ",,,\n", "{}\n"], ids=["comments", "empty rows", "repeats"])
@pytest.mark.parametrize(("option", "entry"), [("--words", "{}"), ("--pairs", '"What is {0}?","{0}"')])
def test_only_what_is_kept_counts_towards_the_length_of_a_list(run, option, entry, filler):
    entries = [entry.format(tree) for tree in TREES]
    saved = "\n".join([*entries, filler.format(entries[0]) * 21_000])
    [card] = json.loads(run(f"cards --count 1 --size 2 {option}", saved).out)["cards"]
    assert {word for row in card for word in row} == set(TREES)


def test_the_longest_list_may_be_typed_on_one_line(run):
    words = [f"a rather long phrase {n}" for n in range(10_000)]
    assert json.loads(run("cards --count 1 --words", ", ".join(words)).out)["words"] == words


def test_a_workbook_gives_its_cells_as_they_show():
    cells = [
        3.0,
        0.1 + 0.2,
        (0.25, "0%"),
        (1.5, "# ?/?"),
        (1.5, "?/?"),
        (7, "000"),
        (1200, "#,##0.00"),
        date(2020, 3, 5),
        True,
    ]
    listed = parse_words(workbook(Sums=[[cell] for cell in cells], More=[["x"]]))
    assert listed.words == ("3", "0.3", "25%", "1 1/2", "3/2", "007", "1,200.00", "2020-03-05", "TRUE")
    assert "'More' instead" in listed.notes[0]


@pytest.mark.parametrize(
    ("saved", "choices", "pairs"),
    [
        ("#separator:tab\n#html:true\nroble\t<b>oak</b>&nbsp;<br>tree", {}, {"roble": "oak tree"}),
        ("#html:false\n#guid column:1\n#tags column:4\nx1\ta<b\tc\ttrees", {}, {"a<b": "c"}),
        ("roble/////oak, a tree", {"separator": "/////"}, {"roble": "oak, a tree"}),
        ("# Shapes\n# of sides of a square | 4", {}, {"# of sides of a square": "4"}),
        ("Half of 1,000 = 500", {}, {"Half of 1,000": "500"}),
        ("2x = 6,3\n3x = 6,2", {}, {"2x = 6": "3", "3x = 6": "2"}),
        ("|-3| = 3", {}, {"|-3|": "3"}),
        ("Year 8\n1 + 1 | 2", {}, {"1 + 1": "2"}),
        ("Front,Back\nroble,oak", {}, {"roble": "oak"}),
        ("Front,Back\nroble,oak", {"heading": 0}, {"Front": "Back", "roble": "oak"}),
        ("n,es,en\n1,roble,oak", {"columns": ("en", "es")}, {"oak": "roble"}),
        ("# Sums\n- 2*3*4: 24\n- **half**: 0.5", {}, {"2*3*4": "24", "half": "0.5"}),
        ('{"a half": 0.50}', {}, {"a half": "0.50"}),
    ],
)
def test_pairs(saved, choices, pairs):
    listed = parse_pairs(saved, choices=Choices(**choices))
    assert {
        question: answer for [question], answer in zip(listed.questions, listed.answers, strict=True)
    } == pairs


@pytest.mark.parametrize(
    "saved",
    [
        "Name\tSurname\nNo\tMin-ji\nAl\tRoe\nAl\tFox",
        "Year 8\nNo Min-ji\nAl Roe\nYear 9\nAl Fox",
        "1\tNo\tMin-ji\n2\tAl\tRoe\n3\tAl\tFox",
        workbook(
            A=[["Surname", "ID", "First name"], ["Min-ji", 1, "No"], ["Roe", 2, "Al"], ["Fox", 3, "Al"]]
        ),
    ],
    ids=range(4),
)
def test_names_keep_their_surnames(saved):
    assert parse_names(saved).names == ("No Min-ji", "Al Roe", "Al Fox")


def test_a_heading_alone_names_no_student():
    with pytest.raises(InputError, match="0 names"):
        parse_names("Name,Surname")


def test_the_worksheet_command_takes_columns(run):
    command, saved = "worksheet --questions 1 {} --names", "Who,Kin,Age\nAl,Roe,12\nJo,Fox,13"
    assert "3 ('Age')" in run(command.format(""), saved).err
    sheets = json.loads(run(command.format("--column Kin --column Who"), saved).out)["sheets"]
    assert [sheet["name"] for sheet in sheets] == ["Roe Al", "Fox Jo"]
    assert "none is given" in run_bingo("worksheet --seed s --column Who").err


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Table 1: 2 0\nTable 2: 1", ""),
        ("Year 8\n2\n0\n1", "'Year 8'"),
        ("Card\tLines\n1\t2\n2\t0\n3\tabsent\n4\t1", "'Card 3 absent'"),
        ("1 2\n2 0\n3 absent\n4 1", "'3 absent'"),
        ("Al: 2, Jo: absent, Bo: 0, Cy: 1", "not counted"),
        ("No Min-ji: 2\nMin-ji No 0\nNo Ha-eun\nAl 1", "'No Ha-eun'"),
    ],
)
def test_results_count_students_and_nothing_else(typed, told):
    listed = parse_results(typed)
    assert listed.values == (2, 0, 1)
    assert told in " ".join(listed.notes)


@pytest.mark.parametrize(
    "typed",
    [
        "Lines,Count\n1,12\n2,7",
        "Lines,People\n0,12\n1,7",
        "0: 12, 1: 7",
        "1 line: 12\n2 lines: 7",
        "0 ||||\n1 ||",
    ],
)
def test_a_tally_is_not_taken_for_results(typed):
    with pytest.raises(InputError, match="tally"):
        parse_results(typed)


@pytest.mark.parametrize(
    "pairs",
    [
        {"C(n,k)": "n choose k", "P(A,B)": "joint"},
        {"C(5,2)": "10", "gcd(4, 6)": "2"},
        {"Origin": "(0,0)", "Unit": "[-1,1)"},
        {"Origine": "(0;0)", "Paire": "{a;b}"},
    ],
)
def test_a_comma_in_brackets_parts_no_pair(pairs):
    listed = parse_pairs("\n".join(map(" = ".join, pairs.items())))
    assert (listed.questions, listed.answers) == (tuple(zip(pairs)), tuple(pairs.values()))


def test_a_typed_list_keeps_its_apostrophes_and_underscores():
    assert parse_words("'05\n'-ing'\n'60s").words == ("'05", "'-ing'", "'60s")
    assert parse_words("- class\n  - __init__").words == ("class", "__init__")


def test_a_line_of_one_comma_is_named_and_can_be_kept():
    assert "',', ';'" in parse_words("?\n,\n;\n!").notes[0]
    assert parse_words('?\n","\n!').words == ("?", ",", "!")


def test_a_first_word_that_is_taken_for_a_heading_can_be_had_back():
    assert "no heading row" in parse_words("Word\nPhrase\nClause").notes[0]
    assert parse_words("Word\nPhrase", choices=Choices(heading=0)).words == ("Word", "Phrase")


def test_a_register_keeps_every_student_and_counts_no_total():
    listed = parse_names("Adams\nLast\nWu\nTotal: 3")
    assert listed.names == ("Adams", "Last", "Wu")
    assert "'Total: 3'" in listed.notes[0]


def test_a_class_of_one_is_told_how_to_stay_one():
    assert "“none”" in parse_names("Lee, Sam").notes[0]
    assert parse_names("Lee, Sam", choices=Choices(separator="")).names == ("Lee, Sam",)


@pytest.mark.parametrize(
    ("parse", "text", "told"),
    [
        (parse_pairs, "a = b; c\nd = e; f", "If you meant '='"),
        (parse_results, "1, 0, , 2", "no result is not counted"),
        (parse_words, "- 3 + 4\n- 5 + 1", "the dash before each number"),
    ],
)
def test_a_reading_that_could_be_wrong_is_told(parse, text, told):
    assert told in " ".join(parse(text).notes)
