"""An MkDocs hook that stops mkdocstrings, which writes our API page, from affecting other pages."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs_autorefs import AutorefsExtension


@event_priority(-100)
def on_config(config: MkDocsConfig) -> None:
    # Every page would have to wait for this stylesheet.
    config.extra_css = [path for path in config.extra_css if "mkdocstrings" not in path]
    # This would take dice faces such as [+][0][-] for cross-references.
    config.markdown_extensions = [
        each for each in config.markdown_extensions if not isinstance(each, AutorefsExtension)
    ]
