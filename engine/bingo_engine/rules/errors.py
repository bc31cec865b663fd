"""The one kind of error that is the user's to mend."""


class InputError(ValueError):
    """Bad input. The message names the value, the cause and what would do."""


def whole_number(name: str, value: object, least: int, most: int, why: str = "") -> int:
    """Return `value` if it is a whole number from `least` to `most`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value.__index__() <= most:
        reason = f" ({why})" if why else ""
        raise InputError(
            f"{name} is {value!r}, but must be a whole number from {least:,} to {most:,}{reason}."
        )
    return int(value.__index__())
