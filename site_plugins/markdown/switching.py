"""Text that follows the reader's switches.

It is worked out here under every setting that bears on it. The page holds the default, and the
other versions as templates for the shell to swap in.
"""

from collections.abc import Callable

from jteam.book.html import Html, html, render
from jteam.rulings import DEFAULTS, SWITCHES, Rulings

Settings = dict[str, str]


class _UnsettledError(Exception):
    """Its argument is a switch that was read before a setting had been chosen for it."""


class _Trial(Rulings):
    def __init__(self, chosen: Settings) -> None:
        super().__init__(**chosen)
        self._chosen = chosen

    def __getitem__(self, name: str) -> str:
        if name in SWITCHES and name not in self._chosen:
            raise _UnsettledError(name)
        return super().__getitem__(name)

    def switched(self, name: str, setting: str) -> Rulings:
        return _Trial(self._chosen | {name: setting})


def _trials(
    work_out: Callable[[Rulings], object], chosen: Settings
) -> list[tuple[Settings, object]]:
    """The result under each setting of just those switches that it reads, the defaults first."""
    try:
        return [(chosen, work_out(_Trial(chosen)))]
    except _UnsettledError as unsettled:
        (name,) = unsettled.args
        options = [chosen | {name: setting} for setting in SWITCHES[name]]
        return [trial for option in options for trial in _trials(work_out, option)]


def following(work_out: Callable[[Rulings], str | Html], block: bool = False) -> str | Html:
    """The result itself if no switch changes it, and otherwise markup with every version."""
    default = work_out(DEFAULTS)
    others = [
        html('<template data-when="{}">{}</template>', " ".join(map("=".join, when.items())), shown)
        for when, shown in _trials(work_out, {})
        if render(shown) != render(default)
    ]
    if not others:
        return default
    markup = "<{0} data-follows><{0}>{1}</{0}>{2}</{0}>"
    return html(markup, "div" if block else "span", default, others)
