"""A question's stats and skills go to the character whom the reader meant."""

import itertools

import pytest

from tests.asking.search_box import SearchBox
from tests.asking.test_with_play import table


def headings(query, skill="Rifle"):
    return [card.asked for card in SearchBox(tab=table(rename_rifle_to=skill)).ask(query)]


@pytest.mark.parametrize(
    ("query", "anns", "thrudds"),
    [
        ("ann attacks thrudd physical ranged", "Physical, Ranged", "Physical, Ranged"),
        ("ann attacks thrudd with physical and ranged", "Physical, Ranged", "Physical, Ranged"),
        ("ann attacks thrudd physical in close", "Physical, In Close", "Physical, In Close"),
        ("ann attacks thrudd mental", "Mental", "Mental"),
        ("mental: ann attacks thrudd", "Mental", "Mental"),
        ("ann attacks thrudd drive", "Technical, Physical", "Technical, Physical"),
        ("ann ranged attacks thrudd physical", "Ranged", "Physical"),
        ("ann physical attacks thrudd physical ranged", "Physical", "Physical, Ranged"),
        ("ann attacks thrudd, ranged against physical", "Ranged", "Physical"),
    ],
)
def test_each_side_rolls_the_stats_that_were_meant(query, anns, thrudds):
    (heading,) = headings(query)
    assert heading.startswith(f"An attack by Ann Okafor ({anns})")
    assert f"by Thrudd ({thrudds})" in heading


def test_a_call_for_both_gives_the_odds_of_that_call_for_each_in_any_order():
    box = SearchBox(tab=table())
    wanted = box.only_card("ann social mental vs thrudd social mental head to head").results
    for parts in itertools.permutations(["ann vs thrudd", "head to head", "mental social"]):
        assert box.only_card(", ".join(parts)).results == wanted


@pytest.mark.parametrize(
    "query",
    [
        "ann physical ranged attacks thrudd",
        "ann attacks thrudd physical rifle ranged",
        "ann attacks thrudd, her ranged, his physical",
        "ann vs thrudd, his mental",
        "ann hard rifle at +1",
    ],
)
def test_there_is_no_card_unless_it_is_clear_what_each_side_rolls(query):
    assert headings(query) == []


@pytest.mark.parametrize(
    "query",
    [
        "ann is hit by thrudd",
        "ann gets hit by thrudd",
        "ann takes a hit from thrudd",
        "attack on ann by thrudd",
    ],
)
def test_a_victim_who_is_named_first_is_not_taken_for_the_attacker(query):
    assert headings(query) == []


@pytest.mark.parametrize(
    "query",
    [
        "ann rifle attacks thrudd",
        "ann attacks thrudd with rifle",
        "thrudd attacks ann rifle",
        "ann mental rifle vs thrudd mental",
        "ann vs thrudd mental rifle",
        "thrudd mental vs ann mental rifle",
    ],
)
def test_a_card_about_two_sides_names_the_skill_that_counted(query):
    found = headings(query)
    assert found
    assert all("using the Rifle skill" in heading for heading in found)


@pytest.mark.parametrize(
    ("skill", "query", "stats", "modifier"),
    [
        ("Brawling", "ann brawling easy", "Physical, In Close", "−4"),
        ("Brawling", "ann brawling attacks thrudd", "Physical, In Close", "−4"),
        ("Drive", "ann hard drive", "Technical, Physical", "−2"),
        ("Drive", "ann hard drive bonus +1", "Technical, Physical", "−1"),
        ("Drive", "ann drive attacks thrudd mental", "Technical, Physical", "−2"),
        ("Drive", "ann attacks thrudd drive", "Technical, Physical", "−2"),
        ("Ranged", "ann ranged attack vs +1", "Ranged", "+0"),
        ("Ranged", "ann ranged attacks thrudd physical", "Ranged", "+0"),
    ],
)
def test_a_word_that_names_a_call_and_a_skill_counts_as_both(skill, query, stats, modifier):
    (heading,) = headings(query, skill)
    plain = heading.replace(")", "").replace(", at", " at").replace(", using", " using")
    assert f"{stats} using the {skill} skill at {modifier}" in plain


@pytest.mark.parametrize(
    ("skill", "query", "understood"),
    [
        ("Brawling", "ann brawling physical easy", "for Physical, using the Brawling skill, at −3"),
        ("Drive", "ann hard mental drive", "for Mental, using the Drive skill, at −3"),
    ],
)
def test_beside_other_stats_such_a_word_is_only_the_skill(skill, query, understood):
    (heading,) = headings(query, skill)
    assert understood in heading


@pytest.mark.parametrize(
    ("skill", "query"),
    [
        ("Ranged", "thrudd ranged attacks ann physical"),  # Ranged is Thrudd's call.
        ("Medium", "ann rolled 7 on medium mental"),  # Medium is the difficulty.
    ],
)
def test_a_skill_is_not_counted_when_its_name_means_something_else(skill, query):
    (heading,) = headings(query, skill)
    assert "skill" not in heading


def test_a_skill_named_like_a_call_does_not_hide_the_call():
    box = SearchBox(tab=table(rename_rifle_to="Ranged"))
    # Thrudd is given no stats, and those of a knife fight would be wrong.
    assert box.ask("ann ranged attacks thrudd") == []
    assert box.only_card("ann hard ranged +1").error.startswith("Is +1 a bonus")


@pytest.mark.parametrize("verb", ["attacks", "fights", "head to head"])
def test_a_bonus_does_not_swap_the_stats(verb):
    found = headings(f"ann ranged {verb} thrudd physical bonus +2")
    assert len(found) == 2  # The bonus could be either character's.
    assert all(heading.index("Ranged") < heading.index("Physical") for heading in found)


@pytest.mark.parametrize(
    ("query", "understood"),
    [
        ("ann with 6 wounds fights thrudd", "before counting 6 wound boxes against B"),
        ("ann takes 4 wounds fights thrudd", "before counting 7 wound boxes against B"),
        ("ann bonus +1 attacks thrudd ranged", "Ann Okafor’s sheet gives −1, and adding +1"),
    ],
)
def test_a_value_between_two_names_is_the_first_characters(query, understood):
    (heading,) = headings(query)
    assert understood in heading


@pytest.mark.parametrize(
    "query",
    [
        "ann unhurt fights thrudd",
        "ann fresh vs thrudd",
        "ann ranged unhurt",
        "ann ranged with no wounds",
        "ann ranged with no fatigue",
        "ann ranged rifle with no xp",
    ],
)
def test_full_health_is_not_answered_from_a_wounded_sheet(query):
    assert headings(query) == []


def test_beating_someone_may_mean_one_roll_or_a_whole_fight():
    cards = SearchBox(tab=table()).ask("ann beats thrudd at social")
    assert [card.calculator for card in cards] == ["contest", "duel"]


@pytest.mark.parametrize("query", ["guard +2 hits ann", "a guard +2 attacks ann", "+2 attacks ann"])
def test_an_attacker_with_no_name_is_still_the_attacker(query):
    (heading,) = headings(query)
    assert heading.startswith("An attack at +2, against a defence of −5 by Ann Okafor")


@pytest.mark.parametrize("first_letter", ["0", "a"])
def test_a_repeated_name_is_treated_alike_whatever_the_characters_id(first_letter):
    box = SearchBox(tab=table(anns_id=first_letter * 12))
    assert box.ask("who wins ann or thrudd if ann takes 3 wounds") == []
    assert box.only_card("ann ranged for ann").results == {"modifier": "1"}
