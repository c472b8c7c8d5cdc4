"""What readers do to carry play from one device to another."""

import json

from tests.fake_storage import Storage
from tests.tab import Tab


def device(name, *widgets):
    return Tab(*widgets or ["backup"], storage=Storage(name))


def offer(source, target):
    backup = source.export()
    target.open("backup")
    target.receive(backup)
    return [
        element["text"] for element in target.view().elements if element["tag"] in ("li", "legend")
    ]


def take(tab):
    return tab.tap("Update" if tab.view().buttons("Update") else "Import")


def wound(tab, name, boxes):
    tab.open("party")
    tab.act("party", f"sheet:{tab.key('characters', name)}/editor/set", "wounds", boxes)


def link(tab, screen, name, which="whole", notes=False):
    key = name and tab.key({"party": "characters"}.get(screen, screen), name)
    tab.open(screen, states={screen: {"open": key}})
    reply = tab.tap("Share")
    if notes and "Include the notes" in tab.view().text:
        reply = tab.choose("Include the notes")
    return json.loads(reply["sharing"][which])
