"""Each game's display type, cut down to the letters that headings use."""

import html
import io
import re
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from site_plugins.bundle import npm
from site_plugins.bundle.assets import Assets

_PACKAGES = {"janus": "big-shoulders-stencil", "spacecrew": "oxanium"}
_HEADING = re.compile(r'<h[12]\b[^>]*>(.*?)</h[12]>|data-game="([^"]*)"')

# What stands in until the font arrives, and the mean width of a letter of _SAMPLE in it, in ems.
_SAMPLE = "The modifier Complications Against a difficulty Lifestyle and healing"
_STAND_INS = {
    "arial": (("Arial Bold", "Arial-BoldMT", "Liberation Sans Bold"), 0.472),
    "roboto": (("Roboto Bold", "Roboto-Bold"), 0.446),
    "dejavu": (("DejaVu Sans Bold",), 0.561),
}


def _letters(site: Path, game: str) -> str:
    """Those of the headings and the header on a game's pages, and on Home."""
    pages = [page.read_text(encoding="utf-8") for page in site.rglob("*.html")]
    own = [page for page in pages if re.search(f'class="(topic|game) {game}"', page)]
    headings = ["".join(found) for page in own for found in _HEADING.findall(page)]
    return html.unescape(re.sub(r"<[^>]*>", "", " ".join(headings)))


def _cut_down(font: TTFont, letters: str) -> bytes:
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    cutter.populate(text=letters)
    cutter.subset(font)
    packed = io.BytesIO()
    font.save(packed)
    return packed.getvalue()


def _stand_ins(game: str, font: TTFont) -> list[str]:
    """Local fonts, scaled to take the same room, so that nothing moves when the real one comes."""
    em, glyphs = font["head"].unitsPerEm, font.getBestCmap()
    width = sum(font["hmtx"][glyphs[ord(letter)]][0] for letter in _SAMPLE) / len(_SAMPLE) / em
    rules = []
    for name, (installed, own_width) in _STAND_INS.items():
        scale = width / own_width
        above, below = font["hhea"].ascent / em / scale, -font["hhea"].descent / em / scale
        sources = ",".join(f'local("{each}")' for each in installed)
        rules.append(
            f"font-family:{game}-{name};src:{sources};size-adjust:{scale:.1%};"
            f"ascent-override:{above:.1%};descent-override:{below:.1%}"
        )
    return rules


def add(assets: Assets) -> str:
    """Write the fonts beside the stylesheet, and return its rules for them."""
    rules = []
    for game, package in _PACKAGES.items():
        source = npm.modules() / f"@fontsource/{package}/files/{package}-latin-700-normal.woff2"
        font = TTFont(source, recalcTimestamp=False)
        rules += _stand_ins(game, font)
        packed = _cut_down(font, _letters(assets.site, game))
        file = assets.file(f"{package}.woff2", packed).rpartition("/")[2]
        rules.append(f"font-family:{game};src:url({file});font-display:swap")
    return "".join(f"@font-face{{{rule};font-weight:700}}" for rule in rules)
