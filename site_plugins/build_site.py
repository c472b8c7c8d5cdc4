"""Builds the whole site in a temporary folder, and puts it in place only if that succeeds."""

import logging
import re
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from site_plugins.bundle import npm
from site_plugins.bundle.bundler import bundle
from site_plugins.source_paths import CONFIG, PLUGINS, BuildError

RECEIPT = ".jteam-build"
"""Lists a build's files, so that the next build knows that they are its own to delete."""


def build(site_url: str, out: Path, preview: bool = False) -> None:
    """Build the site into `out`, replacing any earlier build. A `preview` is for `jteam serve`."""
    site_url = checked_address(site_url)
    _refuse_foreign_files(out)
    npm.require_node()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        build_pages(site_url, site)
        bundle(site, site_url, preview)
        (site / RECEIPT).write_text("\n".join(sorted(_files(site))), encoding="utf-8")
        _refuse_foreign_files(out)
        out.mkdir(parents=True, exist_ok=True)
        for old in out.iterdir():
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        for new in sorted(site.iterdir()):
            shutil.move(new, out)


def build_pages(site_url: str, site: Path, overrides: Path | None = None) -> None:
    """Run MkDocs to write the HTML pages, without adding the Python runtime, scripts or styles.

    `overrides` is a folder of theme templates to use in place of docs/.theme.
    """
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    hooks = [str(PLUGINS / "mkdocs_styles.py")]
    config = load_config(
        str(CONFIG), site_url=site_url, site_dir=str(site), strict=True, hooks=hooks, watch=[]
    )
    config.theme.dirs[0] = str(overrides or config.theme.dirs[0])
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build.build(config)
    except (MkDocsException, BuildError) as error:
        # MkDocs has logged the page and the cause.
        raise BuildError("The build failed.") from error


def checked_address(site_url: str) -> str:
    """Return the site's address with a final slash, after checking that it is a web address."""
    address = site_url.strip()
    try:
        parts = urlsplit(address)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or re.search(r"""[\s?#"'<>\\]""", address):
        raise BuildError(
            f"--site-url must be like https://name.github.io/jteam/, not {site_url!r}."
        )
    return address.rstrip("/") + "/"


def _files(folder: Path) -> set[str]:
    found = [path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()]
    return {path.relative_to(folder).as_posix() for path in found}


def _refuse_foreign_files(out: Path) -> None:
    """Raise a `BuildError` if building into `out` would delete a file that no build made."""
    for path in (out, *out.parents):
        if path.exists() and not path.is_dir():
            raise BuildError(f"{path} is a file: give --out a folder.")
    if not out.exists():
        return
    receipt = out / RECEIPT
    if receipt.is_file():
        foreign = _files(out) - {RECEIPT, *receipt.read_text(encoding="utf-8").splitlines()}
    else:
        foreign = {path.name for path in out.iterdir()}
    if foreign:
        raise BuildError(
            f"{out} holds {min(foreign)}, which no earlier build put there. Use another folder."
        )
