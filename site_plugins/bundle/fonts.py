"""Adds the heading fonts to the site, each with only the letters that its headings use."""

import functools
import html
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont, TTLibError  # type: ignore[import-untyped]

from site_plugins.build_error import BuildError
from site_plugins.bundle import npm
from site_plugins.bundle.hashed_asset_files import Assets
from site_plugins.bundle.read_built_pages import BuiltPage
from site_plugins.calculator_and_table_registry import Site

_SITE_FAMILY = "headings"
_DEVICE_FONTS = {"serif": "", "sans-serif": "var(--sans)", "monospace": "ui-monospace,monospace"}


@dataclass(frozen=True)
class _Fallback:
    """A font that devices commonly have, which is shown until the heading font has loaded."""

    name: str
    local_names: tuple[str, ...]
    letter_width: float  # The mean width of a letter of _SAMPLE_HEADINGS, in ems.


_SAMPLE_HEADINGS = "The modifier Complications Against a difficulty Lifestyle and healing"
# Common system fonts, which are scaled to stand in for a heading font while it loads. The font
# "coins" gets the families `coins-arial`, `coins-roboto` and `coins-dejavu`.
_FALLBACKS = (
    _Fallback("arial", ("Arial Bold", "Arial-BoldMT", "Liberation Sans Bold"), 0.472),
    _Fallback("roboto", ("Roboto Bold", "Roboto-Bold"), 0.446),
    _Fallback("dejavu", ("DejaVu Sans Bold",), 0.561),
)


def file_of(name: str, site: Site) -> Path:
    """Return the file of a heading font, or raise `BuildError` if there is none.

    `name` is either a path from the project's folder, or the name of a font that is installed from
    npm as `@fontsource/NAME`.
    """
    packaged = npm.modules() / f"@fontsource/{name}/files/{name}-latin-700-normal.woff2"
    for file in (site.project.root / name, packaged):
        if file.is_file():
            return file
    included = sorted(folder.name for folder in npm.modules().glob("@fontsource/*"))
    raise BuildError(
        f"There is no heading font “{name}”. Give the path of a font file, starting from the folder"
        f" of mkdocs.yml, or one of {', '.join([*_DEVICE_FONTS, *included])}."
    )


def add(assets: Assets, site: Site, pages: Sequence[BuiltPage]) -> str:
    """Add the heading fonts to the site's assets, and return the CSS that declares them.

    If a game has its own heading font, the game's name is used as the CSS `font-family`.
    """
    rules = []
    for game in site.games:
        if game.heading_font:
            marks = (f'class="topic {game.name}"', f'class="game {game.name}"')
            own_pages = [page for page in pages if any(mark in page.text for mark in marks)]
            rules.append(_add_font(assets, game.name, file_of(game.heading_font, site), own_pages))
    chosen = site.project.settings.heading_font
    families = _DEVICE_FONTS.get(chosen)
    if families is None:
        rules.append(_add_font(assets, _SITE_FAMILY, file_of(chosen, site), pages))
        fallbacks = [f"{_SITE_FAMILY}-{fallback.name}" for fallback in _FALLBACKS]
        families = ",".join([_SITE_FAMILY, *fallbacks, "sans-serif"])
    if families:
        rules.append(f":root{{--site-display:{families}}}")
    return "".join(rules)


def _add_font(assets: Assets, family: str, file: Path, pages: Sequence[BuiltPage]) -> str:
    # A preview keeps every letter, so that a new heading does not change the font.
    letters = None if assets.is_preview else _heading_text(pages)
    try:
        content, fallback_rules = _woff2_and_fallback_css(file.read_bytes(), family, letters)
    except (TTLibError, KeyError):
        raise BuildError("This is not a font that has the letters a to z.", file.name) from None
    path = assets.file(f"{family}.woff2", content)
    return fallback_rules + _font_face(family, f"src:url({Path(path).name});font-display:swap")


def _heading_text(pages: Sequence[BuiltPage]) -> str:
    """Return the text of these pages' `<h1>` and `<h2>` headings and top-bar titles."""
    headings = []
    for page in pages:
        headings += re.findall(r"<h[12]\b[^>]*>(.*?)</h[12]>", page.text, re.DOTALL)
        headings += re.findall(r'<a class="topic.*?</a>', page.text, re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", "", " ".join(headings)))


@functools.lru_cache(maxsize=8)
def _woff2_and_fallback_css(original: bytes, family: str, letters: str | None) -> tuple[bytes, str]:
    """Return a font converted to WOFF2, and CSS for the system fonts that stand in while it loads.

    Only the characters in `letters` are kept, or all of them if it is None.
    """
    font = TTFont(io.BytesIO(original), recalcTimestamp=False)
    rules = "".join(_fallback_rule(family, font, fallback) for fallback in _FALLBACKS)
    if letters is not None:
        subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
        subsetter.populate(text=letters)
        subsetter.subset(font)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue(), rules


def _fallback_rule(family: str, font: TTFont, fallback: _Fallback) -> str:
    """Return CSS that scales `fallback` to match `font`, so text stays still when `font` loads."""
    units_per_em = font["head"].unitsPerEm
    glyphs = font.getBestCmap()
    widths = [font["hmtx"][glyphs[ord(letter)]][0] for letter in _SAMPLE_HEADINGS]
    scale = sum(widths) / len(widths) / units_per_em / fallback.letter_width
    ascent = font["hhea"].ascent / units_per_em / scale
    descent = -font["hhea"].descent / units_per_em / scale
    sources = ",".join(f'local("{name}")' for name in fallback.local_names)
    return _font_face(
        f"{family}-{fallback.name}",
        f"src:{sources};size-adjust:{scale:.1%};"
        f"ascent-override:{ascent:.1%};descent-override:{descent:.1%}",
    )


def _font_face(family: str, descriptors: str) -> str:
    return f"@font-face{{font-family:{family};{descriptors};font-weight:700}}"
