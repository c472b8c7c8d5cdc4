"""Runs a workbench script. This file is shipped to the Pyodide worker, beside `jteam`."""

import contextlib
import io
import json
import linecache
import sys
import traceback
from collections.abc import Callable

_FILE = "script.py"
_MOST_MESSAGES = 200
_CHUNK = 2_000


class _Output(io.TextIOBase):
    """Sends each line at once, until there are so many that the page would stutter."""

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._held = ""
        self._messages = 0

    def write(self, text: str) -> int:
        self._held += text
        if len(self._held) >= _CHUNK or ("\n" in text and self._messages < _MOST_MESSAGES):
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._held:
            self._send("text", self._held)
            self._held = ""
            self._messages += 1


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
            exec(compile(code, _FILE, "exec"), {"__name__": "__main__"})
        except SystemExit as stop:
            if stop.code:
                print(stop.code)
            return "error" if stop.code else "done"
        except BaseException as error:
            below_us = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(type(error), error, below_us or None)
            return "error"
        finally:
            output.flush()
    return "done"
