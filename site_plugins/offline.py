"""What the service worker is told: every file to keep, with the hash that it must have."""

import json
from pathlib import Path

from site_plugins.assets import FOLDER, digest
from site_plugins.pages import integrity

ON_DEMAND = ("pyodide", "editor")
"""Asset folders that are kept only once the reader has asked for them."""

_NEVER_NEEDED = ("sitemap.xml.gz", "objects.inv")


def plan(site: Path) -> dict[str, object]:
    files: dict[str, str] = {}
    on_demand: dict[str, str] = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and path not in _NEVER_NEEDED and not file.name.startswith("."):
            later = path.startswith(tuple(f"{FOLDER}/{name}." for name in ON_DEMAND))
            (on_demand if later else files)[path.removesuffix("index.html")] = integrity(
                file.read_bytes()
            )
    return {
        "id": digest(json.dumps([files, on_demand]).encode()),
        "files": files,
        "onDemand": on_demand,
    }
