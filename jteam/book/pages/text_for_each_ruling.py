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
    """A stand-in for `Rulings` in which only some switches have a setting.

    Reading any other switch raises `_UnsetSwitchError`. That shows which switches a text uses.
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
    """Call `write_text` with every combination of settings for the switches it reads.

    Return a (settings, text) pair for each combination. The switches in `chosen` keep the settings
    given there.
    """
    try:
        return [(chosen, write_text(_PartialRulings(chosen)))]
    except _UnsetSwitchError as unset:
        # The text depends on one more switch, so try again with each of that switch's settings.
        (name,) = unset.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [version for option in options for version in _versions(write_text, option)]


def following_switches(text: Text, block: bool = False) -> str | Html:
    """Return page text that stays correct when the reader changes a rule switch.

    `text` is a function that takes a `Rulings` and returns the wording. If the wording can vary,
    every version is returned in one `<span>`. Pass `block=True` to use a `<div>` instead, for
    paragraphs or a table.
    """
    default = text(DEFAULTS)
    others = []
    for settings, version in _versions(text, {}):
        if render(version) != render(default):
            when = " ".join(f"{name}={setting}" for name, setting in settings.items())
            others.append(html('<template data-when="{}">{}</template>', when, version))
    if not others:
        return default
    markup = "<{0} data-follows><{0}>{1}</{0}>{2}</{0}>"
    return html(markup, "div" if block else "span", default, others)
