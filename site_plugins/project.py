"""Where the site's sources are, in a checkout or in an installed wheel."""

from pathlib import Path

import jteam

PLUGINS = Path(__file__).resolve().parent
INSTALLED = (PLUGINS / "source").is_dir()
SOURCE = PLUGINS / "source" if INSTALLED else PLUGINS.parent
CONFIG = SOURCE / "mkdocs.yml"
DOCS = SOURCE / "docs"
PACKAGE = Path(jteam.__file__).resolve().parent


class BuildError(Exception):
    """Something for the author or the host to mend. Its message is one clear line, or a few."""
