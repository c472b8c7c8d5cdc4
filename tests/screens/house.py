"""Ways to give a tab some house rules."""

import json

from tests import monkey
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.tab import Tab


def answer(tab, game, about, text):
    name = "says-" + about
    tab.open(name, states={name: {"game": game, "title": about}})
    tab.tap("Our table says…")
    tab.type("Our table says", *[text[:n] for n in range(1, len(text) + 1)])


def offered(tab, game, *lines):
    tab.open(game + "-house")
    for line in lines:
        tab.type("New modifier", line)
        tab.tap("Add the modifier")


def geared(*lines):
    tab = monkey.furnished("party")
    tab.tap("Thrudd …", "Gear…")
    for line in lines:
        tab.type("New gear", line)
        tab.tap("Add gear")
    return tab


def with_every_kind():
    return Tab(
        "party", storage=Storage(save=json.dumps(frozen.save(2) | {"choices": {}, "owed": {}}))
    )
