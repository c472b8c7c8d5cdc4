"""Imports a project's own Python afresh for each build, so that a preview never runs old code."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from site_plugins.build_error import BuildError
from site_plugins.mkdocs_project import Project
from site_plugins.package_paths import PACKAGE, PLUGINS

_imported_packages: set[str] = set()


def file_of(project: Project, module: str) -> Path | None:
    """Return the file of one of the project's own modules, or None for any other module."""
    if module.partition(".")[0] == PACKAGE.name:
        return None
    path = project.root.joinpath(*module.split("."))
    return next(filter(Path.is_file, [path / "__init__.py", path.with_suffix(".py")]), None)


def _is_authors_package(project: Project, name: str) -> bool:
    """Whether the imported top-level module `name` is a file or folder in the project's root.

    A folder counts even if it has no `__init__.py`. jteam's own packages never count.
    """
    module = sys.modules.get(name)
    places = [*getattr(module, "__path__", ()), getattr(module, "__file__", None) or ""]
    is_part_of_jteam = name in (PACKAGE.name, PLUGINS.name)
    return not is_part_of_jteam and any(Path(place).parent == project.root for place in places)


def forget_earlier_imports(project: Project) -> None:
    """Make the next import of each of the project's modules read its file again."""
    for name in list(sys.modules):
        if name.partition(".")[0] in _imported_packages:
            del sys.modules[name]
    _imported_packages.clear()
    if str(project.root) not in sys.path:
        sys.path.append(str(project.root))
    importlib.invalidate_caches()


def load(project: Project, module: str) -> ModuleType:
    """Import a module, which may be the project's own or an installed one."""
    before = set(sys.modules)
    # A cached .pyc file would hide an edit that is made within a second of the last one.
    usual = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        with project.errors_in_its_python():
            return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise BuildError(
            f"mkdocs.yml lists {module}, but it cannot be imported: {error}."
        ) from None
    finally:
        sys.dont_write_bytecode = usual
        packages = {name.partition(".")[0] for name in sys.modules.keys() - before}
        _imported_packages.update(name for name in packages if _is_authors_package(project, name))


def files_in_use(root: Path) -> list[Path]:
    """Return the folders and files in a project's `root` that the latest build imported from."""
    folders = [root / name for name in sorted(_imported_packages)]
    return [folder if folder.is_dir() else folder.with_suffix(".py") for folder in folders]
