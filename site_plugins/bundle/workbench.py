"""Builds the workbench, which is the page where readers edit and run their own Python scripts.

This module makes its HTML, and copies Pyodide and the `jteam` package into the site.
"""

import ast
import functools
import io
import os
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import TypedDict

from jteam.book.html import html
from site_plugins.build_error import BuildError
from site_plugins.bundle import npm, python_bundles, supported_browsers
from site_plugins.bundle.hashed_asset_files import Assets
from site_plugins.mkdocs_project import Project
from site_plugins.package_paths import PACKAGE, PLUGINS

PYODIDE_PYTHON = (3, 14)
"""Pyodide's version of Python. Only a build that runs on the same version can precompile for it."""

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STDLIB = "python_stdlib.zip"
_NOT_FOR_SCRIPTS = ("book", "screens", "calculators", "controls", "chart_calculators", "app.py")


class Pyodide(TypedDict):
    """The paths and sizes of the files that the site's Python editor downloads to run a script."""

    pyodide: str  # The folder that holds Pyodide.
    package: str  # The zip file of the jteam package.
    files: list[str]
    bytes: int  # The total size of `files`.
    download: int  # About how large `files` are when they are sent compressed.


def _title_of(name: str, code: str) -> str:
    """Return an example script's title: the first line of its docstring, or else its `name`."""
    docstring = ast.get_docstring(ast.parse(code)) or name
    return docstring.partition("\n")[0].rstrip(".")


def example_scripts(project: Project) -> list[Path]:
    """Return the example scripts for the workbench, which is the site's Python editor.

    If a project has no example scripts, its site has no workbench.
    """
    return sorted(project.docs.glob("workbench/recipes/*.py"))


def markup(recipe_files: list[Path], own_script: str) -> str:
    """Return the HTML of the site's Python editor, with its menu of scripts and its buttons.

    `own_script` is the starting code for the menu's "My own script" entry.
    """
    recipes = [(file.stem, file.read_text(encoding="utf-8")) for file in recipe_files]
    options = [
        html('<option value="{}" data-code="{}">{}</option>', name, code, _title_of(name, code))
        for name, code in recipes
    ]
    _, first_recipe = recipes[0]
    return html(
        '<section class="widget workbench" data-search-exclude><div class="widget-body">'
        '<p class="when-old">This browser is too old for the workbench, which needs {},'
        " or later.</p>"
        '<div class="field"><label for="bench-picker">Script</label>'
        '<select id="bench-picker" data-workbench="picker">{}'
        '<option value="mine" data-code="{}">My own script</option></select></div>'
        '<div data-workbench="editor"><pre>{}</pre></div><div class="row">'
        '<button type="button" class="btn primary" data-workbench="run">Run</button>'
        '<button type="button" class="btn" data-workbench="stop">Stop</button>'
        '<button type="button" class="btn quiet" data-workbench="restore">Start over</button>'
        '<button type="button" class="btn quiet" data-workbench="download">Save as a file</button>'
        '</div><progress data-workbench="progress" aria-label="Download" hidden></progress>'
        '<p data-workbench="status">The editor is not here yet.</p>'
        '<pre data-workbench="output"></pre></div></section>',
        supported_browsers.NEEDED,
        options,
        own_script,
        first_recipe,
    ).text


@functools.cache
def _pyodide_and_package() -> tuple[dict[str, bytes], bytes, int]:
    """Return the files that the site's Python editor needs in order to run a script.

    The result is (Pyodide's files by name, the `jteam` package as a zip file, the size in bytes of
    Pyodide's files when compressed).
    """
    source = npm.modules() / "pyodide"
    # Some hosts serve .mjs as plain text, which a browser will not run.
    files = {
        name.replace(".mjs", ".js"): (source / name).read_bytes() for name in (*_PYODIDE, _STDLIB)
    }
    package = _zipped_package()
    if sys.version_info[:2] == PYODIDE_PYTHON:
        files[_STDLIB] = _precompiled(files[_STDLIB])
        package = _precompiled(package)
    return files, package, sum(len(zlib.compress(content, 4)) for content in files.values())


def add_pyodide(assets: Assets) -> Pyodide:
    """Write Pyodide and the zipped package into the site, and return where they are."""
    files, package, compressed_size = _pyodide_and_package()
    folder = assets.folder("pyodide", files)
    return {
        "pyodide": folder,
        "package": assets.file("package.zip", package),
        "files": [folder + name for name in files],
        "bytes": sum(map(len, files.values())),
        "download": compressed_size,
    }


def _zipped_package() -> bytes:
    """Return a zip file of the `jteam` modules that a reader's own Python script may import."""
    files = {"run_workbench_script.py": PLUGINS / "run_workbench_script.py"}
    for module, file in python_bundles.modules().items():
        is_shipped = python_bundles.bundle_of(module) is not None
        if is_shipped and file.relative_to(PACKAGE).parts[0] not in _NOT_FOR_SCRIPTS:
            files[file.relative_to(PACKAGE.parent).as_posix()] = file
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zip_file:
        for name, file in files.items():
            zip_file.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _precompiled(archive: bytes) -> bytes:
    """Return a zip file of Python modules with each module compiled to bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "modules.zip")
        file.write_bytes(archive)
        result = subprocess.run(
            [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", file],
            # Without a fixed date each build would differ, and readers would download it again.
            env={**os.environ, "SOURCE_DATE_EPOCH": "946684800", "PYTHONHASHSEED": "0"},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            raise BuildError(f"pyodide py-compile failed:\n{result.stderr.strip()}")
        return file.read_bytes()
