"""From slider to repaint, beside a bare Plotly.react of the same figure: `python benchmarks/repaint.py SITE`.

Both sides run until the frame is painted, with the browser's limit on frames a second taken off, since
waiting for the screen would hide the difference. Every step is to a value that Python has not seen, and the last
is to the slider's top. A step that shows progress is stopped, and that is timed instead. A slider that moves no
chart is set beside the median of the other sliders' bare redraws, marked *. It takes about five minutes.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from math import nan
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bingo_publish.chromium import find_chromium
from static_host import static_host
from verdicts import report

MOST, MOST_TO_STOP_MS = 2, 1000
NO_FRAME_LIMIT = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]

Times = dict[str, list[float]]
"""Milliseconds for each of a slider's `steps`, `bare` redraws and `stops`."""


def pages_with_sliders(site: Path) -> list[str]:
    pages = {
        path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.glob("book/**/*.html")
    }
    return sorted(name for name, text in pages.items() if '"bingo-slider"' in text or '"bingo-bar"' in text)


def time_page(page: Page, address: str, steps: int) -> Iterator[tuple[str, Times]]:
    page.goto(address)
    page.wait_for_selector("html[data-live=ready]")
    page.wait_for_timeout(500)
    page.add_script_tag(path=Path(__file__).with_suffix(".js"))
    for number, panel in enumerate(page.locator(".live-widgets > .bingo-panel").all(), 1):
        for slider in panel.locator("input[type=range]:visible").all():
            shown = panel.locator(".js-plotly-plot:visible")
            (shown.first if shown.count() else slider).scroll_into_view_if_needed()
            title = panel.locator(".bingo-panel-title").text_content()
            name = f"{number}. {title}: {slider.get_attribute('aria-label')}"
            yield name, slider.evaluate("(slider, count) => timeSlider(slider, count)", steps)
            # Or the next slider would be timed with this one at its far end.
            panel.locator("button[name=reset]").dispatch_event("click")
            page.wait_for_selector(".live-cell[data-pending]", state="detached")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--repeats", type=int, default=1, help="visits to each page, whose steps are pooled")
    parser.add_argument("--steps", type=int, default=6, help="of each slider, on each visit")
    parser.add_argument("--page", action="append", help="an address; every page with a slider unless told")
    options = parser.parse_args()

    sliders: dict[tuple[str, str], Times] = defaultdict(lambda: defaultdict(list))
    with static_host(options.site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=NO_FRAME_LIMIT)
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        page.set_default_timeout(120_000)
        for address in (options.page or pages_with_sliders(options.site)) * options.repeats:
            print(address, file=sys.stderr, flush=True)
            for name, times in time_page(page, host.url + address, options.steps):
                for kind, each in times.items():
                    sliders[Path(address).stem, name][kind] += each

    usual, missed = median([median(it["bare"]) for it in sliders.values() if it["bare"]] or [nan]), 0
    print(f"{'Page':22}{'Slider':58}{'Step':>9}{'Bare':>9} {'Ratio':>7}{'Stop':>9}")
    for (stem, name), times in sliders.items():
        step, bare = median(times["steps"] or [nan]), median(times["bare"] or [usual])
        stop = max(times["stops"], default=nan)
        met = stop <= MOST_TO_STOP_MS if times["stops"] else step / bare <= MOST
        missed += not met
        figures = f"{step:7.1f}ms{bare:7.1f}ms{' ' if times['bare'] else '*'}{step / bare:7.2f}{stop:7.0f}ms"
        print(f"{stem:22}{name:58}{figures.replace('nanms', '    -')}{'' if met else '  MISSED'}")
    target = f"Each of {len(sliders)} sliders is within {MOST} bare redraws, or can be stopped in a second"
    return report({target: not missed})


if __name__ == "__main__":
    sys.exit(main())
