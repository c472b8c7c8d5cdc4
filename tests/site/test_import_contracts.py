"""The import contracts in `pyproject.toml` hold, and each fails when a fault is planted."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINT_IMPORTS = Path(sysconfig.get_path("scripts"), "lint-imports")

THIRD_GAME = {
    "jteam/heist/__init__.py": "",
    "jteam/heist/game.py": "from jteam.book import calculator",
}

# Each fault is the lines to add to some files, and what the linter must then say.
FAULTS = {
    "a game imports a new third game": (
        THIRD_GAME | {"jteam/janus/combat.py": "from jteam import heist"},
        "jteam.janus is not allowed to import jteam.heist",
    ),
    "a new third game imports another game": (
        THIRD_GAME | {"jteam/heist/rules.py": "from jteam.spacecrew import moves"},
        "jteam.heist is not allowed to import jteam.spacecrew",
    ),
    "the book imports play": (
        {"jteam/book/calculator_form.py": "from jteam.play import records"},
        "jteam.book is not allowed to import jteam.play",
    ),
    "the book imports a game inside a function": (
        {"jteam/book/calculator_form.py": "def planted():\n    from jteam.janus import combat"},
        "jteam.book is not allowed to import jteam.janus",
    ),
    "a module is in no layer": ({"jteam/stray.py": ""}, "not listed as layers: - jteam.stray"),
    "a package is in no layer": (
        {"jteam/stray/__init__.py": ""},
        "not listed as layers: - jteam.stray",
    ),
    "one game's screen imports the other's": (
        {"jteam/screens/janus/planted.py": "import jteam.screens.spacecrew"},
        "jteam.screens.janus.planted is not allowed to import jteam.screens.spacecrew",
    ),
    "the build imports a game": (
        THIRD_GAME | {"site_plugins/package_paths.py": "from jteam.heist import game"},
        "site_plugins.package_paths is not allowed to import jteam.heist.game",
    ),
    "the build imports storage": (
        {"site_plugins/package_paths.py": "from jteam.storage import campaign_json_reader"},
        "site_plugins is not allowed to import jteam.storage",
    ),
    "a screen works out changes to a campaign": (
        {"jteam/screens/planted.py": "from jteam.play import campaign_diffs"},
        "jteam.screens is not allowed to import jteam.play.campaign_diffs",
    ),
    "two modules import each other": (
        {
            "jteam/play/first.py": "from jteam.play import second",
            "jteam/play/second.py": "def later():\n    from jteam.play import first",
        },
        "These imports form a cycle: jteam.play.",
    ),
}


def lint(folder):
    """Run import-linter, and return whether it passed and what it printed, on one line."""
    result = subprocess.run(
        [LINT_IMPORTS, "--no-cache", "--no-logo"],
        cwd=folder,
        env=os.environ | {"COLUMNS": "200", "NO_COLOR": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    return result.returncode == 0, " ".join((result.stdout + result.stderr).split())


def copy_with(folder, additions):
    """Copy all that the linter reads into `folder`, with these lines added to these files."""
    sources = [ROOT / "pyproject.toml", ROOT / "tests/__init__.py"]
    sources.append(ROOT / "tests/import_contracts.py")
    for package in ("jteam", "site_plugins"):
        sources += (ROOT / package).rglob("*.py")
    for source in sources:
        target = folder / source.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    for path, lines in additions.items():
        (folder / path).parent.mkdir(exist_ok=True)
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(lines + "\n")
    return folder


def test_the_contracts_hold_and_a_new_game_needs_no_listing(tmp_path):
    passed, report = lint(copy_with(tmp_path, THIRD_GAME))
    assert passed, report


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_reported(tmp_path, fault):
    additions, complaint = FAULTS[fault]
    passed, report = lint(copy_with(tmp_path, additions))
    assert not passed
    assert complaint in report
