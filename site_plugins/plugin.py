"""The MkDocs plugin. It loads the site's games, fills in its pages, and then bundles them."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from site_plugins import build_site, load_games, markdown_extension, module_reloader
from site_plugins.build_error import BuildError
from site_plugins.bundle.bundler import bundle
from site_plugins.calculator_and_table_registry import Site
from site_plugins.mkdocs_project import PLUGIN_NAME, Project
from site_plugins.preview import build_error_page
from site_plugins.settings import Settings

_MKDOCS_DEFAULT_THEME = "mkdocs"
_BOOK_THEME_EXTENSIONS = ("def_list", "pymdownx.superfences", "pymdownx.highlight")


@contextlib.contextmanager
def _shown_without_traceback() -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from None


def _is_based_on_material(theme: Theme) -> bool:
    return any(Path(folder).match("material/templates") for folder in theme.dirs)


class JTeamPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """What `plugins: [jteam]` adds to an MkDocs build."""

    site: Site
    """The site that is being built. It is loaded afresh for each build."""

    def __init__(self) -> None:
        self._is_preview = False
        self._extension = markdown_extension.JTeamExtension()

    def load_config(
        self, options: dict[str, object], config_file_path: str | None = None
    ) -> tuple[base.ConfigErrors, base.ConfigWarnings]:
        """Refuse a misspelt setting, which MkDocs would only warn of."""
        errors, warnings = super().load_config(options, config_file_path)
        unknown = [name for name, _ in warnings]
        known = ", ".join(sorted(self.config.keys() - unknown))
        error = base.ValidationError(f"There is no such setting. There are {known}.")
        return [*errors, *[(name, error) for name in unknown]], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_preview = command == "serve"

    @event_priority(50)  # Other plugins should see the theme and the extensions that we add.
    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name == _MKDOCS_DEFAULT_THEME:
            config.theme = Theme(PLUGIN_NAME, custom_dir=config.theme.custom_dir)
        if not _is_based_on_material(config.theme):
            raise PluginError(f"Use the theme jteam or material, not {config.theme.name}.")
        extensions = [
            each
            for each in config.markdown_extensions
            if each not in (markdown_extension.__name__, self._extension)
        ]
        if Project.from_config(config).has_book_theme:
            extensions += [name for name in _BOOK_THEME_EXTENSIONS if name not in extensions]
            config.theme["favicon"] = self.config.emblem or config.theme["favicon"]
        config.markdown_extensions = [*extensions, self._extension]  # type: ignore[list-item]

    @event_priority(-50)  # Other plugins may add or remove pages first.
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        with _shown_without_traceback():
            self.site = load_games.load(config, files, with_drafts=self._is_preview)
        self._extension.site = self.site

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        # Otherwise each of Material's template tags leaves a blank line in every page.
        if self.site.project.has_book_theme:
            env.trim_blocks = env.lstrip_blocks = True

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        self._extension.source = self.site.pages.start_building(page.file.src_uri)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with _shown_without_traceback():
            bundle(Path(config.site_dir), config.site_url or "/", self.site, self._is_preview)
        if not self._is_preview:
            build_site.write_built_file_list(Path(config.site_dir))

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        """Have `mkdocs serve` rebuild the site when the project's Python files change.

        If a rebuild fails, the error is shown in the browser.
        """
        root = self.site.project.root
        for path in module_reloader.files_in_use(root):
            server.watch(str(path))
        build_error_page.BuildErrorHook(
            server, root, lambda: build_error_page.run_and_report(builder, root)
        )
