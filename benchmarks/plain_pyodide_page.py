"""The script of the benchmark's comparison page, which runs on unmodified Pyodide.

It draws each calculator once, and then marks the page as ready.
"""

import json

from pyscript import document  # type: ignore[import-not-found]

from jteam.app import App

roots = {root.dataset.widget: root for root in document.querySelectorAll("[data-calculator]")}
states = {name: json.loads(root.dataset.state) for name, root in roots.items()}
app = App(json.dumps({name: "jteam.janus.calculators." + name for name in roots}))
for name, view in json.loads(app.handle(json.dumps({"states": states})))["views"].items():
    roots[name].querySelector(".widget-body").innerHTML = view
document.documentElement.dataset.python = "ready"
