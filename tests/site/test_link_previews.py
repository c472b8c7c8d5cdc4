"""What a search engine or a chat shows for a link to a page."""

from collections import Counter
from html.parser import HTMLParser

import pytest


class MetaTags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.contents = {}
        self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "meta":
            self.contents[given.get("name") or given.get("property")] = given.get("content")


@pytest.fixture(scope="module")
def tags(site):
    """The meta tags of each page, by its address."""
    return {
        page.relative_to(site).as_posix().removesuffix("index.html"): MetaTags(page).contents
        for page in [*site.rglob("index.html"), site / "404.html"]
    }


def test_every_page_has_a_description_that_no_other_page_has(tags):
    # A page with no description gets the site's, and so shares it with the 404 page.
    uses = Counter(page["description"] for page in tags.values())
    assert [address for address, page in tags.items() if uses[page["description"]] > 1] == []


def test_every_page_has_a_preview_with_its_own_title_description_and_address(tags, site, url):
    pages = {address: page for address, page in tags.items() if address != "404.html"}
    for address, page in pages.items():
        assert page["og:description"] == page["description"]
        assert "{{" not in page["description"], "values are not filled in front matter"
        assert page["og:url"] == url + address
        assert (site / page["og:image"].removeprefix(url)).is_file()
    titles = Counter(page["og:title"] for page in pages.values())
    assert [title for title, count in titles.items() if count > 1] == []


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("", "The J Team and Space Crew"),
        ("janus/wounds/", "The J Team: Wounds"),
        ("play/crew/", "Space Crew: Crew"),
        ("play/janus-house/", "The J Team: House rules"),
        ("credits/", "Credits"),
    ],
)
def test_a_preview_names_the_game(tags, address, title):
    assert tags[address]["og:title"] == title
