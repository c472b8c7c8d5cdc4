"""What readers do to carry play from one device to another."""

import json

from tests.fake_storage import Storage
from tests.tab import Tab

FRIDAY = "Friday 15 January 2027"
SATURDAY = "Saturday 16 January 2027"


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


def show_sheet(tab, screen, key):
    """Open a screen with one sheet open on it, and no link on offer yet."""
    tab.open(screen)
    tab.states[screen] |= {"open": key, "sharing": ""}
    tab.send()


def link(tab, screen, name, which="whole", notes=False):
    key = name and tab.key({"party": "characters"}.get(screen, screen), name)
    show_sheet(tab, screen, key)
    reply = tab.tap("Share")
    if notes and "Include the notes" in tab.view().text:
        reply = tab.choose("Include the notes")
    return json.loads(reply["sharing"][which])


def without_ids(save, log):
    """A campaign and its log, with each sheet's id replaced by its place in its list."""
    text = json.dumps([save, log])
    for collection in ("characters", "crew"):
        for key, sheet in save[collection].items():
            text = text.replace(key, f"{collection} {sheet['order']}")
    return json.loads(text)


def send(source, screen, target, key=""):
    """Tap "Send to the referee" on a player's own page, and open the link on another device."""
    show_sheet(source, screen, key)
    source.tap("Send to the referee")
    shared = json.loads(json.loads(source.replies[-1])["sharing"]["whole"])
    target.open("crew" if screen == "crewmate" else "party")
    target.receive(shared, is_link=True)
    return shared


def questions(tab):
    return [element["text"] for element in tab.view().elements if element["tag"] == "legend"]


def recap(tab):
    """Each evening's title and its recap's lines, newest first."""
    tab.open("log")
    evenings = {}
    for section in tab.tap("Copy the whole log")["copy"].split("\n## ")[::-1]:
        title, *lines = section.partition("### Log")[0].removeprefix("## ").splitlines()
        has_recap = "### Log" in section
        evenings[title] = [line.removeprefix("- ") for line in lines if line and has_recap]
    return {
        title: [line for line in lines if line != "### Recap"] for title, lines in evenings.items()
    }


def set_count(tab, field, value, name="Mara"):
    screen = "crew" if len(tab.save["crew"]) > 1 else "crewmate"
    tab.open(screen)
    tab.act(screen, f"member:{tab.key('crew', name)}/set", field, value)


def on_saturday(*tabs):
    for tab in tabs:
        tab.when, tab.days = "2027-01-16 20:00", 1


def share(referee, player, name="Mara"):
    """Send a player a link to their sheet. Mara is in Space Crew, and anyone else in The J Team."""
    screen = "crew" if name == "Mara" else "party"
    player.open("crewmate" if name == "Mara" else "character")
    player.receive(link(referee, screen, name), is_link=True)
