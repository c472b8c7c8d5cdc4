"""Text that follows the reader's switches.

It is worked out here under every setting that bears on it. The page holds the default, and the
other versions as templates for the shell to swap in.
"""

from collections.abc import Callable

from jteam.book.html import Html, html, render
from jteam.rulings import DEFAULTS, SWITCHES, Rulings

Settings = dict[str, str]
Text = Callable[[Rulings], str | Html]


class _UnsetSwitchError(Exception):
    """Its argument is a switch that was read before a setting had been chosen for it."""


class _PartialRulings(Rulings):
    """Rulings with only some switches set. Reading any other shows that the text depends on it."""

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
    """Return the text under each setting of the switches that it reads, with the defaults first."""
    try:
        return [(chosen, text(_PartialRulings(chosen)))]
    except _UnsetSwitchError as unset:
        (name,) = unset.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [version for option in options for version in _versions(text, option)]


def following_switches(text: Text, block: bool = False) -> str | Html:
    """Return the text itself if no switch changes it, and otherwise markup with every version.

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
