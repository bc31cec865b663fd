"""An answer box, Stop and Reset under each page's slowest work: `python benchmarks/slow_work.py SITE`.

An answer is timed on the idle page, and then a few times a second from when the work shows its progress. The median
is held to the target, and the slowest is printed too. Then the largest cases that a browser allows are timed
to their end, and so is the text that follows the reader's game, which has no Stop, at the slowest game known.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import monotonic
from urllib.parse import urlencode

from playwright.sync_api import Browser, FilePayload, Locator, sync_playwright

from bingo_engine.classroom.homework.assignment import link_to, new_assignment
from bingo_engine.classroom.homework.receipt import Receipt, write_receipt
from bingo_engine.classroom.worksheets.deal import MAX_QUESTIONS, MAX_STUDENTS
from bingo_engine.classroom.worksheets.selection import Selection
from bingo_engine.exercises import contents, parts
from bingo_engine.results.limits import MAX_CARDS
from bingo_publish.chromium import find_chromium
from static_host import static_host
from verdicts import report

MOST, MOST_TO_STOP_MS = 3, 1000
ANSWERS = 7
CENTS = Path(__file__).parents[1] / "tests" / "fixtures" / "cents.csv"
# The slowest of 586 random games for the text of `bankroll`, which is the slowest page.
HARD_GAME = 31, "1=0.16; 2=1.03; 3=1.8; 4=13.22; 5=3.13; 6=10.34; 7=245.64"

Begin = Callable[[], object]
"""Sets the slow work going. Each case makes all the other settings, and returns this."""


def rest(panel: Locator) -> None:
    panel.page.wait_for_selector(".live-cell[data-pending]", state="detached")


def fill(panel: Locator, name: str, text: object) -> None:
    panel.get_by_role("textbox", name=name, exact=True).fill(str(text))


def press(panel: Locator, name: str) -> None:
    panel.get_by_role("button", name=name, exact=True).click()


def to_end(panel: Locator, name: str) -> Begin:
    return lambda: panel.get_by_role("slider", name=name, exact=True).press("End")


def simulation(panel: Locator) -> Begin:
    return to_end(panel, "Rounds")


def crowd(panel: Locator) -> Begin:
    to_end(panel, "Cards")()
    return lambda: panel.get_by_role("combobox", name="Game").select_option(label="90 balls, in strips")


def purse(panel: Locator) -> Begin:
    with panel.page.expect_file_chooser() as chooser:
        press(panel, "Load a file")
    chooser.value.set_files(CENTS)
    panel.get_by_text("20.13").first.wait_for()
    to_end(panel, "Purse")()
    return to_end(panel, "Rounds")


def hall(panel: Locator) -> Begin:
    press(panel, "Hall")
    fill(panel, "Cards in the hall", MAX_CARDS)
    for name, number in {"Balls": 10_000, "Rows": 25, "Columns": 25}.items():
        fill(panel, name, number)
    refusal = panel.get_by_text("25×25 cards with this goal would take minutes").inner_text()
    most = re.findall(r"use ([\d,]+) cards", refusal)[0]
    print(f"The sandbox allows {most} cards of 25×25.")
    return lambda: fill(panel, "Cards in the hall", most)


def worksheets(panel: Locator) -> Begin:
    for part in list(parts())[1:]:
        press(panel, part)
    panel.get_by_role("combobox", name="Key").select_option(label="answers and worked solutions")
    fill(panel, "Questions", MAX_QUESTIONS)
    fill(panel, "Students", MAX_STUDENTS)
    return lambda: press(panel, "Save worksheets")


def gradebook(panel: Locator) -> Begin:
    names = [f"{stem}/{name}" for stem, chapter in contents().items() for name in list(chapter.questions)[:2]]
    week = new_assignment("Revision", False, Selection(tuple(names[:MAX_QUESTIONS])))
    answers = [tuple(f"{n}/{500 + k}" for k in range(MAX_QUESTIONS)) for n in range(MAX_STUDENTS)]
    receipts = (Receipt(week.code, week.title, f"Student {n}", each, 0) for n, each in enumerate(answers))
    fill(panel, "Set on another computer? Paste its link", link_to(week))
    press(panel, "Open the link")
    files = [
        FilePayload(name=f"{each.name}.txt", mimeType="text/plain", buffer=write_receipt(each).encode())
        for each in receipts
    ]
    rest(panel)
    with panel.page.expect_file_chooser() as chooser:
        press(panel, "Add files")

    def hand_in() -> None:
        chooser.value.set_files(files)
        panel.get_by_text("new students").wait_for()

    return hand_in


PANELS: dict[Callable[[Locator], Begin], tuple[str, str]] = {
    simulation: ("chance-by-machine/build-a-game", "Closing in"),
    crowd: ("beyond-one-card/the-hall", "When does somebody win?"),
    purse: ("money/bankroll", "How long does it last?"),
    hall: ("back/sandbox", "Every control"),
    worksheets: ("back/teaching", "Make worksheets"),
    gradebook: ("back/own-course", "Collect homework"),
}
INTERRUPTED, LARGEST = (simulation, crowd, purse, hall), (purse, hall, worksheets, gradebook)


@contextmanager
def opened(browser: Browser, address: str, title: str) -> Iterator[Locator]:
    with browser.new_page(viewport={"width": 1280, "height": 1000}) as page:
        page.set_default_timeout(300_000)
        page.goto(address)
        page.wait_for_selector("html[data-live=ready]")
        page.add_script_tag(path=Path(__file__).with_name("repaint.js"))
        yield page.locator(".live-widgets > .bingo-panel", has=page.get_by_text(title, exact=True))


def time_press(panel: Locator, name: str) -> float:
    panel.locator("button[name=stop]:visible").wait_for()
    return float(panel.locator(f"button[name={name}]").evaluate("(button) => timePress(button)"))


def time_answers(panel: Locator, begin: Begin) -> float | None:
    """The ratio, if the page has an answer box. The work is left under way."""
    box, stop = (
        panel.page.locator(".live-widgets .answer-box").first,
        panel.locator("button[name=stop]:visible"),
    )
    if not box.count():
        begin()
        panel.page.wait_for_timeout(1000)
        return None
    idle = median(box.evaluate("(box) => timeAnswer(box)") for _ in range(ANSWERS))
    begin()
    stop.wait_for()
    busy = list[float]()
    while len(busy) < ANSWERS and stop.count():
        busy.append(box.evaluate("(box) => timeAnswer(box)"))
        panel.page.wait_for_timeout(150)
    print(f"  An answer: {idle:.0f} ms idle, {median(busy):.0f} ms busy, {max(busy):.0f} ms at worst")
    return float(median(busy) / idle)


def time_text(browser: Browser, site: str) -> float:
    draws, pays = HARD_GAME
    query = urlencode({"draws": draws - 1, "pays": pays})
    with opened(browser, f"{site}book/money/bankroll.html?{query}", "Many rounds later") as panel:
        panel.page.wait_for_selector(".live-cell[data-pending], html[data-behind]", state="detached")
        slider = panel.page.get_by_role("slider", name="Your draws")
        return float(slider.evaluate("(slider) => timeSteps(slider, 1)")[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--case", action="append", choices=[case.__name__ for case in PANELS])
    options, ratios, presses = parser.parse_args(), [], []
    with static_host(options.site) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        for case, (stem, title) in PANELS.items():
            if options.case and case.__name__ not in options.case:
                continue
            print(f"{title} ({case.__name__})", flush=True)
            with opened(browser, f"{host.url}book/{stem}.html", title) as panel:
                if case in INTERRUPTED:
                    begin = case(panel)
                    rest(panel)
                    if ratio := time_answers(panel, begin):
                        ratios.append(ratio)
                    presses.append(time_press(panel, "stop"))
                    press(panel, "Start again")
                    panel.page.wait_for_timeout(500)
                    presses.append(time_press(panel, "reset"))
                    print(f"  Stop: {presses[-2]:.0f} ms. Reset: {presses[-1]:.0f} ms", flush=True)
                if case in LARGEST:
                    begin = case(panel)
                    rest(panel)
                    began = monotonic()
                    begin()
                    rest(panel)
                    print(f"  To its end: {monotonic() - began:.1f} s", flush=True)
                    shown = panel.locator(".bingo-problem:visible, button[name=again]:visible")
                    if problems := shown.all_inner_texts():
                        raise RuntimeError(f"{title} did not finish: {problems}")
        text = time_text(browser, host.url)
    targets = {f"The text follows a game within a second: {text:.0f} ms": text <= MOST_TO_STOP_MS}
    if ratios:
        wanted = f"An answer takes at most {MOST} times as long as on an idle page"
        targets[f"{wanted}: {max(ratios):.2f}"] = max(ratios) <= MOST
    if presses:
        targets[f"Stop and Reset act within a second: {max(presses):.0f} ms"] = (
            max(presses) <= MOST_TO_STOP_MS
        )
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
