"""Questions as players type them, and the cards that they get with the book alone."""

import pytest

from jteam import limits
from site_plugins import load_games
from tests.asking.search_box import DIRECTORY, SearchBox
from tests.calculators.cases import assert_results
from tests.site import test_search
from tests.tab import View

ANSWERED = [
    ("damage", {"boxes": 4}, "margin 11; MARGIN=11; margn eleven; beat his defence by 11"),
    ("damage", {"boxes": 3}, "14 vs 6; defence 6, attack 14; he hit me with 14, i defended with 6"),
    ("damage", {"boxes": 3}, "attacker gets 12 defender gets 4; 4 defence vs 12"),
    ("contest", {"chance": 0.6625943072}, "versus roll +2 vs 0, head to head"),
    ("wounds", {"penalty": -3}, "penalty at 7 boxes; wonud penalty 7; I’ve taken seven wounds!"),
    ("wounds", {"state": "dead"}, "twenty-one boxes; am i dead at 21 boxes of damage"),
    ("rest", {"penalty": -2}, "3 fatigue; fatiuge level 3; 2 short + 1 long"),
    (
        "check",
        {"chance": 10 / 36},
        "hard at +1; what are my chances on a hard check with +1; plus one, hard chekc; 10+ at +1",
    ),
    ("check", {"total": 8, "outcome": "success"}, "rolled 3 and 4 on medium at +1; 7+1 vs medium"),
    ("check", {"total": 11}, "boxcars and a 3 on the extra die, hard at -4"),
    ("check", {"chance": 26 / 36}, "thrudd on a hard physical check"),
    ("experience", {"bonus": 2}, "6 xp; 6xp in lockpicking; expereince six; j team xp 6"),
    ("modifier", {"modifier": -3}, "thrudd mental ranged; ranged + mental for Thrudd"),
    (
        "modifier",
        {"modifier": 1},
        "physical in close for thrudd with 4 wounds; dana physical 10 xp",
    ),
    (
        "modifier",
        {"modifier": -2},
        "2 social 3 mental 1 broad, physical; soc 2 ment 3 broad 1 physical; peewee phys",
    ),
    ("builder", {"mental": 3, "physical": -2}, "2 social 3 mental 1 broad"),
    ("duel", {"chance": 0.9870701393}, "who wins +2 vs 0; 1v1, a +0 guard against my +2"),
    ("duel", {"chance": 0.3809490155}, "fight odds me +2 with 3 wounds vs unhurt +1"),
    ("encounter", {"fights": 1000}, "4 players at +1 vs 3 raptors"),
    ("contest", {"chance": 0.7570730452}, "head to head me +2 him -1; opposed 2 vs minus 1"),
    ("contest", {"outcome": "tie"}, "contest: I got 8 at +1, he got 7 at +2"),
    ("attack", {"chance": 0.1650591563}, "he defends at +2, I attack at -1; to hit -1 vs +2"),
    ("attack", {"chance": 0.1059885117}, "pee-wee attacks thrudd; chance a -1 hits thrudd"),
    ("attack", {"chance": 0.5560056584}, "thrudd attacks +2"),
    ("check", {"total": 9, "outcome": "failure"}, "a total of 9 on hard"),
    ("attack", {"boxes": 3}, "attack +3 rolled 8, defence -1 rolled 6"),
    ("sleep", {"needed": 8, "long": 5}, "sleep 5 hours with 2 long-term; 2 lt, slep 5h30"),
    ("sleep", {"long": 2}, "sleeping six and a half hours with one long-term level"),
    ("sleep", {"needed": 10}, "how much sleep do i need with 4 long term"),
    ("rest", {"short": 3}, "rest 30 min; half an hour of rest; rset 30m, 6 short"),
    ("rest", {"short": 1, "penalty": -1}, "45-minute break with 4 short-term and 1 long-term"),
    (
        "docking",
        {"strong": 15 / 36, "weak": 15 / 36, "miss": 6 / 36},
        "roll docking +2; landing with space 2; juno docking",
    ),
    ("job", {"total": 8, "band": "7-9"}, "I rolled an 8 on a job; job, 3 of us, rolled 6"),
    ("risky", {"band": "7-9"}, "took a risk rolled 5 cool is 2; rolled a 5 and 2 cool"),
    ("dying", {"miss": 6 / 36}, "at 5 harm with tough 2 will i die"),
    ("stress", {"total": 10}, "stress roll got an 8 on the dice plus 2 empathy"),
    ("jaded", {"band": "7-9"}, "rolled 6 for jaded, +1 connection"),
    ("healing", {"credit": 3, "days": 3}, "heal 3 harm; hael three points of harm"),
    ("lifestyle", {"cost": 3}, "lifestyle 3; life style level 2 with 3 NPCs"),
    ("dice", {"mean": 8}, "2d6+1; 2D6 + 1; roll two d6 plus one"),
    ("dice", {"chance": 0.3}, "15 or more on a d20"),
]
ANSWERED_ONE_BY_ONE = [
    (query, name, results) for name, results, typed in ANSWERED for query in typed.split("; ")
]

UNANSWERED = {
    "janus": (
        "2 vs 1; 3v1 fight; 3 guards vs 2 of us who wins; 2 attackers 1 defender; 6 vs 4 players;"
        " heal 3 wounds; 3 boxes left; how do i get 3 xp; xp for +2; is hard 10; medium 8+; thrudd;"
        " very hard check at +1; hard at +1 with 3 wounds; hard +1 twice; 4 wounds and 2 fatigue;"
        " rolled 12 on hard; need 9 at +1; chance to be hit at +1 vs +2; sleep 2 nights;"
        " 2 hours short of sleep; how much damage is 3 boxes; fall 20 feet; chances at +1;"
        " 3 physical; 50% hard; total 9 with +1 on hard; got 9 after adding +1 on hard;"
        " hard +1 +2; 6 xp 7 xp; thrudd hard check; thrudd wounds; do i die at -4; page 14"
    ),
    "spacecrew": (
        "4 stress; +1 stress; stressed at 4; do i roll at 4 stress; i got 6 stress; 10+ on a job;"
        " 7-9 on docking; i rolled a 6; heal 2 harm with a doctor; heal 3 harm with a healer;"
        " repair cost for 2 ship damage; penalty for 3 damage; lifestyle for 3 sessions;"
        " job pays 10 credits; docking with cool +2; rolled a total of 9 on a job with +2"
    ),
}


def game_of(calculator):
    return DIRECTORY["calculators"][calculator]["game"]


@pytest.mark.parametrize(("query", "calculator", "results"), ANSWERED_ONE_BY_ONE)
def test_a_question_gets_one_card_and_its_link_gives_the_same_answer(query, calculator, results):
    card = SearchBox(game_of(calculator)).only_card(query)
    assert card.calculator == calculator
    assert_results(card.results, results)
    assert card.results.items() <= card.opened().items()


def test_every_calculator_that_has_a_number_to_give_can_be_asked():
    rolls = set(load_games.site().rolls())  # tests/authoring asks about those
    assert {name for name, _, _ in ANSWERED} | rolls == set(DIRECTORY["calculators"])
    assert set(load_games.calculators()) - set(DIRECTORY["calculators"]) == {
        "complication",
        "example",
    }


@pytest.mark.parametrize("name", DIRECTORY["calculators"])
def test_every_declared_example_and_suggestion_is_answered(name):
    for question in load_games.catalogue().calculator(name).questions:
        for query in filter(None, [*question.examples, question.suggestion]):
            cards = SearchBox(game_of(name)).ask(query)
            # A long random table has no number to give until its Roll button is tapped.
            answered = [card for card in cards if card.results or query == "roll random reality"]
            assert name in [card.calculator for card in answered], query


@pytest.mark.parametrize("game", UNANSWERED)
def test_a_query_with_anything_unexplained_gets_no_card(game):
    box = SearchBox(game)
    assert [query for query in UNANSWERED[game].split("; ") if box.ask(query)] == []


@pytest.mark.parametrize("game", ["janus", "spacecrew", ""])
def test_an_ordinary_search_gets_no_card(game):
    box = SearchBox(game)
    queries = [query for query, _ in test_search.QUERIES] + ["zzzzqqq", "(((", "\\", "🎲"]
    for sections in test_search.IN_A_GAME.values():
        queries += [query for typed in sections.values() for query in typed]
    # These do ask for a move's odds or its outcome, or for the odds of a fight.
    asking = {"2 players vs 1 raptor", "going on a mission alone", "rolled a 6 on stress"}
    assert [query for query in queries if query not in asking and box.ask(query)] == []
    assert "say" not in box.reply


def test_a_card_says_when_two_dice_cannot_reach_the_target():
    card = SearchBox().only_card("hard at -3")
    assert "you need boxcars and an extra die that bring the dice to 13 or more." in card.text


def test_a_card_restates_the_question_and_links_to_the_rule_and_the_calculator():
    box = SearchBox()
    card = box.only_card("plus 1 on hard?")
    assert card.asked == "A check against Hard 10+, at +1"
    assert "To reach 10 at +1, the dice must come to 9 or more." in card.text
    assert card.rule == "https://example.org/jteam/check/#section"
    assert card.opens == (
        "https://example.org/jteam/check/?check.difficulty=hard&check.modifier=1#check-calculator"
    )
    assert box.reply["say"] == "A check against Hard 10+, at +1. 27.8% to succeed."


def test_a_card_may_have_a_headline_and_a_rule_of_its_own():
    box = SearchBox()
    assert box.only_card("3 fatigue").rule.endswith("rest/#the-track")
    assert box.reply["say"].startswith("Fatigue, with 3 levels marked. −2 on every roll.")


@pytest.mark.parametrize(
    ("query", "readings"),
    [
        ("+2 vs +1", ["Head to head, A at +2 against B", "A whole fight, A at +2 against B"]),
        ("sleep 5h with 1 fatigue", ["with 1 long-term level", "with 1 short-term level"]),
        ("social 2 mental 3 broad 1 ranged", ["1 Broad for Ranged", "1 Ranged for Social"]),
        ("chance he hits, he is +2 and I am +1", ["An attack at +1", "An attack at +2"]),
    ],
)
def test_two_readings_get_two_cards(query, readings):
    asked = [card.asked for card in SearchBox().ask(query)]
    assert len(asked) == 2
    assert all(any(reading in each for each in asked) for reading in readings)


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("25 boxes", "Wound boxes must be from 0 to 21, not 25."),
        ("-3 xp", "Experience must be from 0 to 999, not -3."),
        ("2.5 wounds", "must be a whole number"),
        ("hard at +31", "must be from -30 to 30"),
        ("4 short 4 long", "The track has 6 levels"),
        ("sleep 7.30 hours", "can be read two ways"),
        ("rolled 13 on hard at +1", "from 2 to 12"),
        ("thrudd physical mental", "both poles of one pair"),
        ("thrudd hard physical mental", "both poles of one pair"),
        ("11d6", "The number of dice must be from 1 to 10"),
        ("d101", "The number of sides must be from 2 to 100"),
    ],
)
def test_a_value_out_of_range_is_explained(query, why):
    box = SearchBox()
    card = box.only_card(query)
    assert why in card.error
    assert card.results == {}
    assert why in box.reply["say"]


def test_only_another_games_answer_is_labelled():
    assert SearchBox("spacecrew").only_card("heal 3 harm").asked == "Healing, with 3 harm"
    assert SearchBox("janus").only_card("heal 3 harm").asked == "Space Crew Healing, with 3 harm"
    assert SearchBox("").only_card("6 xp").asked == "The J Team The bonus for 6 xp"


def test_the_game_being_read_answers_a_question_that_both_could():
    games = ("janus", "spacecrew")
    cards = [SearchBox(game).only_card("chance of 10+ at +1") for game in games]
    assert [card.calculator for card in cards] == ["check", "risky"]


def test_the_words_of_a_games_title_are_not_taken_for_stats():
    box = SearchBox("spacecrew")
    assert box.ask("I rolled 8 in space crew what happens") == []
    assert box.ask("in space crew 3") == []
    assert box.only_card("space crew roll space +2").asked == "Docking Issues, with Space +2"
    assert box.only_card("space crew lead a job crew 3").asked == "Lead a job, with crew size +3"


def test_the_readers_switches_count_and_the_link_carries_them():
    switches = [["rounding", "toward_zero"], ["docking_stat", "cool"]]
    box = SearchBox(switches=switches)
    card = box.only_card("thrudd mental ranged")
    assert card.results == card.opened() == {"modifier": "-2"}
    assert box.only_card("docking with cool 2").asked.endswith("Docking Issues, with Cool +2")
    assert box.ask("docking with space 2") == []


def test_the_empty_box_asks_for_time_to_load_until_it_has_loaded_everything():
    box = SearchBox()
    box.ask("")
    steps = 0
    while "percent_done" in box.reply:
        box.send("work")
        steps += 1
    assert steps == len(DIRECTORY["calculators"]) + 3
    assert box.only_card("6 xp").results == {"bonus": "2"}


HOSTILE = [
    "<script>alert(1)</script> 6 xp",
    '6 xp"><img src=x>',
    "{xp} [6] xp {",
    "# xp",
    "@person mental",
    "6 xp in <b>",
    "6 xp" + " the" * 60,
    "6 xp " + "a" * 100_000,
    "+1 " * 39 + "vs",
    "1 social " * 20,
    "who wins " + "+1 3 wounds " * 12,
    "9" * 150 + ".5 hours sleep",
    "٣ xp",
    "6² xp",
    "\0\ud7ff🎲 ' - + : / %",
]


@pytest.mark.parametrize("query", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_or_very_long_input_gets_no_answer_and_stays_text(query):
    box = SearchBox()
    assert [card for card in box.ask(query) if card.results] == []
    tags = {element["tag"] for element in View(box.reply["views"]["ask"]).elements}
    assert tags <= {"div", "p", "a"}
    assert len(box.reply["states"]["ask"]["query"]) <= limits.TYPED + 1
