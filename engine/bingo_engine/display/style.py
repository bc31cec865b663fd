"""The style sheet, which is the one home of the palette."""

import re
from pathlib import Path

STYLE = Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def palette() -> dict[str, str]:
    """The light theme's colours by name."""
    light = STYLE[: STYLE.index("}")]
    return dict(re.findall(r"--bingo-([a-z]+): (#[0-9a-f]{6});", light))
