"""From slider to repaint, beside a bare Plotly.react of the same figure: `python benchmarks/repaint.py SITE`.

Both sides run until the frame is painted, with the browser's limit on frames a second taken off, since
waiting for the screen would hide the difference. Every step is to a value that Python has not seen.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, sync_playwright

from bingo_publish.chromium import find_chromium
from start_up import CHAPTERS
from static_host import static_host

MOST = 2
STEPS = 20
NO_FRAME_LIMIT = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]


def milliseconds(slider: Locator) -> tuple[float, float]:
    now, most = (int(float(slider.get_attribute(f"aria-value{end}") or 0)) for end in ("now", "max"))
    keys = ["ArrowRight"] * min(STEPS, most - now) or ["ArrowLeft"] * min(STEPS, now - 1)
    times = slider.evaluate("(slider, keys) => timeSlider(slider, keys)", keys)
    return median(times["steps"] or [0]), median(times["bare"] or [0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    options = parser.parse_args()

    ratios = []
    with static_host(options.site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=NO_FRAME_LIMIT)
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        print(f"{'Panel':36}{'Slider':20}{'Step':>9}{'Bare':>9}{'Ratio':>7}")
        for address in ["book/welcome.html", *(f"book/one-card/{stem}.html" for stem in CHAPTERS)]:
            page.goto(host.url + address)
            page.wait_for_selector("html[data-live=ready]")
            page.wait_for_timeout(2000)
            page.add_script_tag(path=Path(__file__).with_suffix(".js"))
            for panel in page.locator(".live-widgets:has(.js-plotly-plot)").all():
                for slider in panel.get_by_role("slider").all():
                    panel.locator(".js-plotly-plot").first.scroll_into_view_if_needed()
                    step, bare = milliseconds(slider)
                    if not bare:
                        continue  # This slider does not change the chart.
                    ratios.append(step / bare)
                    title, name = (
                        panel.locator(".bingo-panel-title").inner_text(),
                        slider.get_attribute("aria-label"),
                    )
                    print(f"{title[:35]:36}{name:20}{step:7.1f}ms{bare:7.1f}ms{ratios[-1]:7.2f}", flush=True)
    print(f"Target: at most {MOST}:", "met" if max(ratios) <= MOST else "MISSED")
    return int(max(ratios) > MOST)


if __name__ == "__main__":
    sys.exit(main())
