"""A query gets the same cards on MicroPython as on CPython."""

import json

from tests.asking import test_questions, test_with_play
from tests.asking.phrasings import Phraser
from tests.asking.search_box import SearchBox
from tests.parity.interpreter import Interpreter
from tests.parity.test_parity import assert_same, forget_solved_odds


def asked(box, queries):
    for query in queries:
        box.ask(query)
    box.ask("10d100-3 need 500")
    box.send("press")
    return box.tab


def test_the_replies_are_the_same(site, tmp_path):
    forget_solved_odds()
    phraser = Phraser("parity")
    queries = [query for query, _, _ in test_questions.ANSWERED_ONE_BY_ONE]
    queries += "; ".join(test_questions.UNANSWERED.values()).split("; ")
    queries += [phraser.question()[2] for _ in range(100)]
    queries += ["", "+2 vs +1", "social 2 mental 3 broad 1 ranged", "rest 2.5 min", "99 boxes"]
    with_play = [query for query, _, _ in test_with_play.ANSWERED] + ["haggle +1"]
    # The first query imports the game, and so declares the switch that the event sets.
    switched = SearchBox(switches=[["rounding", "toward_zero"]])
    tabs = [
        asked(switched, ["thrudd mental ranged"]),
        asked(SearchBox(), queries + test_questions.HOSTILE),
        asked(SearchBox("spacecrew", test_with_play.table()), with_play),
    ]
    with Interpreter("micropython", site, tmp_path) as python:
        for tab in tabs:
            ask = python.new_app()
            for event, ours in zip(tab.events, tab.replies, strict=True):
                assert_same(json.loads(ours), json.loads(ask(event)), event[:300])
