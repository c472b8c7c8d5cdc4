"""One stylesheet: the theme's, less the components that no page uses, and then ours."""

import re
from pathlib import Path

from site_plugins import npm
from site_plugins.project import PLUGINS

# The theme's script adds none of these by itself, so the pages tell whether each is in use.
_COMPONENTS = (
    *("md-author", "md-banner", "md-consent", "md-feedback", "md-pagination", "md-path", "md-post"),
    *("md-profile", "md-social", "md-source", "md-status", "md-tag", "md-version", "md-button"),
    *("md-top", "md-select", "arithmatex", "headerlink"),
    *("abstract", "info", "tip", "success", "question", "warning", "failure", "danger", "bug"),
    *("example", "quote"),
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
_COLOUR = re.compile(r"\[(data-md-color-(?:primary|accent))=([\w-]+)\]")
_ICON = re.compile(r'(--[\w-]+):url\("[^"]*"\);?')
_RULE = re.compile(r"(?<=[{}])([^{}@]+)\{[^{}]*\}")


def combined(site: Path, theme: list[Path]) -> str:
    pages = "".join(page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    classes = " " + " ".join(set(re.findall(r'class="([^"]*)"', pages)))
    unused = [f".{name}" for name in _COMPONENTS if f" {name}" not in classes]
    unused += ["[dir=rtl]"] * ('dir="rtl"' not in pages)
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in theme)
    colours = set(_COLOUR.findall(css))
    unused += [f"[{kind}={name}]" for kind, name in colours if f'{kind}="{name}"' not in pages]

    def needed(selector: str) -> bool:
        return ":not(" in selector or not any(name in selector for name in unused)

    def kept(rule: re.Match[str]) -> str:
        return rule[0] if any(map(needed, rule[1].split(","))) else ""

    css = _RULE.sub(kept, css) + npm.run("esbuild", PLUGINS / "css" / "main.css", "--bundle")
    drawn = set(re.findall(r"var\((--[\w-]+)", css))
    css = _ICON.sub(lambda icon: icon[0] if icon[1] in drawn else "", css)
    return npm.run("esbuild", "--loader=css", "--minify", stdin=css)
