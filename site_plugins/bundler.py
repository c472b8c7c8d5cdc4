"""Makes a folder of built pages into the working site. Any generator's output will do."""

import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from jteam import limits
from site_plugins import browser_package, links, notices, npm, offline, pages
from site_plugins.assets import Assets
from site_plugins.project import DOCS

SHELL = DOCS / "assets" / "shell"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_NOT_SHIPPED = ("assets/shell", "assets/styles", "assets/javascripts/lunr")


def bundle(site: Path, site_url: str, preview: bool = False) -> None:
    """Add the runtime, the package and the shell to the pages in `site`, and check their links.

    A `preview` has no service worker and no content security policy, so that it can live-reload.
    """
    for folder in _NOT_SHIPPED:
        shutil.rmtree(site / folder, ignore_errors=True)
    for source_map in site.glob("assets/**/*.map"):
        source_map.unlink()

    assets = Assets(site)
    build = {
        **_runtime(assets),
        "parts": {
            part: assets.file(f"{part}.json", json.dumps(files, ensure_ascii=False))
            for part, files in browser_package.parts().items()
        },
        "qr": assets.file("qr.js", _script(SHELL / "qr-library.js")),
        "importBytes": limits.IMPORT_BYTES,
        "preview": preview,
    }
    shell = assets.file("shell.js", _script(SHELL / "main.js", build))
    styles = assets.file(
        "site.css", npm.run("esbuild", DOCS / "assets/styles/main.css", "--bundle", "--minify")
    )
    (site / "third-party-notices.txt").write_text(notices.text(), encoding="utf-8")

    base_path = urlsplit(site_url).path.rstrip("/") + "/"
    pages.finish(site, base_path, shell, styles, preview)
    links.check(site, base_path)
    if not preview:
        (site / "sw.js").write_text(
            _script(SHELL / "service-worker.js", offline.plan(site), "iife"), encoding="utf-8"
        )


def _script(entry: Path, build: object = None, module_format: str = "esm") -> str:
    # Through standard input, as a list of every file can outgrow a command line.
    source = f"const JTEAM_BUILD = {json.dumps(build)};\n" if build else ""
    bundled = npm.run("esbuild", entry, "--bundle", f"--format={module_format}")
    return npm.run(
        "esbuild", "--minify", f"--format={module_format}", "--charset=utf8", stdin=source + bundled
    )


def _runtime(assets: Assets) -> dict[str, object]:
    modules = npm.modules()
    micropython = assets.folder(
        "micropython",
        {
            name: (modules / MICROPYTHON / name).read_bytes()
            for name in ("micropython.mjs", "micropython.wasm")
        },
    )
    dist = modules / "@pyscript/core/dist"
    core, error = (next(dist.glob(f"{stem}-*.js")).name for stem in ("core", "error"))
    files = {name: _without_map(dist / name) for name in ("core.js", core, error)}
    pyscript = assets.folder("pyscript", files)
    return {
        "pyscript": pyscript + "core.js",
        "micropython": micropython + "micropython.mjs",
        "preload": [pyscript + name for name in files]
        + [micropython + f"micropython.{kind}" for kind in ("mjs", "wasm")],
    }


def _without_map(script: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script.read_bytes())
