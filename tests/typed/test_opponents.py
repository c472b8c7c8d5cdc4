import contextlib

import pytest

from jteam.play import foes
from tests.tab import Tab
from tests.typed import cases, phrasings

COLUMNS = ("name", "how many", "attack", "defence")


def typed(line):
    tab = Tab("fight")
    tab.type("Opponents", line)
    return tab


def rows(tab, noun="Opponent"):
    view = tab.view()
    labels = [label["text"] for label in view.having("for")]
    named = [label.partition(":")[0] for label in labels if label.endswith(": name")]
    return [
        tuple(view.value(f"{who}: {column}") for column in COLUMNS)
        for who in named
        if who.startswith(noun)
    ]


def fighters(tab):
    in_order = sorted(tab.save["fighters"].values(), key=lambda fighter: fighter["order"])
    return [(f["name"], f["attack"]["modifier"], f["defence"]["modifier"]) for f in in_order]


def read(line):
    return [(foe["name"], foe["count"], foe["attack"], foe["defence"]) for foe in foes.parse(line)]


@pytest.mark.parametrize(("line", "meant"), cases.OPPONENTS)
def test_a_line_brings_in_the_opponents_that_were_meant(line, meant):
    tab = typed(line)
    tab.tap("Start the fight")
    assert fighters(tab) == [
        (name if count == 1 else f"{name} {number}", attack, defence)
        for name, count, attack, defence in meant
        for number in range(1, count + 1)
    ]


@pytest.mark.parametrize(("many", "one"), cases.SINGULARS.items())
def test_each_of_several_has_a_singular_name(many, one):
    assert read("3 " + many) == [(one, 3, 0, 0)]


@pytest.mark.parametrize(("line", "why"), cases.REFUSED_OPPONENTS)
def test_an_ambiguous_line_says_why_as_it_is_typed_and_starts_no_fight(line, why):
    tab = typed(line)
    assert why in tab.view().text
    tab.tap("Start the fight")
    assert (tab.view().errors, tab.view().text.count(why)) == (["foes"], 1)
    assert tab.view().value("Opponents") == line


def test_generated_phrasings_are_read_as_meant():
    for seed in range(3000):
        line, meant = phrasings.opponents(seed)
        assert read(line) == meant, line


def test_any_jumble_is_read_or_refused_and_any_name_can_be_written_back():
    for seed in range(3000):
        jumble = phrasings.jumble(seed)
        with contextlib.suppress(ValueError):
            foes.parse(jumble)
        if jumble.strip() and not ("”" in jumble and "»" in jumble):
            kept = [{"name": jumble.strip(), "count": 1 + seed % 2, "attack": -1, "defence": 2}] * 2
            assert foes.parse(foes.show(kept)) == kept


def test_the_reading_is_shown_as_rows_that_follow_their_modifier():
    tab = typed("3 raptors, Captain +2/-1")
    tab.tap("Their modifier: more")
    assert rows(tab) == [("Raptor", "3", "+1", "+1"), ("Captain", "1", "+2", "−1")]


def test_corrected_rows_are_what_comes_into_the_fight_even_after_a_reload():
    tab = typed("Salt and Vinegar, Guards")
    tab.type("Opponent 1: name", "", "S", "Salt and Vinegar")
    tab.choose("Opponent 2: how many", "None")
    tab.choose("Opponent 2: how many", "2")
    tab.choose("Opponent 2: defence", "−2")
    assert tab.view().value("Opponents") == "“Salt and Vinegar”, Guard x2 −2 defence"
    tab.reload().tap("Their modifier: more", "Start the fight")
    assert fighters(tab) == [("Salt and Vinegar", 1, 1), ("Guard 1", 1, -2), ("Guard 2", 1, -2)]


def test_a_name_that_is_left_empty_is_not_changed():
    tab = typed("Guard +20")
    tab.type("Opponent 1: name", "")
    assert "The name is not changed." in tab.replies[-1]
    assert rows(tab) == [("Guard", "1", "+20", "+20")]


def test_a_kept_encounter_is_read_and_corrected_in_the_same_way():
    tab = typed("Rat")
    tab.tap("Keep for later", "Rat Rat +0")
    tab.type("Who is in it", "Two wolves & a witch (+1).")
    assert rows(tab, "Kept") == [("Wolf", "2", "+0", "+0"), ("Witch", "1", "+1", "+1")]
    tab.type("Kept opponent 2: name", "Witch,", "Witch, x2")
    tab.choose("Kept opponent 1: attack", "+3")
    tab.choose("Kept opponent 1: how many", "9")
    tab.undo()
    tab.tap("Fight Rat")
    assert fighters(tab) == [("Wolf 1", 3, 0), ("Wolf 2", 3, 0), ("Witch, x2", 1, 1)]
