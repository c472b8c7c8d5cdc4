"""What a player types, and the section that must come first. It runs the shipped script in Node."""

import json
import subprocess

import pytest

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
IN_A_GAME = [
    ("death", "The J Team", "janus/wounds/#the-pyramid"),
    ("death", "Space Crew", "spacecrew/suffering/#dying"),
    ("stats", "Space Crew", "spacecrew/#your-character"),
    ("stats", "The J Team", "janus/characters/#stats"),
    ("character creation", "The J Team", "janus/characters/#stats"),
    ("character creation", "Space Crew", "spacecrew/#your-character"),
    ("damage", "Space Crew", "spacecrew/complications/#the-list"),
    ("healing", "The J Team", "janus/wounds/#the-pyramid"),
    ("cheat sheet", "Space Crew", "spacecrew/reference/"),
    ("double six", "Space Crew", "janus/checks/#boxcars"),
    ("7-9", "The J Team", "spacecrew/#how-to-play"),
]
NONSENSE = ["zzzzqqq", "(((", "\\", "🎲", " "]
SCRIPT = """
import { readFileSync } from "node:fs";
const { script, index, asked } = JSON.parse(readFileSync(0, "utf8"));
const { finder } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
const find = finder(JSON.parse(index));
console.log(JSON.stringify(asked.map((each) => find(...each))));
"""


def hits_for(site, asked):
    script, index = [
        next(site.glob(f"assets/jteam/{name}")).read_text(encoding="utf-8")
        for name in ("finder.*.js", "search.*.json")
    ]
    given = json.dumps({"script": script, "index": index, "asked": asked})
    node = ["node", "--input-type=module", "-e", SCRIPT]
    done = subprocess.run(node, input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-300:]
    return dict(zip(asked, json.loads(done.stdout), strict=True))


@pytest.fixture(scope="module")
def hits(site):
    plain = [(query, None) for query in [query for query, _ in QUERIES] + NONSENSE]
    return hits_for(site, plain + [each[:2] for each in IN_A_GAME])


def test_the_first_hit_is_the_rule(hits):
    assert len(QUERIES) >= 60
    first = {query: [hit["address"] for hit in hits[query, None][:1]] for query, _ in QUERIES}
    assert {query: first[query] for query, address in QUERIES if first[query] != [address]} == {}


def test_the_readers_game_settles_a_word_that_both_use_and_no_other(hits):
    assert [(*each[:2], hits[each[:2]][0]["address"]) for each in IN_A_GAME] == IN_A_GAME


def test_a_hit_names_its_game(hits):
    games = {"janus": "The J Team", "spacecrew": "Space Crew"}
    for hit in [hit for found in hits.values() for hit in found]:
        assert hit["game"] == games.get(hit["address"].partition("/")[0], hit["game"])


def test_a_gist_never_states_what_a_switch_may_change(hits):
    assert "roll 2d6 and add …" in " ".join(hits["docking", None][0]["text"].split())


def test_a_gist_starts_with_the_rule_and_holds_no_table(hits):
    assert hits["who goes first", None][0]["gist"].startswith("A fight opens")
    assert "Boxes in the row" not in hits["wounds", None][0]["text"]


def test_nonsense_finds_nothing(hits):
    assert [hits[query, None] for query in NONSENSE] == [[]] * len(NONSENSE)
