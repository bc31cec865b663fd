"""A gamble repeated until it first goes wrong."""

from random import Random

from ..rules.distribution import Distribution


def until_first_loss(result: Distribution[int], generator: Random, most: int) -> list[int]:
    """The running profit, from 0, up to and including the first losing result or for `most` tries."""
    outcomes, weights = list(result), [float(chance) for chance in result.values()]
    totals = [0]
    for outcome in generator.choices(outcomes, weights, k=most):
        totals.append(totals[-1] + outcome)
        if outcome < 0:
            break
    return totals
