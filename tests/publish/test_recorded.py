"""What a page shows before Python is up is what Python would have answered."""

import gzip
import json
import re

import pytest
from ipywidgets import Widget
from playwright.sync_api import expect

from bingo_engine.widgets.panels import rounds
from bingo_publish.browser.kernel import Cell
from bingo_publish.recorded import files
from bingo_publish.recorded.answers import Recorder
from bingo_publish.recorded.budget import PRESSES, RUNS
from support.books import PROJECT
from support.pages import reload, settle, started
from support.panels import Panel

CELL = re.compile(
    r'(?s)<div class="live-cell" id="([\w-]+)".*?<script type="application/json">(.*?)</script>'
)
FIRST_READ = {"welcome", "the-hall", *(page.stem for page in (PROJECT / "book/one-card").glob("*.md"))}
ONE_MORE_BALL = "from bingo_engine.widgets import one_more_ball\none_more_ball()"
PYTHON = "**/live/worker-*.js"  # The first of its files.
# However long a test holds that back, the page must not think that it has stalled.
PATIENT = "{ const every = setInterval; setInterval = (tick, ms) => every(tick, ms === 1000 ? 60000 : ms); }"

SHOWN = """(cell) => ({
  text: cell.querySelector(".bingo-body").innerText,
  controls: [...cell.querySelectorAll(".bingo-body :is(input, select)")].map((it) => [it.value, it.checked]),
  charts: [...cell.querySelectorAll(".js-plotly-plot")].map((plot) => plot.data.map((it) => it.y)),
})"""
WATCH = """(cell) => {
  globalThis.changes = [];
  const watcher = new MutationObserver((records) => changes.push(...records.map((it) => it.target.className)));
  watcher.observe(cell, { attributeFilter: ["data-stale"] });
  const contents = { childList: true, characterData: true, subtree: true };
  for (const part of cell.querySelectorAll(".bingo-body")) watcher.observe(part, contents);
}"""


@pytest.fixture(autouse=True)
def no_widgets_left():
    yield
    Widget.close_all()


def states(models):
    return {model: dict(each["state"]) for model, each in models.items()}


def shown(state, model):
    """The traits of this widget and of all those in it."""
    children = (child.removeprefix("IPY_MODEL_") for child in state[model].get("children", ()))
    return [state[model], *(traits for child in children for traits in shown(state, child))]


def replayed(cell, recording, answer):
    def value(place):
        return json.loads("".join(recording["pieces"][piece] for piece in recording["values"][place]))

    state = states(cell["models"]) | {model: value(place) for model, place in answer["opened"].items()}
    for model, traits in answer["changed"].items():
        state[model] |= {name: value(place) for name, place in traits.items()}
    return shown(state, cell["root"])


class Live:
    """A cell that is sent what a reader's controls send, and whose answers are kept as a page keeps them."""

    def __init__(self, name, cell):
        Widget.close_all()
        self.said, self.state, self.root = [], states(cell["models"]), cell["root"]
        self.cell = Cell(name, cell["source"], self.said.append)
        self.start, self.reshaped = self.cell.widget.view, False

    def send(self, model, data):
        self.state[model] |= data.get("state", {})
        self.cell.receive(json.dumps({"model": model, "data": data, "buffers": []}))
        while self.said:
            message = json.loads(self.said.pop(0))
            self.reshaped |= message["type"] != "comm_msg"
            self.state.setdefault(message["model"], {}).update(message["data"].get("state", {}))
            if "turn" in message["data"].get("content", {}):
                self.send(message["model"], message["data"])
        return shown(self.state, self.root)


def check_moves(name, cell, recording):
    for model, control in recording["controls"].items():
        live = None
        for sent, answer in control["answers"]:
            if not live or live.reshaped or live.state[model][control["trait"]] == sent:
                live = Live(name, cell)
            live.cell.widget.view = live.start  # As though this were the first move, without drawing that.
            answered = live.send(model, {"method": "update", "state": {control["trait"]: sent}})
            assert replayed(cell, recording, answer) == answered, (cell["source"], model, sent)


def check_presses(name, cell, recording, monkeypatch):
    live, button = Live(name, cell), recording["button"]
    seeds = [answer["resume"]["values"]["round"] for answer in button["answers"]]
    dealt = iter(seeds)
    monkeypatch.setattr(rounds, "getrandbits", lambda _: next(dealt) - 1)
    for answer in button["answers"]:
        answered = live.send(button["model"], {"method": "custom", "content": {"event": "click"}})
        assert replayed(cell, recording, answer) == answered
    return seeds


def test_every_recorded_answer_is_the_live_one(site, monkeypatch):
    seeds, checked = [], set()
    for page in sorted((site.root / "book").rglob("*.html")):
        for name, text in CELL.findall(page.read_text("utf-8")):
            cell = json.loads(text)
            for file in cell.get("recordings", ()):
                recording = json.loads(gzip.decompress((site.root / "_static/live" / file).read_bytes()))
                check_moves(name, cell, recording)
                if recording["button"]:
                    seeds += check_presses(name, cell, recording, monkeypatch)
                assert all(each["answers"] for each in recording["controls"].values()), page
                checked.add(page.stem)
    assert len(set(seeds)) == RUNS * PRESSES
    assert checked >= FIRST_READ - {"review-one-card"}


def test_a_recording_is_made_once_for_a_cell_and_again_when_that_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("BINGO_CACHE", str(tmp_path))
    made = []
    monkeypatch.setattr(files, "Recorder", lambda *cell: made.append(cell) or Recorder(*cell))
    (first,) = files.recording("live-1", ONE_MORE_BALL)
    assert files.recording("live-1", ONE_MORE_BALL) == [first]
    assert len(made) == 1
    (second,) = files.recording("live-1", f"{ONE_MORE_BALL}  # The same panel.")
    assert len(made) == 2
    assert (second.name, second.read_bytes()) == (first.name, first.read_bytes())


def before_python(reader, stem):
    """The page, and a function that lets its Python arrive."""
    held = []
    reader.context.add_init_script(PATIENT)
    reader.context.route(PYTHON, lambda route: held.append(route))
    page = reader.start(stem)
    expect(page.locator(".live-cell:not(:has(.live-widgets))")).to_have_count(0)
    while not held:
        page.wait_for_timeout(50)

    def arrive():
        held[0].continue_()
        reader.context.unroute(PYTHON)
        assert started(page) == "ready"
        settle(page)

    return page, arrive


def seen(cell):
    settle(cell.page)
    cell.page.wait_for_function("!document.getAnimations().some((it) => it.playState === 'running')")
    return cell.evaluate(SHOWN)


def test_the_first_screen_plays_and_python_goes_on_from_there(visit, site):
    reader = visit(site)
    page, arrive = before_python(reader, "welcome")
    order = re.findall(r"/live/(recorded|worker)\b", " ".join(reader.requests))
    assert order == ["recorded", "recorded", "worker"]
    played, slid = page.locator("#live-1"), page.locator("#live-2")
    for _ in range(3):
        played.get_by_role("button", name="Play a round").click()
    expect(played).to_contain_text("So far: 3 staked")
    default = seen(slid)
    slid.get_by_role("slider").press("ArrowRight")
    assert seen(slid) != default

    # What has no recording waits, and Python must undo the recorded answer although it never gave it.
    slid.get_by_role("textbox").fill("+38")
    slid.get_by_role("textbox").press("Enter")
    expect(slid.get_by_role("status").last).to_have_text("Waiting for Python…")
    page.wait_for_function("!document.getAnimations().some((it) => it.playState === 'running')")
    before = played.evaluate(SHOWN)
    played.evaluate(WATCH)
    arrive()
    assert (seen(played), page.evaluate("changes")) == (before, [])
    assert seen(slid) == default
    played.get_by_role("button", name="Play a round").click()
    expect(played).to_contain_text("So far: 4 staked")


def test_one_control_after_another_then_two_at_once_and_a_start_that_is_not_the_default(visit, site):
    reader = visit(site)
    page, arrive = before_python(reader, "paytable")
    cell = page.locator(".live-cell", has=page.locator("[data-slug=price-your-own-game]"))
    draws, split = cell.get_by_role("slider", name="Balls drawn"), cell.get_by_label("A pay for every count")
    default = seen(cell)
    draws.press("ArrowRight")
    one_more = seen(cell)
    assert one_more["text"] != default["text"]
    draws.press("ArrowLeft")
    assert seen(cell) == default
    split.check()  # It makes new widgets.
    every_count = seen(cell)
    assert len(every_count["controls"]) > len(default["controls"])
    split.uncheck()
    assert seen(cell) == default

    draws.press("ArrowRight")
    split.check()
    expect(cell).to_have_attribute("data-stale", "")
    draws.press("ArrowLeft")
    assert seen(cell) == every_count
    cell.evaluate(WATCH)
    arrive()
    assert (seen(cell), page.evaluate("changes")) == (every_count, [])
    split.uncheck()
    draws.press("ArrowRight")
    assert seen(cell) == one_more

    reader.context.route(PYTHON, lambda route: None)
    page.reload()
    expect(cell).to_have_attribute("data-stale", "")
    draws.press("End")
    expect(cell.get_by_role("status").last).to_have_text("Waiting for Python…")
    assert cell.evaluate(SHOWN)["text"] == default["text"]


def test_every_kind_of_toggle_and_menu_answers_though_python_never_comes(visit, site):
    reader = visit(site)
    for stem, slug, move in [
        ("the-game", "many-rounds", lambda cell: cell.get_by_role("button", name="marks").click()),
        (
            "at-least-one",
            "lines-that-overlap",
            lambda cell: cell.locator(".widget-toggle-button").first.click(),
        ),
        ("eleven-lines", "try-for-eleven", lambda cell: cell.get_by_role("combobox").select_option(index=0)),
    ]:
        page, _ = before_python(reader, stem)
        cell = page.locator(".live-cell", has=page.locator(f".live-widgets [data-slug={slug}]"))
        default = seen(cell)
        move(cell)
        assert seen(cell)["text"] != default["text"]
        page.close()


def test_python_catches_up_with_a_long_simulation_unseen_and_gives_way_meanwhile(visit, site):
    page, arrive = before_python(visit(site), "build-a-game")
    cell = page.locator(".live-cell", has=page.locator("[data-slug=closing-in]"))
    default = seen(cell)
    cell.get_by_role("slider", name="Rounds").press("End")
    longest = seen(cell)
    assert longest["text"] != default["text"]
    cell.evaluate(WATCH)
    arrive()
    assert (seen(cell), page.evaluate("changes")) == (longest, [])
    cell.get_by_role("button", name="Reset").click()
    assert seen(cell) == default


def test_a_tab_that_is_slow_to_start_spoils_nothing_that_another_has_stored(visit, site):
    reader = visit(site)
    early = reader.open("host")
    late, arrive = before_python(reader, "host")
    Panel(late, "Cards for the class").press("Letter")
    Panel(early, "Cards for the class").field("Title").fill("Fractions, week 3")
    settle(early)
    arrive()
    reload(early)
    for page in (early, late):
        expect(Panel(page, "Cards for the class").field("Title")).to_have_value("Fractions, week 3")
