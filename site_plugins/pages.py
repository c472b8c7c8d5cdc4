"""What the bundler adds to every page: our files, the shell's fixtures and the security policy."""

import base64
import hashlib
import re
from pathlib import Path

from jteam.widgets.context import BUILD_ROOT
from site_plugins import npm
from site_plugins.project import DOCS, BuildError

_HEAD = """\
<link rel="stylesheet" href="{root}{styles}">
<link rel="manifest" href="{root}manifest.webmanifest">
<link rel="apple-touch-icon" href="{root}assets/icons/icon-192.png">
<meta name="jteam-build" content="{shell}">
<script>{early}</script>
"""
_BODY = """\
<div id="jteam-status" class="unseen" role="status"></div>
<aside class="jteam-messages" aria-label="Messages">
<p id="jteam-toast" aria-hidden="true" hidden></p>
<p id="jteam-update" hidden>A new version is ready.
<button type="button" class="btn">Update</button></p>
</aside>
<aside class="jteam-offline" aria-label="Offline use">
<p id="jteam-offline" hidden>Available offline</p></aside>
<dialog id="jteam-copy" aria-label="Copy this"><form method="dialog">
<label>Copy this <textarea rows="4" readonly></textarea></label><button class="btn">Done</button>
</form></dialog>
<script type="module" src="{root}{shell}"></script>
"""
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' {hashes};"
    " style-src 'self' '{editor_style}';"
    " img-src 'self' data:; worker-src 'self' blob:; object-src 'none'; frame-src 'none';"
    " base-uri 'none'; form-action 'self'"
)
_EDITOR_STYLE = b":host { all: initial; }"  # the one style element that PyScript's editor writes
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)


def finish(site: Path, base_path: str, shell: str, styles: str, preview: bool) -> None:
    early = npm.script(DOCS / "assets/shell/early.js", module_format="iife").strip()
    finished = {}
    for page in sorted(site.rglob("*.html")):
        depth = len(page.relative_to(site).parts) - 1
        # The 404 page is served at every depth.
        root = base_path if page.name == "404.html" else "../" * depth or "./"
        text = page.read_text(encoding="utf-8")
        if "jteam-build" in text.partition("</head>")[0]:
            raise BuildError(f"{site} has been bundled already: build its pages afresh first.")
        parts = {"root": root, "shell": shell, "styles": styles, "early": early}
        text = text.replace(f'href="{BUILD_ROOT}', f'href="{root}')
        text = text.replace("<html ", '<html data-python="loading" ', 1)
        text = text.replace("</head>", _HEAD.format(**parts) + "</head>", 1)
        finished[page] = text.replace("</body>", _BODY.format(**parts) + "</body>", 1)

    # Instant navigation adds each page's policy to the last, so all pages must have the same one.
    scripts = {script for text in finished.values() for script in _INLINE_SCRIPT.findall(text)}
    hashes = " ".join(sorted(f"'{integrity(script.encode())}'" for script in scripts))
    policy = _POLICY.format(hashes=hashes, editor_style=integrity(_EDITOR_STYLE))
    meta = "" if preview else f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    for page, text in finished.items():
        text = text.replace('<meta charset="utf-8">', '<meta charset="utf-8">' + meta, 1)
        page.write_text(text, encoding="utf-8", newline="\n")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
