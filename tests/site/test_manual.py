"""What the manual lists is what the package has."""

import re
from html import unescape

from jteam.rulings import SWITCHES
from site_plugins.source_paths import DOCS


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
