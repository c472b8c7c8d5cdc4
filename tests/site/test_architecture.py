"""Rules of the design that are checked in the syntax tree. `pyproject.toml` has the layers."""

import ast
import re

import pytest

from site_plugins.bundle import python_bundles
from site_plugins.package_paths import PACKAGE, PLUGINS

MICROPYTHON_HAS = {"binascii", "hashlib", "json", "math", "re"}
# These do without the rest of the standard library on MicroPython, or are never imported there.
KNOW_THE_INTERPRETER = ("jteam.typing_compat", "jteam.ratio")
MODULES = python_bundles.modules()
BROWSER_MODULES = {
    module: file for module, file in MODULES.items() if python_bundles.bundle_of(module)
}


def nodes(file):
    return list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))


def imported_by(file):
    """Return the top-level name of each module that a file imports."""
    modules = []
    for node in nodes(file):
        if isinstance(node, ast.ImportFrom):
            modules.append(node.module)
        elif isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
    return {module.partition(".")[0] for module in modules}


def test_what_a_browser_loads_imports_only_what_micropython_has():
    assert "jteam.book.calculator_form" in BROWSER_MODULES
    for module, file in BROWSER_MODULES.items():
        if module not in KNOW_THE_INTERPRETER:
            assert imported_by(file) - {"jteam"} <= MICROPYTHON_HAS, module


def test_what_a_browser_loads_imports_nothing_that_only_the_build_has():
    assert "jteam.janus.game" in MODULES.keys() - BROWSER_MODULES.keys()
    for module in BROWSER_MODULES:
        needed = python_bundles.top_level_imports(module) | python_bundles.function_imports(module)
        assert needed <= BROWSER_MODULES.keys(), module


def test_no_widget_makes_up_the_result_of_a_command():
    """A read-only campaign cannot catch this, since the widget would build a new campaign."""
    makers = {
        module
        for module, file in MODULES.items()
        for node in nodes(file)
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "Played"
    }
    assert {module for module in makers if module.startswith("jteam.screens.")} == {
        "jteam.screens.campaign_access_for_widgets"
    }


def test_no_code_asks_for_a_move_or_a_band_by_name():
    for module, file in BROWSER_MODULES.items():
        for node in nodes(file):
            if isinstance(node, ast.Compare | ast.Subscript) and module != "jteam.spacecrew.moves":
                assert not re.search(r"'(docking|risky|job|dying|7-9)'", ast.unparse(node)), module


def test_any_is_only_at_the_edges():
    names = [node for f in MODULES.values() for node in nodes(f) if isinstance(node, ast.Name)]
    assert len([name for name in names if name.id == "Any"]) <= 14


def is_literal_if_markup(node):
    """The name `markup` is only ever given a literal, or has one added to it."""
    if isinstance(node, ast.Assign | ast.AugAssign):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        return "markup" not in ast.unparse(target) or isinstance(node.value, ast.Constant)
    if isinstance(node, ast.For | ast.comprehension):
        return "markup" not in ast.unparse(node.target)
    return not (isinstance(node, ast.arg) and node.arg == "markup")


@pytest.mark.parametrize("folder", [PACKAGE, PLUGINS], ids=["package", "plugins"])
def test_markup_comes_only_from_literal_templates(folder):
    calls = [(f, n) for f in folder.rglob("*.py") for n in nodes(f) if isinstance(n, ast.Call)]
    assert any(ast.unparse(node.func) == "html" for _, node in calls)
    for file, node in calls:
        if ast.unparse(node.func) in ("html", "wrap"):
            literal = isinstance(node.args[0], ast.Constant)
            assert literal or ast.unparse(node.args[0]) == "markup", f"{file}:{node.lineno}"
            assert literal or all(map(is_literal_if_markup, nodes(file))), f"{file}:{node.lineno}"
        assert ast.unparse(node.func) != "Html" or file.name == "html.py", f"{file}:{node.lineno}"
