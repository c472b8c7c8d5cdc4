"""The paths of jteam's own source files, whether in a checkout or in an installed wheel."""

from pathlib import Path

PLUGINS = Path(__file__).resolve().parent
INSTALLED = (PLUGINS / "source").is_dir()
SOURCE = PLUGINS / "source" if INSTALLED else PLUGINS.parent
CONFIG = SOURCE / "mkdocs.yml"
DOCS = SOURCE / "docs"
PACKAGE = PLUGINS.parent / "jteam"


class BuildError(Exception):
    """A mistake in the site's sources or settings. Its message is shown with no traceback.

    `place` says where the mistake is, such as "docs/index.md:12", if that is known.
    """

    def __init__(self, message: str, place: str = "") -> None:
        super().__init__(f"{place}: {message}" if place else message)
