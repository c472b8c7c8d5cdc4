"""A fork stays truthful, and the manual's recipes for one work."""

import ast
import re
import subprocess
import sys

import pytest

from site_plugins.package_paths import DOCS, PACKAGE
from tests.site import fork

# A constant's file, its text, a larger and a smaller value, and how the site words today's.
CONSTANTS = [
    ("janus/checks", '"easy": {}', 6, 7, 5, r"Easy 6|6\+ if|against 6,"),
    ("janus/checks", '"medium": {}', 8, 9, 7, r"Medium 8|8\+ if|, 8 or"),
    (
        "janus/checks",
        '"hard": {}',
        10,
        11,
        9,
        r"Hard 10|10\+ if| or 10\.|against 10|1 time in 72 at −6",
    ),
    (
        "janus/stats",
        "SCORES = (0, 1, 2, {})",
        3,
        4,
        None,
        r"2 and 3\b|[ (]3 Physical|[ (]3 Mental|reach \+5|with 3 there",
    ),
    (
        "janus/experience",
        "STEPS = ({})",
        "3, 6, 10",
        "4, 8, 12, 20",
        "2, 5",
        r"xp 3 6 10|most is \+3|\+3 caps|With 4 xp|Her 3 xp",
    ),
    (
        "janus/fatigue",
        "\nLEVELS = {}",
        6,
        7,
        5,
        r"six levels|happens past the sixth|stop at six|has six|6 Unconscious",
    ),
    (
        "janus/fatigue",
        "REST_MINUTES = ({})",
        "2, 10, 30, 60, 120",
        "3, 15, 35, 65, 100, 150",
        "1, 5, 20, 45",
        r"(?<!h )\b(2|10|30|60) min|2, 10, 30|level past the fifth|stops at five",
    ),
    ("janus/fatigue", "SIXTH_LEVEL_MINUTES = {}", 120, 180, 90, r"2 hours more|\b240\b"),
    (
        "janus/fatigue",
        "SLEEP_HOURS = {}",
        6,
        8,
        4,
        r"needs? 6 hours|need 7 hours|full 7 hours|sleep 6",
    ),
    (
        "janus/wounds",
        "ROWS = {}",
        6,
        7,
        5,
        r"At 15 wound|(?<!–14 )Incapacitated 15|15–20 Incapacitated|Dead 21|15 (and|or) 21",
    ),
    ("spacecrew/moves", "STRONG = {}", 10, 11, 9, r"10\+(?! if)|7–9|10 or more|with eight"),
    (
        "spacecrew/moves",
        "WEAK = {}",
        7,
        8,
        6,
        r"\b6−|7 to 9|6 or less|\+5 never|With five other",
    ),
    ("spacecrew/moves", "ERASED = {}", 1, 2, None, r"Erase 1"),
    ("spacecrew/moves", "_pick({})", 2, 3, 1, r"Pick two|2 complications"),
    ("spacecrew/suffering", '"harm": {}', 5, 7, 4, r"reaches 5|\b5 harm[, ]|Harm 5|five harm"),
    (
        "spacecrew/suffering",
        '"stress": {}',
        4,
        8,
        3,
        r"stress reaches 4|\b4 stress|Stress 4|That is 4|she has reached 4",
    ),
    (
        "spacecrew/suffering",
        '"jaded": {}',
        3,
        6,
        2,
        r"jaded reaches 3|\b3 jaded[.,]|Jaded 3|At 3, roll",
    ),
    ("spacecrew/complications", '"harm", {}', 4, 6, 3, r"out 4 harm|have 4 points"),
    ("spacecrew/complications", '"stress", {}', 3, 5, 2, r"out 3 stress|all 3 stress"),
    ("spacecrew/complications", '"jaded", {}', 2, 4, 1, r"take 2 jaded"),
    ("spacecrew/complications", "OWN_SHARE = {}", 1, 2, None, r"at least 1\b"),
    ("spacecrew/costs", "LEVELS = ({})", "1, 2, 3", "2, 3, 4, 5", "1, 2", r"1, 2 or 3|level 1 2 3"),
    ("spacecrew/costs", "FOR_NPCS = {}", 1, 3, None, r"(pays|is|and|costs) 1 more"),
    (
        "spacecrew/costs",
        "HARM_CREDIT = {}",
        1,
        2,
        None,
        r"care 1 credit|Harm, 1 credit|costs 5 credit",
    ),
    (
        "spacecrew/costs",
        "HARM_DAYS = {}",
        1,
        3,
        None,
        r"credit 1 day|heals in 1 day|harm takes 2 days",
    ),
    ("spacecrew/costs", "STRESS_CREDIT = {}", 1, 4, None, r"you 1 credit|Stress, 1 credit"),
    ("spacecrew/costs", "STRESS_HOURS = {}", 1, 5, None, r"credit 1 hour|stress takes 3 hours"),
    ("spacecrew/costs", "JADED_DAYS = {}", 1, 2, None, r"service 1 day|1 day of service"),
]
NOT_THE_GAMES = {"THRUDD_AS_PRINTED", "CREDIT"}


def stale(pages, pattern):
    return [
        f"{name}: {text[max(0, found.start() - 40) : found.end() + 20]}"
        for name, text in pages.items()
        for found in re.finditer(pattern, text)
    ]


def test_every_number_that_the_games_name_is_changed_below():
    changed = " ".join(text for _, text, *_ in CONSTANTS) + " TARGETS THRESHOLDS"
    for file in [*PACKAGE.glob("janus/*.py"), *PACKAGE.glob("spacecrew/*.py")]:
        for name, value in re.findall(r"(?m)^([A-Z][A-Z_]+) = (.*)$", file.read_text("utf-8")):
            if re.fullmatch(r'([-\d(){}, ]|"\w+":)+[\d)}]', value) and name not in NOT_THE_GAMES:
                assert name in changed, f"{file.name}: {name}"


@pytest.mark.parametrize("way", [0, 1], ids=["larger", "smaller"])
def test_no_value_is_left_stale(site, checkout, way):
    changed = [(each, each[3 + way]) for each in CONSTANTS if each[3 + way]]
    for (path, text, old, *_), new in changed:
        fork.change(checkout, f"jteam/{path}.py", text.format(old), text.format(new))
    built = fork.build(checkout)
    assert built.returncode == 0, built.stderr
    before, after = fork.words_of(site), fork.words_of(checkout / "site")
    for (*_, pattern), _ in changed:
        assert stale(before, pattern), f"{pattern} is no longer how the site says it"
    left = [found for (*_, pattern), _ in changed for found in stale(after, pattern)]
    assert not left, "\n".join(left)


def recipes():
    """The manual's diffs: each file, a line that is there, and what takes its place."""
    manual = (DOCS / "manual/forking.md").read_text(encoding="utf-8")
    for diff in re.findall(r"```diff\n(.*?)```", manual, re.DOTALL):
        path, *lines = diff.splitlines()
        old, new = ["\n".join(line[1:] for line in lines if line[:1] != sign) for sign in "+-"]
        yield path.removeprefix("# "), old, new


PLAY = """
from tests.tab import Tab
tab = Tab("crew")
tab.type("Name", "Mara")
tab.tap("Add to the crew")
tab.choose("Haggle")
tab.tap(8, "Bad dreams…", "Apply")
print((tab.sheet("Mara", "crew")["stress"], tab.log[0]["title"], tab.log[1]["title"]))
"""

OCCUPATION = """
from tests.storage import frozen
from tests.storage.devices import device, offer, show_sheet, take
opened = []
for version in (1, 2, 3):
    first, second = device("first"), device("second")
    for tab in (first, second):
        tab.receive(frozen.backup(version))
        tab.tap("Import")
    opened.append(first.sheet("Thrudd")["occupation"])
show_sheet(first, "party", first.key("characters", "Thrudd"))
first.tap("Edit")
first.type("Occupation", "Barbarian")
shown = offer(first, second)
take(second)
merged = second.sheet("Thrudd")["occupation"]
print((opened, [line for line in shown if "Barbarian" in line], merged))
"""


def printed_by(script, checkout):
    command = [sys.executable, "-c", script]
    played = subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8")
    assert played.returncode == 0, played.stderr
    return ast.literal_eval(played.stdout)


@pytest.mark.slow
def test_the_manuals_recipes(checkout):
    for recipe in recipes():
        fork.change(checkout, *recipe)
    built = fork.build(checkout)
    assert built.returncode == 0, built.stderr
    pages = fork.words_of(checkout / "site")
    assert "11+ if it is Hard" in pages["janus/checks"]
    assert "Hard 11+" in pages["janus/checks"]
    for page in ("moves", "reference", "booklet"):
        assert "You get your price." in pages["spacecrew/" + page]
    for page in ("complications", "reference", "booklet"):
        assert "Bad dreams. Take 2 stress" in pages["spacecrew/" + page]
    for page in ("combat", "booklet"):
        assert "House rule Cover. Behind solid cover" in pages["janus/" + page]

    (checkout / "tests").symlink_to(PACKAGE.parent / "tests")
    assert printed_by(PLAY, checkout) == (2, "Add Mara", "Mara, Haggle: 7–9")
    assert printed_by(OCCUPATION, checkout) == (
        ["", "", ""],
        ["Thrudd: occupation none → Barbarian"],
        "Barbarian",
    )


@pytest.mark.slow
def test_a_complication_that_cannot_be_applied_fails_the_build(checkout):
    debt = (
        '    Complication("debt", "Debt", "Pay {} credit.", "credit", 2),\n    Complication("ship"'
    )
    fork.change(checkout, "jteam/spacecrew/complications.py", '    Complication("ship"', debt)
    built = fork.build(checkout)
    assert built.returncode == 1
    assert "“debt” in jteam/spacecrew/complications.py cannot be played" in built.stderr
    assert "Traceback" not in built.stderr
