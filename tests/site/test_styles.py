"""How the stylesheets are divided, and what the build does to them."""

import re

import pytest

from site_plugins.bundle import styles
from site_plugins.package_paths import PACKAGE

CSS = styles.BOOK_STYLESHEET.parent
PLAY_CSS = PACKAGE / "screens" / "look"
THEME = """
:root{--read-by-theme:red;--read-by-us:blue;--never-read:green}
.md-header{color:var(--read-by-theme);animation:played 1s}
.md-banner{animation:unplayed 1s}
.md-typeset__scrollwrap{top:0}
.md-search__form{top:1px}
.md-typeset kbd{top:2px}
.md-typeset table{top:3px}
[dir=rtl] .md-header{top:4px}
@media (min-width:76.25em){.md-header{top:5px}}
@keyframes played{to{opacity:0}}
@keyframes unplayed{to{opacity:1}}
"""
OURS = ".drawn-later, .card:has(> p) { color: var(--read-by-us) }"


def imported_by(entry):
    paths = re.findall(r'@import "(.*)";', entry.read_text(encoding="utf-8"))
    return sorted(entry.parent / path for path in paths)


def test_the_book_and_play_each_import_all_their_own_stylesheets_and_no_others():
    entries = [PLAY_CSS / "before-play.css", PLAY_CSS / "play.css"]
    imported = [file for entry in entries for file in imported_by(entry)]
    assert sorted([*entries, *imported]) == sorted(PLAY_CSS.glob("*.css"))
    assert imported_by(styles.BOOK_STYLESHEET) == sorted(CSS.glob("*/*.css"))


def test_the_shared_stylesheets_name_no_game():
    for file in [*CSS.rglob("*.css"), *PLAY_CSS.glob("*.css")]:
        text = file.read_text(encoding="utf-8")
        assert not re.search("janus|j team|space ?crew", text, re.IGNORECASE), file


@pytest.fixture(scope="module")
def built_css(tmp_path_factory):
    site = tmp_path_factory.mktemp("small-site")
    files = {
        "index.html": '<body dir="ltr"><p class="md-header md-typeset">md-banner kbd</p></body>',
        "assets/stylesheets/main.1.min.css": THEME,
        "assets/stylesheets/palette.1.min.css": "",
        "our styles.css": OURS,
    }
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
    return styles.build(site, [site / "our styles.css"], files["index.html"])


@pytest.mark.parametrize(
    "used",
    [
        ".md-header{",
        ".md-typeset__scrollwrap{",
        ".md-typeset table{",
        "--read-by-theme:",
        "--read-by-us:",
        "@keyframes played",
    ],
)
def test_what_a_page_a_script_or_a_widget_uses_of_the_theme_is_kept(built_css, used):
    assert used in built_css


@pytest.mark.parametrize(
    "unused", ["md-banner", "md-search", "kbd", "rtl", "--never-read", "unplayed"]
)
def test_the_rest_of_the_theme_is_dropped(built_css, unused):
    assert unused not in built_css


def test_the_menu_appears_at_our_width(built_css):
    assert re.findall(r"min-width:([\d.]+em)", built_css) == ["71.25em"]


def test_our_rules_come_last_and_has_selectors_get_a_rule_of_their_own(built_css):
    declarations = "{color:var(--read-by-us)}"
    assert built_css.strip().endswith(f".drawn-later{declarations}.card:has(>p){declarations}")
