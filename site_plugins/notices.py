"""The licence notices of the third-party code that the site ships, taken from its packages."""

import json
from importlib import metadata

from site_plugins import npm
from site_plugins.project import SOURCE

_NO_FILE = "This package has no licence file. The credits page links to its source."
_BUILD_TOOLS = ("esbuild", "@esbuild/", "@types/", "ws")


def text() -> str:
    theme = metadata.distribution("mkdocs-material")
    licences = [file.read_text() for file in theme.files or [] if file.name == "LICENSE"]
    sections = [f"Material for MkDocs {theme.version} (MIT)\n\n{licences[0]}"]

    lock = json.loads((SOURCE / "package-lock.json").read_text(encoding="utf-8"))
    for path, entry in sorted(lock["packages"].items()):
        name = path.rpartition("node_modules/")[2]
        if not name or entry.get("dev") or name.startswith(_BUILD_TOOLS):
            continue
        files = sorted((npm.modules().parent / path).glob("LICEN[CS]E*"))
        body = "\n".join(file.read_text(encoding="utf-8") for file in files if file.is_file())
        heading = f"{name} {entry['version']} ({entry.get('license', 'see its source')})"
        sections.append(f"{heading}\n\n{body or _NO_FILE}")
    rule = "\n\n" + "=" * 72 + "\n"
    return "Third-party code served by this site" + rule + rule.join(sections) + "\n"
