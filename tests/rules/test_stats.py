import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus
from jteam.rulings import Rulings

PEE_WEE = janus.Stats.parse("2 Social, 0 In Close/Ranged, 3 Mental, 1 Broad")
THRUDD = janus.Stats.parse("0 Social/Technical, 2 In Close, 3 Physical, 1 Focused")
EVERYONE = list(janus.all_characters())


@pytest.mark.parametrize(
    ("stats", "call", "floor", "toward_zero"),
    [
        (PEE_WEE, "Physical, In Close", -1, -1),
        (THRUDD, "Physical, In Close", 3, 3),
        (THRUDD, "Mental, Social", -2, -1),
        (THRUDD, "Physical, Focused", 2, 2),
        (PEE_WEE, "Technical, Physical, Ranged", -1, -1),
        (THRUDD, "Broad", -1, -1),
        (janus.Stats.parse("3 Broad, 1 Mental, 2 Social"), "Physical", 2, 2),
        (janus.Stats.parse("3 Broad, 1 Mental, 2 Social"), "Mental", 1, 1),
        (janus.Stats.parse("3 Focused, 0 Mental, 2 Social, 1 Ranged"), "Mental", 0, 0),
    ],
)
def test_modifiers(stats, call, floor, toward_zero):
    assert janus.modifier(stats, call).total == floor
    assert janus.modifier(stats, call, rulings=Rulings(rounding="toward_zero")).total == toward_zero


def test_experience_and_penalties_come_after_dividing():
    result = janus.modifier(THRUDD, ["Physical", "In Close"], xp=10, wounds=4, fatigue=3)
    assert [term.value for term in result.terms] == [3, 3, -2, -2]
    assert [part.value for part in result.terms[0].parts] == [3, 2, 1, 1]
    assert result.total == 2


def test_rounding_is_named_only_when_it_matters():
    assert "rounding" in janus.modifier(THRUDD, "Mental, Social").rulings
    assert "rounding" not in janus.modifier(THRUDD, "Physical, In Close").rulings


def test_there_are_192_characters_and_18_usual_calls():
    assert (len(set(EVERYONE)), len(set(janus.usual_calls()))) == (192, 18)
    assert max(janus.modifier(s, c).total for s in EVERYONE for c in janus.usual_calls()) == 5


@pytest.mark.parametrize(("score", "mean"), [(3, 0.83), (2, 0.44), (1, 0.17), (0, -0.22)])
def test_mean_modifier_by_broad_or_focused(score, mean):
    group = [stats for stats in EVERYONE if stats.in_pair(("Broad", "Focused"))[0] == score]
    totals = [janus.modifier(stats, call).total for stats in group for call in janus.usual_calls()]
    assert round(sum(totals) / len(totals), 2) == mean


@pytest.mark.parametrize(
    "line",
    [
        "2 In Close, 3 Physical, 1 Focused",
        "focus 1; PHYSICAL 3; in-close 2.",
        "3 physical\r\n2 in close\r\n1 focused\r\n0 Social/Technical\r\n",
        "Social / Technical 0, In Close: 2, Physical: 3, Focused: 1",
        "2 In Close 3 Physical 1 Focused",
        "In Close 2 Physical 3 Focused 1",
        "+2 In\u00a0Close, +3 Physical and +1 Focused",
        "- In Close (2)\n- Physical (3)\n- Focused (1)",
        "0 Technical, 2 InClose, Physical3, 1focussed,",
        "2 In–Close. 3 Physical. 1 Focus.",
    ],
)
def test_stat_lines_as_people_type_them(line):
    assert janus.Stats.parse(line) == THRUDD


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2 Social, 2 Mental, 1 Broad", "score 2 is used twice"),
        ("2 Social, 3 Technical, 1 Broad", "both poles"),
        ("2 Social, 3 Social, 1 Broad", "given twice"),
        ("2 Social, 3 Mental", "No pole has the score 1"),
        ("2 Social, 4 Mental, 1 Broad", "not 4"),
        ("-2 Social, 3 Mental, 1 Broad", "not -2"),
        ("2.5 Social, 3 Mental, 1 Broad", "not 2.5"),
        ("2 Charm, 3 Mental, 1 Broad", "“charm” is not a pole"),
        ("2 Social/Technical, 3 Mental, 1 Broad", "one pole"),
        ("0 Ranged/Social, 2 Social, 3 Mental, 1 Broad", "not a pair"),
        ("Social, 3 Mental, 1 Broad", "one score"),
        ("", "Give a stat line"),
        ("2 Social " * 99, "too long"),
    ],
)
def test_illegal_stat_lines_name_the_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        janus.Stats.parse(line)


@pytest.mark.parametrize(
    ("call", "cause"), [("", "at least one"), ("Mental, Physical", "both poles")]
)
def test_illegal_calls(call, cause):
    with pytest.raises(ValueError, match=cause):
        janus.modifier(THRUDD, call)


@given(st.sampled_from(EVERYONE), st.randoms(), st.sampled_from([", ", ";", "\n"]))
def test_any_character_survives_any_order(stats, random, separator):
    forms = ["{0} {1}", "{1} {0}"]
    items = [
        random.choice(forms).format(score, pole.swapcase()) for pole, score in stats.scores.items()
    ]
    random.shuffle(items)
    assert janus.Stats.parse(separator.join(items)) == stats == janus.Stats.parse(str(stats))


def test_a_modifier_has_only_the_terms_that_were_given():
    assert [term.label for term in janus.modifier(THRUDD, "Physical").terms] == ["Stats"]


def test_a_pole_or_a_pair_is_found_however_it_is_written():
    assert THRUDD.score("in-close") == 2
    assert THRUDD.in_pair(["Physical", "Mental"]) == (3, "Physical")
    with pytest.raises(ValueError, match="is not a pair"):
        THRUDD.in_pair(("Physical", "Social"))


def test_a_score_is_at_most_3():
    with pytest.raises(ValueError, match="0, 1, 2 or 3, not 4"):
        janus.Stats({"Social": 1, "Ranged": 2, "Mental": 3, "Broad": 4})
