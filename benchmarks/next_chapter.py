"""How soon the next chapter answers, and whether memory stays flat: `python benchmarks/next_chapter.py SITE`.

The time runs from the click until Python has answered a number typed beside the chapter's first slider, or in
its first answer box if it has none. It is compared with stock Pyodide starting on an empty page over the same line.
Every chapter is visited in order, with no pause for reading.
Memory is measured over the first part, after collecting garbage.
"""

import argparse
import re
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from start_up import PAGES, new_reader, seconds, stock_pyodide
from static_host import static_host
from verdicts import report

FIRST = "book/welcome.html"
MOST_RATIO = 0.3
# Bytes get more room than counts: the browser goes on compiling, and WebAssembly's memory grows by a fifth at a time.
MOST_GROWTH = {"count": 1.02, "MB": 1.25}

CLICK = """(path) =>
  [...document.querySelectorAll(".bd-docs-nav a")].find((link) => link.pathname.endsWith(path)).click()"""

CLICK_AND_TYPE = f"""async (path) => {{
  const until = async (found) => {{
    while (!found()) await new Promise((resolve) => setTimeout(resolve, 5));
    return found();
  }};
  const start = performance.now();
  ({CLICK})(path);
  await until(() => location.pathname.endsWith(path));
  const holding = (part) =>
    [...document.querySelectorAll(".live-cell")].find((cell) => cell.querySelector("script").text.includes(part));
  const first = holding('"bingo-slider"') ?? holding('"answer-box"');
  const box = await until(() => first.querySelector(".live-widgets :is([type=range] + input, .answer-controls input)"));
  box.focus();
  box.value = Math.max(1, parseInt(box.value) - 1) || 1;
  box.dispatchEvent(new Event("input", {{ bubbles: true }}));
  box.dispatchEvent(new KeyboardEvent("keydown", {{ key: "Enter", bubbles: true }}));
  await until(() => first.dataset.state === "ready" && !first.hasAttribute("data-pending"));
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}}"""

# The worker keeps Python to itself, so it is asked to run a program, as a Python box would.
PYTHONS_MEMORY = """async () => {
  const source = `import gc, js, pyodide_js
gc.collect()
js.megabytes, js.objects = pyodide_js._module.HEAP8.length / 1e6, len(gc.get_objects())`;
  await onmessage({ data: { id: 0, task: "run", source } });
  return { "The worker's memory, MB": megabytes, "Python's objects": objects };
}"""


def chapters(site: Path) -> list[str]:
    """Those with something to type in, in the order of the sidebar."""
    links = re.findall(
        r'class="reference internal" href="(?!back/)([\w/-]+\.html)"', (site / FIRST).read_text("utf-8")
    )
    return [
        f"book/{link}"
        for link in dict.fromkeys(links)
        if "live-cell" in (site / "book" / link).read_text("utf-8")
    ]


def wait_until_live(page: Page) -> None:
    page.wait_for_selector("html[data-live=ready]:not([data-turning])", state="attached")
    page.wait_for_selector(".live-cell[data-pending], html[data-behind]", state="detached")


def change_pages(page: Page, paths: list[str]) -> None:
    for path in paths:
        page.evaluate(CLICK, path)
        wait_until_live(page)


def memory(page: Page) -> dict[str, float]:
    tools = page.context.new_cdp_session(page)
    for _ in range(3):  # What one collection frees may let go of more.
        tools.send("HeapProfiler.collectGarbage")
    counts = tools.send("Memory.getDOMCounters")
    found = {
        "The page's heap, MB": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "Nodes": counts["nodes"],
        "Listeners": counts["jsEventListeners"],
        **page.workers[0].evaluate(PYTHONS_MEMORY),
    }
    tools.detach()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--megabits", type=float, default=10, help="the speed of the line; 0 for no limit")
    parser.add_argument("--changes", type=int, default=50)
    parser.add_argument("--page", action="append", help="a path in the site; by default, every chapter")
    options = parser.parse_args()
    pages = options.page or [FIRST, *chapters(options.site)]

    with (
        sync_playwright() as playwright,
        stock_pyodide(options.megabits) as stock,
        static_host(options.site, options.megabits) as book,
    ):
        for _ in range(2):  # The host compresses each file at its first request.
            with new_reader(playwright) as page:
                plain = seconds(page, f"{stock.url}index.html")
        print(f"Stock Pyodide: {plain:.2f} s\n\n{'Chapter':24}{'Seconds':>8}{'Ratio':>7}")
        with new_reader(playwright) as page:
            seconds(page, book.url + pages[0])
            ratios = []
            for path in pages[1:]:
                taken = page.evaluate(CLICK_AND_TYPE, path)
                ratios.append(taken / plain)
                print(f"{Path(path).stem:24}{taken:8.2f}{ratios[-1]:7.2f}", flush=True)
                wait_until_live(page)

            # Both measurements are on one page, after every page has loaded what it keeps.
            pages = options.page or [FIRST, *PAGES]
            rounds = -(-options.changes // len(pages))
            change_pages(page, pages)
            before = memory(page)
            change_pages(page, pages * rounds)
            after = memory(page)

    print(f"\n{'':24}{'Before':>9}{f'After {rounds * len(pages)}':>10}")
    for name in before:
        print(f"{name:24}{before[name]:9.1f}{after[name]:10.1f}")
    targets = {f"The next chapter, {MOST_RATIO} of stock Pyodide's start": max(ratios) <= MOST_RATIO}
    for name in before:
        most = MOST_GROWTH["MB" if name.endswith("MB") else "count"]
        targets[f"{name}: at most {most} times as much"] = after[name] <= most * before[name]
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
