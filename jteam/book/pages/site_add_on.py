"""How code from outside the book, such as the play screens, joins in building the site."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jteam.book.catalogue import Catalogue
from jteam.book.pages.blocks import BlockFunction, Lines, Page
from jteam.book.widget import Widget


class SiteAddOn:
    """What a site has beyond its games' books. This base class adds nothing.

    The module that `extra.add_on` names in `mkdocs.yml` defines one, as `ADD_ON`.
    """

    blocks: Mapping[str, BlockFunction] = {}
    """The function behind each kind of Markdown block that it adds."""

    stylesheets: Sequence[Path] = ()
    """Its CSS files, which come after the games' own."""

    storage_format: Mapping[str, object] = {}
    """What the shell must know of its stored data: a backup's `header`, and the `logKey` layout."""

    def check(self) -> None:
        """Raise a `ValueError` if the games have anything that the add-on could not use."""

    def widget_module(self, name: str) -> str | None:
        """Return the module of the add-on's widget with this name, if it has such a widget."""
        return None

    def create_widget(
        self, name: str, state: dict[str, str], catalogue: Catalogue
    ) -> Widget | None:
        """Make a widget as a new reader first sees it, or return None to leave that to the book."""
        return None

    def switch_control(self, page: Page, name: str) -> Lines:
        """Return the control with which a reader sets the switch `name`."""
        return []

    def below_note(self, page: Page, name: str, title: str) -> Lines:
        """Return what goes beneath the gap or ruling `name`, whose `title` is plain text."""
        return []

    def end_of_page(self, page: Page) -> Lines:
        """Return what goes after everything else on a page."""
        return []
