"""Runs the project's Python on MicroPython, so that code which fails there fails the build."""

import ast
import contextlib
import html
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from jteam.book import event_handler
from jteam.book.browser_events_and_replies import Event, Reply
from site_plugins.build_error import BuildError
from site_plugins.bundle import micropython_error_hints, npm
from site_plugins.bundle.authors_python_files import OwnModule, ProjectCode, nodes_that_run
from site_plugins.bundle.micropython_runtime import MICROPYTHON_PACKAGE
from site_plugins.calculator_and_table_registry import Site

_RUN_EACH_STATEMENT = """
import io, json, sys

def run(statement):
    names = {}
    try:
        exec(statement, names)
    except Exception as error:
        trace = io.StringIO()
        sys.print_exception(error, trace)
        return json.dumps({"traceback": trace.getvalue()})
    return json.dumps({"reply": names.get("reply")})
"""
_FRAME = re.compile(r'File "/package/([^"]+)", line (\d+)')
_RESULT = re.compile(r'data-result="([^"]*)" data-value="([^"]*)"')
_ERROR = re.compile(r'data-error="[^"]*">([^<]*)')

_passed: set[str] = set()
"""The checks that have passed in this process, which a preview need not repeat."""


def call_with_each(
    files: Mapping[str, str], source: str, function: str, inputs: Sequence[str]
) -> list[str]:
    """Call a function on MicroPython once for each of `inputs`, and return the results.

    `source` is Python code that defines the function, and `function` is its name. `files` has the
    modules that the code can import, as {path: source}.
    """
    job = {
        "loader": (npm.modules() / MICROPYTHON_PACKAGE / "micropython.mjs").as_uri(),
        "files": files,
        "source": source,
        "functionName": function,
        "inputs": inputs,
    }
    script = Path(__file__).with_name("run_on_micropython.mjs")
    results: list[str] = json.loads(npm.run("node", script, stdin=json.dumps(job)))
    return results


def _import_checks(module: OwnModule) -> Iterator[tuple[str, str]]:
    """Yield (statement, "file:line") pairs to test that MicroPython has what `module` imports.

    For example, a use of `math.comb` gives the statement "import math; math.comb". Running these
    statements finds missing names even in code that the build never calls.
    """
    # Skip code inside a `try`, because the author has already allowed for it to fail.
    attempts = [node for node in ast.walk(module.tree) if isinstance(node, ast.Try)]
    guarded = {node for attempt in attempts for node in ast.walk(attempt)}
    nodes = [node for node in nodes_that_run(module.tree) if node not in guarded]
    whole_modules = {
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    }
    for node in nodes:
        place = f"{module.path}:{getattr(node, 'lineno', 1)}"
        if isinstance(node, ast.Import):
            yield ast.unparse(node), place
        elif isinstance(node, ast.ImportFrom):
            yield ast.unparse(ast.ImportFrom(module.imported_from(node), node.names, 0)), place
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in whole_modules:
            yield f"import {ast.unparse(node.value)}; {ast.unparse(node)}", place


def _events_for(site: Site, name: str) -> list[Event]:
    """Return events that try out a calculator: open it, and then tap Roll if it has dice."""
    opening: Event = {"states": {name: {}}, "root": "/", "seed": "check"}
    roll: Event = {**opening, "widget": name, "action": "dice/roll"}
    return [opening, roll] if site.catalogue.calculator(name).dice else [opening]


def _is_same(on_cpython: str | None, on_micropython: str | None) -> bool:
    with contextlib.suppress(ValueError, TypeError):
        return math.isclose(float(on_cpython or ""), float(on_micropython or ""), abs_tol=1e-9)
    return on_cpython == on_micropython


def _check_same_as_cpython(site: Site, event: Event, on_micropython: Reply, place: str) -> None:
    """Raise `BuildError` if a calculator answers differently on MicroPython and CPython.

    Also raise it if the calculator shows an error message only on MicroPython. `place` is the
    "file:line" to report.
    """
    (name,) = event["states"]
    if on_micropython.get("percent_done"):
        return  # An explorer's answer takes many events, so it is not compared.
    with site.project.errors_in_its_python():
        on_cpython = event_handler.respond(json.loads(json.dumps(event)), site.catalogue)
    cpython_view, micropython_view = (
        reply["views"].get(name) or "" for reply in (on_cpython, on_micropython)
    )
    if refusals := set(_ERROR.findall(micropython_view)) - set(_ERROR.findall(cpython_view)):
        error = html.unescape(min(refusals))
        raise BuildError(micropython_error_hints.for_error(f"ValueError: {error}"), place)
    cpython_results, micropython_results = (
        dict(_RESULT.findall(cpython_view)),
        dict(_RESULT.findall(micropython_view)),
    )
    for result in sorted(cpython_results.keys() | micropython_results.keys()):
        if not _is_same(cpython_results.get(result), micropython_results.get(result)):
            raise BuildError(
                f"The result “{result}” is {cpython_results.get(result)} here,"
                f" but {micropython_results.get(result)} on"
                " MicroPython, which readers’ browsers run. There a dictionary does not keep its"
                " order and sorted() may swap equal items, so use a list where order matters.",
                place,
            )


def _build_error_from(traceback: str, own_paths: set[str], default_place: str) -> BuildError:
    """Convert a MicroPython traceback to a `BuildError` with advice and a "file:line" to look at.

    `own_paths` lists the author's Python files. The error points to the innermost call in those
    files, or else to `default_place`.
    """
    frames = _FRAME.findall(traceback)
    # If the author has no Python files, a call in any file will do.
    frames = [frame for frame in frames if frame[0] in own_paths] if own_paths else frames
    error = traceback.strip().rpartition("\n")[2]
    return BuildError(
        micropython_error_hints.for_error(error), ":".join(frames[-1]) if frames else default_place
    )


def check(site: Site, files: Mapping[str, str], rulings_json: str) -> None:
    """Run the project's imports and calculator examples on MicroPython, to see that they work.

    Raise `BuildError` if anything fails, or gives a different result than on CPython. `files` has
    the source of every Python file that is sent to browsers, by its path.
    """
    own = [each for each in ProjectCode(site).own_modules() if each.name not in site.roll_modules]
    names = [name for name in site.catalogue.modules if site.game_of(name)]
    modules = {name: site.catalogue.modules[name] for name in names if name not in site.rolls()}
    fingerprint = json.dumps([modules, rulings_json, [each.source for each in own]])
    if not modules or fingerprint in _passed:
        return

    steps: list[tuple[str, str, Event | None]] = [
        (statement, place, None) for module in own for statement, place in _import_checks(module)
    ]
    start = f"from jteam.app import App; app = App({json.dumps(modules)!r}, {rulings_json!r})"
    for name in modules:
        place = site.place_of(site.catalogue.calculator(name))
        for event in _events_for(site, name):
            statement = f"{start}; reply = ''.join(app.reply_in_pieces({json.dumps(event)!r}))"
            steps.append((statement, place, event))

    results = call_with_each(files, _RUN_EACH_STATEMENT, "run", [step[0] for step in steps])
    for (_, place, sent), result in zip(steps, map(json.loads, results), strict=True):
        if "traceback" in result:
            raise _build_error_from(result["traceback"], {each.path for each in own}, place)
        if sent:
            _check_same_as_cpython(site, sent, json.loads(result["reply"]), place)
    _passed.add(fingerprint)
