"""What a player types, and the section that must come first. It runs the shipped script in Node.

The expected sections are model-labelled.
"""

import json
import subprocess
from pathlib import Path

import pytest

from site_plugins.build_error import BuildError
from site_plugins.bundle import search_index, words_not_to_autocorrect

FIRST_HITS = {
    "janus/checks/#boxcars": (
        "boxcars; Boxcars; box cars; double six; double 6; double sixes; natural 12; nat 12; "
        "crit; boxcar; boxcras; I rolled a 12; extra die; exploding dice"
    ),
    "janus/checks/#against-a-difficulty": (
        "difficulty; skill check; target number; DC; hard; snake eyes; fumble; checks; dificulty"
    ),
    "janus/checks/#head-to-head": "opposed; head-to-head; tie; what happens on a tie?; contest",
    "janus/combat/#initiative-and-rounds": (
        "initiative; who goes first; turn order; init; iniative; combat; counterattack; "
        "counter-attack"
    ),
    "janus/combat/#attacks": (
        "attack; shooting; guns; weapons; armour; armor; defence; defense; dodge; melee"
    ),
    "janus/combat/#damage": "damage; dmg; inverse pyramid; margin; how much damage",
    "janus/wounds/#the-pyramid": (
        "wounds; hp; hit points; pyramid; incapacitated; knocked out; incapped; wound penalty;"
        " j team healing"
    ),
    "janus/fatigue/#the-track": "fatigue; tired; exhaustion; unconscious; fatiuge; fati",
    "janus/fatigue/#rest": "rest; resting; short rest; take a break",
    "janus/fatigue/#sleep": "sleep; sleeping; long rest; how long do I need to sleep; all-nighter",
    "janus/experience/#skills": "xp; XP; experience; level up; leveling; skills",
    "janus/modifier/#from-a-call-to-a-number": "modifier; modifiers; rounding; Broad; focussed",
    "janus/characters/#stats": "character creation; chargen; roll up a PC; poles; ranged",
    "janus/characters/#virtues": "hero",
    "janus/#how-to-play": "SG; storyguide; GM",
    "spacecrew/#how-to-play": "7-9; 7–9; 7 to 9; 10+; 6-; 6 or less; partial success; weak hit",
    "spacecrew/#your-character": "MC; space crew stats",
    "spacecrew/moves/#take-a-risk": "take a risk; risky; act under pressure",
    "spacecrew/moves/#lead-a-job": "job; heist; crew size; getting paid",
    "spacecrew/moves/#docking-issues": "docking; dock; landing; crash",
    "spacecrew/complications/#the-list": "complications; ship damage; repairs; harm",
    "spacecrew/suffering/#thresholds": "suffering; threshold",
    "spacecrew/suffering/#dying": "dying; 5 harm; death save",
    "spacecrew/suffering/#stressed-out": "stress; stressed",
    "spacecrew/suffering/#jaded": "jaded; moral compass",
    "spacecrew/costs/#lifestyle": "lifestyle; life style; money; credits",
    "spacecrew/costs/#healing": "healing; doctor; downtime; how do I get rid of stress",
    "play/campaigns/": "backup",
    "janus/reference/": "j team cheat sheet",
}
QUERIES = [(query, address) for address, typed in FIRST_HITS.items() for query in typed.split("; ")]

WOUNDS = "janus/wounds/#the-pyramid"
CHECKS = "janus/checks/#against-a-difficulty"
RISK = "spacecrew/moves/#take-a-risk"
IN_A_GAME = json.loads(Path(__file__).with_name("searches.json").read_text(encoding="utf-8"))
"""For each game, the queries that must lead to each section when typed on that game's pages."""

SCRIPT = """
import { readFileSync } from "node:fs";
const { script, index, asked } = JSON.parse(readFileSync(0, "utf8"));
const { Finder } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
const finder = new Finder(JSON.parse(index));
console.log(JSON.stringify(asked.map((each) => finder.find(...each))));
"""


@pytest.fixture(scope="module")
def search(site):
    """Gives a function from a game's name, or "", and some queries to what each query finds."""
    script, index = [
        next(site.glob(f"assets/jteam/{name}")).read_text(encoding="utf-8")
        for name in ("finder.*.js", "search.*.json")
    ]

    def run(game, *queries):
        asked = [[query, game] for query in queries]
        given = json.dumps({"script": script, "index": index, "asked": asked})
        node = ["node", "--input-type=module", "-e", SCRIPT]
        done = subprocess.run(node, input=given, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-300:]
        return json.loads(done.stdout)

    return run


def addresses(found):
    return [hit["address"] for hit in found["hits"]]


def wrong_first_hits(search, game, expected):
    """Return what was found for each (query, address) whose first hit is not that address."""
    results = search(game, *[query for query, _ in expected])
    return {
        query: addresses(found)[:2]
        for (query, address), found in zip(expected, results, strict=True)
        if addresses(found)[:1] != [address]
    }


def test_the_first_hit_is_the_rule_on_a_page_of_neither_game(search):
    assert len(QUERIES) >= 60
    assert wrong_first_hits(search, "", QUERIES) == {}


@pytest.mark.parametrize("game", IN_A_GAME)
def test_the_first_hit_is_the_rule_of_the_game_being_read(search, game):
    sections = IN_A_GAME[game].items()
    expected = [(query, address) for address, queries in sections for query in queries]
    assert len(expected) >= 100
    assert wrong_first_hits(search, game, expected) == {}


def test_a_game_that_has_no_such_rule_says_so_before_the_other_games_rule(search):
    (healing,) = search("janus", "how do I heal")
    assert healing["hits"][0]["snippet"].startswith("The game has no rule for healing")
    assert "spacecrew/costs/#healing" in addresses(healing)[1:]
    (boxcars,) = search("spacecrew", "double six")
    assert "a double six has no special effect" in boxcars["hits"][0]["snippet"]
    assert "janus/checks/#boxcars" in addresses(boxcars)[1:]


def test_only_the_other_games_own_terms_lead_out_of_the_game_and_search_says_so(search):
    docking, pilot = search("janus", "docking", "pilot")
    assert addresses(docking)[0] == "spacecrew/moves/#docking-issues"
    assert docking["notice"] == "The J Team has no such rule. This one is from Space Crew."
    assert addresses(pilot)[:2] == [CHECKS, "spacecrew/moves/#docking-issues"]


def test_a_query_can_name_its_game(search):
    healing, name_alone = search("janus", "space crew healing", "SpaceCrew")
    assert addresses(healing)[0] == "spacecrew/costs/#healing"
    assert addresses(name_alone) == ["spacecrew/"]


def test_any_two_neighbouring_letters_can_be_swapped(search):
    words = {"heal": WOUNDS, "check": CHECKS, "rest": "janus/fatigue/#rest", "wounds": WOUNDS}
    swapped = [
        (word[:at] + word[at + 1] + word[at] + word[at + 2 :], address)
        for word, address in words.items()
        for at in range(len(word) - 1)
    ]
    assert wrong_first_hits(search, "janus", swapped) == {}


def test_search_says_which_word_it_guessed(search):
    found = search("janus", "hael", "fati", "hitpoints", "slept", "I died")
    assert [each["notice"] for each in found] == [
        "Searched for “heal”, not “hael”.",
        "Searched for “fatigue”, not “fati”.",
        "Searched for “hit points”, not “hitpoints”.",
        "",
        "",
    ]


@pytest.mark.parametrize("game", ["janus", "spacecrew"])
def test_a_real_word_is_not_taken_for_a_typo(search, game):
    for found in search(game, "sneak", "stealth", "chase", "drown", "heat", "hound", "shopping"):
        assert "Searched for" not in found["notice"]


def test_search_says_which_words_it_left_out(search):
    (found,) = search("janus", "bazooka damage")
    assert found["notice"] == "No page mentions “bazooka”."


@pytest.mark.parametrize(
    ("game", "expected"), [("janus", [CHECKS]), ("spacecrew", [RISK]), ("", [CHECKS, RISK])]
)
def test_when_nothing_fits_search_shows_how_any_task_is_handled(search, game, expected):
    for found in search(game, "chase", "zzzzqqq"):
        assert addresses(found)[: len(expected)] == expected
        assert found["notice"].endswith("handles any task.")


def test_a_rule_ranks_above_a_play_screen_unless_the_screen_is_named(search):
    fight, screen = search("janus", "fight", "fight screen")
    assert addresses(fight)[0] == "janus/combat/#initiative-and-rounds"
    assert "play/fight/" in addresses(fight)
    assert addresses(screen)[0] == "play/fight/"


def test_a_hit_names_its_game(search):
    titles = {"janus": "The J Team", "spacecrew": "Space Crew"}
    for found in search("", *[query for query, _ in QUERIES]):
        for hit in found["hits"]:
            assert hit["gameTitle"] == titles.get(hit["address"].split("/")[0], hit["gameTitle"])


def test_a_snippet_never_states_what_a_switch_may_change(search):
    docking, stat = search("spacecrew", "docking", "docking stat")
    assert "roll 2d6 and add …" in docking["hits"][0]["snippet"]
    assert stat["hits"][0]["snippet"].startswith("Your table can choose: ")


def test_a_snippet_comes_from_the_rule_and_not_from_a_reason_an_example_or_a_table(search):
    queries = ["who goes first", "penalty at 7 boxes", "wound penalty in the original's example"]
    first, penalty, reason = [found["hits"][0] for found in search("janus", *queries)]
    assert first["snippet"].startswith("A fight opens")
    for hit in (penalty, reason):
        assert hit["address"] == WOUNDS
        assert "original" not in hit["snippet"]
        assert "−" not in hit["snippet"]


def test_a_query_with_no_words_finds_nothing(search):
    for found in search("janus", "(((", "\\", "🎲", " ", "how do I"):
        assert found == {"hits": [], "notice": ""}


def test_words_for_a_note_that_is_not_there_fail_the_build():
    page = '<article><h1>Wounds</h1><div data-find="medic" data-for-note="heal"></div></article>'
    with pytest.raises(BuildError, match="words for “heal”"):
        search_index.sections_of("wounds/", page)


def test_only_the_real_words_that_look_like_typos_are_shipped():
    words = words_not_to_autocorrect.real_words_near("Speak of health")
    assert {"sneak", "spear", "hearth"} <= set(words)
    assert not {"speak", "dragon"} & set(words)
