"""HTML in which text stays text: anything that is not already `Html` is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape


class Html(str):
    """Markup that is safe to show. A notebook displays it."""

    def _repr_html_(self) -> str:
        return str(self)


def join(parts: Iterable[object]) -> Html:
    return Html(_joined(parts))


def tag(name: str, *children: object, **attributes: object) -> Html:
    """`tag("p.note", "Hello", aria_label="Greeting")`. An attribute of None is left out."""
    name, written = _name_and_class(name)
    for key, value in attributes.items():
        if value is not None:
            written += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"<{name}{written}>" if name == "input" else f"<{name}{written}>{_joined(children)}</{name}>")


def _joined(parts: Iterable[object]) -> str:
    return "".join([part if isinstance(part, Html) else escape(str(part)) for part in parts])


@lru_cache(maxsize=1024)
def _name_and_class(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, f' class="{escape(" ".join(filter(None, classes)))}"' * any(classes)
