"""Gives the site its icon on a phone's home screen, and in previews of links to it.

It also writes the web app manifest, the file that tells a phone the site's name and icon.
"""

import json
import mimetypes
from html import escape
from pathlib import Path
from urllib.parse import quote

from site_plugins.build_error import BuildError
from site_plugins.mkdocs_project import Project

_DEFAULT_ICON = "assets/icons/icon.svg"
_TAG_FOR_ICON = {
    "assets/icons/icon-192.png": '<link rel="apple-touch-icon" href="{path}">',
    "assets/icons/icon-512.png": '<meta property="og:image" content="{address}">',
}


def add(site_dir: Path, project: Project, site_url: str, base_path: str) -> str:
    """Give the built site in `site_dir` its icons, and return the HTML tags that name them.

    This also writes a web app manifest, which tells a phone the site's name and icon, unless the
    author has supplied one.
    """
    emblem = project.settings.emblem
    if emblem and not (project.docs / emblem).is_file():
        raise BuildError(
            f"There is no emblem {emblem} in docs/. Leave docs/ itself out of its path."
        )
    if not (project.docs / "manifest.webmanifest").is_file():
        icon = emblem or _DEFAULT_ICON
        manifest = {
            "name": project.title,
            "start_url": "./",
            "display": "standalone",
            "theme_color": project.settings.header_colour,
            "icons": [{"src": quote(icon), "sizes": "any", "type": mimetypes.guess_type(icon)[0]}],
        }
        (site_dir / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")
    return "".join(
        tag.format(path=escape(base_path + icon), address=escape(site_url + icon))
        for icon, tag in _TAG_FOR_ICON.items()
        if (site_dir / icon).is_file()
    )
