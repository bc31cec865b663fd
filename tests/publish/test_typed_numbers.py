import pytest

from bingo_publish.typed_numbers import typed_numbers


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The return is 96.66%, or 1 in 2.69.", ["96.66%", "1 in 2.69"]),
        ("There are 16,777,216 markings and 924 draws.", ["16,777,216", "924"]),
        (r"So $p = \frac13$, or $\frac{27}{35}$, or 3/8, or $5\%$.", ["1/3", "27/35", "3/8", "5%"]),
        ("| Mean | 0.476 |", ["0.476"]),
        ("Draw 38 of 75 balls for 24 cells: $2^{64}$ and $1/2^{31}$.", []),
        ("It is {eval}`pct(0.3718)`, see [this](a-99.md#b-42).\n```{code-cell}\n0.5\n```", []),
    ],
)
def test_what_counts_as_typed(text, found):
    assert [number for _, number in typed_numbers(text)] == found


def test_the_line_is_the_one_in_the_file():
    assert list(typed_numbers("---\na: 1.5\n---\n```\n2.5\n```\n\n3.5\n")) == [(8, "3.5")]
