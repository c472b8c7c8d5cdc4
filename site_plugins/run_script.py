"""Runs a workbench script. This file is shipped to the Pyodide worker, beside `jteam`."""

import contextlib
import io
import json
import linecache
import sys
import traceback
from collections.abc import Callable

_FILE = "script.py"


class _Output(io.TextIOBase):
    """Holds nothing back, as Stop ends the worker with no chance to send the rest."""

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send

    def write(self, text: str) -> int:
        if text:
            self._send("text", text)
        return len(text)


def _no_input(prompt: object = "") -> str:
    raise RuntimeError("input() cannot ask you anything here. Put the answer in the script.")


def run(code: str, send: Callable[[str, str], None]) -> str:
    """Run `code`, sending its "text" and each "chart". Returns "done" or "error"."""
    # A house rule that one script patches into the package must not carry over to the next.
    for name in [name for name in sys.modules if name.partition(".")[0] == "jteam"]:
        del sys.modules[name]
    from jteam import charts

    charts.display = lambda chart: send("chart", json.dumps(vars(chart)))
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    output = _Output(send)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        try:
            exec(compile(code, _FILE, "exec"), {"__name__": "__main__", "input": _no_input})
        except SystemExit as stop:
            if stop.code:
                print(stop.code)
            return "error" if stop.code else "done"
        except BaseException as error:
            below_us = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(type(error), error, below_us or None)
            return "error"
    return "done"
