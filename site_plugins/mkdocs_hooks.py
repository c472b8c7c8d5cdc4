"""MkDocs hooks that add the Python runtime, scripts and styles to the pages once they are built."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from site_plugins.bundle.bundler import bundle
from site_plugins.source_paths import BuildError

_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    try:
        bundle(Path(config.site_dir), config.site_url or "/", preview=_serving)
    except BuildError as error:
        raise PluginError(str(error)) from None
