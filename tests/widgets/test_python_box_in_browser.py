"""A reader edits, runs and stops a program in the built book."""

import json
from pathlib import Path

from playwright.sync_api import expect

from support.pages import settle

STORED = json.loads((Path(__file__).parents[1] / "fixtures" / "code-1.json").read_text("utf-8"))


def python_box(page):
    box = page.locator(".python-box")
    box.scroll_into_view_if_needed()
    return box, box.get_by_role("textbox", name="Python program"), box.get_by_role("log")


def test_a_program_is_edited_run_stopped_and_kept(open_page):
    page = open_page("marks")
    box, editor, output = python_box(page)
    run, stop = (box.get_by_role("button", name=name) for name in ("Run", "Stop"))

    run.click()
    expect(output).to_contain_text("The engine agrees: False")
    solution = page.locator(".exercise:has(.python-box) .highlight pre").text_content()
    editor.fill(solution)
    editor.press("Control+Enter")
    expect(output).to_have_text("Twelve marks: 19.46%\nThe engine agrees: True")

    editor.fill("print('<b>before</b>')\n1 / 0")
    run.click()
    expect(output).to_contain_text("<b>before</b>\nLine 2")
    expect(output.locator("samp")).to_contain_text("ZeroDivisionError")

    editor.fill("while True:\n    print('again')")
    run.click()
    expect(output).to_contain_text("Only the first 20,000 characters")
    # The page's widgets answer while the loop runs.
    page.get_by_role("slider", name="Balls drawn").first.press("End")
    settle(page)
    expect(page.locator(".live-cell:has(.bingo-panel) .live-widgets").first).to_contain_text("24.00")
    stop.click()
    expect(box.get_by_role("status")).to_have_text("Stopped.")
    expect(run).to_be_focused()

    editor.fill(
        "import statistics\nfrom bingo_engine import SOLO, halls\nround(halls.Hall(SOLO, 100).winner().mean, 4)"
    )
    run.click()
    expect(output).to_have_text("16.1519")

    box.get_by_role("button", name="Start again").click()
    expect(editor).to_contain_text("Right for the first ball only")
    editor.press("Control+z")
    expect(editor).to_contain_text("import statistics")
    page.reload()
    expect(python_box(page)[1]).to_contain_text("import statistics")

    page.evaluate("(stored) => Object.assign(localStorage, stored)", STORED)
    page.reload()
    python_box(page)
    run.click()
    expect(output).to_have_text("宾果 <b> 42")
