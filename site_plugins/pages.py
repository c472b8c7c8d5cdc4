"""What the bundler adds to every page: our files, the shell's fixtures and the security policy."""

import base64
import hashlib
import html
import re
from pathlib import Path
from urllib.parse import unquote

from jteam.widgets.context import BUILD_ROOT
from site_plugins.assets import Assets
from site_plugins.project import BuildError

_HEAD = """\
<link rel="manifest" href="{root}manifest.webmanifest">
<link rel="apple-touch-icon" href="{root}assets/icons/icon-192.png">
<meta name="jteam-build" content="{shell}">
<script data-root="{root}">{early}</script>
"""
_BODY = """\
<div id="jteam-status" class="unseen" role="status"></div>
<aside class="jteam-messages" aria-label="Messages">
<p id="jteam-toast" aria-hidden="true" hidden></p>
<p id="jteam-update" hidden>A new version is ready.
<button type="button" class="btn">Update</button>
<button type="button" class="btn">Later</button></p>
</aside>
<aside class="jteam-offline" aria-label="Offline use">
<p id="jteam-offline" hidden>Available offline</p></aside>
<dialog id="jteam-copy" aria-label="Copy this"><form method="dialog">
<label>Copy this <textarea rows="4" readonly></textarea></label><button class="btn">Done</button>
</form></dialog>
<script type="module" async src="{root}{shell}"></script>
"""
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {hashes};"
    " style-src 'self' '{styles}';"
    " img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_EDITOR_STYLE = b":host { all: initial; }"  # the one style element that PyScript's editor writes
_THEME_SCRIPTS = '<script id="__config"'
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">')
_CSV = re.compile(r'href="data:text/csv;charset=utf-8,([^"]*)"')
_INLINE_SCRIPT = re.compile(r'<script(?: data-root="[^"]*")?>(.*?)</script>', re.DOTALL)


def stylesheets(site: Path) -> list[Path]:
    """The generator's own stylesheets, which `finish` replaces with one that has ours too."""
    home = site / "index.html"
    if not home.is_file():
        raise BuildError(f"{site} holds no built pages.")
    head = home.read_text(encoding="utf-8").partition("</head>")[0]
    if "jteam-build" in head:
        raise BuildError(f"{site} has been bundled already: build its pages afresh first.")
    return [site / address for address in _STYLESHEET.findall(head)]


def set_downloads_aside(assets: Assets) -> None:
    """A chart carries its CSV in its link. As built, that can be a file, and the page lighter."""

    def linked(found: re.Match[str]) -> str:
        return f'href="{BUILD_ROOT}{assets.file("chart.csv", unquote(html.unescape(found[1])))}"'

    for page in assets.site.rglob("*.html"):
        page.write_text(_CSV.sub(linked, page.read_text(encoding="utf-8")), encoding="utf-8")


def finish(site: Path, base_path: str, shell: str, early: str, styles: str, preview: bool) -> None:
    finished = {}
    for page in sorted(site.rglob("*.html")):
        depth = len(page.relative_to(site).parts) - 1
        # The 404 page is served at every depth.
        root = base_path if page.name == "404.html" else "../" * depth or "./"
        text = page.read_text(encoding="utf-8")
        head, rest = text.split("</head>", 1)
        sheet = f'<link rel="stylesheet" href="{root}{styles}">'
        head = _STYLESHEET.sub("", _STYLESHEET.sub("<!--styles-->", head, count=1))
        head = head.replace("<!--styles-->", sheet)
        status = "loading" if 'data-widget="' in rest else "ready"
        head = head.replace("<html ", f'<html data-python="{status}" ', 1)
        head += _HEAD.format(root=root, shell=shell, early=early)
        rest = rest.replace(f'href="{BUILD_ROOT}', f'href="{root}')
        rest = rest.replace(
            _THEME_SCRIPTS, _BODY.format(root=root, shell=shell) + _THEME_SCRIPTS, 1
        )
        finished[page] = f"{head}</head>{rest}"

    # Instant navigation adds each page's policy to the last, so all pages must have the same one.
    scripts = {script for text in finished.values() for script in _INLINE_SCRIPT.findall(text)}
    hashes = " ".join(sorted(f"'{integrity(script.encode())}'" for script in scripts))
    # Zensical's search writes a stylesheet from inside its script, where we cannot hash it.
    zensical = 'content="zensical' in finished[site / "index.html"]
    inline_styles = "unsafe-inline" if zensical else integrity(_EDITOR_STYLE)
    policy = _POLICY.format(hashes=hashes, styles=inline_styles)
    meta = "" if preview else f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    for page, text in finished.items():
        text = text.replace('<meta charset="utf-8">', '<meta charset="utf-8">' + meta, 1)
        page.write_text(text, encoding="utf-8", newline="\n")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
