"""Rebuilds a preview after an edit. If only pages were edited, it redoes only what they affect."""

import logging
from collections.abc import Collection
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from site_plugins import module_reloader
from site_plugins.build_site import run_mkdocs
from site_plugins.calculator_and_table_registry import Site
from site_plugins.mkdocs_project import PLUGIN_NAME, read_config, require_plugin
from site_plugins.plugin import JTeamPlugin

_PLUGINS_SAFE_FOR_PARTIAL_BUILDS = {PLUGIN_NAME, "autorefs", "mkdocstrings"}
"""Any other plugin, such as Material's search, may need to see every page in every build."""

_INCLUDES_A_FILE = "--8<--"


def _is_worth_showing(record: logging.LogRecord) -> bool:
    """Return False for MkDocs' warning that a partial ("dirty") build may have stale navigation.

    The warning does not apply here, as we rebuild every page when the navigation changes.
    """
    return "'dirty' build" not in record.getMessage()


def _outline(site: Site) -> object:
    """Return the facts about the site that, if they change, mean rebuilding every page.

    Other pages can depend on these facts. For example, one fact is which pages show each
    calculator.
    """
    calculators = {name: [s.path for s in on] for name, on in site.pages.by_calculator.items()}
    glossaries = [source.path for source in site.pages.with_glossaries]
    games = [(source.path, source.game and source.game.name) for source in site.pages.all]
    return calculators, site.rolls(), glossaries, games, site.written_rulings


def _site_of(config: MkDocsConfig) -> Site:
    plugin = config.plugins[PLUGIN_NAME]
    assert isinstance(plugin, JTeamPlugin)
    return plugin.site


def _mark_for_rebuilding(file: File) -> None:
    """Delete a page's built HTML, so that a partial MkDocs build does not skip the page."""
    Path(file.abs_dest_path).unlink(missing_ok=True)


class _PageMemory(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """An MkDocs plugin that makes a preview rebuild only the pages that an edit affects.

    It keeps each page's title and content from earlier builds, to reuse when that page is skipped.
    """

    def __init__(self) -> None:
        self.edited: set[str] = set()
        """The pages that have been edited since the last build that succeeded."""
        self._pages: dict[str, Page] = {}
        self._pages_used_by: dict[str, set[str]] = {}
        self._outline: object = None
        self._templates: jinja2.Environment | None = None

    def _is_affected(self, file: File) -> bool:
        drawn_on = {file.src_uri, *self._pages_used_by.get(file.src_uri, ())}
        return bool(drawn_on & self.edited) or _INCLUDES_A_FILE in file.content_string

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        outline = _outline(_site_of(config))
        for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve):
            if outline != self._outline or self._is_affected(file):
                _mark_for_rebuilding(file)
        self._outline = outline

    def on_env(
        self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files
    ) -> jinja2.Environment:
        """Restore the title and content of each page that this build skipped.

        If a page is new, or its title or metadata has changed, the navigation menu may be out of
        date. Every page is then marked for rebuilding.
        """
        pages = [file.page for file in files if file.page]
        has_navigation_changed = False
        for page in pages:
            path = page.file.src_uri
            earlier = self._pages.get(path)
            if page.content is None and earlier:
                # The navigation needs every page's title, even if the page was skipped.
                page.title, page.meta = earlier.title, earlier.meta
                page.content, page.toc = earlier.content, earlier.toc
                page.present_anchor_ids = earlier.present_anchor_ids
                page.links_to_anchors = {
                    files.src_uris[target.src_uri]: anchors
                    for target, anchors in (earlier.links_to_anchors or {}).items()
                }
            else:
                self._pages_used_by[path] = _site_of(config).pages.pages_used_by[path]
            if not earlier or (page.title, page.meta) != (earlier.title, earlier.meta):
                has_navigation_changed = True
            self._pages[path] = page
        if has_navigation_changed:
            for page in pages:
                _mark_for_rebuilding(page.file)
        # Compiling the theme's templates takes longer than building a page.
        self._templates = self._templates or env
        return self._templates


class Rebuilder:
    """Builds one project's preview into `out`, again and again."""

    def __init__(self, config_file: Path, address: str, out: Path) -> None:
        self._config_file = config_file
        self._address = address
        self._out = out
        self._memory: _PageMemory | None = None
        self._page_paths: dict[Path, str] = {}
        self.sources = {config_file, config_file.parent / "docs"}
        """The files and folders that the builds so far have depended on."""
        logging.getLogger("mkdocs.commands.build").addFilter(_is_worth_showing)

    def build(self, changed: Collection[Path]) -> None:
        """Bring the preview up to date with these changed files. A mistake raises `BuildError`."""
        if not all(path in self._page_paths and path.is_file() for path in changed):
            self._memory = None
        is_partial = self._memory is not None
        memory = self._memory or _PageMemory()
        memory.edited.update(self._page_paths.get(path, "") for path in changed)

        config = read_config(self._config_file, site_url=self._address, site_dir=str(self._out))
        require_plugin(config)
        plugins = config.plugins.keys() - set(map(str, config.hooks))
        can_be_partial = plugins <= _PLUGINS_SAFE_FOR_PARTIAL_BUILDS
        self._note_sources(config)
        config.plugins["jteam-preview"] = memory
        try:
            run_mkdocs(config, self._address, dirty=is_partial)
        finally:
            self.sources.update(module_reloader.files_in_use(self._config_file.parent))
        memory.edited.clear()
        self._memory = memory if can_be_partial else None
        docs = Path(config.docs_dir)
        self._page_paths = {docs / page.path: page.path for page in _site_of(config).pages.all}

    def _note_sources(self, config: MkDocsConfig) -> None:
        settings = config.plugins[PLUGIN_NAME].config
        root = self._config_file.parent
        packages = [module.partition(".")[0] for module in settings.games]
        paths = [config.docs_dir, config.theme.custom_dir, *config.watch, *config.hooks, *packages]
        paths += [settings.calculators, settings.heading_font]
        self.sources.update(root / path for path in paths if path)
