"""A character who is built or picked in one calculator is used by the next page's calculators."""

import pytest

from site_plugins import load_games
from tests.parity.interpreter import Interpreter
from tests.tab import Tab

SCHOLAR = "3 Mental, 2 Ranged, 1 Broad"
BRAWLER = "3 In Close, 2 Physical, 1 Social"
CLEAR = "Stop using this character"
ROLL = "Your character’s roll"
PICKER = "Saved character"
ADA_FIGHTS = "Ada: Physical + In Close"


def built(**browser):
    tab = Tab("builder", **browser)
    tab.type("Stat line", SCHOLAR)
    return tab


def saved(tab=None):
    """Return a tab whose party has Ada, the scholar, and Bo, with Ada picked on the wounds page."""
    tab = tab or Tab("builder")
    for name, stats in (("Ada", SCHOLAR), ("Bo", BRAWLER)):
        tab.type("Stat line", stats)
        tab.type("Name", name)
        tab.tap("Save")
    tab.open("wounds")
    tab.choose(PICKER, "Ada")
    return tab


def uses_nobody(tab):
    return not tab.view().buttons(CLEAR)


def come_back(tab, name, state):
    """Follow a plain link to a page that still has its inputs from an earlier visit."""
    tab.open(name, states={name: state}, remembered=tab.storage.remembered, restored=True)


@pytest.mark.parametrize("play", [False, True])
@pytest.mark.parametrize("name", ["builder", "modifier", "fair"])
def test_a_built_character_fills_the_next_stat_line(name, play):
    tab = built(play=play)
    tab.open(name)
    assert tab.view().value("Stat line") == SCHOLAR
    assert "Your character" in tab.view().text


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("check", "Modifier"),
        ("attack", "Attacker"),
        ("contest", "A’s modifier"),
        ("duel", "A’s modifier"),
    ],
)
def test_a_built_character_gives_the_modifier_for_a_call(name, label):
    tab = built(play=False)
    tab.open(name)
    assert tab.view().value(ROLL) == "You: Physical + In Close"
    assert tab.view().value(label) == "−2"
    tab.type(label, "+5")
    assert tab.view().value(ROLL) == "You: set by hand"
    tab.choose(ROLL, "You: Mental")
    assert tab.view().value(label) == "+3"


def test_a_half_typed_line_does_not_replace_the_character():
    tab = built()
    tab.type("Stat line", "3 Phys")
    tab.open("modifier")
    assert tab.view().value("Stat line") == SCHOLAR


@pytest.mark.parametrize("start", [built, saved])
@pytest.mark.parametrize("name", ["modifier", "check"])
def test_one_tap_goes_back_to_the_example_here_and_on_the_next_page(start, name):
    example = Tab(name).view().results
    tab = start()
    tab.open(name)
    assert tab.view().results != example
    tab.tap(CLEAR)
    assert tab.view().results == example
    tab.open(name)
    assert tab.view().results == example
    assert uses_nobody(tab)


def test_every_calculator_with_a_sheet_remembers():
    catalogue = load_games.catalogue()
    for name in catalogue.modules:
        calculator = catalogue.calculator(name)
        if calculator.sheets:
            assert calculator.remembers.game == load_games.site().game_of(name).name


def test_a_saved_character_is_picked_in_the_first_sheet_only():
    tab = saved()
    tab.open("attack", "damage")
    assert tab.view().value(ROLL) == ADA_FIGHTS
    assert tab.view().value("Saved defender") == "Defender…"
    tab.choose("Saved defender", "Bo")
    other = Tab("modifier", storage=tab.storage)
    assert other.view().value(PICKER) == "Ada"


def test_a_saved_characters_call_is_picked_in_the_heading_until_more_is_asked_for():
    tab = saved()
    tab.open("check")
    assert not tab.view().buttons("Mental")
    tab.type("Modifier", "+5")
    assert tab.view().value(ROLL) == "Ada: set by hand"
    tab.choose(ROLL, "Ada: Mental")
    assert tab.view().value("Modifier") == "+3"
    tab.choose(ROLL, "Another call, skill or character…")
    assert tab.view().value(PICKER) == "Ada"
    assert tab.view().value("Modifier") == "+3"
    tab.tap("Ranged")
    assert tab.view().value("Modifier") == "+2"


def test_saving_a_built_character_remembers_their_sheet():
    tab = built()
    tab.type("Name", "Ada")
    tab.tap("Save")
    tab.open("rest")
    assert tab.view().value(PICKER) == "Ada"


def test_picking_nobody_clears_the_character():
    tab = saved()
    tab.choose(PICKER, "Character…")
    tab.open("check")
    assert uses_nobody(tab)


def test_each_game_has_its_own_character():
    tab = Tab("sample")
    tab.act("sample", *tab.view().having("data-do")[0]["data-do"].split("|"))
    tab.open("builder")
    saved(tab).open("healing")
    assert uses_nobody(tab)
    member = list(tab.view().options("Saved crew member"))[1]
    tab.choose("Saved crew member", member)
    tab.open("risky", "check")
    assert tab.view().value("Saved crew member") == member
    assert tab.view("check").value(ROLL) == ADA_FIGHTS


def test_a_saved_character_waits_for_play():
    tab = Tab("check", storage=saved().storage, play=False)
    assert tab.markup == {}
    tab.browser["play"] = True
    tab.send(link=[], attaching=True)
    assert tab.view().value(ROLL) == ADA_FIGHTS


@pytest.mark.parametrize("start", [built, saved])
def test_a_link_and_try_it_show_their_own_values_and_are_not_remembered(start):
    tab = start()
    before = dict(tab.storage.remembered)
    tab.open("modifier", query=f"modifier.stats={BRAWLER}&modifier.call=Social")
    assert tab.view().results == {"modifier": "1"}
    assert uses_nobody(tab)
    tab.open("modifier")
    tab.act("modifier", "try", "modifier.stats", BRAWLER, "modifier.call", "Social")
    assert tab.view().results == {"modifier": "1"}
    assert uses_nobody(tab)
    assert tab.storage.remembered == before


def test_a_page_that_was_seen_before_follows_the_character_unless_it_has_its_own():
    tab = built()
    come_back(tab, "modifier", {"stats": BRAWLER})
    assert tab.view().value("Stat line") == BRAWLER
    come_back(tab, "modifier", {"call": "Mental"})
    assert tab.view().results == {"modifier": "3"}
    left = dict(tab.states["modifier"])
    tab.tap(CLEAR)
    come_back(tab, "modifier", left)
    assert uses_nobody(tab)


def test_dice_that_were_left_are_not_given_to_a_new_character():
    tab = saved()
    come_back(tab, "check", {"dice": "7"})
    assert uses_nobody(tab)


def test_a_character_who_is_gone_is_not_used():
    tab = saved()
    text = tab.storage.remembered["janus"]
    for _ in ("Bo", "Ada"):
        tab.open("builder")
        tab.undo()
    assert tab.save["characters"] == {}
    assert tab.storage.remembered["janus"] == text
    tab.open("check")
    assert uses_nobody(tab)
    assert tab.view().value("Modifier") == "+1"


def test_the_same_id_in_another_campaign_is_not_used():
    tab = saved()
    tab.storage.remembered["janus"] = "saved:another/" + tab.key("characters", "Ada")
    tab.open("check")
    assert uses_nobody(tab)
    tab.tap("Roll")
    assert tab.log[-1]["title"].startswith("Check:")


@pytest.mark.parametrize("text", ["typed:", "typed:9 Luck", "saved:", "saved:/", "<b>"])
@pytest.mark.parametrize("name", ["modifier", "check", "wounds"])
def test_damaged_text_gives_the_example(name, text):
    tab = Tab(name)
    example = tab.markup[name]
    tab.storage.remembered["janus"] = text
    tab.open(name)
    assert tab.markup[name] == example


def test_micropython_remembers_in_the_same_way(site, tmp_path):
    def pages(**browser):
        tab = built(**browser)
        tab.open("modifier", "attack")
        unsaved = dict(tab.markup)
        tab.open("builder")
        saved(tab).open("modifier", "attack")
        assert tab.view().value(PICKER) == "Ada"
        return unsaved, tab.markup

    with Interpreter("micropython", site, tmp_path) as interpreter:
        assert pages(interpreter=interpreter) == pages()
