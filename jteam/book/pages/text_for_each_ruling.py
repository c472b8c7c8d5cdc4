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
    """Raised when a page's text depends on a switch whose setting is not yet chosen.

    The error's only argument is the switch's name. `_versions` catches the error, and tries each
    setting of that switch in turn.
    """


class _PartialRulings(Rulings):
    """A stand-in for `Rulings`, used to find out which switches a piece of text depends on.

    Only the switches in `chosen` have a setting. Reading any other switch raises
    `_UnsetSwitchError` with that switch's name. `_versions` catches the error, and tries again with
    each setting of that switch.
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
    """Return every version of a text whose wording depends on the reader's rule options.

    `write_text` is a function that takes the options' settings and returns the text. `chosen` holds
    the settings that are already decided. Every other option that the function reads is tried with
    each of its settings.

    The result is a list of (settings, text) pairs. The version with the default settings comes
    first.
    """
    try:
        return [(chosen, write_text(_PartialRulings(chosen)))]
    except _UnsetSwitchError as unset:
        (name,) = unset.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [version for option in options for version in _versions(write_text, option)]


def following_switches(text: Text, block: bool = False) -> str | Html:
    """Return page text that stays correct when the reader changes a rule option (a "switch").

    `text` is a function from rule settings to text. If no option affects it, the plain text is
    returned. Otherwise the result is HTML that holds every version, for JavaScript to choose from.
    Pass `block` for text that holds paragraphs or a table.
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
