"""Bytes become text."""

import pytest

from bingo_engine import InputError
from bingo_engine.formats.text import CODE_PAGES, loaded_text
from support.readers import parse_paytable

# Ranked by mess alone, each of these is taken for Chinese or for Western text.
SHORT = [
    "ação\npão\ncoração\nmãe",
    "żółw\nłódź\n",
    "мир|cat\nдом|dog\n",
    "+\n-\n",
    "×.×\n...\n",
    "1,€2\n2,€4\n",
]


@pytest.mark.parametrize("text", SHORT)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_never_a_guess(text, encoding):
    assert loaded_text(text.encode(encoding)) == (text, False)


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "utf-16-le", "utf-16-be"])
def test_two_words_of_chinese_keep_their_lines(encoding):
    assert loaded_text("機率\n光合作用\n".encode(encoding)) == ("機率\n光合作用\n", True)


@pytest.mark.parametrize("encoding", CODE_PAGES.values())
def test_a_named_encoding_is_used(encoding):
    text = "".join(sign for sign in "éłжλğשبėơก猫ね한" if sign.encode(encoding, "ignore"))
    assert text and loaded_text(text.encode(encoding), encoding) == (text, False)


def test_a_refusal_says_when_it_rests_on_a_guess():
    data = "lines,pays\n1,два\n".encode("cp1251")
    with pytest.raises(InputError, match=r"Line 2.*guessed.*name its encoding"):
        parse_paytable(data)
    with pytest.raises(InputError, match=r"'два' is not a number; [^;]*2\.$"):
        parse_paytable(data, "cp1251")


GRIDS = ["●○●\n○○○\n", "× · ×\n· · ·\n", "X·X\n···\n", "十字\n×-×\n-×-\n×-×\n"]
TABLES = ["lines;pays\n≥7;500\n", "lines,pays\n1,×2\n"]
ROWS = ["≥7,500", "1,×2", "7以上,500", "1,4倍", "１,２", "0,—", "1,¥4", "2條線,4"]


@pytest.mark.parametrize("encoding", ["gb18030", "big5"])
@pytest.mark.parametrize("text", [*GRIDS, *TABLES, *(f"賠率表\nlines,pays\n{row}\n" for row in ROWS)])
def test_the_signs_of_a_grid_or_a_paytable_survive_a_chinese_code_page(text, encoding):
    text = text.replace("≥", "≥" if encoding == "gb18030" else "×")  # Big5 lacks that sign.
    assert loaded_text(text.encode(encoding)) == (text, True)


@pytest.mark.parametrize("line", ["{word}", "{number}.{word}", "{number}. {word}", "{word}{number}"])
def test_chinese_words_are_not_taken_for_the_signs_that_share_their_bytes(line):
    """In cp1252, 追 is ×· and 纷 is ·×."""
    words = ["追求", "缤纷", "足球", "容易", "飞机", "桌子", "学校", "老师", "追"]
    text = "".join(line.format(number=number, word=word) + "\n" for number, word in enumerate(words, 1))
    assert loaded_text(text.encode("gb18030")) == (text, True)


@pytest.mark.parametrize("text", ["Zoë\nJosé", "jamón, niño, árbol, café", "½\n¼\n¾\n", "2×3\n4×5\n"])
def test_a_few_western_words_or_signs_are_read_as_western(text):
    assert loaded_text(text.encode("cp1252")) == (text, True)
