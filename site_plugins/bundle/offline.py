"""Lists the files that the service worker caches so that the site works offline.

The list gives a hash for each file to download in advance. The worker uses the hash to reject a
file from a different build of the site.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from site_plugins.bundle.fill_in_placeholders import integrity
from site_plugins.bundle.hashed_asset_files import FOLDER, digest
from site_plugins.bundle.read_built_pages import BuiltPage, address_of

LARGEST_FILE = 1_000_000
"""A larger file of the project's own, such as a PDF, is not downloaded unless it is asked for."""

_NEVER_NEEDED = ("sitemap.xml.gz", "objects.inv")
_BODY_END = b"</body>"


def _stamp(page: Path) -> str:
    """Write a stamp, "page-HASH", into a hidden element of an HTML file, and return the stamp.

    The stamp lets the service worker check that a downloaded page is from this build.
    """
    content = page.read_bytes()
    stamp = f"page-{digest(content)}"
    # The stamp goes at the end of the body, so that a page that is cut short lacks it.
    end = content.rfind(_BODY_END) if _BODY_END in content else len(content)
    element = f'<span hidden data-stamp="{stamp}"></span>'.encode()
    page.write_bytes(content[:end] + element + content[end:])
    return stamp


def prepare(site_dir: Path, pages: Sequence[BuiltPage], on_demand: list[str]) -> dict[str, object]:
    """Return the data that tells the site's service worker which files to cache for offline use.

    This also edits each page's HTML file, to mark which build it is from. `on_demand` has the paths
    of large files that are not to be downloaded until they are needed.
    """
    files: dict[str, dict[str, str]] = {}
    page_paths = {page.path for page in pages}
    for file in sorted(site_dir.rglob("*")):
        path = file.relative_to(site_dir).as_posix()
        if not file.is_file() or path in (*_NEVER_NEEDED, *on_demand) or file.name[0] == ".":
            continue
        if path in page_paths:
            # The worker cannot hash a downloaded page, because a host may add to it or minify it.
            files[address_of(path)] = {"stamp": _stamp(file)}
        elif path.startswith(FOLDER) or file.stat().st_size <= LARGEST_FILE:
            files[address_of(path)] = {"integrity": integrity(file.read_bytes())}
    return {"id": digest(json.dumps(files).encode()), "files": files, "onDemand": on_demand}
