"""Notes beside a rule: neighbours share one fold, and a switch is named on its outside."""

import pytest

from site_plugins.build_error import BuildError
from tests.site.test_blocks import render
from tests.tab import View

GAP = "/// gap | tie | Your table settles a tie.\nNothing is said.\n///\n\n"
RULING = "/// ruling | higher_wins | The higher total wins.\nCombat does so.\n///\n\n"
SWITCH = "/// ruling | rounding | Round down.\nWe take it literally.\n///\n\n"
HOUSE = "/// house | cover | Cover\nHide behind things.\n///\n\n"


def folds(written):
    elements = View(render(written)).elements
    return [" ".join(each["text"].split()) for each in elements if each["tag"] == "summary"]


def test_neighbouring_notes_share_one_fold():
    assert folds(RULING + GAP) == ["Notes on this rule 1 ruling and 1 gap"]


def test_a_note_with_no_neighbour_shows_its_own_title():
    assert folds(SWITCH + "Some text.\n\n" + GAP) == [
        "Your table can choose Round down.",
        "Gap Your table settles a tie.",
    ]


def test_a_switch_is_named_on_the_fold_and_comes_first_inside_it():
    (summary,) = folds(GAP + SWITCH)
    assert summary.endswith("Your table can choose How is a negative modifier rounded?")
    text = View(render(GAP + SWITCH)).text
    assert text.index("Toward zero") < text.index("Your table settles a tie.")


def test_a_house_rule_is_not_counted_among_the_folded_notes():
    assert folds(RULING + GAP + HOUSE) == ["Notes on this rule 1 ruling and 1 gap"]


def test_a_mistake_in_a_shared_fold_names_its_block():
    with pytest.raises(BuildError, match=r"/// ruling \| roundng.*no ruling called"):
        render(GAP + SWITCH.replace("rounding", "roundng"))
