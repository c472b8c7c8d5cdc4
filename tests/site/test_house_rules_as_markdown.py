"""“Copy as Markdown for a fork”, built through the site's own extensions, reads as it was typed."""

import re

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mkdocs.config import load_config

from site_plugins.package_paths import PACKAGE
from tests.tab import Tab, View


@pytest.fixture(scope="module")
def build():
    config = load_config(str(PACKAGE.parent / "mkdocs.yml"))
    return lambda text: markdown.markdown(
        text, extensions=config.markdown_extensions, extension_configs=config.mdx_configs
    )


def copied(name, text):
    tab = Tab("janus-house")
    tab.tap("Add a house rule")
    tab.type("Name", name)
    tab.type("The rule", text)
    return tab.tap("Copy as Markdown for a fork")["copy"]


def as_read(page):
    """The words of a built page, with a line break only where a browser shows one."""
    page = re.sub(r"<br ?/?>\n?", "¶", page)
    paragraphs = [each["text"] for each in View(page).elements if each["tag"] == "p"]
    return "\n\n".join(" ".join(each.split()) for each in paragraphs).replace("¶", "\n")


@pytest.mark.parametrize(
    "text",
    [
        ": a leading colon",
        "Cover\n: a wall\n: a car",
        "One line.\nAnother line.",
        "A paragraph.\n\nAnother.\nAnd its second line.",
        "A heading?\n===\nOr a rule?\n---",
        "Steps:\n1. Aim\n2) Fire\n- or run\n+ or hide\n* or pray",
        "///\n/// calculator | check ///\n{{hard}}\n{: .d}",
        "::: jteam.dice",
        "A backslash \\\n```\ncode\n```",
    ],
)
def test_the_text_of_a_rule_builds_as_it_was_typed(build, text):
    assert as_read(build(copied(": Cover", text))) == "House rule : Cover\n\n" + text


def test_a_line_that_ends_as_on_windows_breaks_once(build):
    assert as_read(build(copied("Cover", "One\r\nTwo"))) == "House rule Cover\n\nOne\nTwo"


LINES = st.text(":=-+*_#>|/\\`~!.1a[](){}<&; ", max_size=6).map(lambda t: " ".join(t.split()))


@given(st.lists(LINES, min_size=1, max_size=5).map(lambda lines: "\n".join(["a", *lines, "z"])))
def test_no_mix_of_marks_and_line_breaks_is_read_as_markup(build, text):
    expected = re.sub("\n{3,}", "\n\n", text)  # several blank lines are one break
    assert as_read(build(copied("Cover", text))) == "House rule Cover\n\n" + expected
