"""What a screen shows as chosen, and dice that a test can choose."""

from itertools import count

from jteam import dice


def ticked(view):
    """Return the labels of the radio buttons and checkboxes that are ticked."""
    return [each["parent"]["text"] for each in view.having("checked")]


def pressed(view):
    toggles = view.having("aria-pressed")
    return [each["text"] for each in toggles if each["aria-pressed"] == "true"]


def _falls_as(die, faces):
    return all(die() == face for face in faces)


def seed_for(*faces):
    """Return a seed whose dice fall with these faces first."""
    seeds = (f"{faces} {number}" for number in count())
    return next(seed for seed in seeds if _falls_as(dice.seeded(seed), faces))


def roll_on_screen(tab, label, *faces):
    """Tap a button whose dice then fall with these faces."""
    tab.browser["seed"] = seed_for(*faces)
    reply = tab.tap(label)
    del tab.browser["seed"]
    return reply


def checks_logged(tab):
    """Return the title of each check in the log."""
    entries = sorted(tab.log, key=lambda entry: entry["at"])
    return [entry["title"] for entry in entries if entry.get("rule") in ("check", "contest")]
