import ast

import pytest

from site_plugins.project import PACKAGE, PLUGINS

LAYERS = {"app": 4, "widgets": 3, "saves": 2, "janus": 1, "spacecrew": 1}
MICROPYTHON_HAS = {"binascii", "hashlib", "json", "math"}
MODULES = sorted(PACKAGE.rglob("*.py"))


def imports(node):
    """Each module that is imported at run time."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    if isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child)


def parsed(file):
    return ast.parse(file.read_text(encoding="utf-8"))


def test_imports_run_one_way_and_stay_within_micropython():
    for file in MODULES:
        own = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for name in imports(parsed(file)):
            top, _, rest = name.partition(".")
            assert top in {"jteam", *MICROPYTHON_HAS}, f"{file} imports {name}"
            other = rest.partition(".")[0]
            if top == "jteam" and other in LAYERS and other != own:
                assert LAYERS[other] < LAYERS.get(own, 0), f"{file} imports {name}"


@pytest.mark.parametrize("folder", [PACKAGE, PLUGINS], ids=["package", "plugins"])
def test_markup_comes_only_from_literal_templates(folder):
    calls = [
        (file, node)
        for file in folder.rglob("*.py")
        for node in ast.walk(parsed(file))
        if isinstance(node, ast.Call)
    ]
    assert any(ast.unparse(node.func) == "html" for _, node in calls)
    for file, node in calls:
        if ast.unparse(node.func) == "html":
            assert isinstance(node.args[0], ast.Constant), f"{file}:{node.lineno}"
        assert ast.unparse(node.func) != "Html" or file.name == "html.py", f"{file}:{node.lineno}"
