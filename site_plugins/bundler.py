"""Makes a folder of built pages into the working site. Any generator's output will do."""

import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from jteam import limits
from site_plugins import browser_package, links, notices, npm, offline, pages, workbench
from site_plugins.assets import Assets
from site_plugins.project import DOCS

SHELL = DOCS / "assets" / "shell"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_CORE = ("core.js", "core-*.js", "error-*.js")
_EDITOR = ("py-editor-*.js", "codemirror*.js", "index-*.js")
_NOT_SHIPPED = ("assets/shell", "assets/styles", "workbench/recipes", "assets/javascripts/lunr")


def bundle(site: Path, site_url: str, preview: bool = False) -> None:
    """Add the runtime, the package and the shell to the pages in `site`, and check their links.

    A `preview` has no service worker and no content security policy, so that it can live-reload.
    """
    for folder in _NOT_SHIPPED:
        shutil.rmtree(site / folder, ignore_errors=True)
    for source_map in site.glob("assets/**/*.map"):
        source_map.unlink()

    assets = Assets(site)
    runtime, editor = _runtime(assets)
    bench = workbench.add_runtime(assets)
    worker = assets.file("worker.js", npm.script(SHELL / "workbench-worker.js"))
    bench_script = npm.script(SHELL / "workbench.js", {**bench, "editor": editor, "worker": worker})
    build = {
        **runtime,
        "parts": {
            part: assets.file(f"{part}.json", json.dumps(files, ensure_ascii=False))
            for part, files in browser_package.parts().items()
        },
        "qr": assets.file("qr.js", npm.script(SHELL / "qr-library.js")),
        "workbench": assets.file("workbench.js", bench_script),
        "importBytes": limits.IMPORT_BYTES,
        "preview": preview,
    }
    shell = assets.file("shell.js", npm.script(SHELL / "main.js", build))
    css = npm.run("esbuild", DOCS / "assets/styles/main.css", "--bundle", "--minify")
    (site / "third-party-notices.txt").write_text(notices.text(), encoding="utf-8")

    base_path = urlsplit(site_url).path.rstrip("/") + "/"
    pages.finish(site, base_path, shell, assets.file("site.css", css), preview)
    links.check(site, base_path)
    if not preview:
        plan = offline.plan(site, [*editor, *bench["files"]])
        service_worker = npm.script(SHELL / "service-worker.js", plan, "iife")
        (site / "sw.js").write_text(service_worker, encoding="utf-8")


def _runtime(assets: Assets) -> tuple[dict[str, object], list[str]]:
    """Where the shell finds PyScript and MicroPython, and the editor's files, its entry first."""
    interpreter = ("micropython.mjs", "micropython.wasm")
    source = npm.modules() / MICROPYTHON
    micropython = assets.folder("micropython", {n: (source / n).read_bytes() for n in interpreter})

    dist = npm.modules() / "@pyscript/core/dist"
    core, editor = (
        [file.name for pattern in patterns for file in sorted(dist.glob(pattern))]
        for patterns in (_CORE, _EDITOR)
    )
    pyscript = assets.folder(
        "pyscript", {name: _without_map(dist / name) for name in core + editor}
    )
    runtime: dict[str, object] = {
        "pyscript": pyscript + core[0],
        "micropython": micropython + interpreter[0],
        "preload": [micropython + name for name in interpreter]
        + [pyscript + name for name in core],
    }
    return runtime, [pyscript + name for name in editor]


def _without_map(script: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script.read_bytes())
