"""The files that "Adding a rule or a calculator" shows work, just as they are printed."""

import re
import subprocess
import sys
import textwrap

import pytest

from site_plugins.package_paths import DOCS, SOURCE
from tests.site import fork
from tests.site.test_forks import printed_by
from tests.tab import View

pytestmark = pytest.mark.slow


def listings(language):
    manual = (DOCS / "manual/adding.md").read_text(encoding="utf-8")
    found = re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", manual)
    return [textwrap.dedent(listing) for listing in found]


def whole_files():
    """Return each Python listing that starts with its path, by that path."""
    split = [listing.partition("\n") for listing in listings("python")]
    return {first.removeprefix("# "): code for first, _, code in split if first.startswith("# ")}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A fork whose owner has done all that the page says, and built it."""
    folder = fork.copy_to(tmp_path_factory.mktemp("manual") / "checkout")
    (folder / "tests").symlink_to(SOURCE / "tests")
    checks = folder / "docs/janus/checks.md"
    files = whole_files() | {
        "docs/janus/checks.md": "\n".join([checks.read_text("utf-8"), *listings("markdown")]),
        "jteam/heist/__init__.py": "",
        "docs/heist/index.md": "# Locks\n\nA safe needs {{lock.Safe}}.\n\n/// table | locks ///\n",
    }
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    last_game = "        - jteam.spacecrew.game\n"
    fork.change(folder, "mkdocs.yml", last_game, last_game + "        - jteam.heist.game\n")
    fork.change(folder, "mkdocs.yml", "  - Play:\n", "  - The Heist: heist/index.md\n  - Play:\n")
    built = fork.build(folder)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.mark.parametrize("tool", ["mypy --strict --config-file", "ruff check --config"])
def test_the_files_pass_our_own_checks(project, tool):
    assert len(whole_files()) == 4
    command = [sys.executable, "-m", *tool.split(), SOURCE / "pyproject.toml", *whole_files()]
    checked = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_calculators_and_their_examples_are_on_the_page(project):
    words = fork.words_of(project / "site")["janus/checks"]
    assert "With no rope, a cliff of 30 metres takes 60 minutes. Try it" in words
    assert "24 minutes to the top" in words
    assert "You roll a 4 and a 5 to sneak past three guards, for a total of 9 10" in words
    page = View((project / "site/janus/checks/index.html").read_text(encoding="utf-8"))
    assert {"climb", "sneak"} <= {
        each["data-calculator"] for each in page.having("data-calculator")
    }


ON_MICROPYTHON = """
import tempfile
from pathlib import Path
from tests.parity.interpreter import Interpreter
from tests.tab import Tab

def results(name, query, **browser):
    with tempfile.TemporaryDirectory() as scratch:
        with Interpreter("micropython", Path("site").resolve(), Path(scratch)) as python:
            return Tab(name, query=query, interpreter=python, play=False, **browser).view().results

sneak = "sneak.modifier=2&sneak.guards=3&sneak.dice=4,5"
print([
    results("climb", "climb.height=30&climb.rope=yes")["minutes"],
    results("sneak", sneak)["total"],
    results("sneak", sneak, switches=[["rounding", "toward_zero"]])["total"],
])
"""


def test_the_calculators_answer_on_micropython_and_follow_a_switch(project):
    assert printed_by(ON_MICROPYTHON, project) == ["30", "9", "10"]


ASKED = """
from tests.asking.search_box import SearchBox

queries = ["how long to abseil 30 metres in the rain?", "rappel, height thirty"]
print([(card.asked, card.results) for card in map(SearchBox().only_card, queries)])
"""


def test_search_answers_a_calculators_questions(project):
    assert printed_by(ASKED, project) == [
        ("An abseil of 30 metres, in the wet", {"seconds": "120"}),
        ("An abseil of 30 metres", {"seconds": "60"}),
    ]


WITH_A_SHEET = """
from tests.tab import Tab

party = Tab("party")
party.type("Name", "Thrudd")
party.type("Stat line", "2 In Close, 3 Physical, 1 Focused")
party.tap("Add character")
tab = Tab("sneak", query="sneak.guards=2&sneak.house=Darkness, %2B2", storage=party.storage)
before = tab.view().results["chance"]
tab.choose("Saved character", "Thrudd")
tab.tap(7)
print((before, tab.log[-1]["title"], tab.log[-1]["lines"]))
"""


def test_a_calculator_uses_a_house_modifier_and_a_sheet_and_logs_its_roll(project):
    assert printed_by(WITH_A_SHEET, project) == (
        str(21 / 36),
        "Thrudd: Unseen, 9 against 8",
        ["Rolled 7 and +2."],
    )


def test_the_new_game_has_its_value_its_table_and_its_header(project):
    words = fork.words_of(project / "site")["heist"]
    assert "A safe needs 9. Locks Lock Target Padlock 5 Safe 9" in words
    page = View((project / "site/heist/index.html").read_text(encoding="utf-8"))
    (topic,) = page.having("data-game")
    assert (topic["text"].strip(), topic["href"]) == ("The Heist", "../heist/")
