"""Builds the site's one stylesheet: the parts of the theme's CSS that it uses, and then our CSS."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from site_plugins.bundle import npm, supported_browsers
from site_plugins.source_paths import PLUGINS

BOOK_STYLESHEET = PLUGINS / "web" / "css" / "book.css"

# A script or a widget may add these after a page has loaded, so the built pages need not have them.
_ADDED_LATER = (
    "a button code dd details div dl dt figcaption figure h2 h3 h4 input label li ol p pre small"
    " span summary svg table tbody td th tr ul"  # elements
    " align hidden tabindex"  # attributes
    " js default slate"  # the class that shows scripts are running, and the two colour schemes
)

# The theme folds its navigation into a menu below 1,220 px. Ours has room down to 1,140 px, where a
# calculator still fits beside its rule. The files in web/css/theme use the same two widths.
_MENU_BREAKPOINTS = {
    "min-width:76.25em": "min-width:71.25em",
    "max-width:76.234375em": "max-width:71.234375em",
}


def build(site: Path, stylesheets: Sequence[Path]) -> str:
    """Return minified CSS for the pages in `site`, with `stylesheets` in order after the theme."""
    html = "".join(page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    names = {_ADDED_LATER, *_names_in_markup(html), *_names_in_theme_adapter()}
    settings = {
        "themeCss": _theme_css(site),
        "namesInUse": " ".join(names),
        "stylesheets": [str(file) for file in stylesheets],
        "browsers": supported_browsers.STYLE_BROWSERS,
    }
    return npm.run("node", Path(__file__).with_name("stylesheet.cjs"), stdin=json.dumps(settings))


def _theme_css(site: Path) -> str:
    """Return the theme's own CSS, with the width at which its menu appears changed to ours."""
    css = ""
    for name in ("main", "palette"):
        # Zensical ships two variants. The one that looks like Material sorts first.
        file = min(site.glob(f"assets/stylesheets/**/{name}.*.css"))
        css += file.read_text(encoding="utf-8")
    for theme_breakpoint, our_breakpoint in _MENU_BREAKPOINTS.items():
        css = css.replace(theme_breakpoint, our_breakpoint)
    return css


def _names_in_markup(html: str) -> set[str]:
    """Return the tag names, attribute names and attribute values that a selector could match."""
    tags = re.findall(r"<(\w+)", html)
    attributes = re.findall(r' ([\w-]+)="', html)
    values = re.findall(r' (?:class|dir|for|id|role|type|data-md-[\w-]+)="([^"]*)"', html)
    return {*tags, *attributes, *values}


def _names_in_theme_adapter() -> set[str]:
    """Return the Material theme's class and attribute names that our scripts may add to a page."""
    names: set[str] = set()
    for script in (PLUGINS / "web" / "theme").glob("*.js"):
        names.update(re.findall(r"[\w-]*(?:md|focus)-[\w-]+", script.read_text(encoding="utf-8")))
    return names
