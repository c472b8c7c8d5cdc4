"""Fills the slots that the theme's overrides leave for what is known only after the pages."""

import base64
import hashlib
import re
from pathlib import Path

from jteam.book.context import SITE_ROOT
from site_plugins.project import BuildError

_SLOT = "jteam-slot:"
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {hashes};"
    " style-src 'self' '{styles}';"
    " img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_EDITOR_STYLE = b":host { all: initial; }"  # the one style element that PyScript's editor writes
_INLINE_SCRIPT = re.compile(r"<script(?: data-root=[^>]*)?>(.*?)</script>", re.DOTALL)


def check_unfilled(site: Path) -> None:
    home = site / "index.html"
    if not home.is_file():
        raise BuildError(f"{site} holds no built pages.")
    if _SLOT not in home.read_text(encoding="utf-8"):
        raise BuildError(
            f"{site} has been bundled already, or was built without docs/.theme:"
            " build its pages afresh first."
        )


def _policy(pages: list[str]) -> str:
    """Return one policy for all pages, because the first page's applies to those after it."""
    scripts = {script for text in pages for script in _INLINE_SCRIPT.findall(text)}
    hashes = " ".join(sorted(f"'{integrity(script.encode())}'" for script in scripts))
    policy = _POLICY.format(hashes=hashes, styles=integrity(_EDITOR_STYLE))
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def fill(site: Path, base_path: str, slots: dict[str, str], preview: bool) -> None:
    filled = {}
    for page in sorted(site.rglob("*.html")):
        depth = len(page.relative_to(site).parts) - 1
        # The 404 page is served at every depth.
        root = base_path if page.name == "404.html" else "../" * depth or "./"
        filled[page] = page.read_text(encoding="utf-8").replace(f'="{SITE_ROOT}', f'="{root}')
        for name, value in slots.items():
            filled[page] = filled[page].replace(_SLOT + name, value)
    policy = "" if preview else _policy(list(filled.values()))
    for page, text in filled.items():
        page.write_text(text.replace(_SLOT + "policy", policy), encoding="utf-8", newline="\n")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
