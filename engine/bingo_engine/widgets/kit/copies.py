"""What a reader can take away from a view: a link, a frame to embed, or a file."""

from urllib.parse import urlencode

from ...display.card_svg import captioned_svg
from ...display.shown_cards import CARD_MARK, cards_in
from ...display.style import palette
from ...formats.links import format_link
from ...results.errors import InputError
from .parts import Plot
from .subject import READER
from .view import Panel, View

DOWNLOADS = "table", "chart", "vector", "cards"
COPIES = "link", "embed", *DOWNLOADS


def downloads_of(view: View) -> list[str]:
    charted = any(isinstance(place, Plot) for place in view.results)
    held = bool(view.tables), charted, charted, any(CARD_MARK in markup for markup in view.markup)
    return [name for name, is_held in zip(DOWNLOADS, held, strict=True) if is_held]


def copy_of(panel: Panel, view: View, kind: str, index: int = 0) -> dict[str, object]:
    """For `footer.js`. `index` counts the page's earlier panels with this key."""
    if kind == "link":
        return {"link": format_link(panel.key, index, panel.linked(view.settings))}
    if kind == "embed":  # It is alone on its page, so its index is 0.
        draws, _, pays = str(view.settings.values.get(READER.key, "")).partition("|")
        query = urlencode({name: text for name, text in {"draws": draws, "pays": pays}.items() if text})
        ending = f"{'?' * bool(query)}{query}#{copy_of(panel, view, 'link')['link']}"
        return {"embed": {"title": panel.title, "ending": ending}}
    if kind == "table":
        return {"file": f"{panel.key}.csv", "text": f"\ufeff{panel.csv(view)}"}
    caption = panel.caption(view)
    if kind == "chart":
        return {"file": f"{panel.key}.png", "caption": caption}
    if kind == "vector":
        return {"file": f"{panel.key}.svg", "caption": caption, "palette": palette() | {"surface": "#ffffff"}}
    if not (cards := [card for markup in view.markup for card in cards_in(markup)]):
        raise InputError("No card is showing, so there is none to save.")
    return {"file": f"{panel.key}-card.svg", "text": captioned_svg(cards, caption)}
