"""Runs a script that a reader has written in the site's Python editor (the workbench).

This file runs in the browser, in a Pyodide worker that also has the `jteam` package.
"""

import builtins
import contextlib
import io
import json
import linecache
import sys
import traceback
import types
from collections.abc import Callable

_FILE = "script.py"


class _Output(io.TextIOBase):
    """A replacement for stdout that sends a script's printed text to the page straight away.

    Nothing is buffered, because the Stop button ends the script with no warning.
    """

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send

    def write(self, text: str) -> int:
        if text:
            self._send("text", text)
        return len(text)


def _no_input(prompt: object = "") -> str:
    raise RuntimeError("input() cannot ask you anything here. Put the answer in the script.")


def _new_main_module() -> types.ModuleType:
    """Return a fresh `__main__` module for the reader's script, and set `sys.argv` to match.

    This imitates `python script.py`, as `unittest` and `doctest` look for tests in `__main__`.
    """
    module = types.ModuleType("__main__")
    module.__file__ = _FILE
    sys.modules["__main__"] = module
    sys.argv = [_FILE]
    return module


def run(code: str, send: Callable[[str, str], None]) -> str:
    """Run a reader's Python script, and return "done" or "error".

    Printed text reaches the page as `send("text", text)`, and each chart as `send("chart", json)`.
    """
    # A house rule that one script patches into the package must not carry over to the next.
    for name in [name for name in sys.modules if name.partition(".")[0] == "jteam"]:
        del sys.modules[name]
    from jteam import charts

    charts.display = lambda chart: send("chart", json.dumps(vars(chart)))
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    builtins.input = _no_input
    main = _new_main_module()
    output = _Output(send)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        try:
            exec(compile(code, _FILE, "exec"), vars(main))
        except SystemExit as stop:
            # As in Python itself, a number is only a status, and anything else is a message.
            if stop.code is not None and not isinstance(stop.code, int):
                print(stop.code)
            return "error" if stop.code else "done"
        except BaseException as error:
            from_the_script = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(type(error), error, from_the_script or None)
            return "error"
    return "done"
