"""A rule page answers with the book alone, and play can join it later without changing anything."""

import json

import pytest

from site_plugins import load_games
from tests import monkey
from tests.calculators.cases import CASES, assert_results, query
from tests.tab import Tab, View


def alone(*widgets, **more):
    return Tab(*widgets, play=False, **more)


def attach(tab):
    """Do as the shell does once the play code has loaded: open the campaign, then log the rolls."""
    replies = [json.loads(reply) for reply in tab.replies]
    unlogged = {r["unlogged"]["seed"]: r["unlogged"]["entry"] for r in replies if "unlogged" in r}
    tab.browser["play"] = True
    tab.send(link=[], attaching=True)
    for seed, entry in unlogged.items():
        log_late(tab, seed, entry)


def log_late(tab, seed, entry):
    tab.browser["seed"] = seed
    tab.act("bar", "log_roll", entry)
    del tab.browser["seed"]


@pytest.mark.parametrize(("name", "fields", "expected"), [(c[0], c[2], c[3]) for c in CASES])
def test_every_link_gives_its_results(name, fields, expected):
    assert_results(alone(name, query=query(name, fields)).view().results, expected)


@pytest.mark.parametrize("name", load_games.calculators())
def test_play_changes_nothing_for_a_reader_with_no_sheets(name):
    book = alone(name)
    book.act(name, "fold", "more")  # A slow calculator is first drawn when it is first used.
    monkey.play(book, name, seed=1, moves=25, without=("undo", "save"))
    shown = book.markup[name]
    book.send()
    redrawn = book.markup[name]
    attach(book)
    assert book.markup[name] == redrawn
    assert book.view().results == View(shown).results


def test_the_readers_switches_count_and_a_links_come_after_them():
    link = query(
        "modifier", {"stats": "3 Physical, 2 In Close, 1 Focused", "call": "mental,social"}
    )
    toward_zero = ["rounding", "toward_zero"]
    for switches, modifier in (
        ([], "-2"),
        ([toward_zero], "-1"),
        ([toward_zero, ["rounding", "floor"]], "-2"),
        ([toward_zero, ["rounding", "sideways"], ["no_such_switch", "yes"]], "-1"),
    ):
        assert alone("modifier", query=link, switches=switches).view().results == {
            "modifier": modifier
        }


@pytest.mark.parametrize(
    "state", [{"who.modifier": "abc"}, {"house": "Rifle, +1"}, {"spent.house": "Darkness, -2"}]
)
def test_a_calculator_that_uses_a_sheet_or_a_house_modifier_waits_for_play(state):
    reply = alone().open("check", "wounds", states={"check": state, "wounds": {}})
    assert (reply["waiting"], list(reply["views"])) == (["check"], ["wounds"])


def test_a_page_may_open_without_being_drawn():
    assert alone().open("modifier", skip_drawing=True)["views"] == {"modifier": None}
    assert 'data-result="modifier"' in alone().open("modifier")["views"]["modifier"]


def test_an_early_roll_is_logged_as_any_other_would_be():
    early, usual = alone("attack"), Tab("attack")
    for tab in (early, usual):
        tab.tap(9, 4)
    assert early.storage.texts == {}
    attach(early)
    assert [entry["title"] for entry in early.log] == [
        "Attack: 3 boxes. 12 against 3: a margin of 9 fills 3 rows."
    ]
    for part in ("lines", "rule"):
        assert early.log[0][part] == usual.log[0][part]


@pytest.mark.parametrize("picks_before_play_loads", [True, False])
def test_early_boxcars_are_logged_once_with_the_last_pick(picks_before_play_loads):
    tab = alone("check")
    tab.tap(12, 1)
    if not picks_before_play_loads:
        attach(tab)
    tab.choose("Unusual")
    if picks_before_play_loads:
        attach(tab)
    assert [entry["title"] for entry in tab.log] == ["Check: Unusual success, 13 against Medium 8+"]


def test_a_roll_that_two_tabs_both_take_in_is_logged_once():
    first = alone("check")
    unlogged = first.tap(7)["unlogged"]
    attach(first)
    second = Tab("check", storage=first.storage)
    log_late(second, unlogged["seed"], unlogged["entry"])
    assert [entry["title"] for entry in second.log] == ["Check: Success, 8 against Medium 8+"]


@pytest.mark.parametrize("play", [False, True])
def test_an_unknown_widget_is_an_error(play):
    with pytest.raises(LookupError, match="There is no widget called “haggle”"):
        Tab("haggle", play=play)
