"""The `jteam` package as the browser gets it: in parts, so that a page loads only its own."""

import ast
import functools
import re
from pathlib import Path

from site_plugins.project import PACKAGE

# Each part beside the core, and how its modules' names start. The first that fits counts.
_PARTS: dict[str, str] = {}


@functools.cache
def modules() -> dict[str, Path]:
    """The file of each module and package, by its dotted name."""
    files = {
        file.relative_to(PACKAGE.parent).with_suffix(""): file for file in PACKAGE.rglob("*.py")
    }
    return {".".join(path.parts).removesuffix(".__init__"): files[path] for path in sorted(files)}


@functools.cache
def imports(module: str, at_once: bool = False) -> frozenset[str]:
    """The package's own modules that this one imports: anywhere, or `at_once` as it loads."""
    named: set[str] = set()
    tree = ast.parse(modules()[module].read_text(encoding="utf-8"))
    for node in tree.body if at_once else ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{alias.name}" for alias in node.names]
            named.update(name if name in modules() else str(node.module) for name in members)
        elif isinstance(node, ast.Import):
            named.update(alias.name for alias in node.names)
    return frozenset(named & modules().keys())


def _part_of(module: str) -> str:
    name = module.removeprefix("jteam.")
    return next((part for part, start in _PARTS.items() if re.match(start, name)), "core")


@functools.cache
def parts_for(module: str) -> list[str]:
    """The parts that must be loaded to import a module."""
    needed = [*imports(module, at_once=True), *filter(None, [module.rpartition(".")[0]])]
    below = [name for name in needed if not name.startswith(module + ".")]
    return sorted({_part_of(module), *(part for name in below for part in parts_for(name))})


def parts_on_demand() -> dict[str, list[str]]:
    """The parts for each module that is imported inside a function, or only once a widget wakes."""
    later = [name for module in modules() for name in imports(module) - imports(module, True)]
    return {name: [p for p in parts_for(name) if p != "core"] for name in sorted(later)}


def parts_for_storage() -> list[str]:
    """Those that check either game's records."""
    return sorted({*parts_for("jteam.play.janus_records"), *parts_for("jteam.play.crew_records")})


def parts() -> dict[str, dict[str, str]]:
    """Source by path, for "core" and for each part that only some pages load."""
    found: dict[str, dict[str, str]] = {}
    for module, file in modules().items():
        path = file.relative_to(PACKAGE.parent).as_posix()
        found.setdefault(_part_of(module), {})[path] = file.read_text(encoding="utf-8")
    return found
