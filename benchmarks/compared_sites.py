"""Builds and serves our site, and the sites that the benchmark compares it with."""

import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from benchmarks.pages_server import PagesServer
from site_plugins import build_site
from site_plugins.bundle import npm
from site_plugins.mkdocs_project import THEME_FOLDER, read_config
from site_plugins.package_paths import CONFIG, PACKAGE

_WIDGET = re.compile(r'<section class="widget.*?</section>', re.DOTALL)
_STOCK_SCRIPT = Path(__file__).with_name("plain_pyodide_page.py")
_EMPTY_PAGE = Path(__file__).with_name("empty_page.html")


class Sites:
    """The addresses of our site and of the sites that the benchmark compares it with.

    A site is built and served when its address is first asked for.
    """

    def __init__(self, folder: Path) -> None:
        self.server = PagesServer()
        self._folder = folder

    def add(self, name: str, build: Callable[[str, Path], object]) -> str:
        """Build a site by calling `build(url, folder)`, serve it, and return its address."""
        url = f"{self.server.origin}/{name}/"
        build(url, self._folder / name)
        self.server.sites[f"/{name}/"] = self._folder / name
        return url

    @cached_property
    def ours(self) -> str:
        return self.add("ours", build_site.build)

    @cached_property
    def empty(self) -> str:
        return self.add("empty", _build_empty)

    @cached_property
    def stock(self) -> str:
        return self.add("stock", _build_stock)

    @cached_property
    def plain(self) -> str:
        return self.add("plain", _build_plain)


def _build_empty(url: str, out: Path) -> None:
    """Build one page that only starts MicroPython, with PyScript and MicroPython as published."""
    shutil.copytree(npm.modules() / "@pyscript/core/dist", out / "pyscript")
    micropython = npm.modules() / "@micropython/micropython-webassembly-pyscript"
    shutil.copytree(micropython, out / "micropython")
    page = _EMPTY_PAGE.read_text(encoding="utf-8").replace("SITE_URL/", url)
    (out / "index.html").write_text(page, encoding="utf-8")


def _build_pages(url: str, out: Path) -> None:
    """Build our pages with the Material theme's own styles and script, keeping only our header."""
    with tempfile.TemporaryDirectory() as scratch:
        not_the_header = shutil.ignore_patterns("main.html", "404.html", "javascripts")
        header = shutil.copytree(THEME_FOLDER, Path(scratch, "theme"), ignore=not_the_header)
        config = read_config(CONFIG, site_url=url, site_dir=str(out), plugins=["mkdocstrings"])
        config.theme.dirs[:2] = [str(header)]
        config.strict = False
        build_site.run_mkdocs(config)


def _build_plain(url: str, out: Path) -> None:
    """Build our text in the bare theme, with no calculators."""
    _build_pages(url, out)
    for page in out.rglob("*.html"):
        page.write_text(_WIDGET.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")


def _build_stock(url: str, out: Path) -> None:
    """Build our combat page on Pyodide, loaded in the way that PyScript's documentation shows."""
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
