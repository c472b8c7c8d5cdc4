"""The same events must give the same pages, saves and logs on all three interpreters."""

import json
import re

import pytest

from jteam.book.charts import calculator_with_progress_bar
from jteam.janus import duels
from jteam.janus.group_fights import incremental_odds
from jteam.screens import widget_registry
from site_plugins import load_games
from tests import monkey
from tests.calculators.cases import CASES, query
from tests.fake_storage import Storage
from tests.parity.interpreter import Interpreter
from tests.storage import devices, frozen, test_format, test_tabs
from tests.tab import Tab

# A float's last digits vary: newer CPythons sum with more care, and MicroPython prints with less.
LONG_NUMBER = re.compile(r"(\d+\.\d{6,}(?:e-\d+)?|\d(?:\.\d+)?e-\d+|(?<=[,\"])[01]\.\d+)")


def forget_solved_odds():
    """Start as cold as a new interpreter does. What is already solved takes fewer slices."""
    calculator_with_progress_bar._jobs.clear()
    duels.forget()
    incremental_odds.forget()


@pytest.fixture(scope="module")
def tabs():
    forget_solved_odds()
    made = [Tab(name, query=query(name, fields)) for name, _, fields, _ in CASES]
    slow = [*load_games.explorers(), "encounter"]
    for name in [
        *load_games.calculators(),
        "party",
        "fight",
        "crew",
        "character",
        "crewmate",
        "janus-house",
        "spacecrew-house",
        "log",
        "campaigns",
        *load_games.site().rolls(),
        *load_games.explorers(),
        "switch-rounding",
    ]:
        tab = monkey.furnished(name)
        monkey.play(
            tab,
            name,
            "parity",
            150 if name in widget_registry.SCREENS else 6 if name in slow else 30,
        )
        made.append(tab)
    made.append(monkey.furnished("fight"))
    made[-1].tap("Bring in more")
    made[-1].type("Opponents", "Rat x2 -3")
    made[-1].finish_work("fight")
    made[0].act("builder", "try", "builder.stats", "3 Ranged, 2 Mental, 1 Social")
    made.append(monkey.furnished("sample"))
    made[-1].tap("Play with this crew")
    for name in ("party", "fight", "crew", "attack", "duel", "janus-house"):
        made.append(Tab(name, storage=Storage(save=json.dumps(frozen.save(2)))))
        monkey.play(made[-1], name, "house rules", 40)
    return [*made, *keeping()]


def keeping():
    """A migration, two tabs that write at once, and a backup and links that go between devices."""
    old = Tab("party", storage=test_format.released())
    old.tap("Thrudd …", "Wound box 2")
    first, second = test_tabs.two_tabs_on_thrudd()
    first.asleep = True
    second.tap("Wound box 5")
    first.type("Notes", monkey.NAME * 900)
    first.asleep = False
    for source in (old, first):
        backup = source.export()
        for shared in (backup, frozen.backup(1), frozen.backup(2)):
            second.open("backup")
            second.receive(shared)
            monkey.play(second, "backup", "parity", 6)
        for screen, name in (("party", "Thrudd"), ("crew", "Mara"), ("campaigns", "")):
            second.receive(devices.link(source, screen, name), is_link=True)
            second.act("backup", "incoming/take", "replace")
    return old, first, second


def assert_same(ours, theirs, where):
    if isinstance(ours, dict):
        assert sorted(ours) == sorted(theirs), where
        for key in ours:
            assert_same(ours[key], theirs[key], where)
    elif isinstance(ours, list):
        for mine, other in zip(ours, theirs, strict=True):
            assert_same(mine, other, where)
    elif isinstance(ours, str) and ours.startswith('{"'):
        assert_same(json.loads(ours), json.loads(theirs), where)
    elif isinstance(ours, str) and ours != theirs:
        mine, other = LONG_NUMBER.split(ours), LONG_NUMBER.split(theirs)
        assert mine[::2] == other[::2], where
        assert list(map(float, mine[1::2])) == pytest.approx(
            list(map(float, other[1::2])), rel=1e-12, abs=1e-14
        )
    else:
        assert ours == theirs, where


@pytest.mark.parametrize("interpreter", ["micropython", "pyodide"])
def test_parity(interpreter, site, tabs, tmp_path):
    with Interpreter(interpreter, site, tmp_path) as python:
        for tab in tabs:
            ask = python.new_app()
            for event, ours in zip(tab.events, tab.replies, strict=True):
                assert_same(json.loads(ours), json.loads(ask(event)), event[:300])
