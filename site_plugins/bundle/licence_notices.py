"""Gathers the licence notices of the third-party work that the site ships, from its packages."""

import functools
import json
from importlib import metadata
from pathlib import Path
from typing import Any

from site_plugins.bundle import npm
from site_plugins.package_paths import SOURCE

RULE = "\n\n" + "=" * 72 + "\n"
_NOT_SHIPPED = ("esbuild", "@esbuild/", "@types/", "postcss", "purgecss", "spdx-license-list", "ws")

# The name, copyright holder and licence of each work whose licence text is in no package. Most of
# these works are compiled into the two interpreters.
_WITHOUT_LICENCE_FILE = (
    ("material-design-color", "Denis Malinochkin", "MIT"),
    ("mkdocstrings", "Timothée Mazzucotelli and contributors", "ISC"),
    ("MicroPython and micropython-lib", "Damien P. George and contributors", "MIT"),
    ("re1.5", "Russ Cox and Paul Sokolovsky", "BSD-3-Clause"),
    ("uzlib", "Joergen Ibsen and Paul Sokolovsky", "Zlib"),
    ("CPython", "Python Software Foundation, 2001 onwards", "Python-2.0.1"),
    ("Emscripten", "the Emscripten authors", "MIT"),
    ("MiniLZ4", "Pierre Curto, 2012", "MIT"),
    ("stackframe", "Eric Wendelin and other contributors, 2017", "MIT"),
    ("error-stack-parser", "Eric Wendelin and other contributors, 2017", "MIT"),
    ("LLVM's runtime libraries", "the contributors to the LLVM Project", "Apache-2.0"),
    ("musl", "Rich Felker and contributors", "MIT"),
    ("hiwire", "Hood Chatham", "MPL-2.0"),
    ("libffi", "Anthony Green, Red Hat, Inc and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and the maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and contributors", "MIT"),
    ("mimalloc", "Microsoft Research and Daan Leijen", "MIT"),
    ("Mersenne Twister", "Makoto Matsumoto and Takuji Nishimura, 1997-2002", "BSD-3-Clause"),
    ("dtoa", "Lucent Technologies", "dtoa"),
    ("cfuhash", "Don Owens, 2005", "BSD-3-Clause"),
    ("Unicode Character Database", "Unicode, Inc", "Unicode-3.0"),
    ("tomllib", "Taneli Hukkinen, 2021", "MIT"),
    ("uvloop", "MagicStack Inc, 2015-2021", "MIT"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian R Seward", "bzip2-1.0.6"),
    ("XZ Utils", "the XZ Utils authors", "0BSD"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("SQLite", "nobody: it is in the public domain", "blessing"),
)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _standard_notice(holder: str, licence: str) -> str:
    """Return a copyright line followed by the standard text of a licence, given its SPDX id."""
    record = json.loads(_read(npm.modules() / f"spdx-license-list/licenses/{licence}.json"))
    return f"Copyright {holder}. The licence's standard text follows.\n\n{record['licenseText']}"


def _package_notice(folder: Path) -> str:
    """Return an npm package's licence files, or its licence's standard text if it has none."""
    package = json.loads(_read(folder / "package.json"))
    name = package["name"]
    licence = package["license"]
    notice = "\n".join(
        _read(file)
        for file in sorted(folder.iterdir())
        if file.name.upper().startswith(("LICEN", "COPYING", "COPYRIGHT"))
    )
    if not notice:
        author = package.get("author")
        holder = author["name"] if isinstance(author, dict) else author
        notice = _standard_notice(holder or f"the authors of {name}", licence)
    return f"{name} ({licence})\n\n{notice}"


def _theme_notices() -> list[str]:
    """Return the notices of the theme and of its icons."""
    files = [file for file in metadata.files("mkdocs-material") or [] if file.name == "LICENSE"]
    theme = next(file for file in files if "dist-info" in str(file))
    icons = next(file for file in files if file.parent.name == "material")
    return [
        f"Material for MkDocs (MIT)\n\n{theme.read_text()}",
        f"Material Design Icons (Apache-2.0)\n\n{icons.read_text()}\n"
        + _standard_notice("Pictogrammers", "Apache-2.0"),
    ]


def _shipped_packages(locked: dict[str, Any], unused: tuple[str, ...]) -> set[str]:
    """Return the names of the packages that the site ships, with everything they depend on."""
    shipped: set[str] = set()
    waiting = list(locked[""]["dependencies"])
    while waiting:
        name = waiting.pop()
        if name in shipped or name.startswith(_NOT_SHIPPED + unused):
            continue
        shipped.add(name)
        for path, entry in locked.items():
            if path.endswith(f"node_modules/{name}"):
                waiting += entry.get("dependencies", {})
    return shipped


@functools.cache
def text(unused: tuple[str, ...] = ()) -> str:
    """Return the notices for the third-party work that a site ships, except `unused` packages."""
    sections = _theme_notices()
    locked = json.loads(_read(SOURCE / "package-lock.json"))["packages"]
    shipped = _shipped_packages(locked, unused)
    for path in sorted(locked):
        if path.rpartition("node_modules/")[2] in shipped:
            sections.append(_package_notice(npm.modules().parent / path))
    for name, holder, licence in _WITHOUT_LICENCE_FILE:
        sections.append(f"{name} ({licence})\n\n{_standard_notice(holder, licence)}")
    heading = "Third-party work that this site may serve."
    return RULE.join([heading, *dict.fromkeys(sections)]) + "\n"
