"""Turns the two colour settings into CSS, adjusting each until it has enough contrast."""

import colorsys

from site_plugins.settings import DEFAULT_COLOUR, DEFAULT_HEADER_COLOUR, Settings

# From web/css/base/colours.css: the surfaces on which the site's colour stands out least.
_LIGHT_SURFACE = "#e8e5de"
_DARK_SURFACE = "#302f38"
_HEADER_TEXT = "#f4f2ee"

_READABLE = 4.6
_VERY_READABLE = 7
_LIGHTNESS_STEP = 0.01


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """Return the contrast ratio between two colours, as the accessibility guidelines define it."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, against: str, ratio: float = _READABLE) -> str:
    """Lighten or darken `colour` just enough to reach the contrast `ratio` with `against`.

    Both colours, and the result, are written as "#aabbcc".
    """
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    is_on_dark = contrast("#ffffff", against) > contrast("#000000", against)
    while contrast(colour, against) < ratio:
        lightness += _LIGHTNESS_STEP if is_on_dark else -_LIGHTNESS_STEP
        channels = colorsys.hls_to_rgb(hue, min(1, max(0, lightness)), saturation)
        colour = "#" + bytes(round(each * 255) for each in channels).hex()
    return colour


def css(settings: Settings) -> str:
    """Return the CSS for the site's two colour settings, or "" if both are the defaults."""
    if (settings.colour, settings.header_colour) == (DEFAULT_COLOUR, DEFAULT_HEADER_COLOUR):
        return ""
    header = readable(settings.header_colour, _HEADER_TEXT, _VERY_READABLE)
    shared = f"--cover:{header};--signal:{readable(settings.colour, header)}"
    light = f"--accent:{readable(settings.colour, _LIGHT_SURFACE)};{shared}"
    dark = f"--accent:{readable(settings.colour, _DARK_SURFACE)};{shared}"
    return (
        f":root [data-md-color-scheme]{{{light}}}"
        f"@media screen{{:root [data-md-color-scheme=slate]{{{dark}}}}}"
    )
