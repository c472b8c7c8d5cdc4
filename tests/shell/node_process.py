"""The Node process in which every test's tabs run the shell's own JavaScript."""

import atexit
import functools
import json
import subprocess
from pathlib import Path

from site_plugins import load_games
from site_plugins.bundle import browser_scripts


class StorageFullError(Exception):
    """The shell sees this as the error that a browser gives when its storage is full."""


class NodeProcess:
    def __init__(self):
        build = {
            "playBundle": "play",
            "bundlesByAction": {},
            "transfer": (browser_scripts.SHELL / "transfer/transfer.js").as_uri(),
            **browser_scripts.storage_facts(load_games.site()),
        }
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_name("run-tabs.mjs"), json.dumps(build)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        atexit.register(self._node.communicate)

    def _write(self, message):
        self._node.stdin.write(json.dumps(message).encode() + b"\n")
        self._node.stdin.flush()

    def run(self, tab, command, *arguments):
        """Run a function of `commands.js` in one tab. The shell calls `tab`'s methods."""
        self._write([id(tab), command, *arguments])
        failures = []
        while True:
            line = self._node.stdout.readline()
            assert line, "Node has stopped. Its error is in the first failure's captured output."
            name, *given = json.loads(line)
            if name in ("done", "failed"):
                break
            try:
                self._write({"result": getattr(tab, name)(*given)})
            except StorageFullError:
                self._write({"error": "QuotaExceededError"})
            except Exception as failure:
                # The command must still run to its end, so that the next one starts in step.
                failures.append(failure)
                self._write({"error": "Error"})
        if failures:
            raise failures[0]
        assert name == "done", given[0]


@functools.cache
def shared():
    return NodeProcess()
