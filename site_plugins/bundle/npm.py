"""Installs the pinned npm packages, and runs the build tools among them.

This module may import only the standard library, as `./run` uses it before anything is installed.
"""

import functools
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from site_plugins.build_error import BuildError
from site_plugins.bundle.supported_browsers import SCRIPT_TARGET
from site_plugins.package_paths import INSTALLED, SOURCE

OLDEST_NODE = 20
MANIFEST = ("package.json", "package-lock.json", ".npmrc")


def require_node() -> str:
    """Return the path of npm. Raise `BuildError` if npm or Node.js is missing or too old."""
    node = shutil.which("node")
    npm = shutil.which("npm")
    if not node or not npm:
        missing = "npm" if node else "Node.js"
        raise BuildError(f"{missing} is missing: install Node.js {OLDEST_NODE} or newer, with npm.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major_version = int(version.lstrip("v").partition(".")[0] or 0)
    if major_version < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old: install {OLDEST_NODE} or newer.")
    return npm


def cache_folder() -> Path:
    """Return jteam's folder in the user's cache.

    An installed jteam writes there, as it must not write to the folder where it is installed.
    """
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jteam"


@functools.cache
def modules() -> Path:
    """Return the `node_modules` folder, running `npm ci` first if it is not up to date."""
    lock_hash = hashlib.sha256((SOURCE / "package-lock.json").read_bytes()).hexdigest()[:16]
    home = cache_folder() / f"npm-{lock_hash}" if INSTALLED else SOURCE
    stamp = home / "node_modules" / ".jteam-lock"
    if stamp.is_file() and stamp.read_text() == lock_hash:
        return stamp.parent
    command = [require_node(), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if INSTALLED:
        home.mkdir(parents=True, exist_ok=True)
        for name in MANIFEST:
            shutil.copyfile(SOURCE / name, home / name)
    print("Fetching the pinned browser runtime with npm ci...", flush=True)
    result = subprocess.run(
        [*command, "--omit=dev" if INSTALLED else "--include=dev"],
        cwd=home,
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise BuildError(f"npm ci failed:\n{result.stderr.strip()}")
    stamp.write_text(lock_hash)
    return stamp.parent


def run(tool: str, *arguments: str | Path, stdin: str | None = None) -> str:
    """Run a tool from `node_modules` and return what it prints."""
    folder = modules()
    result = subprocess.run(
        [shutil.which(tool, path=folder / ".bin") or tool, *arguments],
        env={**os.environ, "NODE_PATH": str(folder)},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        raise BuildError(f"{tool} failed:\n{result.stderr.strip()}")
    return result.stdout


def script(
    entry: Path, build: object = None, module_format: str = "esm", target: str = SCRIPT_TARGET
) -> str:
    """Return a script bundled with its imports and minified.

    The script can read `build`, if it is given, as the constant `JTEAM_BUILD`.
    """
    return _script(entry, json.dumps(build) if build else "", module_format, target)


@functools.lru_cache(maxsize=50)
def _script(entry: Path, build_json: str, module_format: str, target: str) -> str:
    # `build` goes through standard input, as its list of files can outgrow a command line.
    source = f"const JTEAM_BUILD = {build_json};\n" if build_json else ""
    source += run("esbuild", entry, "--bundle", f"--format={module_format}")
    if "JTEAM_BUILD" in source and not build_json:
        raise BuildError(f"{entry.name} imports code that reads JTEAM_BUILD, but is not given it.")
    return run(
        "esbuild", "--minify", f"--format={module_format}", "--charset=utf8", target, stdin=source
    )
