"""The parts of a play screen that are slow to calculate, such as the odds of a fight.

The calculation is done in short slices, one for each `work` event that the browser sends. A slice
updates only the elements that show the calculation's results. It reads no storage and does not
redraw the screen, so it cannot disturb a message, a half-typed field or the undo history.
"""

from jteam.book.html import Html, aria, html
from jteam.screens.browser_message_types import PlayReply
from jteam.typing_compat import Callable, Protocol, Sequence


class Work(Protocol):
    """A long calculation, which is done a slice at a time."""

    def advance(self) -> bool:
        """Do the next short piece of the calculation, and return whether it gave new results."""

    def is_done(self) -> bool:
        """Whether there is nothing left to do."""

    def results(self) -> Sequence[object]:
        """Return the results that the calculation has produced so far."""


class SlowPart:
    """An HTML element that shows the results of a long calculation, and is updated as they come.

    `work` is the calculation, and `draw` returns the element's content.
    """

    def __init__(self, element_id: str, work: Work, draw: Callable[[], Html]) -> None:
        self.element_id = element_id
        self.work = work
        self.draw = draw
        self.shown = work.results()

    def view(self, style: str, comes_first: bool = False) -> Html:
        """Draw the results so far, in an element with the CSS class `style`.

        An unfinished calculation carries on in the background. With `comes_first`, it runs ahead of
        the screen's other calculations.
        """
        is_busy = not self.work.is_done()
        if is_busy:
            _just_drawn.insert(0 if comes_first else len(_just_drawn), self)
        markup = '<div class="{}" id="{}" aria-busy="{}">{}</div>'
        return html(markup, style, self.element_id, aria(is_busy), self.draw())


_just_drawn: list[SlowPart] = []


def take_just_drawn() -> list[SlowPart]:
    """Return the newly drawn elements whose calculations are unfinished.

    This empties the list of those elements, so the next call does not return them again.
    """
    parts = list(_just_drawn)
    _just_drawn.clear()
    return parts


def advance(screen: str, parts: list[SlowPart]) -> PlayReply:
    """Do a little more of a screen's long calculations, and return a reply with the new results.

    `parts` lists the elements that are still being calculated. Finished ones are removed from it.
    """
    changed = {}
    if parts:
        # Work on blank elements first, so that every element soon shows a rough result.
        blank = [part for part in parts if not part.shown]
        (blank or parts)[0].work.advance()
    for part in list(parts):
        is_done = part.work.is_done()
        if is_done or part.work.results() != part.shown:
            part.shown = part.work.results()
            changed[part.element_id] = {"html": part.draw().text, "busy": aria(not is_done)}
        if is_done:
            parts.remove(part)
    return {
        "views": {},
        "states": {},
        "parts": changed,
        "percent_done": {screen: 0} if parts else {},
    }
