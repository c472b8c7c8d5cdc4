"""Builds the whole site in a temporary folder, and puts it in place only if that succeeds."""

import re
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import get_files

from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.bundle import npm
from site_plugins.bundle.bundler import bundle
from site_plugins.mkdocs_project import read_config, require_plugin
from site_plugins.package_paths import CONFIG

RECEIPT = ".jteam-build"
"""Lists a build's files, so that the next build knows that they are its own to delete."""


def build(site_url: str | None, out: Path, config_file: Path = CONFIG) -> None:
    """Build a project's website into the folder `out`, replacing any earlier build.

    `site_url`, if it is given, overrides the `site_url` setting in `config_file`.
    """
    site_url = None if site_url is None else checked_address(site_url)
    _refuse_foreign_files(out)
    npm.require_node()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        config = read_config(config_file, site_url=site_url, site_dir=scratch)
        require_plugin(config)
        run_mkdocs(config)
        write_built_file_list(site, with_hidden_files=True)
        _refuse_foreign_files(out)
        out.mkdir(parents=True, exist_ok=True)
        for old in out.iterdir():
            if old.is_dir():
                shutil.rmtree(old)
            else:
                old.unlink()
        for new in sorted(site.iterdir()):
            shutil.move(new, out)


def write_built_file_list(site_dir: Path, with_hidden_files: bool = False) -> None:
    """Record which files the next build may delete, in the file `site/.jteam-build`.

    Paths that start with a dot, such as `.git`, may not have come from the build. They are listed
    only if `with_hidden_files` is true.
    """
    files = [file for file in _files(site_dir) if with_hidden_files or not file.startswith(".")]
    (site_dir / RECEIPT).write_text("\n".join(sorted(files)), encoding="utf-8")


def bundle_built_pages(site_url: str | None, folder: Path, config_file: Path = CONFIG) -> None:
    """Add the Python, scripts and styles to the HTML pages that are already built in `folder`.

    This is for a site generator that does not run our MkDocs plugin, such as Zensical.
    """
    config = read_config(config_file, site_url=site_url and checked_address(site_url))
    bundle(folder, config.site_url or "/", load_games.load(config, get_files(config)))


def run_mkdocs(config: MkDocsConfig, serve_url: str | None = None, dirty: bool = False) -> None:
    """Build a site with MkDocs, and raise `BuildError` if that fails.

    For a local preview, give the address that it is served at as `serve_url`. With `dirty`, MkDocs
    builds only the pages whose output is missing or out of date.
    """
    config.plugins.on_startup(command="serve" if serve_url else "build", dirty=dirty)
    try:
        mkdocs_build.build(config, serve_url=serve_url, dirty=dirty)
    except MkDocsException as error:
        # MkDocs has logged the cause.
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
