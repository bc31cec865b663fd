"""The footer of a panel, in the built book."""

import csv
from fractions import Fraction

from playwright.sync_api import expect

from bingo_engine import SOLO, SOLO_PAYS, price
from support.pages import started
from support.panels import Panel

PAGE, TITLE = "paytable", "Price your own game"


def test_links_reset_and_downloads(open_page):
    page = open_page(PAGE, permissions=["clipboard-read", "clipboard-write"])
    editor = Panel(page, TITLE)
    editor.slide("Balls drawn", 39)
    editor.press("Copy link")
    expect(editor.box).to_contain_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")

    editor.box.locator("tbody th").first.evaluate("(cell) => (cell.textContent = '=1+1')")
    data = editor.save("Table as CSV").read_bytes()
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert data.startswith(b"\xef\xbb\xbf")
    assert rows[0]["Lines"] == "'=1+1"
    assert Fraction(rows[-1]["Adds (exact)"]) == price(SOLO.with_draws(39), SOLO_PAYS).rtp
    assert editor.save("Chart as image").read_bytes().startswith(b"\x89PNG")

    page.evaluate("delete Navigator.prototype.clipboard")
    editor.press("Copy link")
    expect(editor.field("Link")).to_have_value(link)

    tab = page.context.new_page()
    tab.goto(link)
    assert started(tab) == "ready"
    expect(tab.locator(".live-cell", has_text=TITLE)).to_be_in_viewport()
    opened = Panel(tab, TITLE)
    opened.shows("Return", "115.24%")
    tab.goto(link[:-4])
    expect(opened.box.locator(".bingo-problem")).to_contain_text("these are the defaults")
    opened.shows("Return", "96.66%")
    opened.slide("Balls drawn", 39)
    opened.shows("Return", "115.24%")
    opened.press("Reset")
    opened.shows("Return", "96.66%")
    assert "#" not in tab.url
