"""One stylesheet: the theme's, less the components that no page uses, and then ours."""

import re
from pathlib import Path

from site_plugins import npm
from site_plugins.project import PLUGINS

# The theme's script adds none of these by itself, so the pages tell whether each is in use.
_COMPONENTS = (
    *("md-author", "md-banner", "md-consent", "md-feedback", "md-pagination", "md-path", "md-post"),
    *("md-profile", "md-social", "md-source", "md-status", "md-tag", "md-version", "md-button"),
    *(
        "admonition",
        "critic",
        "footnote",
        "keys",
        "tabbed-",
        "task-list",
        "twemoji",
        "highlighttable",
    ),
)
_RULE = re.compile(r"(?<=[{}])([^{}@]+)\{[^{}]*\}")


def combined(site: Path, theme: list[Path]) -> str:
    pages = "".join(page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    classes = " " + " ".join(set(re.findall(r'class="([^"]*)"', pages)))
    unused = [f".{name}" for name in _COMPONENTS if f" {name}" not in classes]
    unused += ["[dir=rtl]"] * ('dir="rtl"' not in pages)

    def needed(selector: str) -> bool:
        return ":not(" in selector or not any(name in selector for name in unused)

    def kept(rule: re.Match[str]) -> str:
        return rule[0] if any(map(needed, rule[1].split(","))) else ""

    css = _RULE.sub(kept, "".join(sheet.read_text(encoding="utf-8") for sheet in theme))
    css += npm.run("esbuild", PLUGINS / "css" / "main.css", "--bundle")
    return npm.run("esbuild", "--loader=css", "--minify", stdin=css)
