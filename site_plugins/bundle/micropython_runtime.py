"""Copies PyScript and MicroPython from their npm packages into the site."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from site_plugins.build_error import BuildError
from site_plugins.bundle import npm
from site_plugins.bundle.hashed_asset_files import Assets

MICROPYTHON_PACKAGE = "@micropython/micropython-webassembly-pyscript"
_CORE = ("core.js", "core-*.js", "error-*.js")
_EDITOR = ("py-editor-*.js", "codemirror*.js", "index-*.js")
_TABLE_ASSERTION = re.compile(r'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),')
_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
_PYTHON_LIBRARY = re.compile(rf"(?<=\{{pyscript:\{{)(?:{_STRING}:{_STRING},?)+(?=\}})")


@dataclass(frozen=True)
class Runtime:
    """The files of MicroPython, PyScript and PyScript's code editor, as paths from the site's root.

    The first path in each list is the JavaScript module that loads the others.
    """

    micropython: list[str]
    pyscript: list[str]
    editor: list[str]


def add(assets: Assets, with_editor: bool) -> Runtime:
    """Copy MicroPython and PyScript into the site, and return the paths of their files.

    PyScript's code editor is copied too if `with_editor` is true.
    """
    source = npm.modules() / MICROPYTHON_PACKAGE
    interpreter = {
        "micropython.js": _loader_without_debug_check(source / "micropython.mjs").encode(),
        "micropython.wasm": (source / "micropython.wasm").read_bytes(),
    }
    micropython = assets.folder("micropython", interpreter)

    dist = npm.modules() / "@pyscript/core/dist"
    core = _names_matching(dist, _CORE)
    editor = _names_matching(dist, _EDITOR) if with_editor else []
    files = {name: (dist / name).read_bytes() for name in core + editor}
    (main,) = dist.glob("core-*.js")
    pyscript = assets.folder("pyscript", files | {main.name: _without_library(main).encode()})
    return Runtime(
        [micropython + name for name in interpreter],
        [pyscript + name for name in core],
        [pyscript + name for name in editor],
    )


def _names_matching(folder: Path, patterns: tuple[str, ...]) -> list[str]:
    return [file.name for pattern in patterns for file in sorted(folder.glob(pattern))]


def _patched(file: Path, pattern: re.Pattern[str], replacement: str) -> str:
    """Return a file's text with the one match of `pattern` replaced."""
    source, found = pattern.subn(replacement, file.read_text(encoding="utf-8"))
    if found != 1:
        raise BuildError(f"{file.name} has changed: see whether it still needs its patch.")
    return source


@functools.cache
def _loader_without_debug_check(loader: Path) -> str:
    """Return the JavaScript that loads MicroPython, minified and without a debug check.

    The check is an assertion that would otherwise run on every Python call.
    """
    source = _patched(loader, _TABLE_ASSERTION, "")
    return npm.run("esbuild", "--minify", "--format=esm", stdin=source)


@functools.cache
def _without_library(core: Path) -> str:
    """Return the JavaScript in PyScript's `core` file, with its embedded Python library removed.

    We never use that library, but it would be compiled every time Python starts.
    """
    return _patched(core, _PYTHON_LIBRARY, '"__init__.py":""')
