"""One visit to a page that checks all that docs/architecture.md requires. Each check returns its faults."""

import re
from pathlib import Path

from .driver import Driver

_ROOT = Path(__file__).parents[2]
_SCRIPTS = [_ROOT / "node_modules/axe-core/axe.min.js", Path(__file__).with_name("audit.js")]
_WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}

PAGES = sorted(path.stem for path in (_ROOT / "book").rglob("*.md"))
DESK, PHONE = {"width": 1280, "height": 720}, {"width": 375, "height": 700}
READER = {"viewport": DESK, "has_touch": True, "reduced_motion": "reduce", "color_scheme": "light"}


def add_checks(page):
    for script in _SCRIPTS:
        page.evaluate(f"() => {{ {script.read_text('utf-8')} \n}}")


def prepare(page):
    """Bring the checks into a live page, and open every fold."""
    add_checks(page)
    page.evaluate("""async () => {
        for (const fold of document.querySelectorAll("article details")) fold.open = true;
        await document.fonts.ready;
        await audit.frame();
    }""")
    # An editor arrives as its box nears the view, which a reader's Tab key leaves time for.
    for box in page.locator(".python-box").all():
        box.scroll_into_view_if_needed()
        box.locator(".cm-content").wait_for()


def axe(page):
    found = page.evaluate(
        """async (runOnly) => {
            const {violations} = await axe.run({runOnly, resultTypes: ["violations"], iframes: false});
            return violations.flatMap(({id, nodes}) => nodes.map((node) => [id, node.html, node.failureSummary]));
        }""",
        _WCAG,
    )
    return [f"{rule}: {html[:130]} {' '.join(why.split())[:220]}" for rule, html, why in found]


def keyboard(page):
    """Go once round the page with Tab."""
    most = page.evaluate("audit.watchTab()") + 20
    for _ in range(0, most, 10):
        for _ in range(10):
            page.keyboard.press("Tab")
        if page.evaluate("audit.tabbing.lapped"):
            break
    return page.evaluate("audit.tabFaults()")


def markup(page):
    broken = page.locator("mjx-merror, .math:not(:has(mjx-container))").all_text_contents()
    prose = page.locator("main").inner_text()
    raw = re.findall(r"\{(?:eval|prf:|question).*|:::.*|\$(?! bingo).*", prose)
    return [f"not typeset: {text}" for text in broken + raw]


def _wait_for_tab_stops(page):
    """The theme gives a listing that scrolls its place in the tab order once the page has been still."""
    page.evaluate("""async () => {
        for (const end = Date.now() + 3000; audit.sideways().length && Date.now() < end; ) await audit.frame();
    }""")


def looks(page):
    _wait_for_tab_stops(page)
    checks = "sideways", "colourAlone", "unlabelledCharts", "nonsense"
    return [fault for check in checks for fault in page.evaluate(f"audit.{check}()")]


def controls(page):
    panels = page.locator(".live-widgets .bingo-panel").all()
    drawn = page.locator(".live-still .bingo-panel").count()
    missing = [f"{len(panels)} of {drawn} panels are live"] * (len(panels) != drawn)
    return missing + [fault for panel in panels for fault in Driver(panel).run()]


def to_a_phone_at_night(page):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    page.wait_for_selector("html[data-theme=dark]", state="attached")
    page.evaluate("""async () => {
        await audit.frame();
        for (const change of document.getAnimations()) change.finish();
        await audit.frame();
    }""")
    _wait_for_tab_stops(page)
    return []


def one_exercise_of_each_kind(page):
    """The others have the same controls in the same colours, and are most of the page."""
    page.evaluate("""() => {
        const seen = new Set();
        for (const exercise of document.querySelectorAll("article .exercise")) {
            const parts = exercise.querySelectorAll(".level, .live-cell, .python-box, table, figure");
            const kind = [...new Set([...parts].map((part) => part.className))].join();
            if (seen.has(kind)) exercise.style.display = "none";
            seen.add(kind);
        }
    }""")
    return []


def every_exercise(page):
    page.evaluate("document.querySelectorAll('article .exercise').forEach((it) => (it.style.display = ''))")
    return []


def audit(page):
    """Every fault of a page that was opened as a `READER`, each told once."""
    prepare(page)
    steps = markup, looks, axe, one_exercise_of_each_kind, keyboard
    steps += to_a_phone_at_night, controls, axe, every_exercise, looks
    return list(dict.fromkeys(fault for step in steps for fault in step(page)))
