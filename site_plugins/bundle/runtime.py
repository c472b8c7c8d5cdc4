"""PyScript and MicroPython, copied from their packages into the site."""

import re
from dataclasses import dataclass
from pathlib import Path

from site_plugins.bundle import npm
from site_plugins.bundle.assets import Assets
from site_plugins.project import BuildError

_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_CORE = ("core.js", "core-*.js", "error-*.js")
_EDITOR = ("py-editor-*.js", "codemirror*.js", "index-*.js")
_TABLE_ASSERTION = re.compile(r'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),')
_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
_PYTHON_LIBRARY = re.compile(rf"(?<=\{{pyscript:\{{)(?:{_STRING}:{_STRING},?)+(?=\}})")


@dataclass(frozen=True)
class Runtime:
    """Paths from the site's root. The first of each list is the module to import."""

    micropython: list[str]
    pyscript: list[str]
    editor: list[str]


def add(assets: Assets) -> Runtime:
    source = npm.modules() / _MICROPYTHON
    interpreter = {
        "micropython.js": _tuned(source / "micropython.mjs").encode(),
        "micropython.wasm": (source / "micropython.wasm").read_bytes(),
    }
    micropython = assets.folder("micropython", interpreter)

    dist = npm.modules() / "@pyscript/core/dist"
    core, editor = (
        [file.name for pattern in patterns for file in sorted(dist.glob(pattern))]
        for patterns in (_CORE, _EDITOR)
    )
    files = {name: (dist / name).read_bytes() for name in core + editor}
    (main,) = dist.glob("core-*.js")
    pyscript = assets.folder("pyscript", files | {main.name: _without_library(main).encode()})
    return Runtime(
        [micropython + name for name in interpreter],
        [pyscript + name for name in core],
        [pyscript + name for name in editor],
    )


def _patched(file: Path, pattern: re.Pattern[str], replacement: str) -> str:
    source, found = pattern.subn(replacement, file.read_text(encoding="utf-8"))
    if found != 1:
        raise BuildError(f"{file.name} has changed: see whether it still needs tuning.")
    return source


def _tuned(loader: Path) -> str:
    """MicroPython's loader without one debugging assertion, which runs on every Python call."""
    source = _patched(loader, _TABLE_ASSERTION, "")
    return npm.run("esbuild", "--minify", "--format=esm", stdin=source)


def _without_library(core: Path) -> str:
    """PyScript with an empty `pyscript` package. We use none of it, and each start compiles it."""
    return _patched(core, _PYTHON_LIBRARY, '"__init__.py":""')
