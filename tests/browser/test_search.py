"""The search box's list of hits."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import AXE


@pytest.mark.parametrize("width", [390, 1440])
def test_search_lands_on_the_rule(device, server, url, width):
    reader = device(viewport={"width": width, "height": 844}).open("janus/checks/")
    page, hits = reader.page, reader.page.locator(".search-results a")

    def search(words):
        page.keyboard.press("/") if width == 1440 else reader.tap("Search")
        page.keyboard.type(words)

    search("boxcars\n")
    expect(page).to_have_url(url + "janus/checks/#boxcars")
    assert page.locator("#boxcars").bounding_box()["y"] < 120
    expect(page.locator(".md-nav [aria-current=location]").first).to_have_text("Boxcars")
    expect(hits.first).to_be_hidden()
    page.go_back()
    expect(page.locator("h1")).to_be_in_viewport()

    search("7-9")
    expect(hits.first).to_contain_text(re.compile("Space Crew.*How to play"))
    page.keyboard.press("Escape")
    search("sleep")
    hits.filter(has_text="Sleep").first.click()
    expect(page.locator("#sleep")).to_be_in_viewport()
    expect(page.locator(".md-nav [aria-current=location]").first).to_have_text("Sleep")


@pytest.mark.parametrize("width", [390, 1440])
def test_searching_keeps_the_readers_place(device, width):
    page = device(viewport={"width": width, "height": 844}).open("janus/fatigue/").page
    page.evaluate("() => scrollTo(0, 900)")
    page.keyboard.press("/")
    page.keyboard.type("lead a job")
    expect(page.locator(".search-results a").first).to_contain_text("Lead a job")
    page.keyboard.press("Escape")
    assert page.evaluate("() => scrollY") == 900


def test_search_says_when_it_cannot_load_and_tries_again(reader, server):
    server.refused = ["jteam/search."]
    reader.open("credits/").tap("Search")
    expect(reader.page.get_by_text("Search could not load")).to_be_visible()
    server.refused = []
    reader.page.keyboard.type("<b>xp")
    expect(reader.page.locator(".search-results a").first).to_contain_text("Skills")
    reader.page.evaluate(AXE)
    assert reader.inspect("axeFindings") == []


def test_search_stays_in_the_game_and_says_what_it_guessed(reader):
    reader.open("janus/checks/").tap("Search")
    reader.page.keyboard.type("how do I hael")
    first = reader.page.locator(".search-results li").first
    expect(first).to_contain_text("The game has no rule for healing")
    expect(reader.page.locator(".search-notice")).to_have_text("Searched for “heal”, not “hael”.")
