"""The odds of a group fight are filled in a slice at a time, without disturbing the reader."""

from playwright.sync_api import expect

from tests.calculators.cases import THRUDD

FINAL = '[data-result=fights][data-value="1000"]'


def test_the_fight_screen_fills_in_the_odds_while_the_reader_types(reader):
    reader.open("play/party/").add_character("Mara", THRUDD)
    field = reader.open("play/fight/").field("Opponents")
    field.press_sequentially("Guard x2 +1")
    expect(reader.page.locator("#fight--typed-details").locator(FINAL)).to_be_visible()
    expect(field).to_be_focused()
    chance = reader.page.locator("#fight--typed-odds [data-result=chance]")
    shown = chance.get_attribute("data-value")

    reader.open("janus/referee/?encounter.party=Mara%2B3&encounter.opponents=Guard x2 %2B1")
    assert reader.results("encounter")["chance"] == shown


def test_a_card_in_search_is_finished_after_it_appears(reader):
    page = reader.open("credits/").page
    page.click(".search-opener")
    page.fill(".search input", "4 players at +1 vs 3 raptors")
    expect(page.locator("[data-answer=encounter]").locator(FINAL)).to_be_visible()
