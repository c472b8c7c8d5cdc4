"""Idioms that save a line at the reader's expense stay out of the project's Python."""

import ast
import functools
import io
import re
import tokenize
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ("jteam", "site_plugins", "benchmarks", "tests")
FOLDERS_WITH_VIEWS = ("jteam/book", "jteam/screens")

BUILT_IN_PREDICATES = {"all", "any", "bool", "callable", "endswith", "isinstance", "startswith"}
READS_AS_A_QUESTION = re.compile(r"_?(is|has|can|was)_")


def name_of(node):
    """Return the last name in `a` or `a.b`, or "" for any other expression."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


def is_annotation(node, type_name):
    return node is not None and ast.unparse(node).strip("'") == type_name


def is_truth_value(node, boolean_names):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.BoolOp(values=values):
            return is_truth_value(values[-1], boolean_names)
        case ast.Call(func=ast.Name("int"), args=[argument]):
            return is_truth_value(argument, boolean_names)
        case ast.Call(func=function):
            return name_of(function) in BUILT_IN_PREDICATES or is_truth_value(
                function, boolean_names
            )
    return name_of(node) in boolean_names or bool(READS_AS_A_QUESTION.match(name_of(node)))


def boolean_names_in(function):
    """Return the names that a function annotates as `bool`, or assigns a truth value to."""
    names = set()
    for node in ast.walk(function):
        match node:
            case ast.arg(arg=name, annotation=hint) if is_annotation(hint, "bool"):
                names.add(name)
            case ast.AnnAssign(target=target, annotation=hint) if is_annotation(hint, "bool"):
                names.add(name_of(target))
            case ast.Assign(targets=[target], value=value) if is_truth_value(value, set()):
                names.add(name_of(target))
    return names - {""}


def multiplications_in(scope, boolean_names):
    for node in ast.walk(scope):
        match node:
            case ast.BinOp(left, ast.Mult(), right) | ast.AugAssign(left, ast.Mult(), right):
                if is_truth_value(left, boolean_names) or is_truth_value(right, boolean_names):
                    yield node.lineno


def multiplications_by_a_truth_value(source):
    """Return the line of each `text * flag`, which should be an `if` or a conditional."""
    tree = ast.parse(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    predicates = {
        function.name for function in functions if is_annotation(function.returns, "bool")
    }
    lines = set(multiplications_in(tree, predicates))
    for function in functions:
        lines.update(multiplications_in(function, boolean_names_in(function)))
    return sorted(lines)


def joins_of_one_item(source):
    """Yield the line of each `"".join(x[:1])`, which should be `x[0] if x else ""`."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(ast.Constant(""), "join"), [ast.Subscript(slice=part)]):
                if ast.unparse(part) in (":1", "0:1", "-1:"):
                    yield node.lineno


def comments_that_stop_the_formatter(source):
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and re.search(r"fmt:\s*(skip|off)", token.string):
            yield token.start[0]


def functions_that_return_object(source):
    """Yield the line of each function that returns `object`. A view should return `Html`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and is_annotation(node.returns, "object"):
            yield node.lineno


@functools.cache
def sources_in(folders):
    files = [file for folder in folders for file in sorted((ROOT / folder).rglob("*.py"))]
    if folders == FOLDERS:
        files.append(ROOT / "run")
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


@pytest.mark.parametrize(
    ("find", "folders"),
    [
        (multiplications_by_a_truth_value, FOLDERS),
        (joins_of_one_item, FOLDERS),
        (comments_that_stop_the_formatter, FOLDERS),
        (functions_that_return_object, FOLDERS_WITH_VIEWS),
    ],
    ids=["multiplication", "join", "formatter", "object"],
)
def test_the_project_does_without_the_idiom(find, folders):
    sources = sources_in(folders)
    assert "jteam/book/calculator_form.py" in sources
    found = [f"{path}:{line}" for path, source in sources.items() for line in find(source)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (multiplications_by_a_truth_value, '["x"] * bool(rest)'),
        (multiplications_by_a_truth_value, '"s" * (count != 1)'),
        (multiplications_by_a_truth_value, '(not rest) * "x"'),
        (multiplications_by_a_truth_value, '"x" * (rest and count > 1)'),
        (multiplications_by_a_truth_value, '"x" * int(count > 1)'),
        (multiplications_by_a_truth_value, '"x" * self.is_open'),
        (multiplications_by_a_truth_value, 'text *= name.startswith("x")'),
        (multiplications_by_a_truth_value, 'def label(shown: bool): return "x" * shown'),
        (multiplications_by_a_truth_value, 'def plural(n): many = n > 1; return "s" * many'),
        (multiplications_by_a_truth_value, '"x" * shown()\ndef shown() -> bool: ...'),
        (joins_of_one_item, '"".join(names[:1])'),
        (joins_of_one_item, '"".join(names[-1:])'),
        (comments_that_stop_the_formatter, "table = [1,2]  # fmt: skip"),
        (functions_that_return_object, "def view(self) -> object: ..."),
    ],
)
def test_the_idiom_is_found(find, source):
    assert list(find(source)) == [1]


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (multiplications_by_a_truth_value, '"-" * width + "x" * (count or 1)'),
        (multiplications_by_a_truth_value, "def one(a: bool): ...\ndef other(a): return a * 2"),
        (joins_of_one_item, '"".join(names[1:])'),
        (comments_that_stop_the_formatter, 'text = "# fmt: skip"'),
        (functions_that_return_object, "def fields(self) -> dict[str, object]: ..."),
    ],
)
def test_ordinary_code_is_left_alone(find, source):
    assert list(find(source)) == []
