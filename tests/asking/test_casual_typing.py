"""Questions as they are typed on a phone, and the near misses that must still get no card."""

import pytest

from tests.asking.search_box import SearchBox

SAME_QUESTION = {
    "janus": {
        "6 wounds": (
            "had 4 wounds and just took 2 more, penalty?; at 3 boxes and took another 3;"
            " 4 wounds plus 2 more wounds; i have 2 boxes marked, take 4 more am i dead;"
            " he had 5 wounds and he took one more; whats my pen at 6 wnds; ugh 6 boxes now what;"
            " dude 6 wounds rn am i screwed"
        ),
        "6 xp": "had 5 xp got 1 more; just hit 6 xp; 6 experiance pts; how big is my bonus at 6 xp",
        "5 fatigue": (
            "5 fatuige how bad is it; 5 faitgue; 5 ftg; fatigue lvl 5; 5 lvls of fatigue;"
            " 4 fatigue and i gain another one; im at five fatigue does it hurt my rolls"
        ),
        "hard at -3": (
            "im at -3, can i even make a hard roll?; hard chk -3; hrd -3; diff hard mod -3;"
            " do i have a shot at hard with -3; is it even worth trying hard at -3"
        ),
        "13 vs 7": (
            "he got 13 to hit and my defence came to 7, how many boxes do i mark; atk 13 def 7;"
            " my attack was 13 and his defense ended up 7"
        ),
        "margin 6": "margin six how many boxes do i cross off; hit by 6 how many boxes do i tick",
        "who wins +1 vs +3": "can i beat a +3 in a fight at +1; who would probably win +1 or +3",
        "to hit +2 vs +1": "just hit +2 vs +1; can i even hit him, im +2 hes +1",
        "4d6": "chuck 4d6; can u roll 4d6 real quick",
    },
    "spacecrew": {
        "lifestyle 3 without npcs": "lifestlye lvl 3 no npcs; lifestyle 3 w/o npcs",
        "lifestyle 3": "whats lifestyle 3 set me back; lv 3 lifestyle how many creds",
        "heal 3 harm": (
            "had 2 harm took 1 more how long to heal; healin 3 harm; 3 harm how long til im healed"
        ),
        "heal 2 harm and 1 stress": "heal 2 harm n 1 stress",
        "docking at -1": "tryna land at -1; gotta dock at -1 is it a bad idea",
    },
}

NEAR_MISSES = {
    "janus": (
        "4 wounds and he took 2 more; thrudd has 4 wounds and i took 2 more; took 2 more wounds;"
        " 4 wounds and took 2 more fatigue; 4 wounds healed 2 more; 4 wounds take away 2 more;"
        " 4 wounds take 2 more off; 4 wounds, got 2 more to go; 6 xp need 4 more;"
        " 4 wounds took 2 more than him; 4 wounds took 2; 4 wounds took -2 more;"
        " 4 wounds took 1.5 more; 2 short got 1 more long; hard at +1 and got 2 more;"
        " 2d6 even; chance of an even roll on 2d6; 3 boxes left to mark; how do i mark 3 wounds;"
        " 2d6 is it even; 3 dex hard; 3 hp; 3 pen; toss 2 coins; just hit 6;"
        " set back 3 xp; 5 figtaue; 5 fg; hard at +1 w/o 2 wounds; 6 str; lvl 3; yo dude"
    ),
    "spacecrew": (
        "do i mark 2 stress; can i even dock; lifestyle lvl; heal 2 harm took 1 more stress;"
        " lifestyle 2 and got 1 more npc; heal 2 harm w/ a doctor"
    ),
}


@pytest.mark.parametrize(
    ("game", "plain", "casual"),
    [
        (game, plain, casual)
        for game, questions in SAME_QUESTION.items()
        for plain, typed in questions.items()
        for casual in typed.split("; ")
    ],
)
def test_a_casual_question_gets_the_card_of_the_plain_one(game, plain, casual):
    box = SearchBox(game)
    wanted = box.only_card(plain)
    card = box.only_card(casual)
    assert card.results
    assert (card.asked, card.results) == (wanted.asked, wanted.results)


@pytest.mark.parametrize("game", NEAR_MISSES)
def test_a_near_miss_gets_no_card(game):
    box = SearchBox(game)
    assert [query for query in NEAR_MISSES[game].split("; ") if box.ask(query)] == []


@pytest.mark.parametrize(
    "query",
    [
        "2d6 need 7 exactly",
        "2d6-3 at least 0",
        "how many xp is a bonus of 3",
        "how much xp is a bonus of 2",
        "how many xp is level 3",
        "2 xp away from the next bonus",
        "hard check, wounds 4 plus 2 more",
    ],
)
def test_a_question_that_only_resembles_ours_gets_no_card(query):
    assert not SearchBox("janus").ask(query)
