"""Only the scripts in `site_plugins/web/theme` may know the theme."""

import re

import pytest

from site_plugins.package_paths import PLUGINS

WEB = PLUGINS / "web"
ADAPTER = WEB / "theme"
THEME_NAME = re.compile(
    r"""
    \bmd-\w[\w-]*                         # a class, attribute or CSS variable, such as md-content
    | \bmd[A-Z]\w*                        # such an attribute read through `dataset`
    | \b__(?:md_|drawer|palette|search|toc|nav|config|tabbed)\w*   # its globals and element ids
    | \b(?:document|location|target|keyboard|viewport|component)\$(?!\{)   # its observables
    """,
    re.VERBOSE,
)


def scripts_outside_the_adapter():
    scripts = [script for script in WEB.rglob("*.js") if ADAPTER not in script.parents]
    assert scripts
    return {script.relative_to(WEB).as_posix(): script.read_text("utf-8") for script in scripts}


@pytest.mark.parametrize(
    "code",
    [
        'document.querySelector(".md-header")',
        'page.querySelector("[data-md-component=content]")',
        "document.body.dataset.mdColorScheme",
        'window.__md_get("x")',
        'document.getElementById("__drawer")',
        "window.document$.subscribe(mount)",
    ],
)
def test_the_themes_names_are_recognised(code):
    assert THEME_NAME.search(code)


def test_no_other_script_mentions_the_themes_names():
    found = {path: THEME_NAME.findall(code) for path, code in scripts_outside_the_adapter().items()}
    assert {path: names for path, names in found.items() if names} == {}


def test_other_scripts_import_only_the_adapters_public_files():
    code = "".join(scripts_outside_the_adapter().values())
    assert set(re.findall(r'theme/([\w-]+\.js)"', code)) == {
        "follow-material-navigation.js",
        "material-theme-adapter.js",
        "stored-settings.js",
    }


def test_the_site_does_not_ship_the_themes_script(site):
    assert list(site.glob("assets/javascripts/**/*.js")) == []
