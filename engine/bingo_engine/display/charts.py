"""Charts of counts, returns and waits."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal

from ..money.price import Price
from ..results.distribution import Distribution
from ..results.notation import Exact, fixed, percent, plural, stake_percent
from .chart import Chart, Colour, Series

Chances = Sequence[Exact | float]
_COLOURS: tuple[Colour, ...] = ("lines", "rival", "marks", "money")
# Calls less likely than this would be bars too short to see.
_VISIBLE = 1e-4


def _peak(law: Distribution[int], noun: str) -> str:
    return f"The likeliest count is {plural(law.mode, noun)} ({percent(law[law.mode])})."


def count_chart(law: Distribution[int], noun: str, colour: Colour, log: bool = False) -> Chart:
    """The chance of each number of marks, or of lines."""
    return Chart(
        f"Bar chart of the chance of each number of {noun}s. {_peak(law, noun)}",
        f"{noun.capitalize()}s",
        "" if log else "Chance",
        [Series("Chance", law, "bars", colour)],
        scale="log" if log else "chance",
        notes={count: "impossible" for count, chance in law.items() if log and not chance},
    )


def marks_chart(name: str, law: Distribution[int], rivals: Mapping[str, Distribution[int]]) -> Chart:
    """A distribution of the marks as bars, with others as dots."""
    dots = [Series(rival, points, "dots", "rival") for rival, points in rivals.items()]
    peaks = (f"{label}: {_peak(points, 'mark')}" for label, points in {name: law, **rivals}.items())
    summary = f"Chart of the chance of each number of marks. {' '.join(peaks)}"
    return Chart(summary, "Marks", "Chance", [Series(name, law, "bars", "marks"), *dots])


def tally_chart(tally: Counter[int], exact: Distribution[int], noun: Literal["line", "mark"]) -> Chart:
    """Rounds that were played against the exact chances, from a count of 0 to the last that is worth a place."""
    likely = (count for count, chance in exact.items() if chance > 10 * _VISIBLE)
    counts = range(max([min(5, max(exact)), *likely, *tally]) + 1)
    seen = {count: Fraction(tally[count], tally.total() or 1) for count in counts}
    rounds = ", ".join(f"{tally[count]:,} with {plural(count, noun)}" for count in sorted(tally))
    return Chart(
        f"Your rounds beside the exact chances: {rounds or 'none yet'}. {_peak(exact, noun)}",
        f"{noun.capitalize()}s",
        "Share of rounds",
        [
            Series("Your rounds", seen, "bars", "lines" if noun == "line" else "marks"),
            Series("Exact chance", {count: exact[count] for count in counts}, "dots", "ink"),
        ],
        scale="share",
    )


def bounds_chart(bounds: Sequence[Fraction], terms: int) -> Chart:
    """The running totals of inclusion–exclusion up to so many terms, against their goal."""
    totals = dict(enumerate(bounds, start=1))
    return Chart(
        f"The running total after {plural(terms, 'term')} is {fixed(bounds[terms - 1], 4)}; "
        f"the exact chance is {fixed(bounds[-1], 4)}.",
        "Terms",
        "Running total",
        [
            Series("Running total", {used: totals[used] for used in range(1, terms + 1)}, "trail", "lines"),
            Series("Exact chance", dict.fromkeys(totals, bounds[-1]), "dashes", "ink"),
        ],
        scale="share",
    )


def shares_chart(priced: Price) -> Chart:
    shares = dict(enumerate(priced.shares))
    counted = "Lines" if priced.heading == "Prize" else priced.heading
    added = "; ".join(f"{share.label}: {stake_percent(share.of_stake)}" for share in priced.shares)
    return Chart(
        f"Bar chart of what each number of {counted.lower()} adds to the return. {added}.",
        counted,
        "Adds to the return",
        [Series("Adds", {place: share.of_stake for place, share in shares.items()}, "bars", "money")],
        scale="share",
        x_labels={place: share.label for place, share in shares.items()},
    )


def return_chart(returns: Mapping[int, Fraction]) -> Chart:
    """The return against the number of balls drawn."""
    first, last = min(returns), max(returns)
    return Chart(
        f"The return goes from {stake_percent(returns[first])} with {plural(first, 'ball')} "
        f"to {stake_percent(returns[last])} with {last}.",
        "Balls drawn",
        "Return",
        [
            Series("Return", returns, "trail", "money"),
            Series("A fair game", dict.fromkeys(returns, 1), "dashes", "ink"),
        ],
        scale="share",
    )


def by_call_chart(curves: Mapping[str, Chances], call: int | None = None) -> Chart:
    """Chances that build up call by call. A dot marks `call` on the first curve."""
    series = [
        Series(name, dict(enumerate(curve)), "dashes" if place else "curve", colour)
        for place, (name, curve), colour in zip(range(len(curves)), curves.items(), _COLOURS, strict=False)
    ]
    findings = [
        f"{name} passes one half at call {next(t for t, chance in enumerate(curve) if 2 * chance >= 1)}."
        for name, curve in curves.items()
    ]
    if call is not None:
        series.append(Series("Chosen call", {call: series[0].points[call]}, "dots", "ink"))
        findings.append(f"By call {call}: {percent(series[0].points[call])}.")
    return Chart(
        f"Rising curves. {' '.join(findings)}", "Calls", "Chance by this call", series, y_range=(0, 1.04)
    )


def on_call_chart(name: str, chances: Chances, rivals: Mapping[str, Chances] | None = None) -> Chart:
    """The chance of each call being the one, as bars, with others as dots."""
    laws = {name: chances, **(rivals or {})}
    seen = [call for law in laws.values() for call, chance in enumerate(law) if chance > _VISIBLE]
    calls = range(min(seen), max(seen) + 1)
    series = [
        Series(label, {call: law[call] for call in calls}, "dots" if law is not chances else "bars", colour)
        for (label, law), colour in zip(laws.items(), _COLOURS, strict=False)
    ]
    peak = max(calls, key=chances.__getitem__)
    summary = (
        f"Bar chart of the chance of each call. The likeliest is call {peak} ({percent(chances[peak])})."
    )
    return Chart(summary, "Call", "Chance on this call", series)


def next_call_chart(calls: Distribution[int]) -> Chart:
    """The chance that each call ends the wait, given that it has not ended yet."""
    chances = {call: calls[call] / calls.at_least(call) for call in calls.support}
    first, last = min(chances), max(chances)
    summary = f"A curve from {percent(chances[first])} on call {first} to certainty on call {last}."
    return Chart(
        summary, "Call", "Chance, if still waiting", [Series("Next ball", chances, "curve", "lines")]
    )
