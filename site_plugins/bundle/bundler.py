"""Makes a folder of built pages into the working site, whichever generator built them."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from site_plugins.build_error import BuildError
from site_plugins.bundle import (
    app_icons,
    fill_in_placeholders,
    fonts,
    game_title_in_header,
    licence_notices,
    link_check,
    npm,
    offline,
    read_built_pages,
    search_index,
    search_question_index,
    site_colours,
    styles,
)
from site_plugins.bundle.browser_scripts import SHELL, ScriptWriter
from site_plugins.bundle.hashed_asset_files import Assets
from site_plugins.bundle.read_built_pages import BuiltPage
from site_plugins.calculator_and_table_registry import Site

_UNUSED_THEME_FOLDERS = ("assets/javascripts/lunr", "assets/javascripts/workers")
_UNUSED_THEME_FILES = (
    "__init__.py",  # Zensical copies these two from our theme.
    "mkdocs_theme.yml",
    "assets/javascripts/bundle.*.min.js*",
    "assets/stylesheets/**/main.*.min.css*",
    "assets/stylesheets/**/palette.*.min.css*",
)


def bundle(folder: Path, site_url: str, site: Site, preview: bool = False) -> None:
    """Turn the built HTML pages in `folder` into a working site, by adding its code and styles.

    Set `preview` for a site that reloads as its author edits. A preview skips any page that has
    already been bundled.
    """
    pages = read_built_pages.read(folder)
    new_pages = [page for page in pages if not page.is_bundled]
    if not pages:
        raise BuildError(f"{folder} holds no built pages.")
    if not (new_pages or preview):
        raise BuildError(f"{folder} has been bundled already: build its pages afresh first.")

    project = site.project
    base_path = urlsplit(site_url).path.rstrip("/") + "/"
    assets = Assets(folder, preview)
    shell = ScriptWriter(assets, site)
    for page in new_pages:
        if project.has_book_theme:
            game_title_in_header.add(page, site)
            fill_in_placeholders.add_play_styles_to_screen(page)
        else:
            fill_in_placeholders.add_to_another_theme(page)
        fill_in_placeholders.fill_root(page, base_path)

    values = {"styles": assets.file("site.css", _stylesheet(assets, site, pages))}
    if project.has_book_theme and site.has_add_on:
        play_css = styles.build_without_theme(site.add_on.play_stylesheets)
        values["play_styles"] = assets.file("play-styles.css", play_css)
        shell.add_play_stylesheet(values["play_styles"])
    if project.has_book_theme:
        values["icons"] = app_icons.add(folder, project, site_url, base_path)
        questions = search_question_index.directory({p.address: p.text for p in pages}, site)
        shell.add_search(search_index.index(pages, site.games), json.dumps(questions))
    values["main_script"], values["head_script"] = shell.finish()
    # A content security policy would stop a preview from reloading.
    is_self_contained = project.settings.self_contained and project.has_book_theme
    fill_in_placeholders.fill(new_pages, values, with_policy=is_self_contained and not preview)
    for page in new_pages:
        (folder / page.path).write_text(page.text, encoding="utf-8", newline="\n")
    notices = licence_notices.text(_unused_packages(site))
    (folder / "third-party-notices.txt").write_text(notices, encoding="utf-8")

    # A service worker would also stop a preview from reloading.
    if project.has_book_theme and not preview:
        _remove_unused_theme_files(folder)
        plan = offline.prepare(folder, pages, shell.on_demand)
        service_worker = npm.script(SHELL / "offline/service-worker.js", plan, "iife")
        (folder / "sw.js").write_text(service_worker, encoding="utf-8")
    if is_self_contained:
        link_check.check(folder, base_path)


def _remove_unused_theme_files(folder: Path) -> None:
    """Delete the theme files that the built site does not use.

    Most are scripts and stylesheets from the Material for MkDocs theme, which our own replace.
    """
    for name in _UNUSED_THEME_FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    for file in [file for pattern in _UNUSED_THEME_FILES for file in folder.glob(pattern)]:
        file.unlink()


def _unused_packages(site: Site) -> tuple[str, ...]:
    """Return the names of the font packages that this site does not ship."""
    used = {site.project.settings.heading_font, *(game.heading_font for game in site.games)}
    packaged = sorted(npm.modules().glob("@fontsource/*"))
    return tuple(f"@fontsource/{font.name}" for font in packaged if font.name not in used)


def _stylesheet(assets: Assets, site: Site, pages: Sequence[BuiltPage]) -> str:
    """Return the CSS that every page starts with, and write any heading font files that it uses."""
    files = [*(file for game in site.games for file in game.stylesheets), *site.add_on.stylesheets]
    if not site.project.has_book_theme:
        files += site.add_on.play_stylesheets
        return styles.build_for_another_theme([styles.MATERIAL_SITE_STYLESHEET, *files])
    # A preview keeps all of the theme's rules, so that an edit does not change the stylesheet.
    html = None if assets.is_preview else "".join(page.text for page in pages)
    css = styles.build(
        assets.site_dir, [styles.BOOK_STYLESHEET, *files], html, site.add_on.play_stylesheets
    )
    return fonts.add(assets, site, pages) + css + site_colours.css(site.project.settings)
