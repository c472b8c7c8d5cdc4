"""Fills the placeholders that the theme's templates leave in each built page.

They stand for things that are known only once all pages are built, such as the stylesheet's name.
"""

import base64
import hashlib
import re
from pathlib import Path

from jteam.book.widget_context import SITE_ROOT
from site_plugins.source_paths import BuildError

_PLACEHOLDER = "jteam-slot:"
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {hashes};"
    " style-src 'self' '{styles}';"
    " img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_EDITOR_STYLE = b":host { all: initial; }"  # the one style element that PyScript's editor writes
_INLINE_SCRIPT = re.compile(r"<script(?: data-root=[^>]*)?>(.*?)</script>", re.DOTALL)


def check_unfilled(site: Path) -> None:
    """Raise `BuildError` unless `site` holds built pages whose placeholders are still unfilled."""
    home = site / "index.html"
    if not home.is_file():
        raise BuildError(f"{site} holds no built pages.")
    if _PLACEHOLDER not in home.read_text(encoding="utf-8"):
        raise BuildError(
            f"{site} has been bundled already, or was built without docs/.theme:"
            " build its pages afresh first."
        )


def _policy(pages: list[str]) -> str:
    """Return one Content Security Policy that suits all the pages, as a `meta` element.

    Links are followed without a reload, so the first page's policy applies to the pages after it.
    """
    scripts = {script for text in pages for script in _INLINE_SCRIPT.findall(text)}
    hashes = " ".join(sorted(f"'{integrity(script.encode())}'" for script in scripts))
    policy = _POLICY.format(hashes=hashes, styles=integrity(_EDITOR_STYLE))
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def _root_from(page: Path, site: Path, base_path: str) -> str:
    """Return the address of the site's root, as seen from one of its pages."""
    if page.name == "404.html":  # this page is served at every depth
        return base_path
    depth = len(page.relative_to(site).parts) - 1
    return "../" * depth if depth else "./"


def fill(site: Path, base_path: str, values: dict[str, str], preview: bool) -> None:
    """Replace the placeholders in every built page, such as the one for the stylesheet's path.

    `values` gives the text for each placeholder by name. The address of the site's root and the
    Content Security Policy are filled in too, but a `preview` gets no policy.
    """
    filled = {}
    for page in sorted(site.rglob("*.html")):
        root = _root_from(page, site, base_path)
        text = page.read_text(encoding="utf-8").replace(f'="{SITE_ROOT}', f'="{root}')
        for name, value in values.items():
            text = text.replace(_PLACEHOLDER + name, value)
        filled[page] = text
    policy = "" if preview else _policy(list(filled.values()))
    for page, text in filled.items():
        page.write_text(
            text.replace(_PLACEHOLDER + "policy", policy), encoding="utf-8", newline="\n"
        )


def integrity(content: bytes) -> str:
    """Return the hash of `content` as "sha256-" and base64, for a browser's integrity check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
