"""HTML in which text stays text: anything that is not already `Html` is escaped."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe to show. A notebook displays it."""

    def _repr_html_(self) -> str:
        return str(self)


def join(parts: Iterable[object]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, *children: object, **attributes: object) -> Html:
    """`tag("p.note", "Hello", aria_label="Greeting")`. An attribute of None is left out."""
    name, *classes = name.split(".")
    if any(classes):
        attributes = {"class": " ".join(filter(None, classes)), **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Html(f"<{name}{written}>" + ("" if name == "input" else f"{join(children)}</{name}>"))
