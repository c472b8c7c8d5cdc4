"""Divides the `jteam` package into bundles, which are groups of modules downloaded as one file.

This lets a page load only the code that it needs. A folder's `__init__.py` may name a bundle, as in
`BUNDLE = "play"`. Each module belongs to the nearest folder that names one. `BUNDLE = None` marks a
folder or a module that only the build runs.
"""

import ast
import functools
from collections.abc import Callable, Iterable
from pathlib import Path

from jteam import app
from site_plugins.build_error import BuildError
from site_plugins.package_paths import PACKAGE


@functools.cache
def modules() -> dict[str, Path]:
    """Return the file of each module and package, by its dotted name."""
    files = {
        file.relative_to(PACKAGE.parent).with_suffix(""): file for file in PACKAGE.rglob("*.py")
    }
    return {".".join(path.parts).removesuffix(".__init__"): files[path] for path in sorted(files)}


@functools.cache
def _syntax_tree(module: str) -> ast.Module:
    return ast.parse(modules()[module].read_text(encoding="utf-8"))


def _parent_of(module: str) -> str:
    return module.rpartition(".")[0]


def _imported_by(nodes: Iterable[ast.AST]) -> frozenset[str]:
    """Return the package's own modules that are named by any import statement among `nodes`."""
    named: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{alias.name}" for alias in node.names]
            named.update(name if name in modules() else str(node.module) for name in members)
        elif isinstance(node, ast.Import):
            named.update(alias.name for alias in node.names)
    return frozenset(named & modules().keys())


@functools.cache
def imports(module: str) -> frozenset[str]:
    """Return the modules that this one imports anywhere, even if only for type checking."""
    return _imported_by(ast.walk(_syntax_tree(module)))


@functools.cache
def top_level_imports(module: str) -> frozenset[str]:
    """Return the modules that this one imports as it loads."""
    return _imported_by(_syntax_tree(module).body)


@functools.cache
def function_imports(module: str) -> frozenset[str]:
    """Return the modules that this one imports inside its functions."""
    nodes = ast.walk(_syntax_tree(module))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    return _imported_by(node for function in functions for node in ast.walk(function))


def import_order(
    wanted: Iterable[str], imports_of: Callable[[str], frozenset[str]] = top_level_imports
) -> list[str]:
    """Return these modules and all that they import, with each one after those that it needs."""
    ordered: list[str] = []
    seen: set[str] = set()

    def visit(module: str) -> None:
        if module in seen:
            return
        seen.add(module)
        if _parent_of(module):
            visit(_parent_of(module))
        for needed in sorted(imports_of(module)):
            visit(needed)
        ordered.append(module)

    for module in wanted:
        visit(module)
    return ordered


@functools.cache
def bundle_of(module: str) -> str | None:
    """Return the name of the downloadable bundle of code that holds a module, such as "play".

    Return None if the module is never sent to the browser.
    """
    names_one = "BUNDLE" in modules()[module].read_text(encoding="utf-8")
    for statement in _syntax_tree(module).body if names_one else ():
        match statement:
            case (
                ast.Assign(targets=[ast.Name("BUNDLE")], value=ast.Constant(name))
                | ast.AnnAssign(target=ast.Name("BUNDLE"), value=ast.Constant(name))
            ):
                return None if name is None else str(name)
    if _parent_of(module) not in modules():
        raise BuildError(f"The folder that holds {module} needs an __init__.py.")
    return bundle_of(_parent_of(module))


def _bundles_holding(needed: Iterable[str]) -> set[str]:
    bundles = set()
    for module in needed:
        bundle = bundle_of(module)
        if bundle is None:
            raise BuildError(f"The browser needs {module}, but it is marked BUNDLE = None.")
        bundles.add(bundle)
    return bundles


@functools.cache
def _play_bundles() -> set[str]:
    """Return the names of the code bundles that a page needs in order to open a saved campaign.

    They include both games' bundles, as a campaign may hold either game's records.
    """
    play = bundle_of(app.PLAY_MODULE)
    return _bundles_holding(import_order(name for name in modules() if bundle_of(name) == play))


@functools.cache
def bundles_for(module: str) -> list[str]:
    """Return the names of the code bundles that a browser must download to import this module."""
    bundles = _bundles_holding(import_order([module]))
    if bundle_of(app.PLAY_MODULE) in bundles:
        bundles |= _play_bundles()
    return sorted(bundles)


def bundles_by_action() -> dict[str, list[str]]:
    """Return the extra code that the browser must download before it runs certain actions.

    Each key is the start of an action's name, such as "incoming/" for importing a campaign. Each
    value lists the bundles (files of compiled modules) that those actions need.
    """
    return {route: bundles_for(module) for route, module in app.ACTION_MODULES.items()}


@functools.cache
def play_imports() -> list[str]:
    """Return the modules that any page may need once it opens a saved campaign.

    They are in import order, so a module comes after everything that it imports. The modules that
    `app` itself imports are left out, because they are loaded already.
    """
    for_actions = set(app.ACTION_MODULES.values())
    reachable = import_order(
        [app.PLAY_MODULE],
        lambda module: top_level_imports(module) | (function_imports(module) - for_actions),
    )
    already_imported = import_order([app.__name__])
    return [name for name in import_order(reachable) if name not in already_imported]


def imports_beyond_play(module: str) -> list[str]:
    """Return `module` and all that it imports, each after the modules that it needs.

    The modules that `app` imports, and those in `play_imports()`, are left out. Imports inside
    functions are not followed.
    """
    already_imported = {*import_order([app.__name__]), *play_imports()}
    return [name for name in import_order([module]) if name not in already_imported]


@functools.cache
def sources_by_bundle() -> dict[str, dict[str, str]]:
    """Return the Python source that is sent to browsers, as {bundle name: {file path: source}}.

    A bundle is a group of modules that is downloaded as one file.
    """
    found: dict[str, dict[str, str]] = {}
    for module, file in modules().items():
        bundle = bundle_of(module)
        if bundle is not None:
            path = file.relative_to(PACKAGE.parent).as_posix()
            found.setdefault(bundle, {})[path] = file.read_text(encoding="utf-8")
    return found
