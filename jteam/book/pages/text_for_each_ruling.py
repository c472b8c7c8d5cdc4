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
    """Raised when code reads a rule option that has not been given a setting.

    `_PartialRulings` raises this error, with the option's name as the argument.
    """


class _PartialRulings(Rulings):
    """Settings for only some of the rule options. Reading any other option is an error.

    The error, `_UnsetSwitchError`, names the option. This is how `_versions` finds out which
    options a piece of text depends on.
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


def _versions(text: Text, chosen: Settings) -> list[tuple[Settings, str | Html]]:
    """Return (settings, text) for each combination of the rule options that `text` depends on.

    `text` is a function from rule settings to text. The options in `chosen` are already fixed. The
    version with the default settings comes first.
    """
    try:
        return [(chosen, text(_PartialRulings(chosen)))]
    except _UnsetSwitchError as unset:
        (name,) = unset.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [version for option in options for version in _versions(text, option)]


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
