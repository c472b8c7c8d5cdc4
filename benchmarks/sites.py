"""The three sites that are compared: ours, stock PyScript on Pyodide, and plain Material."""

import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from site_plugins import building
from site_plugins.bundle import npm
from site_plugins.project import DOCS, PACKAGE

_WIDGET = re.compile(r'<section class="widget.*?</section>', re.DOTALL)
_STOCK_SCRIPT = Path(__file__).with_name("stock_page.py")


def _build_pages(url: str, out: Path) -> None:
    """With the theme's own styles and scripts, and only our header."""
    with tempfile.TemporaryDirectory() as scratch:
        ours = shutil.ignore_patterns("main.html", "javascripts")
        building.build_pages(
            url, out, shutil.copytree(DOCS / ".theme", Path(scratch, "theme"), ignore=ours)
        )


def build_plain(url: str, out: Path) -> None:
    """The same text under the bare theme, with no calculators."""
    _build_pages(url, out)
    for page in out.rglob("*.html"):
        page.write_text(_WIDGET.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")


def build_stock(url: str, out: Path) -> None:
    """The same page and package, loaded as PyScript's own documentation has it."""
    _build_pages(url, out)
    shutil.copytree(npm.modules() / "@pyscript/core/dist", out / "pyscript")
    shutil.copytree(npm.modules() / "pyodide", out / "pyodide")
    with zipfile.ZipFile(out / "jteam.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in PACKAGE.rglob("*.py"):
            archive.write(file, file.relative_to(PACKAGE.parent))
    config = {"interpreter": f"{url}pyodide/pyodide.mjs", "files": {f"{url}jteam.zip": "./*"}}
    head = f'<script type="module" src="{url}pyscript/core.js"></script>'
    script = _STOCK_SCRIPT.read_text(encoding="utf-8")
    body = f"<script type=\"py\" config='{json.dumps(config)}'>\n{script}</script>"
    page = out / "janus/combat/index.html"
    text = page.read_text(encoding="utf-8")
    page.write_text(
        text.replace("</head>", head + "</head>").replace("</body>", body + "</body>"),
        encoding="utf-8",
    )
