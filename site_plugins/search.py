"""Keeps the theme's search from downloading anything until the reader types in it."""

import json

from site_plugins import npm
from site_plugins.assets import Assets
from site_plugins.project import PLUGINS


def defer(assets: Assets) -> None:
    """Move Material's worker and index aside, and leave stand-ins where the theme looks."""
    index = assets.site / "search/search_index.json"
    for worker in assets.site.glob("assets/javascripts/workers/search.*.min.js"):
        if not index.is_file():
            return  # Zensical's search is another program
        root = "../" * len(worker.parent.relative_to(assets.site).parts)
        build = {
            "worker": root + assets.file("search.js", worker.read_bytes()),
            "index": root + assets.file("search.json", index.read_bytes()),
        }
        worker.write_text(npm.script(PLUGINS / "shell/search-worker.js", build, "iife"), "utf-8")
        config = json.loads(index.read_bytes())["config"]
        index.write_text(json.dumps({"config": config, "docs": []}), "utf-8")
