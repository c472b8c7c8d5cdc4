"""What a first-time reader of The J Team is told, without opening a fold."""

import pytest

from tests.site.test_blocks import render
from tests.tab import View


def text_of(site, page, style):
    view = View((site / "janus" / page / "index.html").read_text(encoding="utf-8"))
    found = [each["text"] for each in view.having("class") if each["class"] == style]
    return " ".join(" ".join(found).split())


@pytest.mark.parametrize(
    "sentence",
    [
        "Wounds give you a penalty to all your rolls.",
        "If you are incapacitated or unconscious, you cannot act or roll at all (our ruling).",
        "These come after dividing (our ruling).",
        "after the fifth is gone. That last level takes 2 hours more (our ruling).",
        "The higher total wins (our ruling).",
        "The game calls this PC glow",
    ],
)
def test_the_booklets_rule_boxes_say_it(site, sentence):
    assert sentence in text_of(site, "booklet", "boxed rule")


def test_the_modifier_is_drawn_step_by_step(site):
    page = (site / "janus/modifier/index.html").read_text(encoding="utf-8")
    assert "Physical +3, Ranged −2, making +1. 2. Broad or Focused: Focused +1, making +2." in page
    assert "Rifles +2, wounds −1, making +2." in page
    assert "modifier for the shot is +2." in text_of(site, "modifier", "example-box")


def test_the_worked_fight_is_told_blow_by_blow(site):
    story = text_of(site, "example", "example-box")
    assert "Both men roll 9, which gives Thrudd 12 and Pee-Wee 8." in story
    assert "his extra die shows 6. Even wounded, he has a total of 15. Thrudd rolls only 3" in story


def test_a_table_of_calls_shows_thrudds_modifiers():
    view = View(render("/// calls\nWrestle: Physical, In Close\nShoot: Physical, Ranged\n///"))
    cells = [each["text"].strip() for each in view.elements if each["tag"] == "td"]
    assert cells == ["Physical, In Close", "+3", "Physical, Ranged", "+1"]
