"""Fills the placeholders that the theme's templates leave in each built page.

They stand for things that are known only once all pages are built, such as the stylesheet's name.
"""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence

from jteam.book.widget_context import SITE_ROOT
from site_plugins.bundle.read_built_pages import BuiltPage
from site_plugins.package_paths import PLUGINS

MESSAGES = (PLUGINS / "web/page/messages.html").read_text(encoding="utf-8")
"""The elements in which the shell shows its messages."""

_PLACEHOLDER = "jteam-slot:"
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {hashes};"
    " style-src 'self' '{styles}';"
    " img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_EDITOR_STYLE = b":host { all: initial; }"  # the one style element that PyScript's editor writes
_INLINE_SCRIPT = re.compile(r"<script(?: data-root=[^>]*)?>(.*?)</script>", re.DOTALL)
_ROOT_IN_AN_ATTRIBUTE = re.compile(f'(="?){SITE_ROOT}')
_WIDGET = re.compile(r"<section [^>]*data-widget=")
_SCREEN = re.compile(r"<section [^>]*data-screen=")
_STYLESHEET = '<link rel="stylesheet" href="jteam-root:jteam-slot:styles">'
_PLAY_STYLESHEET = (
    '<link rel="stylesheet" href="jteam-root:jteam-slot:play_styles" id="jteam-play-styles">'
)
_FOR_ANOTHER_THEME = (
    '<meta name="jteam-build" content="jteam-slot:main_script jteam-slot:styles">'
    '<script data-root="jteam-root:" data-status="jteam-slot:status">'
    f"jteam-slot:head_script</script>{_STYLESHEET}"
)


def add_to_another_theme(page: BuiltPage) -> None:
    """Add placeholders for our script, stylesheet and messages to a page that lacks them.

    Our own theme's templates include these placeholders. This is for a site that keeps the plain
    Material for MkDocs theme.
    """
    text = page.text.replace("</head>", _FOR_ANOTHER_THEME + "</head>", 1)
    before, body_end, after = text.rpartition("</body>")
    page.text = f'{before}<div class="jteam">{_PLACEHOLDER}messages</div>{body_end}{after}'


def add_play_styles_to_screen(page: BuiltPage) -> None:
    """Link a play screen's page to play's stylesheet, and add `data-has-screen` to its body.

    Other pages get the stylesheet later, with play's code.
    """
    if _SCREEN.search(page.text):
        page.text = page.text.replace(_STYLESHEET, _STYLESHEET + _PLAY_STYLESHEET, 1)
        page.add_body_attribute("data-has-screen")


def fill_root(page: BuiltPage, base_path: str) -> None:
    """Fill in the address of the site's root, as seen from this page."""
    root = "../" * page.path.count("/") or "./"
    if page.path == "404.html":  # This page is served at every depth.
        root = base_path
    page.text = _ROOT_IN_AN_ATTRIBUTE.sub(lambda found: found[1] + root, page.text)


def fill(pages: Sequence[BuiltPage], values: Mapping[str, str], with_policy: bool) -> None:
    """Replace the placeholders in each page, such as "jteam-slot:NAME" with `values[NAME]`.

    If `with_policy` is true, each page also gets a Content Security Policy.
    """
    for page in pages:
        status = "loading" if _WIDGET.search(page.text) else "ready"
        for name, value in {**values, "status": status, "messages": MESSAGES}.items():
            page.text = page.text.replace(_PLACEHOLDER + name, value)
    policy = _security_policy_tag(pages) if with_policy else ""
    for page in pages:
        page.text = page.text.replace(_PLACEHOLDER + "policy", policy)


def _security_policy_tag(pages: Sequence[BuiltPage]) -> str:
    """Return a `<meta>` tag with a Content Security Policy that suits all of `pages`."""
    # The site follows links without reloading, so the browser keeps the policy of the first page
    # opened. That policy must therefore allow every page's inline scripts.
    scripts = {script for page in pages for script in _INLINE_SCRIPT.findall(page.text)}
    hashes = " ".join(sorted(f"'{integrity(script.encode())}'" for script in scripts))
    policy = _POLICY.format(hashes=hashes, styles=integrity(_EDITOR_STYLE))
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def integrity(content: bytes) -> str:
    """Return the hash of `content` as "sha256-" and base64, for a browser's integrity check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
