"""Builds the site's main stylesheet from the theme's CSS, followed by our own.

Theme rules that no page uses can be left out.
"""

import functools
import json
import re
from collections.abc import Sequence
from pathlib import Path

from site_plugins.bundle import npm, supported_browsers
from site_plugins.package_paths import PLUGINS

BOOK_STYLESHEET = PLUGINS / "web" / "css" / "book.css"
MATERIAL_SITE_STYLESHEET = BOOK_STYLESHEET.with_name("material-site.css")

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


def build(
    site_dir: Path, stylesheets: Sequence[Path], markup: str | None, later: Sequence[Path] = ()
) -> str:
    """Return the theme's CSS followed by `stylesheets`, all minified.

    If `markup` gives the HTML of every page, the theme's unused CSS is dropped. `later` lists
    stylesheets that load separately. Any theme variable that they use is kept.
    """
    settings: dict[str, object] = {"themeCss": _theme_css(site_dir)}
    if markup is not None:
        names = {_ADDED_LATER, *_names_in_markup(markup), *_theme_names_in_scripts()}
        settings["namesInUse"] = " ".join(sorted(names))
        settings["laterStylesheets"] = [str(file) for file in later]
    return _run(settings, stylesheets)


def build_without_theme(stylesheets: Sequence[Path]) -> str:
    """Return `stylesheets` as one text of minified CSS."""
    return _run({}, stylesheets)


def build_for_another_theme(stylesheets: Sequence[Path]) -> str:
    """Return `stylesheets` as minified CSS that applies only inside elements of class `jteam`.

    This is for a site that keeps its own theme, which our styles must not disturb.
    """
    return _run({"scope": ".jteam"}, stylesheets)


def _run(settings: dict[str, object], stylesheets: Sequence[Path]) -> str:
    job = {
        **settings,
        "stylesheets": [str(file) for file in stylesheets],
        "browsers": supported_browsers.STYLE_BROWSERS,
    }
    folders = sorted({file.parent for file in stylesheets})
    edited = [file.stat().st_mtime_ns for folder in folders for file in folder.rglob("*.css")]
    return _run_cached(json.dumps(job), tuple(edited))


@functools.lru_cache(maxsize=2)
def _run_cached(job: str, modification_times: tuple[int, ...]) -> str:
    """Return the CSS that the Node script `stylesheet.cjs` builds from the JSON settings `job`."""
    # `modification_times` is only part of the cache key, so that editing a CSS file rebuilds it.
    return npm.run("node", Path(__file__).with_name("stylesheet.cjs"), stdin=job)


def _theme_css(site_dir: Path) -> str:
    """Return the Material theme's CSS, with our breakpoints for its menu in place of its own."""
    css = ""
    for name in ("main", "palette"):
        # Zensical ships two variants. The one that looks like Material sorts first.
        file = min(site_dir.glob(f"assets/stylesheets/**/{name}.*.min.css"))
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


def _theme_names_in_scripts() -> set[str]:
    """Return the Material theme's class and attribute names that appear in our scripts.

    The scripts may add these names to a page after it loads, so their CSS rules must be kept.
    """
    names: set[str] = set()
    for script in (PLUGINS / "web" / "theme").glob("*.js"):
        names.update(re.findall(r"[\w-]*(?:md|focus)-[\w-]+", script.read_text(encoding="utf-8")))
    return names
