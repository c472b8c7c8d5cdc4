"""What the manual lists is what the package has."""

import pkgutil
import re
from html import unescape
from pathlib import Path

from jteam.rulings import SWITCHES
from site_plugins.package_paths import DOCS


def test_the_api_page_lists_the_real_switches(site):
    page = (site / "manual/api/index.html").read_text(encoding="utf-8")
    text = unescape(re.sub(r"<[^>]*>", "", page))
    assert "rounding ('floor', 'toward_zero')" in text
    assert [name for name in SWITCHES if f"{name} {SWITCHES[name]}" not in text] == []
    assert not re.search(r"(SWITCHES|RULINGS)\b.*= \{\}", text)
    assert 'id="jteam.rulings.Rulings"' in page


def test_the_links_page_has_each_switch_with_its_default_first():
    page = (DOCS / "manual/links.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|[^|]+\| `(\w+)` \| `(\w+)` \|$", page, re.MULTILINE)
    assert {name: (default, other) for name, default, other in rows} == SWITCHES


def test_every_name_that_a_released_manual_shows_can_still_be_imported():
    names = Path(__file__).with_name("released_names.txt").read_text(encoding="utf-8").split()
    assert "jteam.janus.example_fight.THRUDD" in names
    for name in names:
        pkgutil.resolve_name(name)
