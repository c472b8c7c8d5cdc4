"""What the service worker is told: every file to keep, with the hash that it must have."""

import json
from pathlib import Path

from site_plugins.assets import digest
from site_plugins.pages import integrity

_NEVER_NEEDED = ("sitemap.xml.gz", "objects.inv")


def plan(site: Path, on_demand: list[str]) -> dict[str, object]:
    files: dict[str, str] = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and path not in (*_NEVER_NEEDED, *on_demand) and file.name[0] != ".":
            files[path.removesuffix("index.html")] = integrity(file.read_bytes())
    return {"id": digest(json.dumps(files).encode()), "files": files, "onDemand": on_demand}
