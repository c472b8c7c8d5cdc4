import ast

import markdown
import pytest

from jteam.rulings import RULINGS, Ruling
from jteam.storage import house_rule_export as house_sharing
from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.package_paths import PACKAGE
from tests.storage import frozen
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
        ("/// ruling | roundng | Round down.\nWhy.\n///", "no ruling called “roundng”"),
        ("/// terms | chess ///", "no game called “chess”"),
    ],
)
def test_a_mistake_names_its_cause(block, cause):
    with pytest.raises(BuildError, match=cause):
        render(block)


@pytest.mark.parametrize(
    ("name", "cell"), [("difficulties", "72.2%"), ("duels", "86.9%"), ("rest", "240")]
)
def test_a_table_that_no_page_of_ours_shows(name, cell):
    assert cell in View(render(f"/// table | {name} ///")).text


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


def test_every_ruling_and_switch_is_on_its_games_rulings_page(site):
    pages = {
        game: View((site / game / "rulings/index.html").read_text(encoding="utf-8"))
        for game in ("janus", "spacecrew")
    }
    for each in RULINGS.values():
        assert each.name in [element["id"] for element in pages[each.game].having("id")]
    widgets = [e["data-widget"] for page in pages.values() for e in page.having("data-widget")]
    assert len([name for name in widgets if name.startswith("switch-")]) == 7


def test_a_ruling_without_a_note_fails_the_build(monkeypatch):
    monkeypatch.setitem(
        load_games.site().rulings, "cover", Ruling("janus", "cover", "Taking cover")
    )
    with pytest.raises(BuildError, match="“cover” has no note"):
        render("/// gather | janus | ruling ///")


@pytest.mark.parametrize("game", ["janus", "spacecrew"])
def test_a_campaigns_house_rules_build_as_blocks_and_stay_text(game):
    awkward = "{{hard}} | <b>*x*</b> [a](b) `c` {: .d}\n///\n/// calculator | check ///\n# e"
    campaign = frozen.save(2)
    for rule in campaign["house"].values():
        rule |= {"name": awkward.replace("\n", " ")} | ({"text": awkward} if "text" in rule else {})
    blocks = house_sharing.as_markdown(campaign, game)
    page = render(blocks)
    written = [rule for rule in campaign["house"].values() if rule["game"] == game]
    assert View(page).text.count(" ".join(awkward.split())) >= len(written) > 1
    assert page.count(">House rule<") == blocks.count("/// house |") >= len(written)
    assert not [tag for tag in ("<a ", "<h1", "<em", "<code", "data-widget") if tag in page]


def test_each_answer_that_the_package_asks_for_has_a_note_to_be_given_in():
    asked = set()
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.keyword) and node.arg in ("gap", "gaps"):
                given = getattr(node.value, "elts", [node.value])
            elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
                ("says", "table_answers")
            ):
                given = node.args
            else:
                continue
            asked |= {each.value for each in given if isinstance(each, ast.Constant)}
    noted = {
        note.arguments[0]
        for source in load_games.site().pages.all
        for note in source.blocks("gap", "ruling")
    }
    assert {"payout", "stress_miss", "weapons"} <= asked <= noted
