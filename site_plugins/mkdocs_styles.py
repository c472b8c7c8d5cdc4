"""An MkDocs hook that drops mkdocstrings' stylesheet, which every page would have to wait for."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority


@event_priority(-100)
def on_config(config: MkDocsConfig) -> None:
    config.extra_css = [path for path in config.extra_css if "mkdocstrings" not in path]
