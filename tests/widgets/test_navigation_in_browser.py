"""A link within the book puts the next chapter into the page, and Python goes on running."""

import re

import pytest
from playwright.sync_api import expect

from bingo_engine import SOLO, marks_distribution
from support.pages import settle, started
from support.panels import Panel, heights
from support.places import check_follows

# Notes each frame in which a number for the book's game stands at full strength.
WATCH_FOR_DEFAULTS = """() => {
    globalThis.flashes = new Set();
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const strong = (each) => each.checkVisibility({ visibilityProperty: true }) && getComputedStyle(each).opacity > 0.5;
    const look = () => {
        if (all(".bingo-draws").some((number) => number.textContent !== "45")) flashes.add("draws");
        if (all(".live-still").some(strong)) flashes.add("still");
        if (all("html:not([data-refilled]) span[data-follows]").some(strong)) flashes.add("text");
        for (const slider of all('.live-widgets [type=range][aria-label="Balls drawn"]')) {
            const results = all(".bingo-output", slider.closest(".live-cell"));
            if (slider.value !== "45" && results.some(strong)) flashes.add("panel");
        }
        globalThis.looking = requestAnimationFrame(look);
    };
    addEventListener("bingo-arrived", () => requestAnimationFrame(look), { once: true });
}"""
# All that depends on which page this is, or how deep it lies.
FRAME = """() => ({
    title: document.title,
    links: [...document.querySelectorAll("a[href]:not(article *), link[rel=next], link[rel=prev], link[rel=icon]")]
        .map((link) => link.href.replace(/[?].*?(#|$)/, "$1")).sort(),
    others: [...document.querySelectorAll("form.bd-search, .logo img")].map((each) => each.action ?? each.src),
    current: document.querySelector(".bd-docs-nav a.current").textContent,
    styles: [...document.styleSheets].map((sheet) => sheet.href).filter(Boolean),
    buttons: document.querySelectorAll(".copybtn, .present-chapter button").length,
})"""


def follow(page, link, heading):
    link.evaluate("(link) => link.click()")  # Wherever it is, and without scrolling to it.
    arrive(page, heading)


def arrive(page, heading):
    assert started(page) == "ready"
    expect(page.locator("article h1")).to_contain_text(heading)
    settle(page)


def add_link(page, address):
    script = "(to) => document.querySelector('article').appendChild(Object.assign(document.createElement('a'), to))"
    return page.evaluate_handle(script, {"href": address})


def test_an_anchor_stays_put_while_the_panels_above_it_come_alive(visit, site):
    reader, waiting = visit(site), []
    page = reader.context.new_page()
    page.route("**/widgets-*.js*", lambda route: waiting.append(route))
    page.goto(site.address("marks") + "#keno-and-lotteries", wait_until="commit")
    heading = page.locator("#keno-and-lotteries h2")
    expect(heading).to_be_in_viewport()
    page.wait_for_function("document.readyState !== 'loading' && document.fonts.status === 'loaded'")
    heading.evaluate("(part) => part.scrollIntoView({ behavior: 'instant', block: 'center' })")
    before = heading.bounding_box()["y"]
    expect(page.locator(".live-widgets")).to_have_count(0)
    for route in waiting:
        route.continue_()
    arrive(page, "How full is a card?")
    assert heading.bounding_box()["y"] == pytest.approx(before, abs=8)


def test_chapters_take_turns_in_one_page_as_they_would_on_a_plain_site(visit, site):
    reader = visit(site, permissions=["clipboard-read", "clipboard-write"])
    page = reader.start("take-away")  # It has no Python, no boxes and no slides, so all of those come later.
    page.evaluate("globalThis.sameDocument = true")
    page.locator(".theme-switch-button").click()
    sidebar = page.locator(".bd-docs-nav")
    page.locator(".navbar-brand").click()
    arrive(page, "Exact Bingo")
    (python,) = page.workers
    page.get_by_role("slider", name="Your draws").fill("45")
    check_follows(page, "welcome", 45)

    # Down a level, with the reader's game.
    page.evaluate(WATCH_FOR_DEFAULTS)
    page.locator("#before-you-start").evaluate("(part) => part.scrollIntoView({ behavior: 'instant' })")
    left_at = page.evaluate("scrollY")
    follow(page, sidebar.locator("a[href$='marks.html']"), "How full is a card?")
    check_follows(page, "marks", 45)
    assert page.evaluate("cancelAnimationFrame(looking), [...flashes]") == []
    page.wait_for_url("**/marks.html?draws=45")
    assert page.evaluate("scrollY") == 0
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("[aria-live=assertive]")).to_have_text(page.title())
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to main content")).to_be_focused()
    alone = reader.context.new_page()
    alone.route("**/page-*.js*", lambda route: route.fulfill(body=""))  # Its Python would only take time.
    alone.goto(site.address("marks"))
    swapped, plain = page.evaluate(FRAME), alone.evaluate(FRAME)
    swapped["styles"] = [sheet for sheet in swapped["styles"] if "saved-work" not in sheet]
    assert swapped == plain
    assert page.locator("link[rel=icon]").get_attribute("href") == f"{site.url}_static/favicon.svg"
    alone.close()

    # A copy button, the contents list, a box and the slides.
    solution = page.locator("details:has(.copybtn)").first
    solution.locator("summary").click()
    solution.locator(".copybtn").click()
    assert page.evaluate("navigator.clipboard.readText()") == solution.locator("pre").inner_text().rstrip()
    page.locator("#keno-and-lotteries").evaluate("(part) => part.scrollIntoView({ behavior: 'instant' })")
    expect(page.locator("#pst-page-toc-nav [aria-current]")).to_have_text("Keno and lotteries")
    page.locator(".python-box").scroll_into_view_if_needed()
    page.get_by_role("textbox", name="Python program").fill("6 * 7")
    with page.expect_worker() as box:
        page.get_by_role("button", name="Run").click()
    page.get_by_role("button", name="Present").click()
    expect(page.locator("html")).to_have_attribute("data-presenting", "")
    with box.value.expect_event("close"):
        page.go_back()
    arrive(page, "Exact Bingo")
    expect(page.locator("html[data-presenting]")).to_have_count(0)
    assert page.evaluate("scrollY") == pytest.approx(left_at, abs=40)
    page.go_forward()
    expect(page.locator("html")).to_have_attribute("data-presenting", "")
    page.keyboard.press("Escape")
    arrive(page, "How full is a card?")
    expect(solution).to_have_attribute("open", "")

    # Input that Python has yet to read is stored all the same. A link may name an anchor, a game or a panel.
    panel = Panel(page, "How many marks?")
    panel.slider("Balls drawn").fill("20")
    settle(page)
    panel.press("Copy link")
    expect(panel.box).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    python.evaluate("() => { self.held = []; self.hear = onmessage; onmessage = (task) => held.push(task); }")
    for draws in ("29", "30"):
        panel.slider("Balls drawn").fill(draws)
    add_link(page, "../welcome.html?draws=41#credit").evaluate("(link) => link.click()")
    expect(page.locator("html[data-live=starting] article h1")).to_contain_text("Exact Bingo")
    python.evaluate("() => held.forEach(onmessage = hear)")
    arrive(page, "Exact Bingo")
    check_follows(page, "welcome", 41)
    expect(page.locator("#credit:target h2")).to_be_in_viewport()
    page.go_back()
    arrive(page, "How full is a card?")
    expect(Panel(page, "How many marks?").slider("Balls drawn")).to_have_value("30")

    # On a phone the sidebar is a dialog, which must close.
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator(".primary-toggle").click()
    follow(page, sidebar.locator("a[href$='take-away.html']"), "")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.get_by_role("button", name="Present")).to_have_count(0)
    with page.expect_download():
        page.get_by_role("button", name="Save my work").click()
    follow(page, add_link(page, link), "How full is a card?")
    expect(page.locator(".live-widgets .bingo-panel").first).to_be_in_viewport()
    law = marks_distribution(SOLO.with_draws(20))
    assert Panel(page, "How many marks?").plotted()[:21] == heights(law[marks] for marks in range(21))
    assert page.evaluate("globalThis.sameDocument")
    assert page.workers == [python]

    # A page of another edition, or one that cannot be fetched, is left to the browser.
    newer = re.sub(r"book\.css\?v=\w+", "book.css?v=newer", site.file("glossary").read_text("utf-8"))
    spoilt = {
        "glossary": lambda route: route.fulfill(body=newer, content_type="text/html"),
        "bibliography": lambda route: (
            route.continue_() if route.request.is_navigation_request() else route.abort("aborted")
        ),
    }
    for stem, answer in spoilt.items():
        page.route(site.address(stem), answer)
        page.evaluate("globalThis.sameDocument = true")
        with page.expect_event("load"):
            add_link(page, site.address(stem)).evaluate("(link) => link.click()")
        assert page.url.startswith(site.address(stem))
        assert not page.evaluate("globalThis.sameDocument")
