"""The parts of a play screen that take many events to work out, such as the odds of a fight.

A slice of that work fills in only its own parts. It reads no storage and does not redraw the
screen, so it cannot disturb a message, a half-typed field or a step of Undo.
"""

from jteam.book.html import Html, aria, html
from jteam.hints import Callable, Protocol, Sequence
from jteam.screens.play_events_and_replies import PlayReply


class Work(Protocol):
    """A long calculation, which is done a slice at a time."""

    def advance(self) -> bool:
        """Do one slice, and return whether there is anything new to show."""

    def is_done(self) -> bool:
        """Whether there is nothing left to do."""

    def results(self) -> Sequence[object]:
        """Return what is known so far."""


class SlowPart:
    """An element of a screen that changes as `work` goes on. `draw` returns its content."""

    def __init__(self, element_id: str, work: Work, draw: Callable[[], Html]) -> None:
        self.element_id = element_id
        self.work = work
        self.draw = draw
        self.shown = work.results()

    def view(self, style: str, comes_first: bool = False) -> Html:
        """Draw the element as it stands, and queue any work that is left."""
        is_busy = not self.work.is_done()
        if is_busy:
            _just_drawn.insert(0 if comes_first else len(_just_drawn), self)
        markup = '<div class="{}" id="{}" aria-busy="{}">{}</div>'
        return html(markup, style, self.element_id, aria(is_busy), self.draw())


_just_drawn: list[SlowPart] = []


def take_just_drawn() -> list[SlowPart]:
    """Return the unfinished parts that have been drawn since this was last called."""
    parts = list(_just_drawn)
    _just_drawn.clear()
    return parts


def advance(screen: str, parts: list[SlowPart]) -> PlayReply:
    """Do one slice of work for a screen's unfinished `parts`, and drop any that it finishes.

    Parts with nothing to show yet go first, so that each soon has a rough result.
    """
    changed = {}
    if parts:
        blank = [part for part in parts if not part.shown]
        (blank or parts)[0].work.advance()
    for part in list(parts):
        is_done = part.work.is_done()
        if is_done or part.work.results() != part.shown:
            part.shown = part.work.results()
            changed[part.element_id] = {"html": part.draw().text, "busy": aria(not is_done)}
        if is_done:
            parts.remove(part)
    return {"views": {}, "states": {}, "parts": changed, "working": {screen: 0} if parts else {}}
