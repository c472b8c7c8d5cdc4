import ast
import graphlib
import re

import pytest

from site_plugins.bundle import browser_package
from site_plugins.project import PACKAGE, PLUGINS

LAYERS = {"janus": 1, "spacecrew": 1, "play": 2, "merge": 3, "storage": 4, "widgets": 5, "app": 6}
MICROPYTHON_HAS = {"binascii", "hashlib", "json", "math", "re"}
# These do without the rest of the standard library on MicroPython, or are never imported there.
KNOW_THE_INTERPRETER = ("jteam.hints", "jteam.ratio")
MODULES = browser_package.modules()
GAME_FREE = {"common_records", "facts", "history", "house", "records", "switches"}
GAMES = ("janus", "spacecrew")


def nodes(file):
    return list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))


def top(module):
    return f"{module}.".split(".")[1]


def test_imports_run_one_way():
    for module in MODULES:
        for other in browser_package.imports(module):
            if top(other) in LAYERS and top(other) != top(module):
                assert LAYERS[top(other)] < LAYERS.get(top(module), 0), f"{module} imports {other}"


def test_no_import_runs_in_a_circle():
    graph = {module: browser_package.imports(module) for module in MODULES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


def test_the_package_imports_only_what_micropython_has():
    for module, file in MODULES.items():
        named = [node.module for node in nodes(file) if isinstance(node, ast.ImportFrom)]
        named += [
            a.name for node in nodes(file) if isinstance(node, ast.Import) for a in node.names
        ]
        outside = {name for name in named if name.partition(".")[0] != "jteam"}
        assert outside <= MICROPYTHON_HAS or module in KNOW_THE_INTERPRETER, module


def test_only_a_games_own_widgets_know_it():
    for module in MODULES:
        if top(module) == "widgets" and module != "jteam.screens.registry":
            for other in browser_package.imports(module):
                parts = set(other.split("."))
                assert parts & set(GAMES) <= set(module.split(".")), f"{module} imports {other}"
                if module.count(".") == 2 and "play" in parts:
                    assert parts & GAME_FREE, module


def test_no_widget_writes_a_campaign():
    """They cannot make a `Played`, and reach a campaign's records only to read them."""
    for module, file in MODULES.items():
        if top(module) != "widgets" or module == "jteam.screens.context":
            continue
        assert "jteam.play.changes" not in browser_package.imports(module), module
        for node in nodes(file):
            if isinstance(node, ast.Call):
                called = ast.unparse(node.func)
                assert not re.search(r"\bPlayed$|\.accept$|\.restart$|\._see$", called), module
                changing = re.search(r"\.(update|pop|clear|setdefault|append)$", called)
                assert not (changing and re.search(r"campaign|\bown\b|sheet|member", called)), (
                    module
                )
            if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(
                node.ctx, ast.Load
            ):
                written = ast.unparse(node)
                assert not re.search(
                    r"campaign|\.stored_campaign\b|\.store\b|(sheet|member|pairing)\[", written
                ), module


def test_no_code_asks_for_a_move_or_a_band_by_name():
    for module, file in MODULES.items():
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
        if ast.unparse(node.func) == "html":
            literal = isinstance(node.args[0], ast.Constant)
            assert literal or ast.unparse(node.args[0]) == "markup", f"{file}:{node.lineno}"
            assert literal or all(map(is_literal_if_markup, nodes(file))), f"{file}:{node.lineno}"
        assert ast.unparse(node.func) != "Html" or file.name == "html.py", f"{file}:{node.lineno}"
