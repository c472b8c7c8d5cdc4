"""Text on a page that changes with the reader's switches, which choose between readings of a rule.

The build works out the text under every setting that affects it. The page shows the default
version, and holds the others as `<template>` elements for its JavaScript to swap in.
"""

from collections.abc import Callable

from jteam.book.html import Html, html, render
from jteam.rulings import DEFAULTS, SWITCHES, Rulings

Settings = dict[str, str]
Text = Callable[[Rulings], str | Html]


class _UnsetSwitchError(Exception):
    """Raised when code reads a switch that has not been set.

    The error's argument is the switch's name.
    """


class _PartialRulings(Rulings):
    """A stand-in for `Rulings`, used to find out which switches a page's text depends on.

    Reading a switch that is not in `chosen` raises `_UnsetSwitchError`.
    """

    def __init__(self, chosen: Settings) -> None:
        super().__init__(**chosen)
        self._chosen = chosen

    def __getitem__(self, name: str) -> str:
        if name in SWITCHES and name not in self._chosen:
            raise _UnsetSwitchError(name)
        return super().__getitem__(name)

    def switched(self, name: str, setting: str) -> Rulings:
        return _PartialRulings(self._chosen | {name: setting})


def _versions(write_text: Text, chosen: Settings) -> list[tuple[Settings, str | Html]]:
    """Return every version of a text, as a list of (switch settings, text) pairs.

    Only the switches that `write_text` reads are varied. Any switch already set in `chosen` stays
    fixed.
    """
    try:
        return [(chosen, write_text(_PartialRulings(chosen)))]
    except _UnsetSwitchError as unset:
        # The text depends on one more switch, so try again with each of that switch's settings.
        (name,) = unset.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [version for option in options for version in _versions(write_text, option)]


def following_switches(text: Text, block: bool = False) -> str | Html:
    """Return page text that stays correct when the reader changes a switch.

    `text(rulings)` must return the wording for those rulings. If the wording varies, the result is
    a `<span>` that holds every version, for the page's JavaScript to choose from. For paragraphs or
    a table, pass `block=True` to get a `<div>`.
    """
    default = text(DEFAULTS)
    others = []
    switches: set[str] = set()
    for settings, version in _versions(text, {}):
        if render(version) != render(default):
            switches.update(settings)
            when = " ".join(f"{name}={setting}" for name, setting in settings.items())
            others.append(html('<template data-when="{}">{}</template>', when, version))
    if not others:
        return default
    markup = '<{0} data-follows="{1}"><{0}>{2}</{0}>{3}</{0}>'
    return html(markup, "div" if block else "span", " ".join(sorted(switches)), default, others)
