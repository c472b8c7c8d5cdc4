"""MicroPython or Pyodide from a built site, running the package under Node."""

import itertools
import json
import shutil
import subprocess
from collections import ChainMap
from pathlib import Path

from site_plugins import load_games
from site_plugins.bundle.authors_python_files import ProjectCode
from tests.tab import CALCULATORS


class Interpreter:
    def __init__(self, name, site, folder, extra_bundles=()):
        assets = site / "assets/jteam"
        # MicroPython gets the very bytecode that is shipped.
        files, bundles = {}, [str(bundle) for bundle in [*assets.glob("*.bin"), *extra_bundles]]
        if name == "pyodide":
            files, bundles = (
                dict(ChainMap(*ProjectCode(load_games.site()).sources_by_bundle().values())),
                [],
            )
        # Node takes a .js file outside a package for a script, so it runs renamed copies.
        runtime = shutil.copytree(next(assets.glob(f"{name}.*")), folder / "runtime")
        for script in runtime.glob("*.js"):
            script.rename(script.with_suffix(".mjs"))
        self._tabs = itertools.count()
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        job = {
            "loader": str(runtime / f"{name}.mjs"),
            "files": files,
            "bundles": bundles,
            "calculators": CALCULATORS,
        }
        print(json.dumps(job), file=self._node.stdin, flush=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._node.kill()
        self._node.communicate()

    def new_app(self):
        """Start one tab's `App`. Returns a function from an event's text to its reply's."""
        number = next(self._tabs)

        def ask(event):
            print(number, json.dumps(json.loads(event)), file=self._node.stdin, flush=True)
            line = self._node.stdout.readline()
            assert line, f"The interpreter stopped at {event[:300]}"
            return json.loads(line)

        return ask
