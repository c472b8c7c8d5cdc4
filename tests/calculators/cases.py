"""A link for every calculator, its page, and the results that the link must give."""

from urllib.parse import urlencode

import pytest

THRUDD = "2 In Close, 3 Physical, 1 Focused"
CASES = [
    (
        "builder",
        "janus/characters/",
        {"stats": THRUDD},
        {"in_close_physical": 3, "social_mental": -2},
    ),
    (
        "modifier",
        "janus/modifier/",
        {"stats": THRUDD, "call": "mental,social", "xp": "3"},
        {"modifier": -1},
    ),
    (
        "check",
        "janus/checks/",
        {"modifier": "−3", "difficulty": "Hard", "dice": "12,1"},
        {"chance": 1 / 36, "total": 10, "outcome": "success"},
    ),
    (
        "contest",
        "janus/checks/",
        {"a": "17", "dice_a": "2", "dice_b": "6,6,6"},
        {"chance": 1, "outcome": "a"},
    ),
    ("experience", "janus/experience/", {"xp": "9"}, {"bonus": 2}),
    (
        "rest",
        "janus/fatigue/",
        {"short": "4", "long": "1", "minutes": "10"},
        {"short": 2, "penalty": -2},
    ),
    (
        "sleep",
        "janus/fatigue/",
        {"short": "1", "long": "3", "hours": "4:30"},
        {"needed": 9, "short": 0, "long": 6, "overflow": 2},
    ),
    ("wounds", "janus/wounds/", {"boxes": "9"}, {"penalty": -3, "state": "wounded"}),
    ("damage", "janus/combat/", {"attack": "5", "defence": "- 1"}, {"boxes": 3}),
    (
        "attack",
        "janus/combat/",
        {"dice_attacker": "9", "dice_defender": "1,2"},
        {"chance": 20715 / 46656, "mean": 35619 / 46656, "boxes": 3},
    ),
    (
        "duel",
        "janus/combat/",
        {"a": "-1", "b": "+3"},
        {"chance": 0.00000868552, "rounds": 6.404686},
    ),
    (
        "encounter",
        "janus/referee/",
        {"party": "Ann +1", "opponents": "Guard"},
        {"chance": 0.8691001, "down": 0.1308999, "rounds": 11.446641},
    ),
    ("example", "janus/example/", {"step": "5", "version": "printed"}, {}),
    (
        "risky",
        "spacecrew/moves/",
        {"dice": "3,4"},
        {"strong": 1 / 6, "weak": 5 / 12, "miss": 5 / 12, "total": 7, "band": "7-9"},
    ),
    ("job", "spacecrew/moves/", {"modifier": "5", "dice": "5"}, {"miss": 0, "band": "10+"}),
    ("docking", "spacecrew/moves/", {"modifier": "-1", "dice": "7"}, {"total": 6, "band": "6-"}),
    (
        "dying",
        "spacecrew/suffering/",
        {"modifier": "2", "dice": "12"},
        {"total": 14, "band": "10+"},
    ),
    ("stress", "spacecrew/suffering/", {"dice": "2"}, {"band": "6-"}),
    ("jaded", "spacecrew/suffering/", {"modifier": "3"}, {"strong": 7 / 12}),
    ("complication", "spacecrew/complications/", {"picks": "harm", "share.0.0": "4"}, {}),
    (
        "dice",
        "dice/",
        {"dice": "3d6", "modifier": "-1", "target": "15", "faces": "1,2,6"},
        {"chance": 10 / 216, "mean": 9.5, "total": 8},
    ),
    ("lifestyle", "spacecrew/costs/", {"level": "3", "npcs": "yes"}, {"cost": 4}),
    (
        "healing",
        "spacecrew/costs/",
        {"harm": "2", "jaded": "3"},
        {"credit": 2, "days": 2, "hours": 0, "service_days": 3},
    ),
]


def query(name, fields):
    return urlencode({f"{name}.{field}": text for field, text in fields.items()})


def assert_results(shown, expected):
    for name, value in expected.items():
        if isinstance(value, str):
            assert shown[name] == value
        else:
            assert "e" not in shown[name]
            assert float(shown[name]) == pytest.approx(value, rel=1e-6, abs=0), name
