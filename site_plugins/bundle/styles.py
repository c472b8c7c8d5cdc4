"""One stylesheet: the theme's, less what no page can use, and then ours."""

import re
from pathlib import Path

from site_plugins.bundle import browsers, npm
from site_plugins.project import PLUGINS

# The theme's script names these, but adds them only where a page or a feature asks for them.
_ON_REQUEST = {
    "md-search": 'data-md-component="search"',
    "md-annotation": r'class="[^"]*annotate',
    "md-tooltip": r'class="[^"]*annotate|content\.tooltips',
    "md-version": '"version": {',
    "md-source": 'data-md-component="source"',
    "md-tag": 'class="md-tags',
    "md-code__": r"content\.code\.",
    "md-clipboard": r"content\.code\.",
    "md-status": 'class="md-status',
    "md-dialog": r"content\.code\.",
    "tabbed-": "tabbed-set",
}
# No view of ours draws these, so the built pages tell whether they are in use.
_RARE_TAGS = "abbr|blockquote|h5|h6|hr|iframe|img|kbd|mark|sub|sup|video"
_NAMED = re.compile(
    r"\.([a-z][\w-]*)|\[((?:data-md-color-(?:primary|accent)|dir|role)=[\w-]+)\]"
    rf"|(?<![\w.#=-])({_RARE_TAGS})(?![\w-])"
)
_KEYFRAMES = re.compile(r"@keyframes ([\w-]+)\{(?:[^{}]*\{[^{}]*\})*\}")
_OPTIONAL = re.compile(r":(?:not|is|where)\([^()]*\)")
_SELECTOR = re.compile(r"(?:\([^()]*\)|[^,])+")
_VARIABLE = re.compile(r'(?<=[{;])(--[\w-]+):(?:"[^"]*"|[^;}"])*;?')
_RULE = re.compile(r"(?<=[{}])([^{}@]+)(\{[^{}]*\})")
# The theme folds its navigation into a menu below 1,220 px. Ours has room down to 1,140 px, where a
# calculator still fits beside its rule. css/frame.css uses the same two widths.
_MENU_WIDTHS = {
    "min-width:76.25em": "min-width:71.25em",
    "max-width:76.234375em": "max-width:71.234375em",
}


def _read(files: list[Path]) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in files)


def _in_use(site: Path) -> set[str]:
    """Each class, setting and rare tag that a page has, or that the theme's script may add."""
    pages = _read(list(site.rglob("*.html")))
    script = _read(list(site.glob("assets/javascripts/bundle.*.js")))
    unasked = tuple(start for start, sign in _ON_REQUEST.items() if not re.search(sign, pages))
    added = re.findall(r"(?:md|tabbed|focus)-[\w-]+", script)
    classes = " ".join(re.findall(r'class="([^"]*)"', pages)).split()
    settings = map("=".join, re.findall(r'([\w-]+)="([\w-]+)"', pages))
    classes += re.findall(f"<({_RARE_TAGS})\\b", pages)
    return {"js", *classes, *settings, *(name for name in added if not name.startswith(unasked))}


def _of_the_theme(site: Path) -> list[Path]:
    """Zensical has two looks, and the first of them is Material's."""
    return [min(site.glob(f"assets/stylesheets/**/{name}.*.css")) for name in ("main", "palette")]


def _split_selectors(selector_list: str) -> list[str]:
    selectors, depth = [""], 0
    for letter in selector_list:
        if letter in "([":
            depth += 1
        elif letter in ")]":
            depth -= 1
        if letter == "," and depth == 0:
            selectors.append("")
        else:
            selectors[-1] += letter
    return selectors


def _with_has_apart(rule: re.Match[str]) -> str:
    """Move selectors that use `:has()` to a rule of their own.

    A browser drops a whole rule for one selector that it does not know, and a browser that is too
    old for the calculators must still show and print the rules.
    """
    selectors = _split_selectors(rule[1])
    plain = [selector for selector in selectors if ":has(" not in selector]
    with_has = [selector for selector in selectors if ":has(" in selector]
    return "".join(",".join(group) + rule[2] for group in (plain, with_has) if group)


def combined(site: Path) -> str:
    in_use = _in_use(site)

    def needed(selector: str) -> bool:
        return all("".join(name) in in_use for name in _NAMED.findall(_OPTIONAL.sub("", selector)))

    def kept(rule: re.Match[str]) -> str:
        selectors = ",".join(filter(needed, _SELECTOR.findall(rule[1])))
        return selectors and selectors + rule[2]

    css = _RULE.sub(kept, _read(_of_the_theme(site)))
    for theme_width, our_width in _MENU_WIDTHS.items():
        css = css.replace(theme_width, our_width)
    ours = npm.run("esbuild", PLUGINS / "web" / "css" / "main.css", "--bundle")
    read = set(re.findall(r"var\((--[\w-]+)", css + ours))
    css = _VARIABLE.sub(lambda variable: variable[0] * (variable[1] in read), css)
    played = " ".join(re.findall(r"animation[\w-]*:[^;}]*", css))
    css = _KEYFRAMES.sub(lambda frames: frames[0] * (frames[1] in played), css)
    css = npm.run("esbuild", "--loader=css", "--minify", browsers.STYLE_TARGET, stdin=css + ours)
    return _RULE.sub(_with_has_apart, css)
