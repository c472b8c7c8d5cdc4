"""Reads the built site's HTML pages, so that later build steps can work on them.

An HTML file is skipped if the site's MkDocs theme did not make it.
"""

import re
from dataclasses import dataclass
from pathlib import Path

_MADE_BY_THE_THEME = re.compile(rb'data-md-component="?container')
_BUNDLED = re.compile(r'<meta name="jteam-build" content="(?!jteam-slot:)')


@dataclass
class BuiltPage:
    """One page. `path` is its file within the site, such as "rules/index.html"."""

    path: str
    text: str
    is_bundled: bool
    """Whether an earlier build of a preview has already finished this page."""

    @property
    def address(self) -> str:
        return address_of(self.path)

    def add_body_attribute(self, name: str, value: str = "") -> None:
        """Add an attribute to `<body>`. `BODY_ATTRIBUTES`, in page-swap.js, must also list it."""
        self.text = self.text.replace("<body", f'<body {name}="{value}"', 1)


def address_of(path: str) -> str:
    """Convert a built file's path to its relative URL, such as "rules/index.html" to "rules/"."""
    return path.removesuffix("index.html") if Path(path).name == "index.html" else path


def read(site_dir: Path) -> list[BuiltPage]:
    pages = []
    for file in sorted(site_dir.rglob("*.html")):
        content = file.read_bytes()
        if _MADE_BY_THE_THEME.search(content):
            text = content.decode()
            path = file.relative_to(site_dir).as_posix()
            pages.append(BuiltPage(path, text, bool(_BUNDLED.search(text))))
    return pages
