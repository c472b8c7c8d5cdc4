"""Lists the files that the service worker caches so that the site works offline.

Each file that is cached in advance has a hash, so the worker can reject a copy from another build.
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
    """Add a hidden element with a page's hash to the page, and return that "page-HASH" stamp.

    The service worker uses the stamp to tell that a downloaded page is from this build. It cannot
    hash the download, because a web host may add to a page or minify it. The stamp goes at the end
    of the body, so that a page that is cut short lacks it.
    """
    content = page.read_bytes()
    stamp = f"page-{digest(content)}"
    end = content.rfind(_BODY_END) if _BODY_END in content else len(content)
    element = f'<span hidden data-stamp="{stamp}"></span>'.encode()
    page.write_bytes(content[:end] + element + content[end:])
    return stamp


def prepare(site: Path, pages: Sequence[BuiltPage], on_demand: list[str]) -> dict[str, object]:
    """Prepare the site for offline use, and return the list of files for browsers to cache.

    The list is for the service worker, the script that serves the site offline. Each file to
    download in advance has a hash, so the worker can reject a copy from a different build. A page's
    hash is also written into that page's HTML file.

    `on_demand` has the paths of large files that are downloaded only when needed. These paths are
    listed separately, without hashes.
    """
    files: dict[str, dict[str, str]] = {}
    page_paths = {page.path for page in pages}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if not file.is_file() or path in (*_NEVER_NEEDED, *on_demand) or file.name[0] == ".":
            continue
        if path in page_paths:
            files[address_of(path)] = {"stamp": _stamp(file)}
        elif path.startswith(FOLDER) or file.stat().st_size <= LARGEST_FILE:
            files[address_of(path)] = {"integrity": integrity(file.read_bytes())}
    return {"id": digest(json.dumps(files).encode()), "files": files, "onDemand": on_demand}
