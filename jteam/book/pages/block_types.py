"""The types needed to write a function that expands a `///` block in a page.

A block looks like this:

    /// calculator | check
    difficulty: hard
    ///

The function takes a `Page` and a `Block`, and returns the lines of Markdown that replace the block.
If the block has a mistake, the function raises `ValueError`. The build then fails, showing the
block's name and the error's message.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from jteam.book.html import Content

Lines = list[str]


@dataclass(frozen=True)
class Block:
    """A `///` block in a page's Markdown, such as `/// calculator | check`, and its body.

    In that example, its `kind` is "calculator" and its only argument is "check". Its `place` is
    the file and line where it starts, such as "docs/index.md:12", if that is known.
    """

    kind: str
    arguments: tuple[str, ...]
    body: tuple[str, ...]
    place: str = field(default="", compare=False)

    def takes(self, *names: str) -> tuple[str, ...]:
        """Return the block's arguments, or raise a `ValueError` if there are too many or too few.

        `names` has a name for each expected argument, to show in the error message.
        """
        if len(self.arguments) != len(names):
            raise ValueError(f"write this as /// {' | '.join((self.kind, *names))}")
        return self.arguments

    def takes_only(self, *names: str) -> tuple[str, ...]:
        """Return the arguments of a block that must have no body.

        Raise a `ValueError` if it has a body, or if there is not one argument for each of `names`.
        """
        if self.options():
            raise ValueError("it takes no options.")
        return self.takes(*names)

    def options(self) -> dict[str, str]:
        """Read each line of the body as "name: value"."""
        found: dict[str, str] = {}
        for line in filter(str.strip, self.body):
            name, colon, value = (part.strip() for part in line.partition(":"))
            if not colon:
                raise ValueError(
                    f"“{line.strip()}” should have the form “name: value”."
                    " If the block also has text, put a blank line before that."
                )
            if name in found:
                raise ValueError(f"the option “{name}” is given twice.")
            found[name] = value
        return found

    def options_and_text(self) -> tuple[dict[str, str], tuple[str, ...]]:
        """Split the body at its first blank line, into "name: value" options and text lines."""
        blank = [*map(str.strip, self.body), ""].index("")
        return replace(self, body=self.body[:blank]).options(), self.body[blank + 1 :]


class Page(Protocol):
    """The page that is being built, as seen by a function that expands one of its `///` blocks."""

    widget_names: set[str]
    """The widgets that have been placed on it so far."""

    in_booklet: bool
    """Whether the text is being gathered from other pages, to be printed."""

    def blocks(self, kind: str) -> list[Block]:
        """Return the page's blocks of one kind, leaving out any that are inside another block."""

    def text(self, lines: Iterable[str]) -> Lines:
        """Return these lines of Markdown with each `{{ value }}` placeholder filled in."""

    def html(self, finished: Content) -> Lines:
        """Return lines of Markdown that put the HTML `finished` on the page.

        The lines hold a placeholder, which is replaced by the HTML when the page is built.
        """

    def widget(
        self, kind: str, name: str, options: Mapping[str, str] | None = None, dormant: bool = False
    ) -> Lines:
        """Return the lines of Markdown that put the interactive widget `name` on this page.

        `kind` is the widget's CSS class. `options` gives the starting values of its fields.

        If `dormant` is true, the widget is only static HTML until the page's JavaScript activates
        it. Until then, the widget does not cause Python to be loaded in the browser.
        """


BlockFunction = Callable[[Page, Block], Lines]


def div(style: str, lines: Lines, searchable: bool = True) -> Lines:
    """Wrap Markdown in a `div` of this CSS class."""
    attributes = f'class="{style}"' if searchable else f'class="{style}" data-search-exclude'
    return [f'<div {attributes} markdown="1">', "", *lines, "", "</div>"]
