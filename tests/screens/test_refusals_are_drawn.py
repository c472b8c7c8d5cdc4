"""A refusal on a play screen is drawn once, whether or not its field is on show."""

from tests import monkey


def test_a_refusal_at_a_field_that_is_folded_away_is_shown_for_the_whole_screen():
    tab = monkey.furnished("crew")
    reply = tab.act("crew", "add")  # as Enter might, just as the form is folded
    (refusal,) = tab.view().having("data-error")
    assert (refusal["data-error"], refusal["text"]) == ("", reply["say"])


def test_a_refusal_at_a_field_on_show_is_shown_there_and_only_there():
    tab = monkey.furnished("crew")
    tab.tap("New crew member", "Add to the crew")
    assert tab.view().errors == ["name"]
