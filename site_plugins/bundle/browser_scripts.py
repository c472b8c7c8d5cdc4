"""Adds what the browser runs to a site: our JavaScript (the shell), MicroPython and our Python."""

import json
from collections import ChainMap
from pathlib import Path

from jteam import app, limits
from site_plugins.bundle import (
    bytecode,
    micropython_check,
    micropython_runtime,
    npm,
    python_bundles,
    supported_browsers,
    workbench,
)
from site_plugins.bundle.authors_python_files import ProjectCode
from site_plugins.bundle.hashed_asset_files import Assets
from site_plugins.calculator_and_table_registry import Site
from site_plugins.package_paths import PLUGINS

SHELL = PLUGINS / "web"
_COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n"
"""Asks Chromium to compile a whole script as it arrives, not each function when first called."""

_LIMITS = {
    "campaigns": limits.CAMPAIGNS,
    "chatLetters": limits.CHAT_LETTERS,
    "importBytes": limits.IMPORT_BYTES,
    "linkBytes": limits.LINK_BYTES,
    "logEntries": limits.LOG_ENTRIES,
    "saveBytes": limits.SAVE_BYTES,
}


def storage_facts(site: Site) -> dict[str, object]:
    """Return the size limits and the save format, which the shell needs to store campaigns."""
    return {"limits": _LIMITS, "storageFormat": site.add_on.storage_format}


class ScriptWriter:
    """Writes a site's JavaScript, MicroPython and compiled Python into its assets.

    The JavaScript can read facts about the build, such as the paths of these files, from its
    constant `JTEAM_BUILD`.
    """

    def __init__(self, assets: Assets, site: Site) -> None:
        self._assets = assets
        self._site = site
        self.on_demand: list[str] = []
        """The files that are too large to download for offline use until they are asked for."""

        has_workbench = bool(workbench.example_scripts(site.project))
        self._runtime = micropython_runtime.add(assets, with_editor=has_workbench)
        self._build: dict[str, object] = {
            "preview": assets.is_preview,
            "hasBookTheme": site.project.has_book_theme,
            "switches": {
                name: [value for value, _ in s.settings] for name, s in site.switches.items()
            },
        }
        self._first_downloads = self._add_python()
        if site.has_add_on:
            self._add_play()
        else:
            self._build["bundlesByAction"] = {}
            self._build["switchWording"] = {
                name: {value: switch.describe(value) for value, _ in switch.settings}
                for name, switch in site.switches.items()
            }
        if has_workbench:
            self._add_workbench()

    def _script(self, name: str, build: object = None, first_line: str = "") -> str:
        """Bundle one JavaScript file into the site's assets, and return the new file's path.

        The script can read `build` as its constant `JTEAM_BUILD`.
        """
        return self._assets.file(Path(name).name, first_line + npm.script(SHELL / name, build))

    def _add_python(self) -> list[str]:
        """Compile the site's Python into its assets, and check that it runs on MicroPython.

        Return the paths of the files that any page must download in order to start Python.
        """
        site = self._site
        sources = ProjectCode(site).sources_by_bundle()
        bundles = {
            name: self._assets.file(f"{name}.bin", bytecode.packed(files))
            for name, files in sources.items()
        }
        rulings = json.dumps([vars(ruling) for ruling in site.written_rulings])
        micropython_check.check(site, dict(ChainMap(*sources.values())), rulings)

        runtime = self._runtime
        first_bundles = python_bundles.bundles_for(app.__name__)
        needed = [*runtime.micropython, *runtime.pyscript, *map(bundles.__getitem__, first_bundles)]
        self._build |= {
            "runtime": needed,
            "micropython": runtime.micropython[0],
            "pyscript": runtime.pyscript[0],
            "pageScript": (PLUGINS / "pyscript_entry_point.py").read_text(encoding="utf-8"),
            "bundles": bundles,
            "firstBundles": first_bundles,
            "calculators": site.catalogue.modules,
            "rulings": rulings,
        }
        return needed

    def _add_play(self) -> None:
        for_storage = storage_facts(self._site)
        self._build |= {
            "playBundle": python_bundles.bundle_of(app.PLAY_MODULE),
            "playBundles": python_bundles.bundles_for(app.PLAY_MODULE),
            "playImports": python_bundles.play_imports(),
            "bundlesByAction": python_bundles.bundles_by_action(),
            "transfer": self._script("transfer/transfer.js", for_storage),
            "overlay": self._script("page/overlay.js"),
            **for_storage,
        }

    def _add_workbench(self) -> None:
        pyodide = workbench.add_pyodide(self._assets)
        worker = self._script("workbench/workbench-worker.js")
        build = {**pyodide, "editor": self._runtime.editor, "worker": worker}
        self._build["workbench"] = self._script("workbench/workbench.js", build)
        self.on_demand += [*self._runtime.editor, *pyodide["files"]]

    def add_play_stylesheet(self, path: str) -> None:
        self._build["playStylesheet"] = path

    def add_search(self, index_json: str, questions_json: str) -> None:
        self._build |= {
            "finder": self._script("search/finder.js"),
            "index": self._assets.file("search.json", index_json),
            "questions": self._assets.file("questions.json", questions_json),
        }

    def finish(self) -> tuple[str, str]:
        """Write the site's main JavaScript file, and return (its path, the inline script).

        The inline script is the JavaScript source to put in each page's `<head>`.
        """
        has_book_theme = self._site.project.has_book_theme
        name = "start/main.js" if has_book_theme else "start/material-site.js"
        main = self._script(name, self._build, first_line=_COMPILE_AT_ONCE)
        build = {
            "shell": main,
            "wasm": self._runtime.micropython[1],
            "runtime": self._first_downloads,
            "hasBookTheme": has_book_theme,
        }
        entry = SHELL / "start/inline-head-script.js"
        early = npm.script(entry, build, "iife", supported_browsers.EARLY_SCRIPT_TARGET)
        return main, early.strip()
