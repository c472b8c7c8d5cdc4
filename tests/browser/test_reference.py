"""The quick references: what their tables say, and how they open over a play screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_glance import in_sight


def rows(reader, caption):
    table = reader.page.get_by_role("table", name=caption)
    return [" ".join(row.split()) for row in table.get_by_role("row").all_inner_texts()]


def open_rules(reader):
    reader.press(reader.page.get_by_role("link", name="Rules", exact=True))
    overlay = reader.page.get_by_role("dialog")
    expect(overlay).to_be_visible()
    return overlay


def test_the_tables_answer_without_arithmetic(reader):
    reader.open("janus/reference/")
    assert rows(reader, "Targets") == ["Difficulty Easy Medium Hard", "Target 6+ 8+ 10+"]
    assert rows(reader, "Damage by margin") == ["Margin 1–2 3–5 6–9 10–14 15–20", "Boxes 1 2 3 4 5"]
    assert rows(reader, "Wound penalties")[1:] == [
        "0 No penalty",
        "1–2 −1",
        "3–5 −2",
        "6–9 −3",
        "10–14 −4",
        "15–20 Incapacitated",
        "21 Dead",
    ]
    assert rows(reader, "Fatigue penalties")[1:3] == ["0–1 No penalty", "2 −1"]
    assert "+3 97% 83% 58%" in rows(reader, "The chance of success")
    reader.open("spacecrew/reference/")
    assert "+1 28% 44% 28%" in rows(reader, "The chance of each result")


def test_from_a_fight_it_opens_at_damage_and_wounds_and_its_links_jump(device):
    reader = device(viewport={"width": 360, "height": 740}).furnish().open("play/fight/")
    overlay = open_rules(reader)
    assert in_sight(overlay.get_by_role("table", name="Damage by margin"))
    assert in_sight(overlay.get_by_role("row", name="6–9 −3"))
    for part in ("Combat", "Targets"):
        overlay.get_by_role("link", name=part, exact=True).click()
        assert in_sight(overlay.get_by_role("heading", name=part))
    assert reader.page.url == reader.url + "play/fight/"


def test_back_closes_it_and_stays_on_the_screen(reader):
    reader.furnish().open("play/party/").go_to_screen("Fight")
    overlay = open_rules(reader)
    overlay.get_by_role("link", name="More on wounds").click()
    expect(overlay).not_to_contain_text("quick reference")
    reader.page.go_back()
    expect(overlay).to_have_count(0)
    assert reader.page.url == reader.url + "play/fight/"
    reader.page.go_back()
    reader.page.wait_for_selector("[data-screen=party]")


@pytest.mark.parametrize("way", ["Close", "Escape"])
def test_closing_it_leaves_no_extra_step_for_back(reader, way):
    reader.furnish().open("play/party/").go_to_screen("Fight")
    place = "() => navigation.currentEntry.index"
    before, overlay = reader.page.evaluate(place), open_rules(reader)
    if way == "Close":
        overlay.get_by_role("button", name="Close").click()
    else:
        reader.page.keyboard.press("Escape")
    expect(overlay).to_have_count(0)
    reader.until(lambda: reader.page.evaluate(place) == before)


def test_one_back_returns_from_the_whole_page_to_the_screen(reader):
    reader.furnish().open("play/party/").go_to_screen("Fight")
    open_rules(reader).get_by_role("link", name="Open the page").click()
    reader.page.wait_for_selector("article .reference")
    for screen in ("fight", "party"):
        reader.page.go_back()
        reader.page.wait_for_selector(f"[data-screen={screen}]")


def test_selecting_its_text_does_not_close_it_but_a_press_outside_does(reader):
    reader.page.set_viewport_size({"width": 1440, "height": 900})
    reader.open("play/party/")
    overlay = open_rules(reader)
    box, mouse = overlay.bounding_box(), reader.page.mouse
    mouse.move(box["x"] + 40, box["y"] + 300)
    mouse.down()
    mouse.move(2, 2)
    mouse.up()
    expect(overlay).to_be_visible()
    mouse.click(2, 450)
    expect(overlay).to_be_hidden()
