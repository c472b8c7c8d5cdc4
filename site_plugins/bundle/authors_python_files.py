"""Works out which Python code a site must send to the browser.

The browser gets each calculator's module, and the author's modules that it imports. This includes
the calculators generated from `roll` blocks. The author's other Python files are never sent.

The code is sent in *bundles*, which are groups of modules downloaded as one file.
"""

import ast
import functools
import importlib.util
from collections.abc import Iterable, Iterator

from jteam import app
from jteam.book import any_dice
from jteam.book.widget_catalogue import ANSWER_CARDS_MODULE
from site_plugins import module_reloader
from site_plugins.bundle import python_bundles
from site_plugins.calculator_and_table_registry import Site

BUNDLE = any_dice.BUNDLE
"""The project's own code joins this bundle, which such code nearly always needs anyway."""

_NEVER_TRUE = ("TYPE_CHECKING", "== '__main__'")
_parse = functools.lru_cache(maxsize=1000)(ast.parse)


def nodes_that_run(node: ast.AST) -> Iterator[ast.AST]:
    """Yield every syntax node beneath `node`, except for code that never runs in the browser.

    That is the code under `if TYPE_CHECKING:` or `if __name__ == "__main__":`.
    """
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith(_NEVER_TRUE):
        children = node.orelse
    for child in children:
        yield child
        yield from nodes_that_run(child)


class OwnModule:
    """A parsed Python module that belongs to the site being built, and not to `jteam` itself.

    `path` is the file's path as the browser sees it, such as "calculators/nap.py".
    """

    def __init__(self, name: str, path: str, source: str) -> None:
        self.name = name
        self.path = path
        self.source = source
        self.tree = _parse(source)

    def imported_from(self, node: ast.ImportFrom) -> str:
        """Return the absolute name of the module that a `from ... import` statement imports from.

        For example, `from .dice import roll` in "calculators/nap.py" gives "calculators.dice".
        """
        package = self.path.rpartition("/")[0].replace("/", ".")
        return importlib.util.resolve_name("." * node.level + (node.module or ""), package)

    def imports(self) -> set[str]:
        """Return the dotted names of the modules that this module may need, including its package.

        `from a import b` gives both "a" and "a.b", because `b` could be a module.
        """
        names = {self.name.rpartition(".")[0]}
        for node in nodes_that_run(self.tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = self.imported_from(node)
                names.update([module, *(f"{module}.{alias.name}" for alias in node.names)])
        return names - {""}


class ProjectCode:
    """Works out which Python modules a site's calculators need, and so must be sent to browsers."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def _own_module(self, name: str) -> OwnModule | None:
        if name in self._site.roll_modules:
            return OwnModule(name, name.replace(".", "/") + ".py", self._site.roll_modules[name])
        project = self._site.project
        file = module_reloader.file_of(project, name)
        if not file:
            return None
        return OwnModule(name, project.name_of(file), file.read_text(encoding="utf-8-sig"))

    def _reachable_from(self, modules: Iterable[str]) -> tuple[list[OwnModule], set[str]]:
        """Return `modules` and all that they import, as (project modules, `jteam` module names).

        The search stops at each `jteam` module, without following that module's own imports.
        """
        own = []
        seen: set[str] = set()
        waiting = list(modules)
        while waiting:
            name = waiting.pop()
            module = None if name in seen else self._own_module(name)
            seen.add(name)
            if module:
                own.append(module)
                waiting += module.imports()
        return sorted(own, key=lambda each: each.path), seen & python_bundles.modules().keys()

    def bundles_for(self, *modules: str) -> list[str]:
        """Return the names of the bundles that a browser must download to import these modules."""
        own, of_jteam = self._reachable_from(modules)
        bundles = {bundle for name in of_jteam for bundle in python_bundles.bundles_for(name)}
        return sorted(bundles | {BUNDLE} if own else bundles)

    def own_modules(self) -> list[OwnModule]:
        """Return all of the project's own modules that its calculators need."""
        return self._reachable_from(self._site.catalogue.modules.values())[0]

    def sources_by_bundle(self) -> dict[str, dict[str, str]]:
        """Return the Python that the site ships, as {bundle name: {file path: source}}."""
        everything = python_bundles.sources_by_bundle()
        modules = [app.__name__, ANSWER_CARDS_MODULE, *self._site.catalogue.modules.values()]
        names = list(everything) if self._site.has_add_on else self.bundles_for(*modules)
        shipped = {name: dict(everything[name]) for name in names}
        shipped[BUNDLE].update({module.path: module.source for module in self.own_modules()})
        return shipped
