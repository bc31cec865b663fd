"""How soon a chapter is live, beside stock Pyodide on an empty page: `python benchmarks/start_up.py SITE`.

With `--first-answer`, how soon its first control answers, which needs no Python, on a line of 10 Mbit/s.
Every trial has a new browser profile, so its cache is empty. Times run from the start of the navigation.
It needs the npm packages that `run.py test` installs.
"""

import argparse
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from bingo_publish.chromium import find_chromium
from static_host import Host, static_host
from verdicts import report

CHAPTERS = ["the-game", "free-cell", "marks", "at-least-one", "exact-lines", "eleven-lines", "paytable"]
PAGES = [*(f"book/one-card/{stem}.html" for stem in CHAPTERS), "book/beyond-one-card/waiting.html"]
NO_WIDGETS = "book/back/glossary.html"
RECORDED = ["book/welcome.html", *PAGES[: len(CHAPTERS)], "book/beyond-one-card/the-hall.html"]
MOST_FIRST_ANSWER = 0.35
MOST_COLD, MOST_NEXT, MOST_MEGABYTES = 1.2, 1.0, 9

STOCK = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
document.documentElement.dataset.live = "ready";
</script>"""

NOTE_WHEN_LIVE = """globalThis.live = new Promise((resolve) => {
  const look = () => document.documentElement?.dataset.live === "ready" && resolve(performance.now() / 1000);
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-live"] });
});"""

# Moves the first slider, or failing that toggle or menu, as soon as it shows. Ends when the new results are painted.
NOTE_FIRST_ANSWER = """globalThis.answered = (async () => {
  const until = async (found) => {
    while (!found()) await new Promise(requestAnimationFrame);
    return found();
  };
  await until(() => document.readyState !== "loading");
  const panels = [...document.querySelectorAll(".live-cell:has([data-slug])")];
  const holding = (name) => panels.find((cell) => cell.querySelector(":scope > script").textContent.includes(name));
  const cell = holding('"bingo-slider"') ?? holding('"ToggleButtonsModel"') ?? holding('"DropdownModel"');
  const body = await until(() => cell.querySelector(".live-widgets .bingo-body"));
  const results = () => [...body.querySelectorAll(".bingo-output, .bingo-board")].map((it) => it.textContent).join();
  const [before, slider] = [results(), body.querySelector(".bingo-slider [type=range]")];
  const toggle = body.querySelector(".widget-toggle-buttons button:not(.mod-active)");
  if (slider) {
    slider.value = slider.valueAsNumber + (slider.value === slider.max ? -1 : 1);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (toggle) {
    toggle.click();
  } else {
    const menu = body.querySelector("select");
    menu.selectedIndex = menu.selectedIndex ? 0 : 1;
    menu.dispatchEvent(new Event("change", { bubbles: true }));
  }
  await until(() => results() !== before && !cell.matches("[data-stale], [data-pending]"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() / 1000;
})();"""


@contextmanager
def stock_pyodide(megabits: float | None) -> Iterator[Host]:
    """A host whose `index.html` starts Pyodide and does nothing else."""
    with TemporaryDirectory() as folder:
        shutil.copytree(Path(__file__).parents[1] / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK)
        with static_host(Path(folder), megabits) as host:
            yield host


@contextmanager
def new_reader(playwright: Playwright) -> Iterator[Page]:
    with TemporaryDirectory() as profile:
        program = find_chromium(playwright)
        with playwright.chromium.launch_persistent_context(profile, executable_path=program) as browser:
            browser.add_init_script(NOTE_WHEN_LIVE)
            browser.pages[0].wait_for_timeout(1500)  # The browser's own start-up is no part of either side.
            yield browser.pages[0]


def seconds(page: Page, address: str) -> float:
    page.goto(address, wait_until="commit")
    return float(page.evaluate("live"))


def read_to_the_end(page: Page) -> None:
    """Fetches whatever the page loads late, such as the editor of its last exercise."""
    page.keyboard.press("End")
    page.wait_for_timeout(2000)


def trial(playwright: Playwright, stock: Host, book: Host, chapter: int) -> tuple[float, float, float, float]:
    """Seconds for stock Pyodide, the chapter and the next chapter; and the chapter's megabytes."""
    with new_reader(playwright) as page:
        plain = seconds(page, f"{stock.url}index.html")
    with new_reader(playwright) as page:
        book.sent.clear()
        cold = seconds(page, book.url + PAGES[chapter])
        read_to_the_end(page)
        size = sum(book.sent.values()) / 1e6
        return plain, cold, seconds(page, book.url + PAGES[chapter + 1]), size


def first_answer(playwright: Playwright, address: str) -> float:
    with new_reader(playwright) as page:
        page.add_init_script(NOTE_FIRST_ANSWER)
        page.goto(address, wait_until="commit")
        return float(page.evaluate("answered"))


def first_answers(site: Path, pages: list[str], megabits: float, repeats: int) -> int:
    with (
        sync_playwright() as playwright,
        stock_pyodide(megabits) as stock,
        static_host(site, megabits) as book,
    ):

        def plain() -> float:
            with new_reader(playwright) as page:
                return seconds(page, f"{stock.url}index.html")

        (
            plain(),
            first_answer(playwright, book.url + pages[0]),
        )  # The hosts compress each file at its first request.
        against, ratios = median(plain() for _ in range(repeats)), []
        print(f"Stock Pyodide: {against:.2f}s\n{'Page':14}{'Answer':>8}{'Ratio':>7}")
        for page in pages:
            taken = median(first_answer(playwright, book.url + page) for _ in range(repeats))
            ratios.append(taken / against)
            print(f"{Path(page).stem:14}{taken:7.2f}s{ratios[-1]:7.2f}", flush=True)
    return report({f"the first answer within {MOST_FIRST_ANSWER} of stock": max(ratios) <= MOST_FIRST_ANSWER})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--repeats", type=int, help="3 unless told, or 1 for the first answer")
    parser.add_argument("--megabits", type=float, help="the speed of the line; unlimited unless told")
    parser.add_argument("--chapter", action="append", choices=CHAPTERS)
    stems = {Path(page).stem: page for page in RECORDED}
    parser.add_argument("--first-answer", nargs="*", choices=stems, help="of these pages, or of them all")
    options = parser.parse_args()
    if options.first_answer is not None:
        pages = [stems[stem] for stem in options.first_answer or stems]
        return first_answers(options.site, pages, options.megabits or 10, options.repeats or 1)

    with (
        sync_playwright() as playwright,
        stock_pyodide(options.megabits) as stock,
        static_host(options.site, options.megabits) as book,
    ):
        trial(playwright, stock, book, 0)  # The hosts compress each file at its first request.
        met = True
        print(f"{'Chapter':14}{'Stock':>8}{'Cold':>8}{'Ratio':>7}{'Next':>8}{'Ratio':>7}{'MB':>6}")
        for stem in options.chapter or CHAPTERS:
            trials = [
                trial(playwright, stock, book, CHAPTERS.index(stem)) for _ in range(options.repeats or 3)
            ]
            plain, cold, after, size = map(median, zip(*trials, strict=True))
            ratios = f"{cold:7.2f}s{cold / plain:7.2f}{after:7.2f}s{after / plain:7.2f}"
            print(f"{stem:14}{plain:7.2f}s{ratios}{size:6.2f}", flush=True)
            met &= cold <= MOST_COLD * plain and after <= MOST_NEXT * plain and size <= MOST_MEGABYTES

        with new_reader(playwright) as page:
            book.sent.clear()
            seconds(page, book.url + NO_WIDGETS)
            read_to_the_end(page)
        python = [name for name in book.sent if "pyodide" in name or name.endswith((".zip", ".bin"))]
        print(f"A page without widgets: {sum(book.sent.values()) / 1e6:.2f} MB; Python files: {len(python)}")
    print(f"Targets: cold {MOST_COLD}, next {MOST_NEXT}, {MOST_MEGABYTES} MB:", "met" if met else "MISSED")
    return 0 if met and not python else 1


if __name__ == "__main__":
    sys.exit(main())
