"""Hooks through which optional features, such as the play screens, join in building the site."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jteam.book.pages.block_types import BlockFunction, Lines, Page
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue


class SiteAddOn:
    """Hooks that add features, such as play screens, to the rule pages as the site is built.

    This base class adds nothing. To use a subclass, define an instance as `ADD_ON` in the module
    that the plugin's `add_on` setting names.
    """

    blocks: Mapping[str, BlockFunction] = {}
    """The function behind each kind of Markdown block that it adds."""

    stylesheets: Sequence[Path] = ()
    """The CSS files that every page needs from the start. They come after the games' own."""

    play_stylesheets: Sequence[Path] = ()
    """The CSS files that a rule page downloads later, along with play's code."""

    storage_format: Mapping[str, object] = {}
    """What the shell must know of its stored data: a backup's `header`, and the `logKey` layout."""

    def check(self) -> None:
        """Raise `ValueError` if a game's rules contain something that this add-on cannot use.

        This base class checks nothing.
        """

    def widget_module(self, name: str) -> str | None:
        """Return the name of the module that defines the widget `name`.

        Return None if the widget does not come from this add-on.
        """
        return None

    def create_widget(
        self, name: str, state: dict[str, str], catalogue: Catalogue
    ) -> Widget | None:
        """Return the widget called `name`, for the build to draw as a new reader would see it.

        Return None if this add-on has no such widget. The build then looks for a calculator of that
        name in `catalogue`.
        """
        return None

    def switch_control(self, page: Page, name: str) -> Lines:
        """Return the control with which a reader chooses a setting for the switch `name`."""
        return []

    def below_note(self, page: Page, name: str, title: str) -> Lines:
        """Return lines of Markdown to put under a page's note about an unclear or missing rule.

        `name` is the id of that ruling or gap, and `title` is its heading as plain text.
        """
        return []

    def end_of_page(self, page: Page) -> Lines:
        """Return any lines of Markdown to append to a page, such as those for a bottom bar."""
        return []
