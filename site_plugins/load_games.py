"""Loads a project's games and Markdown pages into a `Site`, ready to be built.

This imports the author's Python modules, and collects the rolls and rulings that are defined in the
pages.
"""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, get_files

from jteam.book.game import Game
from jteam.book.pages.build_hooks import SiteAddOn
from jteam.book.widget_catalogue import Catalogue
from site_plugins import module_reloader
from site_plugins.build_error import BuildError
from site_plugins.calculator_and_table_registry import Site
from site_plugins.markdown import find_rolls_and_rulings
from site_plugins.markdown.source_pages import Source, SourcePages
from site_plugins.mkdocs_project import Project, nearest_config, read_config

T = TypeVar("T")

ONLY_GAME = "main"
"""The name of the game in a project whose settings list no games."""


def _import_variable(project: Project, module: str, name: str, kind: type[T]) -> T:
    """Import `module` and return its variable `name`, which must be an instance of `kind`."""
    record = getattr(module_reloader.load(project, module), name, None)
    if not isinstance(record, kind):
        raise BuildError(f"{module} must define {name}, as a {kind.__name__}.")
    return record


def _games(project: Project) -> list[Game]:
    """Return the games that the settings list. With none listed, the whole site is one game."""
    settings = project.settings
    if settings.games:
        return [_import_variable(project, module, "GAME", Game) for module in settings.games]
    folder = Path(settings.calculators)
    packages = [".".join(folder.parts)] if (project.root / folder).is_dir() else []
    return [Game(name=ONLY_GAME, title=project.title, is_whole_site=True, calculators=packages)]


def _paths_in(navigation: object) -> list[str]:
    """Return the pages that the `nav` setting lists, in its order."""
    if isinstance(navigation, dict):
        navigation = list(navigation.values())
    if isinstance(navigation, list):
        return [path for entry in navigation for path in _paths_in(entry)]
    return [str(navigation)]


def _read_pages(
    config: MkDocsConfig, files: Sequence[File], project: Project, games: Sequence[Game]
) -> SourcePages:
    order = {path: place for place, path in enumerate(_paths_in(config.nav))}
    pages = sorted(files, key=lambda f: order.get(f.src_uri, len(order)))
    sources = []
    for file in pages:
        name = project.name_of(project.docs / file.src_uri)
        try:
            text = file.content_string
        except UnicodeDecodeError:
            raise BuildError("Save this file as UTF-8.", name) from None
        address = "" if file.url == "./" else file.url
        sources.append(Source(file.src_uri, name, address, text, games))
    return SourcePages(sources)


def load(config: MkDocsConfig, files: Files, with_drafts: bool = False) -> Site:
    """Return the site that a `mkdocs.yml` and its files describe. A mistake raises `BuildError`."""
    project = Project.from_config(config)
    module_reloader.forget_earlier_imports(project)
    games = _games(project)
    module = project.settings.add_on
    add_on = _import_variable(project, module, "ADD_ON", SiteAddOn) if module else None
    inclusion = InclusionLevel.is_in_serve if with_drafts else InclusionLevel.is_included
    pages = _read_pages(config, files.documentation_pages(inclusion=inclusion), project, games)
    loaded = Site(games, add_on, project, pages)
    find_rolls_and_rulings.add_to(loaded)
    try:
        loaded.add_on.check()
    except ValueError as error:
        raise BuildError(str(error)) from None
    return loaded


@functools.cache
def site() -> Site:
    """Load the `Site` from the `mkdocs.yml` that is nearest to the current folder.

    This is for a site generator that does not run our MkDocs plugin, which normally loads it.
    """
    config = read_config(nearest_config())
    return load(config, get_files(config))


def catalogue() -> Catalogue:
    """Return the `Catalogue`, which finds any of the site's calculators by its ID."""
    return site().catalogue


def explorers() -> list[str]:
    """Return the IDs of the site's calculators that answer with charts."""
    return site().explorers()


def calculators() -> list[str]:
    """Return the IDs of the site's calculators, except for two special kinds.

    The calculators left out are those that answer with charts, and those declared by a `roll` block
    in a page's Markdown.
    """
    return site().calculators()
