"""What a control shows is what is in force, and no message outlives its cause."""

import json
from pathlib import Path

import pytest

from bingo_engine import SOLO, Game, Paytable, price
from bingo_engine.fairness import Seeds, fair_round
from bingo_engine.halls import Hall
from bingo_engine.results.notation import fixed, stake_percent
from bingo_engine.widgets.kit import front
from bingo_engine.widgets.panels.caller import Desk
from support.readers import parse_paytable
from support.tab import Tab

CLASS = json.loads((Path(__file__).parents[1] / "fixtures" / "class-1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("cards", [30, 33, 1234])
def test_a_typed_number_takes_effect_on_or_off_the_stops(cards):
    tab = Tab("crowd")
    tab.set("Cards", f"{cards:,}".replace(",", ""))
    assert (tab["Cards"].value, tab.figures["Expected calls"]) == (
        cards,
        fixed(Hall(SOLO, cards).winner().mean),
    )


@pytest.mark.parametrize(("name", "label"), [("every_control", "Balls"), ("any_card", "Balls in the drum")])
def test_half_a_number_changes_nothing_else(name, label):
    tab = Tab(name)
    tab.type(label, "30")
    assert (tab["Balls drawn"].value, tab.figures) == (38, {})
    assert "from 0 to 30" in tab.text
    tab.type(label, "300")
    assert (tab["Balls drawn"].value, tab["Balls drawn"].max) == (38, 300)
    assert not tab.page.select(".bingo-problem")


def test_a_setting_that_moves_others_says_so():
    tab = Tab("any_card")
    tab.set("Rows", 4)
    assert "“Balls drawn” is now 30, “Free centre” is now no and “Balls in the drum” is now 60." in tab.text
    tab.set("Balls drawn", 31)
    assert "is now" not in tab.text


def test_a_round_is_shown_under_the_rule_that_confirms_it_and_no_verdict_outlives_its_seeds():
    tab = Tab("check_a_round")
    fair = fair_round(Seeds(tab["Server seed"].value, "betkyo", 1), removal="swap-last")
    tab.set("The balls you saw, in order", " ".join(map(str, fair.balls)))
    assert "reproduce the balls exactly" in tab.text
    assert (tab["Removal"].value, tab.figures["Lines"]) == ("swap-last", str(fair.lines))
    assert [cell.get_text() for cell in tab.page.select(".bingo-cell")][:5] == list(map(str, fair.card[0]))
    tab.set("Commitment", "0" * 64)
    assert "exactly. But this is not the seed that was promised" in tab.text
    tab.set("Commitment", "spoilt")
    tab.set("Server seed", "another")
    assert "reproduce" not in tab.text


def test_a_message_about_a_file_goes_with_the_next_change():
    tab = Tab("compare_games")
    before = tab.figures
    tab.load("Load a file", "pays.csv", b"nonsense")
    assert "'pays.csv'" in tab.text
    assert tab.figures == before
    tab.set("Balls drawn", 40)
    assert "pays.csv" not in tab.text


def test_loaded_pays_are_priced_on_a_card_that_is_named():
    tab = Tab("compare_games")
    tab.load("Load a file", "small.toml", b"format = 1\nsize = 3\nballs = 20\ndraws = 9\n[pays]\n1 = 2\n")
    tab.load("Load a file", "pays.csv", b"lines,pays\n1+,2\n")
    assert "pays.csv: a 3×3 card, free centre, 8 lines (rows, columns and diagonals), 20 balls." in tab.text
    assert tab.figures["First returns"] == stake_percent(price(Game(3, 20, 9), Paytable({"1+": 2})).rtp)
    assert "3×3 card" in tab.ask("table")["text"]


def test_designed_pays_say_which_game_they_are_for_and_read_back():
    tab = Tab("game_designer")
    draws, saved = int(tab.figures["Balls drawn"]), tab.save("Save CSV")
    assert f"{draws} of 75 balls" in saved.splitlines()[0]
    assert stake_percent(price(SOLO.with_draws(draws), parse_paytable(saved)).rtp) == tab.figures["A returns"]


def test_chips_move_and_clear_at_once_while_the_odds_are_spoilt():
    tab = Tab("sic_bo_table")
    tab.set("Its odds", "x")
    (cloth,) = tab.parts(front.Grid)
    tab.click(1, 1)
    assert cloth.markup.count("bingo-chip") == 2
    tab.press("Clear")
    assert "bingo-chip" not in cloth.markup


def test_a_disabled_control_shows_what_is_in_force():
    tab = Tab("every_control")
    assert "BINGO" in tab.text
    tab.press("90 balls")
    assert (tab["Diagonals"].disabled, tab["Diagonals"].value) == (True, False)
    assert "BINGO" not in tab.text


def test_marks_and_lines_never_charts_the_other_conditional():
    tab = Tab("marks_and_lines")
    tab.set("Chart, given", "the lines")
    (canvas,) = tab.parts(front.Canvas)
    assert canvas.chart.x_title == "Marks, given the lines"
    assert "each number of marks, given 3 lines." in tab.text
    tab.set("Lines", 11)
    assert (canvas.figure, "no card has exactly 11 lines" in tab.text) == ({}, True)


def test_the_painter_keeps_its_pattern_on_another_card():
    tab = Tab("pattern_painter")
    tab.set("Pattern", "six pack")
    tab.set("Card", "4×4, 80 balls")
    assert (tab["Pattern"].value, "with 12 ways to win" in tab.text) == ("six pack", True)


def test_a_new_game_keeps_the_goal_and_drops_the_verdict():
    tab = Tab("caller", {"sets": CLASS["sets"], "game": CLASS["game"]})
    (desk,) = tab.parts(Desk)
    for request in ({"action": "goal", "index": 1}, {"action": "check", "card": "1"}):
        desk._handle_custom_msg(request, [])
    assert "needs 2 lines" in desk.view["regions"]["verdict"] or "no line" in desk.view["regions"]["verdict"]
    desk._handle_custom_msg({"action": "again", "sure": True}, [])
    assert "verdict" not in desk.view["regions"]
    assert desk.view["menus"]["goal"] == [["1 line", "2 lines", "a full card"], 1]


def test_a_set_printed_again_for_another_goal_is_played_for_that():
    storage = {"sets": CLASS["sets"], "game": CLASS["game"]}
    maker = Tab("class_cards", storage | {"": CLASS["cards"]})
    maker.set("Play for", "a full card")
    maker.save("Save the page")
    (desk,) = Tab("caller", storage | {"sets": maker.storage["sets"]}).parts(Desk)
    desk._handle_custom_msg({"action": "again", "sure": True}, [])
    assert desk.view["menus"]["goal"][1] == 2


def test_spoilt_odds_are_named_when_their_field_is_out_of_sight():
    tab = Tab("every_bet")
    tab.set("Its odds", "x")
    tab.set("Change", "Big")
    assert "Total 13: " in tab.text


def test_anyone_can_verify_a_secret_without_having_printed_cards():
    tab = Tab("caller")
    tab.set("Verify a revealed secret", True)
    tab.set("Secret", json.loads(CLASS["game"])["body"]["secret"])
    tab.set("Numbers or words", "10")
    calls = tab.page.select("dd")[-1].get_text().replace("\u2068", "").replace("\u2069", "")
    assert list(map(int, calls.split(", ")))[:3] == CLASS["called"]
    tab.set("Commitment", "0" * 64)
    assert "does not match" in tab.text
