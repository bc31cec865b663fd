"""HTML in which text stays text: anything that is not already `Html` is escaped."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from html import escape, unescape

from .notation import Exact, ratio


class Html(str):
    """Markup that is safe to show. A notebook displays it."""

    def _repr_html_(self) -> str:
        return str(self)


class Rounded(Html):
    """A rounded number that opens, at a click, to show the exact fraction. It needs no JavaScript."""

    text: str
    exact: Fraction


def with_exact(text: str, value: Exact | float) -> Html:
    if isinstance(value, float | int) or value.denominator == 1:
        return join([text])
    # Written out, because a table has hundreds of these.
    rounded = Rounded(
        '<span class="bingo-rounded"><label title="Show the exact fraction"><input type="checkbox">'
        f'{_joined([text])}</label><span class="bingo-exact"> = {ratio(value)}</span></span>'
    )
    rounded.text, rounded.exact = text, value
    return rounded


def text_of(part: object) -> str:
    """What a reader sees of a phrase."""
    if isinstance(part, Rounded):
        return part.text
    if isinstance(part, Html):
        return unescape(re.sub(r'<span class="bingo-exact">[^<]*|<[^>]*>', "", part))
    return str(part)


def join(parts: Iterable[object]) -> Html:
    return Html(_joined(parts))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`tag("p.note", "Hello", aria_label="Greeting")`. An attribute of None is left out."""
    name, written = _name_and_class(name)
    for key, value in attributes.items():
        if value is not None:
            written += _attribute(key, str(value))
    return Html(f"<{name}{written}>" if name == "input" else f"<{name}{written}>{_joined(children)}</{name}>")


def _joined(parts: Iterable[object]) -> str:
    return "".join([part if isinstance(part, Html) else _markup(part) for part in parts])


def _markup(part: object) -> str:
    show = getattr(part, "_repr_html_", None)
    return show() if show else escape(str(part))


@lru_cache(maxsize=1024)
def _attribute(key: str, value: str) -> str:
    return f' {key.replace("_", "-")}="{escape(value)}"'


@lru_cache(maxsize=1024)
def _name_and_class(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, f' class="{escape(" ".join(filter(None, classes)))}"' * any(classes)
