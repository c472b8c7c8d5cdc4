import contextlib
from urllib.parse import urlsplit

import pytest

from jteam.play import bonuses
from tests.screens.house import geared, offered
from tests.tab import Tab
from tests.typed import cases, phrasings


def plainly(modifiers):
    return [(each["name"], each["amount"], each["to"]) for each in modifiers]


def stored(records):
    return plainly(sorted(records.values(), key=lambda record: record["order"]))


def gear(tab):
    return stored(tab.sheet("Thrudd").get("gear", {}))


@pytest.mark.parametrize(("line", "meant"), cases.GEAR)
def test_a_line_gives_the_gear_that_was_meant_in_one_step(line, meant):
    tab = geared(line)
    assert gear(tab) == meant
    tab.undo()
    assert gear(tab) == []


@pytest.mark.parametrize(
    ("game", "line", "meant"),
    [("spacecrew", *case) for case in cases.CREW_GEAR]
    + [("janus", "Fog -2 attack, +1 def", [("Fog", -2, "attack"), ("Fog", 1, "defence")])],
)
def test_modifiers_on_offer_are_read_in_the_same_way(game, line, meant):
    tab = Tab("party")
    offered(tab, game, line)
    assert stored(tab.save["house"]) == meant
    tab.undo()
    assert tab.save["house"] == {}


@pytest.mark.parametrize(("line", "why"), cases.REFUSED_GEAR)
def test_an_ambiguous_line_is_refused_with_its_cause(line, why):
    tab = geared(line)
    assert (gear(tab), tab.view().errors, tab.view().text.count(why)) == ([], ["new_gear"], 1)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Rifle +1", "Rifle gives +1 to every roll."),
        ("Axe +2/-1", "Axe gives +2 to attack and initiative rolls and −1 to defence rolls."),
        (
            "Gun +1 checks and ranged",
            "Gun gives +1 to checks and +1 to rolls that call for Ranged. A roll that fits more"
            " than one of these gets each amount.",
        ),
        ("Rifle", "“Rifle” has no amount."),
    ],
)
def test_what_was_understood_is_shown_in_words_as_it_is_typed(line, said):
    for tab, label in ((geared(), "New gear"), (Tab("janus-house"), "New modifier")):
        tab.type(label, line, leave=False)
        assert said in tab.view().text


def test_a_piece_that_is_retyped_with_two_amounts_keeps_both_once():
    tab, line = geared("Sword +2"), "Sword, +2 attack, -1 def and checks"
    tab.type("Gear", *[line[:length] for length in range(len("Sword, +2"), len(line) + 1)])
    assert gear(tab) == [("Sword", 2, "attack"), ("Sword", -1, "defence"), ("Sword", -1, "checks")]
    assert "Sword gives −1 to defence rolls." in tab.view().text
    tab.undo()
    assert gear(tab) == [("Sword", 2, "")]


def test_a_line_that_does_not_all_fit_on_the_sheet_adds_nothing():
    tab = geared(*[f"Ring {number} +1" for number in range(19)], "Sword +2/+1")
    assert (len(gear(tab)), tab.view().errors) == (19, ["new_gear"])


@pytest.mark.parametrize(
    ("house", "total"),
    [
        ("Rifle, %2B1; Darkness, -2", "6"),
        ("Rifle %2B2 attack, -1 checks", "6"),
        ("Armour, defence %2B2", "7"),
        ("%2B1 Sword, %2B2", "9"),  # an older link's gear, named "+1 Sword"
    ],
)
def test_a_links_modifiers_are_read_in_the_same_way(house, total):
    assert (
        Tab("check", query=f"check.dice=3,4&check.house={house}").view().results["total"] == total
    )


def test_a_name_that_looks_like_a_modifier_survives_a_link():
    tab = geared("“Sword +1, defence” +2")
    tab.open("check")
    tab.choose("Saved character", "Thrudd")
    reader = Tab("check", query=urlsplit(tab.tap("Copy link")["copy"]).query)
    assert reader.view().buttons("Sword +1, defence, +2")
    assert reader.view().results == tab.view().results


def test_the_reader_of_one_modifier_drops_no_second():
    with pytest.raises(ValueError, match="holds 2 modifiers"):
        bonuses.parse("janus", "Sword +2/+1")


def test_generated_phrasings_are_read_as_meant():
    for seed in range(3000):
        line, meant = phrasings.gear(seed)
        assert plainly(bonuses.parse_all("janus", line)) == meant, line


def test_any_jumble_is_read_or_refused_and_any_name_can_be_written_back():
    kinds = ["", *bonuses.kinds("janus")]
    for seed in range(3000):
        jumble = phrasings.jumble(seed)
        with contextlib.suppress(ValueError):
            assert bonuses.parse_all("janus", jumble)
        if 0 < len(jumble.strip()) <= 40:
            bonus = {"name": jumble.strip(), "amount": seed % 5 - 2, "to": kinds[seed % len(kinds)]}
            assert bonuses.parse("janus", bonuses.write("janus", bonus)) == bonus
