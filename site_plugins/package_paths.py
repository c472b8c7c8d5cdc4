"""The paths of jteam's own source files, whether in a checkout or in an installed wheel."""

from pathlib import Path

PLUGINS = Path(__file__).resolve().parent
INSTALLED = (PLUGINS / "source").is_dir()
SOURCE = PLUGINS / "source" if INSTALLED else PLUGINS.parent
CONFIG = SOURCE / "mkdocs.yml"
DOCS = SOURCE / "docs"
PACKAGE = PLUGINS.parent / "jteam"
