"""What any declared calculator does, tried on calculators that no game has."""

from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.widget_context import Context
from jteam.fields import Flag, Number, Text
from tests.tab import Tab

WEIGHT = Number("Weight", 0, 9)


def form_with(inputs, state):
    declared = Calculator("pack", "Pack", inputs)(lambda **fields: Answer("", ""))
    return declared.form(state, Context({}))


def copied(form):
    form.act("copy", [])
    return form.context.reply["copy"].removesuffix("#pack-calculator")


def test_a_link_drops_an_unticked_box_but_keeps_the_word_no():
    inputs = [Input("note", Text("Note", 9)), Input("wet", Flag("Wet")), Input("weight", WEIGHT)]
    form = form_with(inputs, {"note": "no", "wet": "no", "weight": "2"})
    assert copied(form) == "?pack.note=no&pack.weight=2"


def test_a_family_of_fields_can_be_left_out_of_links():
    inputs = [Input("weight", WEIGHT), Input("bag", WEIGHT, many=True, linked=False)]
    assert "bag=" not in copied(form_with(inputs, {"weight": "2"}))


def test_the_fold_opens_for_any_member_of_a_folded_family():
    form = form_with([Input("bag", WEIGHT, many=True, folded=True)], {})
    form.follow_link([["pack.bag.1", "3"]])
    assert form.state["more"] == "yes"


def test_no_roll_is_made_while_a_field_is_invalid():
    tab = Tab("check")
    tab.type("Modifier", "abc")
    tab.tap("Roll")
    assert (tab.view().errors, tab.states["check"].get("dice")) == (["modifier"], None)
    tab.type("Modifier", "2")
    assert "total" not in tab.view().results
    tab.tap(7)
    assert [entry["title"] for entry in tab.log] == ["Check: Success, 9 against Medium 8+"]
