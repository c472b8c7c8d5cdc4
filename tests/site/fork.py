"""A copy of the project to edit and build, as someone who forks it would."""

import html
import re
import shutil
import subprocess
import sys

from site_plugins.package_paths import SOURCE


def copy_to(folder):
    for name in ("docs", "jteam", "site_plugins"):
        shutil.copytree(SOURCE / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "package.json", "package-lock.json"):
        shutil.copy(SOURCE / name, folder)
    (folder / "node_modules").symlink_to(SOURCE / "node_modules")
    return folder


def command(*arguments):
    return [sys.executable, "-m", "site_plugins", *arguments]


def change(folder, path, old, new):
    text = (folder / path).read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} has {old!r} {text.count(old)} times"
    (folder / path).write_text(text.replace(old, new), encoding="utf-8")


def build(folder, *arguments):
    return subprocess.run(command("build", *arguments), cwd=folder, capture_output=True, text=True)


def words_of(site):
    """Each game page's words, with those for search, for screen readers and for other switches."""
    found = {}
    for page in sorted(site.rglob("index.html")):
        name = page.parent.relative_to(site).as_posix()
        if not name.startswith(("manual", "workbench")):
            article = page.read_text(encoding="utf-8").split("<article")[1].split("</article>")[0]
            article = re.sub(r'<[^>]*(?:aria-label|data-find)="([^"]*)"[^>]*>', r" \1 ", article)
            text = re.sub(
                r"<[^>]*>", " ", re.sub(r"</?(?:b|strong|span|em|button)\b[^>]*>", "", article)
            )
            found[name] = " ".join(html.unescape(text).split())
    return found
