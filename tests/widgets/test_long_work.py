"""Long work gives way to the reader. `Worker` stands in for the browser's, and a second panel for the second Python."""

from pathlib import Path

import pytest

from bingo_engine import SOLO, Game, price
from bingo_engine import widgets as panels
from bingo_engine.bankroll import follow_purse
from bingo_engine.formats.paytables import parse_pay_file
from bingo_engine.halls import Hall
from bingo_engine.results.errors import TooLargeError
from bingo_engine.results.limits import IN_TAB
from bingo_engine.widgets.kit import front, live, work
from support.tab import Tab

CENTS = (Path(__file__).parents[1] / "fixtures" / "cents.csv").read_bytes()


def ruined(purse, rounds):
    fate = follow_purse(price(SOLO, parse_pay_file(SOLO, CENTS)).wager, purse, rounds)
    return fate.written(fate.ruin)


class Worker:
    """It wants Python back once it has been asked `patience` times."""

    alarm, patience = None, float("inf")

    def ring(self, on):
        pass

    def wanted(self):
        self.patience -= 1
        return self.patience < 0


@pytest.fixture
def worker(monkeypatch):
    """All work counts as slow."""
    monkeypatch.setattr(work, "worker", Worker())
    monkeypatch.setattr(work, "signal", lambda *_: None)
    monkeypatch.setattr(work, "_INSTANT", 0)
    monkeypatch.setattr(work, "_QUICK", 0)
    monkeypatch.setattr(work, "_BETWEEN_LOOKS", 0)
    monkeypatch.setattr(live, "_MOST_LOST", float("inf"))
    monkeypatch.setattr(live, "_TRIAL_SHARE", 0)
    return work.worker


@pytest.fixture
def tab(worker):
    """A panel whose work on a purse of 30 has been cut off."""
    tab = Tab("purse_paths")
    tab.load("Load a file", "cents.csv", CENTS)
    worker.patience = 4
    tab.set("Purse", 30)
    worker.patience = float("inf")
    assert tab.work[-1]["state"] == "paused"
    assert tab.figures["Ruined"] == ruined(20, 500) != ruined(30, 500)
    return tab


def test_brief_work_shows_progress_before_it_can_be_cut_off(worker, monkeypatch):
    monkeypatch.setattr(work, "_QUICK", 3600)
    tab = Tab("purse_paths")
    tab.load("Load a file", "cents.csv", CENTS)
    worker.patience = 0
    tab.set("Purse", 30)
    assert {order["state"] for order in tab.work} == {"running", "over"}
    assert tab.figures["Ruined"] == ruined(30, 500)


def hear(tab, **report):
    tab.panel.frame._handle_custom_msg({"work": report}, [])


def is_at_rest(tab):
    return tab.work[-1]["state"] == "over" and "bingo-behind" not in tab.panel._dom_classes


def test_paused_work_shows_progress_greys_the_old_results_and_is_taken_up(tab):
    assert 0 < tab.panel.footer.work["done"] < 1
    assert "bingo-behind" in tab.panel._dom_classes
    assert "bingo-fresh" not in tab.parts(front.Canvas)[0]._dom_classes
    hear(tab, ticket=tab.work[-1]["ticket"])
    assert tab.figures["Ruined"] == ruined(30, 500)
    assert is_at_rest(tab)
    assert not tab.panel.footer.work


def test_a_change_abandons_the_work_under_way_and_keeps_its_settings(tab):
    abandoned = tab.work[-1]["ticket"]
    tab.set("Rounds", 100)
    hear(tab, ticket=abandoned, failed=True)
    assert tab.figures["Ruined"] == ruined(30, 100)
    assert tab.screen == Tab("purse_paths", link=tab.ask("link")["link"]).screen


def test_stop_keeps_the_settings_shows_no_old_result_and_can_be_undone(tab):
    tab.panel._reply("stop")
    assert is_at_rest(tab)
    assert (tab["Purse"].value, tab.figures) == (30, {})
    assert tab.panel.footer.work == {"stopped": "Stopped before the end."}
    assert "chart" not in tab.panel.footer.offers
    assert Tab("purse_paths", tab.storage).figures["Ruined"] == ruined(30, 500)
    tab.panel._reply("again")
    assert tab.figures["Ruined"] == ruined(30, 500)


def test_reset_takes_no_work(tab, worker):
    worker.patience = 0
    tab.ask("reset")
    assert is_at_rest(tab)
    assert tab.screen == Tab("purse_paths").screen


def test_a_download_waits_for_the_work(tab):
    tab.panel._reply("chart")
    assert not tab.replies
    hear(tab, ticket=tab.work[-1]["ticket"])
    assert "Purse: 30" in tab.replies[-1]["caption"][-1]


def test_a_second_python_finishes_what_the_first_has_lost(tab, worker):
    assert not tab.work[-1]["settings"]
    worker.patience = 0
    hear(tab, ticket=tab.work[-1]["ticket"])
    worker.patience = float("inf")
    order, second = tab.work[-1], Tab("purse_paths")
    hear(second, settings=order["settings"])
    *drafts, last = second.work
    hear(tab, ticket=order["ticket"], **drafts[len(drafts) // 2])
    assert 0 < tab.panel.footer.work["done"] < 1
    hear(tab, ticket=order["ticket"], **last)
    assert tab.figures["Ruined"] == ruined(30, 500)
    assert is_at_rest(tab)
    assert tab.screen == Tab("purse_paths", link=tab.ask("link")["link"]).screen


def test_a_second_python_that_fails_stops_the_work(tab):
    hear(tab, ticket=tab.work[-1]["ticket"], failed=True)
    assert "could not be finished" in tab.panel.footer.work["stopped"]


@pytest.fixture
def resumed(worker):
    """A panel that was cut off while catching up with a recorded purse of 30, and what it has sent since."""
    tab, sent = Tab("purse_paths"), []
    for model in (tab["Purse"], *tab.parts(front.Canvas), tab.panel.footer):
        model._send = lambda message, buffers=None: sent.extend(message.get("state", ()))
    worker.patience = 4
    tab.panel.resume({"purse": 30}, tab["Purse"].model_id)
    worker.patience = float("inf")
    assert tab.work[-1]["state"] == "paused"
    return tab, sent


def test_catching_up_with_a_recording_gives_way_and_disturbs_nothing_on_show(resumed):
    tab, sent = resumed
    assert (sent, tab["Purse"].value) == (["value"], 30)
    assert "bingo-behind" not in tab.panel._dom_classes
    assert not tab.panel.footer.work
    hear(tab, ticket=tab.work[-1]["ticket"])
    assert is_at_rest(tab)
    assert tab.screen == Tab("purse_paths", tab.storage).screen != Tab("purse_paths").screen


def test_a_recording_that_is_abandoned_is_undone_though_python_never_drew_it(resumed):
    tab, sent = resumed
    tab.ask("reset")
    assert {"figure", "offers"} <= set(sent)
    assert tab.screen == Tab("purse_paths").screen


def test_a_chart_that_is_being_drawn_is_not_greyed(worker):
    tab, seen = Tab("closing_in"), []
    chart = tab.parts(front.Canvas)[0]
    tab.panel.footer.observe(lambda _: seen.append("bingo-fresh" in chart._dom_classes), names="work")
    tab.press("Play again")
    assert seen[0] is False
    assert True in seen


def test_an_act_that_is_cut_off_is_done_later_unless_it_is_stopped(worker, monkeypatch):
    tab, acted = Tab("many_rounds_later"), live.LivePanel._acted

    def cut_once(*_):
        monkeypatch.setattr(live.LivePanel, "_acted", acted)
        raise work.Cut

    monkeypatch.setattr(live.LivePanel, "_acted", cut_once)
    tab.set("Rounds", 10)
    assert tab.ask("stop")["note"] == "Stopped before the end. Nothing was changed or saved."
    assert tab["Rounds"].value == 100
    monkeypatch.setattr(live.LivePanel, "_acted", cut_once)
    tab.set("Rounds", 10)
    tab.set("Balls drawn", 40)
    assert (tab["Rounds"].value, tab["Balls drawn"].value) == (10, 40)


@pytest.mark.parametrize("name", panels.__all__)
def test_every_view_can_pass_from_one_python_to_another(name):
    tab = Tab(name)
    panel, view, screen = tab.panel.panel, tab.panel.view, tab.screen
    places = panel.places(work.unpacked(work.packed(view.settings)))
    tab.panel.view = passed = work.unpacked(work.packed(view, places), places)
    tab.panel._draw()
    assert (tab.screen, panel.csv(passed)) == (screen, panel.csv(view))


def test_a_tab_refuses_a_hall_that_a_command_can_do():
    hall, in_tab = Hall(Game(25, 10_000, 9_000), 100_000), IN_TAB.set(True)
    try:
        with pytest.raises(
            TooLargeError, match=r"minutes in a browser; use [\d,]+ cards.*bingo wait --cards 100000"
        ):
            hall.winner()
    finally:
        IN_TAB.reset(in_tab)

    def begun(_done):
        raise work.Cut

    with pytest.raises(work.Cut):
        hall.winner(progress=begun)
