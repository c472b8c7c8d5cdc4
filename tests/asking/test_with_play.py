"""With play attached, a question counts saved sheets and house rules, and changes none of them."""

import json

import pytest

from tests import monkey
from tests.asking.search_box import SearchBox
from tests.calculators.cases import assert_results
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.storage.test_tabs import add
from tests.tab import Tab, View


def table(
    wounds=3, goggles_apply_to="Ranged", darkness_applies_to="", rename_rifle_to="Rifle", anns_id=""
):
    """Return a tab on the Party screen of a campaign that has every kind of house rule.

    Ann has 3 Ranged, 2 Technical and 1 Broad, 3 wounds, 2 long-term levels and 1 short-term,
    4 xp in Rifle, Goggles in use and a Scope that is not.
    """
    save = frozen.save(2) | {"choices": {}, "owed": {}}
    (ann,) = [each for each in save["characters"].values() if each["name"] == monkey.NAME]
    ann.update(name="Ann Okafor", wounds=wounds)
    ann["gear"]["a1"] = {
        "amount": 2,
        "in_use": True,
        "name": "Goggles",
        "order": 2,
        "to": goggles_apply_to,
    }
    (rifle,) = [each for each in ann["skills"].values() if each["name"] == "Rifle"]
    rifle["name"] = rename_rifle_to
    (darkness,) = [each for each in save["house"].values() if each["kind"] == "modifier"]
    darkness["to"] = darkness_applies_to
    text = json.dumps(save)
    if anns_id:
        (old_id,) = [key for key, each in save["characters"].items() if each is ann]
        text = text.replace(old_id, anns_id)
    return Tab("party", storage=Storage(save=text))


ANSWERED = [
    ("ann ranged", "modifier", {"modifier": 1}),
    ("Okafor's technical", "modifier", {"modifier": -2}),
    ("ann okafor ranged rifle", "modifier", {"modifier": 2}),
    ("ann ranged with the rifle and scope in darkness", "modifier", {"modifier": 1}),
    ("ann ranged with goggles", "modifier", {"modifier": 1}),
    ("ann ranged with 0 wounds", "modifier", {"modifier": 3}),
    ("pee-wee mental", "modifier", {"modifier": 2}),
    ("thrudd drive", "modifier", {"modifier": 2}),
    ("dana drive in darkness", "modifier", {"modifier": -1}),
    ("ann hard ranged rifle", "check", {"chance": 15 / 36}),
    ("ann rolled 6 on a medium ranged check", "check", {"total": 7, "outcome": "failure"}),
    ("hard at +3 in darkness", "check", {"chance": 10 / 36}),
    ("ann hard ranged darkness -2", "check", {"chance": 3 / 36}),
    ("ann hard ranged Darkness, −2", "check", {"chance": 3 / 36}),
    ("hard at +3, darkness -2", "check", {"chance": 10 / 36}),
    ("ann ranged scope +1", "modifier", {"modifier": 2}),
    ("ann hard ranged with a +1 bonus", "check", {"chance": 15 / 36}),
    ("ann hard ranged, -1 penalty", "check", {"chance": 6 / 36}),
    ("ann hard ranged penalty 2", "check", {"chance": 3 / 36}),
    ("dana hard physical bonus 2", "check", {"chance": 6 / 36}),
    ("mara takes a risk with a +1 bonus", "risky", {"strong": 15 / 36}),
    ("ann takes 4 wounds", "wounds", {"penalty": -3}),
    ("ann takes 12 wounds", "wounds", {"state": "incapacitated"}),
    ("ann, add 4 wounds", "wounds", {"penalty": -3}),
    ("ann has taken 4 wounds", "wounds", {"penalty": -2}),  # a total, not added to her 3
    ("ann penalty 4 boxes", "wounds", {"penalty": -2}),
    ("ann ranged after taking 4 wounds", "modifier", {"modifier": 0}),
    ("ann hard at +2", "check", {"chance": 15 / 36}),  # no stats, so +2 is the whole modifier
    ("mara leads a job with 3", "job", {"strong": 21 / 36}),  # 3 has no sign, so is not a bonus
    ("ann's wounds", "wounds", {"penalty": -2}),
    ("how tired is ann", "rest", {"penalty": -2}),
    ("ann rifle xp", "experience", {"bonus": 1}),
    ("ann rests 10 min", "rest", {"short": 0, "penalty": -1}),
    ("ann sleeps 7 hours", "sleep", {"needed": 8, "long": 1}),
    ("ann ranged attack vs +1", "attack", {"chance": 0.4439943416}),
    ("ann ranged attack with the scope vs +2", "attack", {"chance": 0.4439943416}),
    ("who wins, thrudd or pee-wee", "duel", {}),
    ("mara takes a risk", "risky", {"strong": 10 / 36}),
    ("heal cook", "healing", {"credit": 5}),
    ("heal 2 harm for cook", "healing", {"credit": 2}),
]


@pytest.mark.parametrize(("query", "calculator", "results"), ANSWERED)
def test_a_name_counts_the_sheet_and_the_link_gives_anyone_the_same_answer(
    query, calculator, results
):
    card = SearchBox(tab=table()).only_card(query)
    assert card.calculator == calculator
    assert card.results
    assert_results(card.results, results)
    assert card.results.items() <= card.opened().items()


def test_a_first_name_of_two_letters_is_enough():
    tab = Tab("party")
    add(tab, "Cy de Vance")
    assert SearchBox(tab=tab).only_card("cy mental").asked.startswith("Cy de Vance’s modifier")


def test_a_card_names_everything_from_the_sheet_that_counted():
    assert SearchBox(tab=table()).only_card("ann ranged rifle").asked == (
        "Ann Okafor’s modifier for Ranged, using the Rifle skill, with 4 xp"
        " and 3 wound boxes and 3 fatigue levels, plus Goggles +2"
    )


def test_a_card_says_whose_gear_counted_and_for_which_roll():
    box = SearchBox(tab=table(goggles_apply_to="defence"))
    assert box.only_card("ann vs thrudd").asked.endswith(
        ", plus Goggles +2 to defence for Ann Okafor"
    )


@pytest.mark.parametrize(
    ("query", "ending"),
    [
        ("ann technical with scope", "fatigue levels (Scope does not apply to this roll)"),
        (
            "ann technical, goggles, scope",
            "(Goggles and Scope do not apply to this roll)",
        ),
    ],
)
def test_a_card_says_when_named_gear_does_not_apply(query, ending):
    card = SearchBox(tab=table()).only_card(query)
    assert card.asked.endswith(ending)
    assert card.results == {"modifier": "-2"}


def test_attack_gear_counts_only_in_a_question_about_an_attack():
    box = SearchBox(tab=table(goggles_apply_to="attack"))
    assert box.only_card("ann ranged").results == {"modifier": "-1"}
    card = box.only_card("ann ranged attack")
    assert card.asked.startswith("Ann Okafor’s attack modifier for Ranged")
    assert card.results == card.opened() == {"modifier": "1"}


@pytest.mark.parametrize(
    ("query", "name", "typed"),
    [
        ("ann hard ranged +2", "Ann Okafor", "+2"),
        ("ann hard ranged -1", "Ann Okafor", "−1"),  # even though her sheet also gives -1
        ("ann hard ranged darkness -3", "Ann Okafor", "−3"),
        ("ann attacks thrudd +5", "Thrudd", "+5"),
        ("dana hard physical -1", "Dana", "−1"),
        ("mara takes a risk +3", "Mara", "+3"),
        ("juno docking +1", "Juno", "+1"),
    ],
)
def test_a_number_that_could_add_to_a_sheet_or_replace_it_is_refused(query, name, typed):
    box = SearchBox(tab=table())
    card = box.only_card(query)
    assert card.error.startswith(f"Is {typed} a bonus, or {name}’s whole modifier?")
    assert card.results == {}
    # The message's advice works.
    advised = box.ask(query.rpartition(" ")[0] + " bonus " + typed)
    assert advised
    assert all(each.results for each in advised)


@pytest.mark.parametrize("query", ["ann hard bonus +1", "ann bonus +2 vs thrudd +1, head to head"])
def test_a_bonus_with_no_stats_never_stands_for_a_whole_modifier(query):
    card = SearchBox(tab=table()).only_card(query)
    assert card.error == "To add a bonus, also say which stats Ann Okafor is rolling."


@pytest.mark.parametrize(
    "query", ["ann takes a wound", "ann takes a level of fatigue", "ann gains 3 xp"]
)
def test_a_gain_that_cannot_be_counted_gets_no_card(query):
    assert SearchBox(tab=table()).ask(query) == []


def test_a_pronoun_after_the_names_does_not_swap_the_sides():
    card = SearchBox(tab=table()).only_card("ann attacks thrudd with her goggles")
    assert card.asked.startswith("An attack by Ann Okafor")


def test_a_card_shows_what_it_added_to_a_sheet():
    assert SearchBox(tab=table()).only_card("ann takes 4 wounds").asked == (
        "Ann Okafor: Wounds, with 7 boxes marked (Ann Okafor’s sheet gives 3, and adding 4 makes 7)"
    )


@pytest.mark.parametrize(
    "query", ["ann attacks thrudd in darkness", "ann darkness attacks thrudd darkness"]
)
def test_a_house_modifier_in_an_opposed_roll_is_tried_on_each_side_and_on_both(query):
    cards = SearchBox(tab=table()).ask(query)
    assert sorted(card.asked.partition(", plus ")[2] for card in cards) == [
        "Darkness −2 for Ann Okafor",
        "Darkness −2 for Ann Okafor; Darkness −2 for Thrudd",
        "Darkness −2 for Thrudd",
    ]


def test_a_bonus_in_an_opposed_roll_is_tried_on_each_side():
    cards = SearchBox(tab=table()).ask("ann attacks thrudd, bonus +1")
    assert sorted(card.asked.rpartition("(")[2] for card in cards) == [
        "Ann Okafor’s sheet gives −5, and adding +1 makes −4)",
        "Thrudd’s sheet gives +3, and adding +1 makes +4)",
    ]


@pytest.mark.parametrize(
    ("applies_to", "ending"),
    [
        ("attack", "plus Darkness −2 for Ann Okafor"),
        ("defence", "plus Darkness −2 for Thrudd"),
        ("checks", "(Darkness does not apply to this roll)"),
    ],
)
def test_a_house_modifier_goes_to_the_side_that_can_use_it(applies_to, ending):
    box = SearchBox(tab=table(darkness_applies_to=applies_to))
    assert box.only_card("ann attacks thrudd in darkness").asked.endswith(ending)


def test_gear_goes_to_its_owner_wherever_it_is_named():
    box = SearchBox(tab=table(goggles_apply_to="attack"))
    card = box.only_card("ann attacks thrudd in goggles")
    assert card.asked.endswith("plus Goggles +2 for Ann Okafor")


def test_a_shot_is_not_given_the_stats_of_a_knife_fight():
    box = SearchBox(tab=table())
    assert box.ask("ann shoots thrudd") == []
    assert "(Ranged)" in box.only_card("ann ranged shoots +1").asked


def test_a_sum_that_is_out_of_range_is_explained():
    assert SearchBox(tab=table()).only_card("ann takes 20 wounds").error == (
        "Wound boxes must be from 0 to 21, not 23."
        " Ann Okafor’s sheet gives 3, and adding 20 makes 23."
    )


@pytest.mark.parametrize(
    "query", ["ann ranged in rain", "ann ranged in the rain", "ann ranged, 4 xp in the rain"]
)
def test_an_unknown_circumstance_is_not_ignored(query):
    assert SearchBox(tab=table()).ask(query) == []


def test_an_unknown_word_is_taken_for_a_skill_when_the_query_gives_its_xp():
    card = SearchBox(tab=table()).only_card("ann ranged, 4 xp in lockpicking")
    assert card.results == {"modifier": "2"}


@pytest.mark.parametrize(
    "query", ["ann", "thrudd ranged rifle", "thrudd ranged scope", "mara ranged", "ann docking"]
)
def test_a_name_that_does_not_belong_gets_no_card(query):
    assert SearchBox(tab=table()).ask(query) == []


def test_a_house_move_can_be_asked():
    box = SearchBox("spacecrew", table())
    assert_results(box.only_card("haggle +1").results, {"strong": 10 / 36})
    card = box.only_card("mara rolled 10 to hagle")
    assert card.results == {"total": "10", "band": "10+"}
    assert card.asked == "Mara: Haggle (house rule), with 10 on the dice"
    assert "You get your price." in card.text
    assert card.opens == "https://example.org/jteam/play/spacecrew-house/"


def test_someone_who_cannot_roll_is_given_no_odds():
    card = SearchBox(tab=table(wounds=15)).only_card("ann easy physical")
    assert "incapacitated" in card.error
    assert card.results == {}


def test_a_saved_name_stays_text():
    box = SearchBox(tab=monkey.furnished("party"))
    assert box.only_card("zoë ranged").asked.startswith(monkey.NAME)
    assert monkey.NAME in box.reply["say"]


def test_asking_changes_no_sheet_log_or_undo():
    tab = table()
    tab.tap("Thrudd …", "Wound box 2")
    stored = dict(tab.storage.texts)
    history = tab.history
    box = SearchBox(tab=tab)
    for query in ["", "2d6", "haggle rolled 3"] + [query for query, _, _ in ANSWERED]:
        box.ask(query)
    assert tab.storage.texts == stored
    assert tab.history is history


def test_a_roll_from_a_card_is_logged_once_and_lasts_until_the_query_changes():
    tab = Tab("check")
    box = SearchBox(tab=tab)
    box.ask("2d6+1")
    (button,) = View(box.reply["views"]["ask"]).buttons("Roll")
    (card,) = box.send(button["data-do"])
    assert 3 <= int(card.results["total"]) <= 13
    assert [entry["title"] for entry in tab.log] == ["2d6+1: " + card.results["total"]]
    assert card.opened()["total"] == card.results["total"]
    assert "total" not in box.only_card("2d6+2").results


def test_a_roll_from_a_card_before_play_has_loaded_is_kept_for_the_log():
    box = SearchBox()
    box.ask("d20")
    (card,) = box.send("press")
    assert json.loads(box.reply["unlogged"]["entry"])["title"] == "1d20: " + card.results["total"]
