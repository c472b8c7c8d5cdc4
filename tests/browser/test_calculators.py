import re

import pytest
from playwright.sync_api import expect

from tests.calculators.cases import CASES, THRUDD, assert_results, query


@pytest.mark.deployed
@pytest.mark.parametrize(("name", "path", "fields", "expected"), CASES)
def test_each_calculator_follows_a_link_and_answers_a_tap(reader, name, path, fields, expected):
    reader.open(f"{path}?{query(name, fields)}")
    assert_results(reader.results(name), expected)
    root = reader.page.locator(f"[data-calculator={name}]")
    before = root.locator(".answer").all_inner_texts()
    taps = {
        "builder": "[data-do='grid/score|Social|3']",
        "modifier": "[data-do='poles/tap|Physical']",
        "complication": "[data-do='shares/pick|jaded']",
        "lifestyle": "[value='1']",
        "sleep": "[data-do='set|hours|9']",
        "rest": "[data-do='set|minutes|2']",
    }
    if name == "encounter":
        reader.field("Opponents").fill("Guard +1")
    else:
        root.locator(taps.get(name, "[data-do$='|-1']:visible")).first.tap()
    assert root.locator(".answer").all_inner_texts() != before


def test_real_dice_by_taps_alone_and_the_copied_link(reader):
    reader.open("janus/checks/")
    reader.tap("Modifier: less", "Modifier: less", "Modifier: less", 12, within="check")
    expect(reader.widget("check")).to_contain_text("Boxcars! Now the extra die")
    reader.tap(1, "Copy link", within="check")
    assert reader.results("check")["total"] == "11"
    assert reader.new_tab().open(reader.clipboard().removeprefix(reader.url)).results(
        "check"
    ) == reader.results("check")


def test_typing_keeps_the_caret_and_never_leaves_a_stale_answer(reader):
    field = reader.open("janus/checks/").field("Modifier", "check")
    field.clear()
    field.press_sequentially(" - 1.5")
    expect(reader.widget("check").locator("[data-error]")).to_contain_text("whole number")
    assert reader.results("check") == {}
    for key in ("Backspace", "Backspace", "ArrowLeft", "1", "2"):
        field.press(key)
    expect(field).to_have_value(" - 121")
    field.press("Backspace")
    assert reader.results("check") == {"chance": "0.0"}


def test_a_pasted_list_is_a_stat_line(reader):
    reader.open("janus/modifier/").field("Stat line").fill("Social 2\nMental 3\nBroad 1")
    assert reader.results("modifier") == {"modifier": "-1"}


def test_text_from_a_link_stays_text(reader):
    markup = '"><img src=x id=planted>'
    reader.open(
        "janus/modifier/?"
        + query("modifier", {"stats": "</textarea>" + markup, "xp": markup, markup: "1"})
    )
    expect(reader.field("Skill xp")).to_have_value(markup)
    assert reader.page.locator("#planted").count() == 0


def test_dice_differ_on_every_load(reader):
    runs = []
    for _ in range(2):
        reader.open("spacecrew/moves/")
        runs.append([])
        for _ in range(5):
            reader.tap("Roll", within="risky")
            runs[-1].append(reader.field("Dice", "risky").input_value())
    assert runs[0] != runs[1]
    assert reader.widget("risky").locator("svg.die").count() == 2


def test_a_switch_applies_everywhere_and_is_remembered(reader):
    link = "janus/modifier/?" + query("modifier", {"stats": THRUDD, "call": "Mental,Social"})
    reader.open("janus/rulings/").page.get_by_label("Toward zero").check()
    assert reader.open(link).results("modifier") == {"modifier": "-1"}
    assert reader.open(link + "&ruling.rounding=floor").results("modifier") == {"modifier": "-2"}
    expect(reader.button("Save these rulings")).to_be_visible()
    assert reader.save["rulings"] == {"rounding": "toward_zero"}
    reader.page.get_by_text("How is a negative modifier rounded?").first.click()
    reader.page.get_by_label("Toward zero").check()
    assert reader.results("modifier") == {"modifier": "-1"}


def test_a_saved_character_on_a_rule_page(reader):
    reader.furnish().open("janus/combat/")
    reader.field("Saved attacker").select_option(label="Thrudd")
    reader.field("Saved defender", "attack").select_option(label="Pee-Wee")
    boxes = reader.sheets()["Pee-Wee"]["wounds"]
    reader.tap(9, 9, within="attack")
    dealt = int(reader.results("attack")["boxes"])
    reader.tap(re.compile("Mark .* on Pee-Wee"), within="attack")
    assert reader.sheets()["Pee-Wee"]["wounds"] == boxes + dealt > boxes
    reader.undo()
    assert reader.sheets()["Pee-Wee"]["wounds"] == boxes


def test_a_term_explains_itself_on_touch(reader):
    reader.open("janus/checks/").button("boxcars").tap()
    expect(reader.page.locator("#term-boxcars")).to_be_visible()


def test_a_sweep_shows_progress_and_is_overtaken_by_new_input(reader):
    reader.open("janus/odds/")
    seen = reader.widget("fair").evaluate(
        """(root) => {
            const more = () => root.querySelector('[data-do="step|opponent|1"]').click();
            more();
            const progress = Boolean(root.querySelector("progress"));
            setTimeout(more, 20);
            return [progress, root.querySelectorAll("[data-result]").length];
        }"""
    )
    assert seen == [True, 0]
    expect(reader.widget("fair")).to_contain_text("to win, +3 against +4")
    assert float(reader.results("fair")["chance"]) == pytest.approx(1 - 0.869100, abs=1e-6)
    with reader.page.expect_download() as coming:
        reader.widget("fair").get_by_role("link", name="Download CSV").first.click()
    assert coming.value.path().read_text().startswith('"Opposing modifier","Chance"\n-2,0.99')


def test_the_odds_page_is_ready_with_its_links_result_and_keeps_the_numbers_open(reader):
    reader.open(
        "janus/odds/?fair.stats=3 Focused,2 Physical,1 In Close&fair.call=Physical&fair.opponent=5"
    )
    assert float(reader.results("fair")["chance"]) == pytest.approx(0.5)
    charts = reader.widget("spiral")
    charts.get_by_text("The numbers").click()
    reader.tap("Your modifier: more", within="spiral")
    expect(charts.get_by_role("cell", name="86.9%").first).to_be_visible()
