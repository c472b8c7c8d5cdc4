from urllib.parse import urlsplit

import pytest

from jteam import words
from jteam.book.html import html
from jteam.play import undo_history
from jteam.screens import widget_registry
from site_plugins import load_games
from tests import monkey
from tests.calculators.cases import CASES, THRUDD, assert_results, query
from tests.tab import Tab, View


def linked(name, extra="", **fields):
    return Tab(name, query=query(name, fields) + extra)


def test_every_calculator_has_a_case():
    assert sorted(case[0] for case in CASES) == sorted(load_games.calculators())
    assert len(CASES) == 23


@pytest.mark.parametrize(("name", "_page", "fields", "expected"), CASES)
def test_a_link_fills_a_calculator_and_copying_it_gives_the_same(name, _page, fields, expected):
    tab = linked(name, **fields)
    assert tab.view(name).errors == []
    assert_results(tab.view(name).results, expected)
    copied = Tab(name, query=urlsplit(tab.act(name, "copy")["copy"]).query)
    assert copied.view(name).results == tab.view(name).results
    assert copied.view(name).errors == []


@pytest.mark.parametrize(
    ("name", "fields", "at", "cause"),
    [
        ("check", {"modifier": "1.5"}, "modifier", "whole number"),
        ("check", {"modifier": "31"}, "modifier", "-30 to 30"),
        ("check", {"dice": "3,4,2"}, "dice", "only on boxcars"),
        ("check", {"difficulty": "<b>x</b>"}, "difficulty", "<b>x</b>"),
        ("check", {"boxcars": "x"}, "boxcars", "extra_die"),
        ("check", {"modifier.x": "1"}, "", "modifier.x"),
        ("check", {"modifer": "1"}, "", "modifer"),
        ("modifier", {"stats": THRUDD, "call": "Mental,Physical"}, "call", "both poles"),
        ("builder", {"stats": "2 Social, 2 Mental"}, "stats", "used twice"),
        ("rest", {"short": "4", "long": "3"}, "short", "6 levels"),
        ("sleep", {"hours": "49"}, "hours", "0 to 48"),
        ("wounds", {"boxes": "22"}, "boxes", "0 to 21"),
        ("duel", {"wounds_a": "15", "wounds_b": "21"}, "", "Both sides"),
        ("risky", {"dice": "12,2"}, "dice", "no extra die"),
        ("job", {"modifier": "-1"}, "modifier", "Crew size must be from 0"),
        ("lifestyle", {"npcs": "yes"}, "level", "1 to 3"),
        ("complication", {"picks": "harm", "crew": "1", "share.0.1": "4"}, "", "at least 1 harm"),
        ("complication", {"picks": "stress", "share.0.0": "4"}, "", "exactly 3"),
        ("complication", {"picks": "ship,ship"}, "", "different"),
        ("fair", {"stats": THRUDD, "call": "Mental", "wounds": "22"}, "wounds", "0 to 21"),
    ],
)
def test_a_refusal_is_at_its_field_with_no_answer_beside_it(name, fields, at, cause):
    view = linked(name, **fields).view(name)
    assert (view.errors, view.results) == ([at], {})
    assert cause in view.text


def test_boxcars_ask_for_the_extra_die():
    tab = linked("check", modifier="-2", difficulty="hard")
    assert "extra die" in tab.tap(12)["say"]
    assert set(tab.view().results) == {"chance"}
    tab.tap(1)
    assert tab.view().results["total"] == "11"
    assert [entry["title"] for entry in tab.log] == ["Check: Success, 11 against Hard 10+"]


def test_the_sg_may_pick_what_boxcars_do_once_they_are_rolled():
    tab = linked("check", modifier="-3", difficulty="hard")
    tab.tap(12)
    tab.choose("Unusual")
    assert tab.view().results["outcome"] == "unusual"


def test_a_links_ruling_applies_without_being_kept():
    tab = linked("modifier", "&ruling.rounding=toward_zero", stats=THRUDD, call="Mental,Social")
    assert tab.view("modifier").results == {"modifier": "-1"}
    assert "janus/rulings/#rounding" in tab.markup["modifier"]
    assert "ruling.rounding=toward_zero" in tab.act("modifier", "copy")["copy"]
    assert tab.storage.texts == {}
    tab.act("bar", "drop_link_rulings")
    assert tab.view("modifier").results == {"modifier": "-2"}

    tab.open("modifier", query="ruling.rounding=toward_zero&ruling.short_rest=soon")
    assert "short_rest" in tab.view("bar").text
    tab.act("bar", "save_link_rulings")
    assert tab.save["rulings"] == {"rounding": "toward_zero"}


def test_saved_sheets_count_by_themselves_and_take_results():
    tab = monkey.furnished("attack", "sleep", "check")
    tab.choose("Saved attacker", "Thrudd")
    tab.choose("Saved defender", "Pee-Wee")
    tab.tap(9, 9, "Mark 2 boxes on Pee-Wee")
    tab.at("sleep").choose("Saved character", "Pee-Wee")
    tab.type("Hours of sleep", "3")
    tab.tap("Apply to Pee-Wee")
    assert [tab.sheet("Pee-Wee")[part] for part in ("wounds", "long")] == [2, 3]
    tab.at("check").choose("Saved character", "Pee-Wee")
    tab.tap(7)
    assert tab.view().results["total"] == "3"
    assert "check.modifier=-4" in tab.tap("Copy link")["copy"]


@pytest.mark.parametrize("name", [*load_games.calculators(), "party", "fight", "crew"])
def test_any_run_of_taps_and_typing_leaves_a_sound_page_and_can_be_undone(name, monkeypatch):
    monkeypatch.setattr(undo_history, "STEPS", 1000)
    tab = monkey.furnished(name)

    def depth():
        return len(tab.history.steps["undo"])

    saves = {depth(): tab.save}
    for seed in range(400 if name in widget_registry.SCREENS else 60):
        monkey.play(tab, name, seed, 1)
        saves[depth()] = tab.save
        view = tab.view(name)
        ids = [element["id"] for element in view.having("id")]
        assert len(ids) == len(set(ids))
        assert not any(element["tag"] == "script" for element in view.elements)
    while depth() > min(saves):
        tab.undo()
        assert tab.save == saves[depth()]
    assert Tab(storage=tab.storage).app.play().open_campaign.is_editable


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-30, "<0.1%"), (0.0625, "6.3%"), (0.9996, ">99.9%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_certainty(chance, text):
    assert words.percent(chance) == text


def test_the_builder_escapes_text_and_attributes():
    nasty = '"><img src=x>&amp;{}'
    view = View(html('<p title="{}">{}</p>', nasty, [nasty, html("<br>"), None, False, 0]).text)
    assert [(e["tag"], e.get("title")) for e in view.elements] == [("p", nasty), ("br", None)]
    assert view.text == nasty + "0"
