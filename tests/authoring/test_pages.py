"""An author's pages: blocks without Python, ordinary Markdown, and where a mistake is."""

import markdown
import pytest

from site_plugins.build_error import BuildError
from tests.authoring.installed import EXAMPLES
from tests.tab import View

SETTINGS = "{constants: {target: 7, rate: 1.5}}"
CODE = [
    "`{{ target }}` and ``{{ a ` b }}``",
    "```jinja\n{{ target }}\n/// rule\n```",
    "Text\n\n    {{ target }}\n    /// rule",
    "- Item\n\n        {{ target }}",
    "> Quoted\n>\n>     {{ target }}",
    "<pre>\n{{ target }}\n\n/// rule\n</pre>",
    "Use <code>{{ target }}</code>.",
    "<!--\n/// rule\n{{ target }}\n-->",
]
ORDINARY = [
    "Dear {{name}}, you have {{count}} {{ items | length }}, and {{ never closed",
    "The faces are [+][0][-], and [a][b].",
    "## Dés {d6}\n\n*One*{two}\n\n| A | B |\n| - | - |\n| x {{y}} | {z} |",
    "A {{count(items)}} of {{targte}}\n\n/// rules",
    "/// A doc comment\n\n/// end ///\n\n///",
    '<div class="rule" style="color: red"><p>Unclosed<br>\n</div>',
]


@pytest.mark.parametrize("text", CODE + ORDINARY)
def test_markdown_for_no_special_tool_is_left_as_it_is(author, text):
    author.load({"docs/index.md": text}, SETTINGS)
    assert author.html() == markdown.markdown(text, extensions=["fenced_code", "tables"])


@pytest.mark.parametrize("text", CODE)
def test_code_is_left_alone_on_a_page_that_has_values_too(author, text):
    author.load({"docs/index.md": "Need {{target}} at {{rate}}.\n\n" + text}, SETTINGS)
    plain = markdown.markdown("Need 7 at 1.5.\n\n" + text, extensions=["fenced_code"])
    assert author.html() == plain


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{{2 * target}}", "14"),
        ("~~~~~\n\n{{target}}", "~~~~~ 7"),
        ("<!-- note --> {{target}}", "7"),
        ("{{target}} *Might*{STR}", "7 Might{STR}"),
        ("{{kit.items}}", "3"),
        ("/// rule\n/// example\n{{target}}\n///\nAfter\n///", "Rule Example 7 After"),
    ],
)
def test_a_value_is_filled_in(author, text, shown):
    view = author.view(text, "{constants: {target: 7, kit: {items: 3}}}")
    assert view.text.split() == shown.split()


def test_a_likely_slip_on_an_ordinary_page_is_a_warning(author, caplog):
    author.view("Text\n\nNeed {{targte}}.", SETTINGS)
    assert "docs/index.md:3: “targte” may be misspelt" in caplog.text


def test_a_booklet_leaves_ordinary_pages_as_they_are_and_mends_links(author):
    rule = "# A\n\n## B\n\n/// rule\n[One](b.md) [Two][two]\n///\n\n## C\n\n[two]: https://example.org/"
    files = {"docs/index.md": "Dear {{name}}\n\n/// note", "docs/rules/a.md": rule}
    author.load(files | {"docs/all.md": "/// booklet ///"})
    view = View(author.html("all.md"))
    assert "Dear {{name}}\n/// note" in view.text
    links = [each["href"] for each in view.having("href")]
    assert links == ["rules/b.md", "https://example.org/"]


def test_a_value_in_a_list_is_not_taken_for_code(author):
    view = author.view("1. Roll.\n\n    You need {{target}}.\n\n    - Or {{target}}.", SETTINGS)
    assert "{{" not in view.text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("{{rate}}\n\n```\ncode\n```\n\nTwo\nand {{targte}}", 8, "Did you mean “target”"),
        ("/// rule\nFine\n///\n\n/// rule\nFine\n{{nope}}\n///", 7, "no value called “nope”"),
        ("{{rate}}\n\n/// rulle\nText\n///", 3, "no such block"),
        ("/// Roll | a | A\n///", 1, "no such block"),
        ("/// rule\nText\n\n/// gap | a | A\n///", 1, "never closed"),
        ("Half is {{target / 2}}", 1, "Divide with //"),
        ("Text\n\n/// rule\nText", 3, "never closed"),
        ("\n/// gap | a | {{nope}}\nWhy\n///", 2, "no value called “nope”"),
        ("/// switch | a | Title\nyes: Yes\n///", 1, "“question:” line"),
        ("/// gap | a | A\n///\n\n/// calculator | nope ///", 4, "no such calculator"),
    ],
)
def test_a_mistake_has_its_file_and_line(author, text, line, cause):
    with pytest.raises(BuildError, match=f"^docs/index.md:{line}: .*{cause}"):
        author.view(text, SETTINGS)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("{color: red}", "no such setting. There are add_on, calculators, colour"),
        ("{colour: red}", "Write a colour like"),
        ("\n      colour: #123456", "in quotes"),
        ("{constants: {my target: 7}}", "letters, digits and _"),
        ("{games: main}", "list of items"),
    ],
)
def test_a_mistake_in_the_settings_is_named(author, caplog, settings, cause):
    with pytest.raises(BuildError):
        author.load({}, settings)
    assert cause in caplog.text


def test_every_block_of_the_game_with_no_python(author):
    author.load_from(EXAMPLES / "last-ferry")
    first = View(author.html())
    for words in (
        "each of your 4 lanterns",
        "roll 4 and 5, for a total of 10. You hold your course.",
        "pay 3 obols",
        "Our ruling Burn your lanterns before you roll.",
        "1 correction and 1 gap",
    ):
        assert words in first.text
    assert {each["popovertarget"] for each in first.having("popovertarget")} == {
        "term-lantern",
        "term-obol",
    }
    assert "The game has no rule for giving change." in View(author.html("notes.md")).text
    booklet = View(author.html("booklet.md"))
    assert "It drags you towards the weir." in booklet.text
    assert booklet.having("data-widget") == []
