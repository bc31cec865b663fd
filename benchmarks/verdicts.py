"""How every benchmark ends."""

from collections.abc import Mapping


def report(targets: Mapping[str, bool]) -> int:
    """Print each target as met or missed, and return the exit status."""
    print()
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':>6}  {target}")
    return 0 if all(targets.values()) else 1
