"""Adds each game's heading font to the site, with only the letters that its headings use."""

import html
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from site_plugins.bundle import npm
from site_plugins.bundle.assets import Assets


@dataclass(frozen=True)
class HeadingFont:
    """The font of one game's headings.

    The game's stylesheet refers to the font by the game's name, and to its fallbacks by that name
    followed by `-arial`, `-roboto` and `-dejavu`.
    """

    game: str
    package: str  # The name of an npm package in the @fontsource scope.


@dataclass(frozen=True)
class _Fallback:
    """A font that devices commonly have, which is shown until the heading font has loaded."""

    name: str
    local_names: tuple[str, ...]
    letter_width: float  # The mean width of a letter of _SAMPLE_HEADINGS, in ems.


_SAMPLE_HEADINGS = "The modifier Complications Against a difficulty Lifestyle and healing"
_FALLBACKS = (
    _Fallback("arial", ("Arial Bold", "Arial-BoldMT", "Liberation Sans Bold"), 0.472),
    _Fallback("roboto", ("Roboto Bold", "Roboto-Bold"), 0.446),
    _Fallback("dejavu", ("DejaVu Sans Bold",), 0.561),
)


def add(assets: Assets, heading_fonts: Iterable[HeadingFont]) -> str:
    """Write the font files beside the stylesheet, and return the CSS rules that declare them."""
    rules = []
    for heading_font in heading_fonts:
        game = heading_font.game
        package = heading_font.package
        source = npm.modules() / f"@fontsource/{package}/files/{package}-latin-700-normal.woff2"
        font = TTFont(source, recalcTimestamp=False)
        rules += [_fallback_rule(game, font, fallback) for fallback in _FALLBACKS]
        path = assets.file(f"{package}.woff2", _subset(font, _heading_text(assets.site, game)))
        rules.append(_font_face(game, f"src:url({Path(path).name});font-display:swap"))
    return "".join(rules)


def _heading_text(site: Path, game: str) -> str:
    """Return the game's title and the main headings of every page that uses the game's look."""
    headings = []
    for file in site.rglob("*.html"):
        page = file.read_text(encoding="utf-8")
        if f'class="topic {game}"' in page or f'class="game {game}"' in page:
            headings += re.findall(r"<h[12]\b[^>]*>(.*?)</h[12]>", page)
            headings += re.findall(r'data-game="([^"]*)"', page)
    return html.unescape(re.sub(r"<[^>]*>", "", " ".join(headings)))


def _subset(font: TTFont, text: str) -> bytes:
    """Remove the letters that `text` does not use from `font`, and return the font as a file."""
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(text=text)
    subsetter.subset(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _fallback_rule(game: str, font: TTFont, fallback: _Fallback) -> str:
    """Return a rule that scales `fallback` to the size of `font`, so no text moves as it loads."""
    units_per_em = font["head"].unitsPerEm
    glyphs = font.getBestCmap()
    widths = [font["hmtx"][glyphs[ord(letter)]][0] for letter in _SAMPLE_HEADINGS]
    scale = sum(widths) / len(widths) / units_per_em / fallback.letter_width
    ascent = font["hhea"].ascent / units_per_em / scale
    descent = -font["hhea"].descent / units_per_em / scale
    sources = ",".join(f'local("{name}")' for name in fallback.local_names)
    return _font_face(
        f"{game}-{fallback.name}",
        f"src:{sources};size-adjust:{scale:.1%};"
        f"ascent-override:{ascent:.1%};descent-override:{descent:.1%}",
    )


def _font_face(family: str, descriptors: str) -> str:
    return f"@font-face{{font-family:{family};{descriptors};font-weight:700}}"
