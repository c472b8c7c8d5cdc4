"""The `roll` block: its odds, its dice, its links, its search answers and its mistakes."""

import pytest

from site_plugins.build_error import BuildError
from tests.authoring.calculator_use import Use, ask

SNEAK = """\
/// roll | sneak | Sneak past
dice: 2d6
10+: Nobody notices.
7-9: You get by, but leave a **trace** {like this} & <more>.
6-: You are seen.
///
"""
TRACE = "You get by, but leave a trace {like this} & <more>."
POOL = "/// roll | hide | Hide\ndice: 2d6kh1\npool: 1-6\nmodifier: off\n6: Yes.\n1-5: No.\n///\n"
FUDGE = "/// roll | fate | Tempt fate\ndice: 4dF\n1+: Good.\n0-: Bad.\n///\n"


@pytest.fixture
def site(author):
    return author.load({"docs/index.md": "\n".join([SNEAK, POOL, FUDGE])})


def test_a_link_sets_the_modifier_and_the_dice(site):
    use = Use(site, "sneak", "sneak.modifier=1&sneak.dice=3,4")
    assert use.chances() == pytest.approx([10 / 36, 16 / 36, 10 / 36])
    assert (use.results["total"], use.results["outcome"]) == ("8", TRACE)
    assert use.do("copy").reply["copy"] == "/?sneak.dice=3,4&sneak.modifier=1#sneak-calculator"


@pytest.mark.parametrize(("dice", "total"), [("+,+,0,-", "1"), ("0,+,+,+", "3"), ("+2", "2")])
def test_a_link_may_spell_fudge_dice_with_plain_plus_signs(site, dice, total):
    assert Use(site, "fate", "fate.dice=" + dice).results["total"] == total


def test_a_roll_shows_its_outcome_and_is_offered_to_the_log_once(site):
    use = Use(site, "sneak").do("dice/total|10")
    assert use.results["outcome"] == "Nobody notices."
    assert "Sneak past: 10" in use.reply["unlogged"]["entry"]
    assert "unlogged" not in use.do("dice/commit|dice|10").reply
    assert "total" in use.do("dice/roll").results
    assert "total" not in use.do("dice/clear").results


def test_a_pool_is_the_readers_to_size_and_a_new_size_clears_the_dice(site):
    use = Use(site, "hide", "hide.dice=2,6")
    assert (use.chances()[0], use.results["outcome"]) == (pytest.approx(11 / 36), "Yes.")
    use.do("step|pool|1")
    assert (use.chances()[0], use.errors) == (pytest.approx(91 / 216), [])
    assert "outcome" not in use.results


def test_a_stat_in_the_dice_names_the_modifier_and_a_line_can_be_continued(author):
    page = (
        "/// roll | act | Act\n  dice: 2d6 + Cool\n  7+: Pick\n    2 things: any.\n  6-: No.\n///"
    )
    site = author.load({"docs/index.md": page})
    use = Use(site, "act", "act.dice=7")
    assert ("Cool" in use.view.text, use.results["outcome"]) == (True, "Pick 2 things: any.")
    assert ask(site, "act with cool 2").results["chance_1"] == str(30 / 36)


def test_a_near_certainty_is_not_shown_as_certain(author):
    page = "/// roll | many | Many\ndice: 20d10\n21+: Yes.\n20-: No.\n///"
    assert "Yes.>99.9%" in Use(author.load({"docs/index.md": page}), "many").view.text.replace(
        " ", ""
    )


def test_a_random_table_has_no_modifier(site):
    assert "fields here are dice and pool" in Use(site, "hide", "hide.modifier=1").errors[0]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("sneak.dice=13", "cannot come to 13"), ("sneak.modifier=99", "-30 to 30")],
)
def test_bad_input_is_explained_and_gives_no_answer(site, query, cause):
    use = Use(site, "sneak", query)
    assert (len(use.errors), use.results) == (1, {})
    assert cause in use.errors[0]


@pytest.mark.parametrize(
    ("query", "result", "value"),
    [
        ("sneak +1", "chance_1", str(10 / 36)),
        ("what are my chances to sneak past at -1?", "chance_3", str(21 / 36)),
        ("roll sneak", "chance_1", str(6 / 36)),
        ("I rolled an 8 on sneak past", "outcome", TRACE),
        ("sneak at +2, rolled 4 and 4", "total", "10"),
        ("hide with 3 dice", "chance_1", str(91 / 216)),
        ("tempt fate, rolled -2", "outcome", "Bad."),
    ],
)
def test_search_answers(site, query, result, value):
    asked = ask(site, query)
    assert len(asked.view.having("data-answer")) == 1
    assert asked.results[result] == value


@pytest.mark.parametrize("query", ["sneak", "sneak 8", "sneak twice +1", "hide +1"])
def test_search_does_not_guess(site, query):
    assert ask(site, query).view.having("data-answer") == []


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("dice: 2d6\n9+: A\n7-9: B\n6-: C", 8, "9 is in both “9\\+” and “7–9”"),
        ("dice: 2d6\n10+: A\n8-9: B\n6-: C", 8, "can come to 7, but no outcome"),
        ("dice: 2d6\n7-12: A\n6-: C", 7, "a modifier can make the total 13"),
        ("dice: d6\nmodifier: off\n1-5: A", 8, "can come to 6"),
        ("dice: d6\npool: 1-2\nmodifier: off\n1-6: A", 9, "can come to 7"),
        ("dice: 2d6\n9-7: A", 7, "lower total first"),
        ("dice: 2d6\nmodifer: off", 7, "neither totals"),
        ("dice: 2x6\n1+: A", 6, "Write dice like"),
        ("dice: 99d6\n1+: A", 6, "from 1 to 20"),
        ("dice: 3d6\npool: 4-6\n1+: A", 7, "the fewest and the most"),
        ("7+: A\n6-: B", 5, "say which dice"),
        ("dice: d6\n4+: [A](gone.md)\n3-: B", 7, "no such page"),
        ("dice: d6\n{{targte}}+: A", 7, "Did you mean “target”"),
    ],
)
def test_a_mistake_fails_with_its_file_and_line(author, body, line, cause):
    page = f"---\ntitle: Test\n---\n\n/// roll | sneak | Sneak\n{body}\n///\n"
    with pytest.raises(BuildError, match=f"^docs/rules/a.md:{line}: .*{cause}"):
        author.load({"docs/rules/a.md": page}, "{constants: {target: 4}}")


@pytest.mark.parametrize(
    ("name", "cause"), [("sneak", "already a roll"), ("dice", "itself uses"), ("A b", "small")]
)
def test_a_rolls_name_must_suit_a_link(author, name, cause):
    with pytest.raises(BuildError, match=f"^docs/index.md:8: .*{cause}"):
        author.load({"docs/index.md": SNEAK + "\n" + SNEAK.replace("sneak", name)})
