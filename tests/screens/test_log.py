"""The log, evening by evening."""

import datetime

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from jteam.storage.action_time_and_screen import day_of_play
from jteam.storage.log.reading import text_export
from jteam.storage.log.reading.group_by_evening import Evening
from tests import monkey
from tests.fake_storage import Storage
from tests.tab import Tab, View


def texts(tab, tag):
    return [element["text"] for element in tab.view().elements if element["tag"] == tag]


def titles(tab):
    shown = [e for e in tab.view().having("class") if e["class"] == "report-title"]
    return [element["text"].rpartition(" ")[0] for element in shown]


def recaps(tab):
    return [e["text"] for e in tab.view().elements if e["tag"] == "li" and "id" not in e]


@pytest.fixture
def tab():
    """Set up on a Friday morning, and played a week later until after midnight."""
    tab = monkey.furnished("crew")
    tab.when, tab.days = "2027-01-22 20:00", 7
    tab.tap("Start a game session", "Pay and start session 1")
    tab.open("party")
    tab.tap(
        "Thrudd SG Unhurt", "Wound box 5", "Wound box 2", "Physical", "In Close", "Roll for Thrudd"
    )
    tab.when = "2027-01-23 00:30"
    tab.tap("Zoë…Unhurt", "Rifle xp: more", "Rifle xp: more", "Wound box 2")
    tab.undo()
    tab.open("log")
    return tab


def test_evenings_have_a_heading_and_a_recap(tab):
    assert texts(tab, "h2") == ["Game session 1, Friday 22 January 2027", "Friday 15 January 2027"]
    assert recaps(tab) == [
        "Mara: credit 6 → 4",
        f"{monkey.NAME}: Rifle xp 0 → 2",
        f"{monkey.NAME}: credit 6 → 5",
        "Thrudd: wounds 0 → 2",
    ]


def test_a_game_session_starts_an_evening_unless_it_is_undone():
    tab = monkey.furnished("crew", "log")
    tab.tap("Start a game session", "Pay and start session 1")
    assert len(texts(tab.at("log"), "h2")) == 2
    tab.undo()
    assert (texts(tab, "h2"), recaps(tab)) == (["Friday 15 January 2027"], [])


def test_the_filter_follows_a_person_through_a_rename(tab):
    key = tab.key("characters", "Thrudd")
    tab.open("party")
    tab.act("party", f"sheet:{key}/editor/set", "name", "Bo")
    tab.open("log")
    tab.choose("Show", "Bo")
    assert recaps(tab) == ["Bo: wounds 0 → 2"]
    assert "Mara" not in tab.tap("Copy all of Bo’s log")["copy"]
    assert titles(tab)[0] == "Thrudd is now called Bo"
    assert (len(titles(tab)), [t for t in titles(tab) if "Thrudd" not in t]) == (7, [])


def test_a_roll_is_one_line_and_an_evening_is_markdown(tab):
    roll = next(entry for entry in tab.log if "Dice" in "".join(entry["lines"]))
    line = tab.tap("Copy " + roll["title"])["copy"]
    assert line == f"{roll['title']}. Physical, In Close, against Medium 8+. {roll['lines'][1]}."
    evening = tab.tap("Copy as Markdown Game session 1…")["copy"]
    assert evening.startswith("## Game session 1, Friday 22 January 2027\n\n### Recap\n\n- Mara: ")
    assert ("- **Thrudd: wound boxes 0 → 5** (20:00)" in evening, "Add " in evening) == (
        True,
        False,
    )
    assert tab.tap("Copy the whole log")["copy"].endswith("\n" + evening)


def test_each_roll_of_a_roll_for_all_is_copied_by_itself():
    tab = monkey.furnished("party", "log")
    tab.tap("Physical", "In Close", "Roll for all")
    copied = [tab.at("log").tap(f"Copy {name}: …")["copy"] for name in ("Pee-Wee", "Thrudd")]
    assert [line.partition(":")[0] for line in copied] == ["Pee-Wee", "Thrudd"]


def test_a_note_joins_its_evening_and_can_be_deleted_and_undone(tab):
    tab.act("log", *tab.view().buttons("Add a note")[1]["data-do"].split("|"))
    assert "empty" in tab.tap("Add the note")["say"]
    tab.type("Your note", "They met.")
    tab.tap("Add the note")
    assert titles(tab)[titles(tab).index("Note They met.") + 1] == "Add Cook"
    tab.tap("Delete They met.")
    assert "They met." not in tab.view().text
    Tab("party", storage=tab.storage).undo()
    assert "They met." in tab.reload().view().text


def test_opening_the_note_form_focuses_its_text_box():
    tab = Tab("log")
    focused = tab.tap("Add a note for today")["focus"]
    (element,) = [each for each in tab.view().elements if each.get("id") == focused]
    assert element["tag"] == "textarea"


def test_a_note_can_be_the_first_thing_in_a_campaign():
    tab = Tab("log")
    tab.tap("Add a note for today")
    tab.type("Your note", "We begin.")
    tab.tap("Add the note")
    assert titles(Tab("log", storage=tab.storage)) == ["Note We begin."]


def long_log():
    days = [f"2026-12-{1 + n // 250:02} 20:00" for n in range(2000)]
    log = [
        {"id": str(n), "at": n, "when": days[n], "title": f"#{n}", "lines": []} for n in range(2000)
    ]
    return Tab("log", storage=Storage(log=log))


def test_older_continues_where_the_reader_was_whatever_is_logged_meanwhile():
    tab = long_log()
    assert sum(event.count('"title"') for event in tab.events) == 400
    focus = tab.tap("Older")["focus"]
    assert next(e for e in tab.view().having("id") if e["id"] == focus)["text"].startswith("#1969")
    Tab("check", storage=tab.storage).tap(7)
    tab.reload().tap("Older")
    assert titles(tab)[1:] == [f"#{n}" for n in range(1999, 1909, -1)]


def test_a_closed_evening_makes_way_for_the_one_before():
    tab = long_log()
    tab.tap("Tuesday 8 December 2026")
    assert (texts(tab, "h2")[1], titles(tab)[0]) == ("Monday 7 December 2026", "#1749")


@given(st.datetimes(datetime.datetime(1971, 1, 1), datetime.datetime(2400, 1, 1)))
def test_days_are_the_calendars_and_start_at_five(time):
    when = f"{time:%Y-%m-%d %H:%M}"
    assert Evening(1, 0, [{"when": when}], []).title() == f"{time:%A} {time.day} {time:%B %Y}"
    assert day_of_play(when) == (time - datetime.timedelta(hours=5)).toordinal() + 305


@given(st.text(alphabet="ab1 *_`[]()<>&#!\\|~-+.:/=@$🎲", min_size=1).filter(str.strip))
def test_markdown_shows_any_name_as_text(name):
    entry = {"title": f"Add {name}.", "when": "2027-01-15 08:00", "lines": [name]}
    text = text_export.markdown("Friday", [name], [], [entry])
    common_mark = View(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))
    for view in (common_mark, View(markdown.markdown(text, extensions=["extra"]))):
        tags = " ".join(element["tag"] for element in view.elements)
        assert tags == "h2 h3 ul li h3 ul li strong ul li"
    expected = f"Friday Recap {name} Log Add {name}. (08:00) {name}"
    assert common_mark.text.split() == expected.split()


def test_copied_text_has_no_entities_and_keeps_a_notes_line_breaks():
    tab = monkey.furnished("log")
    tab.tap("Add a note")
    tab.type("Your note", "Bo owes 50$ to R&D.\n1. Pay up\n\nOr else")
    tab.tap("Add the note")
    text = tab.tap("Copy the whole log")["copy"]
    assert "- **Note:** Bo owes 50$ to R&D.  \n  1\\. Pay up\n\n  Or else (08:00)" in text
    assert "R&amp;D.<br />\n1. Pay up</p>\n<p>Or else" in MarkdownIt().render(text)
