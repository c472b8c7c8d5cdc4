"""Makes a folder of built pages into the working site, whichever generator built them."""

import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from jteam import app, limits
from jteam.rulings import SWITCHES
from site_plugins import load_games
from site_plugins.bundle import (
    browser_package,
    bytecode,
    fonts,
    game_headers,
    licence_notices,
    link_check,
    micropython_runtime,
    npm,
    offline,
    page_placeholders,
    question_directory,
    search_index,
    styles,
    supported_browsers,
    workbench,
)
from site_plugins.bundle.assets import Assets
from site_plugins.source_paths import PLUGINS

SHELL = PLUGINS / "web"
_LIMITS = {
    "campaigns": limits.CAMPAIGNS,
    "chatLetters": limits.CHAT_LETTERS,
    "importBytes": limits.IMPORT_BYTES,
    "linkBytes": limits.LINK_BYTES,
    "logEntries": limits.LOG_ENTRIES,
    "saveBytes": limits.SAVE_BYTES,
}
_NOT_SHIPPED = (
    "workbench/recipes",
    "assets/stylesheets",
    "assets/javascripts/lunr",
    "assets/javascripts/workers",
)


def bundle(site: Path, site_url: str, preview: bool = False) -> None:
    """Turn the built HTML pages in `site` into a working site, and check their links.

    This adds MicroPython, the compiled `jteam` package, the JavaScript and the stylesheet. A
    `preview` has no service worker and no content security policy, so that it can live-reload.
    """
    page_placeholders.check_unfilled(site)
    contents = load_games.site()
    game_headers.add(site, contents.games)
    assets = Assets(site)
    stylesheet = _stylesheet(assets, contents)
    _remove_unused_files(site)

    python = micropython_runtime.add(assets)
    pyodide = workbench.add_pyodide(assets)
    bundles = _add_bundles(assets)
    first_bundles = browser_package.bundles_for(app.__name__)
    needed = [*python.micropython, *python.pyscript, *(bundles[name] for name in first_bundles)]
    for_storage = {"limits": _LIMITS, "storageFormat": contents.add_on.storage_format}
    worker = _script(assets, "workbench/workbench-worker.js")
    for_workbench = {**pyodide, "editor": python.editor, "worker": worker}
    build = {
        "runtime": needed,
        "micropython": python.micropython[0],
        "pyscript": python.pyscript[0],
        "pageScript": (PLUGINS / "pyscript_entry_point.py").read_text(encoding="utf-8"),
        "bundles": bundles,
        "firstBundles": first_bundles,
        "playBundle": browser_package.bundle_of(app.PLAY_MODULE),
        "playBundles": browser_package.bundles_for(app.PLAY_MODULE),
        "playImports": browser_package.play_imports(),
        "bundlesByAction": browser_package.bundles_by_action(),
        "calculators": contents.catalogue.modules,
        "transfer": _script(assets, "transfer/transfer.js", for_storage),
        "workbench": _script(assets, "workbench/workbench.js", for_workbench),
        "overlay": _script(assets, "page/overlay.js"),
        "finder": _script(assets, "search/finder.js"),
        "index": assets.file("search.json", search_index.index(site, contents.games)),
        "questions": assets.file(
            "questions.json", json.dumps(question_directory.directory(site, contents))
        ),
        "switches": {name: SWITCHES[name] for name in contents.switches},
        "preview": preview,
        **for_storage,
    }
    shell = _script(assets, "start/main.js", build)
    downloads = {"shell": shell, "wasm": python.micropython[1], "runtime": needed}
    early = npm.script(
        SHELL / "start/inline-head-script.js",
        downloads,
        "iife",
        supported_browsers.EARLY_SCRIPT_TARGET,
    ).strip()
    (site / "third-party-notices.txt").write_text(licence_notices.text(), encoding="utf-8")

    base_path = urlsplit(site_url).path.rstrip("/") + "/"
    page_placeholders.fill(
        site, base_path, {"styles": stylesheet, "build": shell, "early": early}, preview
    )
    link_check.check(site, base_path)
    if not preview:
        plan = offline.prepare(site, on_demand=[*python.editor, *pyodide["files"]])
        service_worker = npm.script(SHELL / "offline/service-worker.js", plan, "iife")
        (site / "sw.js").write_text(service_worker, encoding="utf-8")


def _remove_unused_files(site: Path) -> None:
    """Delete the files that MkDocs copied into the site but no page loads, such as source maps."""
    for folder in _NOT_SHIPPED:
        shutil.rmtree(site / folder, ignore_errors=True)
    for file in [*site.glob("assets/**/*.map"), *site.glob("assets/javascripts/bundle.*.js")]:
        file.unlink()


def _add_bundles(assets: Assets) -> dict[str, str]:
    """Compile the `jteam` package into a file for each group of modules (each bundle).

    Return each file's path by its bundle's name.
    """
    return {
        name: assets.file(f"{name}.bin", bytecode.packed(sources))
        for name, sources in browser_package.sources_by_bundle().items()
    }


def _stylesheet(assets: Assets, contents: load_games.Site) -> str:
    """Write the site's one stylesheet, and the games' heading fonts. Return its path."""
    games = contents.games
    heading_fonts = [
        fonts.HeadingFont(game.name, game.heading_font) for game in games if game.heading_font
    ]
    of_games = [file for game in games for file in game.stylesheets]
    files = [styles.BOOK_STYLESHEET, *of_games, *contents.add_on.stylesheets]
    css = fonts.add(assets, heading_fonts) + styles.build(assets.site, files)
    return assets.file("site.css", css)


def _script(assets: Assets, name: str, build: object = None) -> str:
    """Bundle one of the site's JavaScript files into its assets, and return the new file's path.

    The script can read `build` as the constant `JTEAM_BUILD`.
    """
    return assets.file(Path(name).name, npm.script(SHELL / name, build))
