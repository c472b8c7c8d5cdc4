"""The reader's character follows them from page to page, through a reload and into a new tab."""

import pytest
from playwright.sync_api import expect

SCHOLAR = "3 Mental, 2 Ranged, 1 Broad"
CLEAR = "Stop using this character"
KEY = "remembered-characters"


def follow(reader, page):
    with reader.turning():
        reader.page.locator(f":is(article, footer) a[href*='{page}/']:visible").first.click()
    reader.ready()


def build(reader):
    reader.field("Stat line").fill(SCHOLAR)
    expect(reader.button(CLEAR)).to_be_visible()


def test_a_built_character_is_used_until_they_are_cleared(reader):
    reader.open("janus/modifier/")
    example = reader.field("Stat line").input_value()
    follow(reader, "characters")
    build(reader)
    follow(reader, "modifier")
    expect(reader.field("Stat line")).to_have_value(SCHOLAR)
    expect(reader.reload().field("Stat line")).to_have_value(SCHOLAR)
    other = reader.new_tab().open("janus/modifier/")
    expect(other.field("Stat line")).to_have_value(SCHOLAR)
    other.tap(CLEAR)
    expect(other.field("Stat line")).to_have_value(example)
    assert other.local(KEY) == "{}"


def test_an_unsaved_character_adds_no_height(reader):
    def heights():
        found = {}
        for page in ("modifier", "checks", "combat"):
            for each in reader.open(f"janus/{page}/").page.locator(".widget-head").all():
                found[page, len(found)] = each.bounding_box()["height"]
        return found

    before = heights()
    build(reader.open("janus/characters/"))
    assert heights() == before
    expect(reader.button(CLEAR, "attack")).to_be_visible()


def test_a_saved_character_is_picked_by_the_time_the_page_is_ready(reader):
    build(reader.open("janus/characters/"))
    reader.unfold("builder").field("Name").fill("Ada")
    reader.tap("Save")
    assert list(reader.sheets()) == ["Ada"]
    other = reader.new_tab().open("janus/checks/")
    shown = other.field("Your character’s roll", "check").locator(":checked")
    expect(shown).to_have_text("Ada: Physical + In Close")
    assert other.widget("check").bounding_box()["height"] <= 420
    other.tap("Roll", within="check")
    other.until(lambda: other.log[-1].startswith("Ada:"))


def test_the_built_answer_is_hidden_before_the_shell_arrives(reader):
    build(reader.open("janus/characters/"))
    reader.page.route("**/*.js", lambda route: route.abort())
    reader.page.goto(reader.url + "janus/modifier/")
    expect(reader.widget("modifier").locator("[data-result=modifier]")).to_be_attached()
    expect(reader.widget("modifier").locator("[data-result=modifier]")).to_be_hidden()


@pytest.mark.parametrize("text", ["{", '{"janus": 7}'])
def test_damaged_storage_gives_the_example(reader, text):
    reader.store(text, KEY).open("janus/modifier/")
    expect(reader.widget("modifier").locator("[data-result=modifier]")).to_be_visible()
    expect(reader.button(CLEAR)).to_have_count(0)


def test_with_storage_blocked_the_character_lasts_until_a_reload(reader):
    reader.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    build(reader.open("janus/characters/"))
    follow(reader, "modifier")
    expect(reader.field("Stat line")).to_have_value(SCHOLAR)
