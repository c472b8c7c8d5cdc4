import re
import subprocess
import sys

import markdown
import pytest

from jteam.rulings import SWITCHES
from jteam.widgets.ruling_links import TITLES
from site_plugins.project import PACKAGE, BuildError
from tests.tab import View


def render(text):
    return markdown.markdown(text, extensions=["fenced_code", "site_plugins.markdown_extension"])


def test_a_calculator_is_finished_at_build_time():
    view = View(
        render("Text.\n\n/// calculator | check\nmodifier: +3\ndifficulty: hard\ndice: 3,4\n///")
    )
    assert view.results == {"chance": str(7 / 12), "outcome": "success", "total": "10"}


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("/// calculator | chek ///", "no such calculator"),
        ("/// calculater | check ///", "no such block"),
        ("/// calculator ///", "write this as"),
        ("/// calculator | check\nmodifer: 1\n///", "no option “modifer”"),
        ("/// calculator | check\nmodifier: 99\n///", "-30 to 30"),
        ("/// calculator | check\nmodifier 1\n///", "name: value"),
        ("/// calculator | check\n\nText.", "never closed"),
        ("/// calculator | check ///\n\n/// calculator | check ///", "already"),
        ("/// table | weapons ///", "no table"),
        ("/// terms | chess ///", "no section"),
    ],
)
def test_a_mistake_names_its_cause(block, cause):
    with pytest.raises(BuildError, match=cause):
        render(block)


def test_a_block_in_fenced_code_is_only_shown():
    assert "data-widget" not in render("```\n/// calculator | nonsense ///\n```")


def test_a_term_is_marked_once_a_section_and_never_inside_a_link():
    text = "## One\n\n[boxcars](x), the SG, *then* boxcars and the SG."
    text += "\n\n## Two\n\nThe SG.\n\n/// terms | janus ///"
    view = View(render(text))
    assert [e["popovertarget"] for e in view.having("popovertarget")] == [
        "term-sg-storyguide",
        "term-boxcars",
        "term-sg-storyguide",
    ]
    assert "boxcars, the SG, then boxcars and the SG." in view.text


def test_the_extension_needs_no_mkdocs():
    check = "import sys, site_plugins.markdown_extension; sys.exit('mkdocs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=PACKAGE.parent).returncode == 0


def test_every_ruling_that_an_answer_names_is_on_a_rulings_page(site):
    switches = []
    for game, titles in TITLES.items():
        view = View((site / game / "rulings/index.html").read_text(encoding="utf-8"))
        assert set(titles) <= {element["id"] for element in view.having("id")}
        switches += [element["data-widget"] for element in view.having("data-widget")]
    assert {f"switch-{name}" for name in SWITCHES} <= set(switches)
    sources = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    named = re.findall(r'used\.append\("(\w+)"\)', sources)
    assert named
    assert set(named) <= set(TITLES["janus"])
