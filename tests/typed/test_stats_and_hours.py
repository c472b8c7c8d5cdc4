import pytest

from jteam import janus, parsing
from tests import monkey
from tests.tab import Tab
from tests.typed import cases


@pytest.mark.parametrize("line", cases.STAT_LINES)
def test_a_stat_line_is_read_as_meant(line):
    tab = Tab("party")
    tab.type("Name", "Ann")
    tab.type("Stat line", line)
    tab.tap("Add character")
    assert tab.sheet("Ann")["stats"] == "2 Social, 0 In Close/Ranged, 3 Physical, 1 Broad"


@pytest.mark.parametrize("call", cases.CALLS)
def test_a_call_is_read_as_meant(call):
    assert janus.parse_call(call) == ("Physical", "In Close")


@pytest.mark.parametrize(("text", "hours"), cases.HOURS)
def test_hours_are_read_as_meant(text, hours):
    assert parsing.hours("Hours", text) == hours


def sleeping():
    """The sleep calculator, and the party's sleep panel."""
    party = monkey.furnished("party")
    party.tap("Rest or sleep")
    party.choose("Sleep")
    return Tab("sleep"), party


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("7.30", "Type 7:30 or 7.5 for 7 h 30 min, or 7:18 for 7.3 hours."),
        ("7.50", "Type 7:50 for 7 h 50 min, or 7:30 or 7.5 for 7.5 hours."),
        ("6,45 h", "Type 6:45 for 6 h 45 min, or 6:27 for 6.45 hours."),
    ],
)
def test_hours_that_could_be_a_clocks_are_refused(text, advice):
    for tab in sleeping():
        tab.type("Hours of sleep", text)
        assert (tab.view().errors, advice in tab.view().text) == (["hours"], True)
        assert not tab.view().buttons("Apply the sleep")


@pytest.mark.parametrize(
    ("text", "said"), [("7.3", "7 h 18 min"), ("7.25", "7 h 15 min"), ("5½", "5 h 30 min")]
)
def test_part_of_an_hour_is_said_back_in_minutes(text, said):
    for tab in sleeping():
        tab.type("Hours of sleep", text)
        assert said in tab.view().text


@pytest.mark.parametrize("hours", ["7.5", "7.25", "7,5", "7:30", "7h30"])
def test_a_link_takes_each_form(hours):
    tab = Tab("sleep", query=f"sleep.long=2&sleep.hours={hours}")
    assert tab.view().results["long"] == "3"
