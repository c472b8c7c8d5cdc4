"""Third-party code comes from `npm ci` at build time. Standard library only, as `./run` uses it."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from site_plugins.bundle.browsers import SCRIPT_TARGET
from site_plugins.project import INSTALLED, SOURCE, BuildError

OLDEST_NODE = 20
MANIFEST = ("package.json", "package-lock.json", ".npmrc")


def require_node() -> str:
    """The path of npm, or a refusal that says what to install."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        missing = "npm" if node else "Node.js"
        raise BuildError(f"{missing} is missing: install Node.js {OLDEST_NODE} or newer, with npm.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if int(version.lstrip("v").partition(".")[0] or 0) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old: install {OLDEST_NODE} or newer.")
    return npm


def cache_folder() -> Path:
    """For what an installed copy must not write beside itself."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jteam"


def modules() -> Path:
    """The `node_modules` folder, installed first if it does not match the lock file."""
    lock = hashlib.sha256((SOURCE / "package-lock.json").read_bytes()).hexdigest()[:16]
    home = cache_folder() / f"npm-{lock}" if INSTALLED else SOURCE
    stamp = home / "node_modules" / ".jteam-lock"
    if stamp.is_file() and stamp.read_text() == lock:
        return stamp.parent
    command = [require_node(), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if INSTALLED:
        home.mkdir(parents=True, exist_ok=True)
        for name in MANIFEST:
            shutil.copyfile(SOURCE / name, home / name)
    print("Fetching the pinned browser runtime with npm ci...", flush=True)
    done = subprocess.run(
        [*command, "--omit=dev" if INSTALLED else "--include=dev"],
        cwd=home,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BuildError(f"npm ci failed:\n{done.stderr.strip()}")
    stamp.write_text(lock)
    return stamp.parent


def run(tool: str, *arguments: str | Path, stdin: str | None = None) -> str:
    """Run a tool from `node_modules` and return what it prints."""
    folder = modules()
    done = subprocess.run(
        [shutil.which(tool, path=folder / ".bin") or tool, *arguments],
        env={**os.environ, "NODE_PATH": str(folder)},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise BuildError(f"{tool} failed:\n{done.stderr.strip()}")
    return done.stdout


def script(
    entry: Path, build: object = None, module_format: str = "esm", target: str = SCRIPT_TARGET
) -> str:
    """A script with its imports, minified, in which `JTEAM_BUILD` is `build`."""
    # Through standard input, as a list of every file can outgrow a command line.
    source = f"const JTEAM_BUILD = {json.dumps(build)};\n" if build else ""
    source += run("esbuild", entry, "--bundle", f"--format={module_format}")
    return run(
        "esbuild", "--minify", f"--format={module_format}", "--charset=utf8", target, stdin=source
    )
