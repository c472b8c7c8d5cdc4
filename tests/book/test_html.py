"""Markup that is wrapped without copying reads the same as markup that is filled in."""

import pytest

from jteam.book.html import NOTHING, html, join, wrap


def test_wrapping_escapes_text_and_keeps_markup_at_any_depth():
    rows = wrap("<ul>{}</ul>", [html("<li>{}</li>", 1), "a < b", None, ("{}", NOTHING)])
    panel = wrap('<div title="{}">{}</div>', '"', rows)
    expected = '<div title="&quot;"><ul><li>1</li>a &lt; b{}</ul></div>'
    assert (panel.text, join(panel).text) == (expected, expected)


def test_a_wrapper_with_no_markup_counts_as_false():
    assert (bool(wrap("{}{}", NOTHING, [])), bool(wrap("{}", "a"))) == (False, True)


def test_a_wrapper_needs_a_value_for_each_blank():
    with pytest.raises(TypeError, match="for each value"):
        wrap("<b>{}</b>", "a", "b")
