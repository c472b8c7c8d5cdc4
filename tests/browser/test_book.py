"""Reading the rules: small calculators, examples, dice, switches and fonts."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_paper import printed
from tests.calculators.cases import CASES

PHONE = {"width": 390, "height": 844}
RULE_PAGES = sorted({path for _, path, _, _ in CASES})
HEIGHTS = "(all) => Object.fromEntries(all.map((e) => [e.dataset.calculator, e.offsetHeight]))"


def turn_to(reader, path):
    """Follow the menu's link to a page, which keeps Python running."""
    return reader.follow_link_to(path).ready()


@pytest.mark.parametrize("dice", ["", "real"])
def test_before_use_a_calculator_is_small_and_still_shows_its_answer(device, dice):
    reader, heights = device(viewport=PHONE), {}
    if dice:
        reader.furnish().store(dice, "dice")
    reader.open("janus/rulings/")
    for path in RULE_PAGES:
        calculators = turn_to(reader, path).page.locator("[data-calculator]")
        heights |= calculators.evaluate_all(HEIGHTS)
        for calculator in calculators.all():
            expect(calculator.locator(".answer").first).to_be_visible()
            for roll in calculator.locator("[data-do='dice/roll']").all():
                expect(roll).to_be_visible()
    limits = dict.fromkeys(heights, 420) | dict.fromkeys(("builder", "wounds", "example"), 640)
    assert {name: height for name, height in heights.items() if height > limits[name]} == {}
    del heights["dice"], heights["encounter"]  # The total is for the calculators of the rules.
    assert (len(heights), sum(heights.values()) <= 8000) == (21, True), sum(heights.values())


def test_making_a_character_lands_with_the_builder_in_sight(device):
    reader = device(viewport=PHONE).open("")
    with reader.turning():
        reader.page.get_by_role("link", name="Make a character").first.click()
    expect(reader.ready().widget("builder").get_by_text("Technical").first).to_be_in_viewport()


def test_a_closed_fold_hides_its_notes_and_opens_on_the_switch(reader):
    page = reader.open("janus/fatigue/").page
    setting = page.get_by_label("Replace the old ones")
    expect(page.locator(".rule-note summary")).to_have_count(3)
    expect(setting).to_be_hidden()
    page.locator("summary", has_text="After a short night, what happens").click()
    setting.check()
    expect(page.locator(".rule").last).to_contain_text("The new levels replace")


def test_the_fold_opens_by_tap_or_by_link(reader):
    reader.open("janus/modifier/")
    expect(reader.field("Skill xp")).to_be_hidden()
    expect(reader.unfold("modifier").field("Skill xp")).to_be_visible()
    expect(reader.open("janus/combat/?duel.wounds_a=4").field("A’s wound boxes")).to_be_visible()


def test_the_keys_for_real_dice_wait_until_the_table_asks_for_them(reader):
    offer = reader.page.get_by_role("button", name="Real dice", exact=True)
    keys = reader.page.locator(".totals:visible")
    reader.open("spacecrew/moves/")
    assert (offer.count(), keys.count()) == (3, 0)
    reader.tap("Roll", within="job")
    assert (offer.count(), keys.count(), "band" in reader.results("job")) == (3, 0, True)

    before = reader.centre(reader.button("Real dice", "docking"))[1]
    reader.use_real_dice("docking")
    assert reader.centre(reader.button("Roll on screen", "docking"))[1] <= before + 1
    other = reader.new_tab().open("janus/checks/")
    assert other.page.locator(".totals:visible").count() == 2
    other.tap("Roll on screen")
    assert ("outcome" in other.results("check"), other.page.locator(".totals:visible").count()) == (
        True,
        0,
    )


def test_try_it_fills_the_calculator_here_or_on_its_own_page(reader):
    reader.open("janus/checks/").tap("A’s modifier: more")
    tries = reader.page.get_by_role("link", name="Try it")
    reader.press(tries.nth(1))
    assert [reader.results("check")[name] for name in ("total", "outcome")] == ["11", "success"]
    expect(reader.widget("check").locator("[data-result=outcome]")).to_be_in_viewport()
    expect(reader.field("A’s modifier")).to_have_value("+2")
    assert reader.stored("log/") == {}
    reader.page.go_back()
    expect(tries.nth(1)).to_be_in_viewport()

    turn_to(reader, "janus/combat/").press(tries.first)
    expect(reader.widget("contest").locator("[data-result=outcome]")).to_have_text("A wins")
    reader.ready().until(lambda: 40 < reader.widget("contest").bounding_box()["y"] < 80)
    reader.tap("A’s modifier: less", "A’s modifier: less")
    turn_to(reader, "janus/combat/").press(tries.first)
    expect(reader.field("A’s modifier", "contest")).to_have_value("+3")


def test_the_text_follows_a_switch_on_screen_and_on_paper(reader, server):
    page = reader.open("spacecrew/moves/").page
    rule = page.locator(".rule", has_text="conditions are bad")
    page.get_by_text("Docking adds Space").click()
    reader.widget("switch-docking_stat").get_by_label("Cool").check()
    expect(rule).to_contain_text("add Cool.")
    expect(page.get_by_text("Docking adds Cool")).to_be_visible()
    reader.undo()
    expect(rule).to_contain_text("add Space.")
    reader.undo("redo")
    assert reader.save["rulings"] == {"docking_stat": "cool"}

    server.sent.clear()
    other = reader.new_tab().open("spacecrew/reference/")
    expect(other.page.locator("article")).to_contain_text(
        "Which stat does Docking Issues add? Cool"
    )
    assert "conditions are bad. Add Cool" in printed(other)[0]
    assert not [path for path, _ in server.sent if "micropython" in path]
    reader.undo()
    expect(other.page.locator("article")).to_contain_text("Add Space")


def test_the_text_follows_a_links_switch_and_a_save_of_format_1(reader):
    reader.open("janus/odds/?ruling.rounding=toward_zero")
    expect(reader.page.locator("article")).to_contain_text("and 0.00 with 0.")
    reader.tap("Use my rulings")
    expect(reader.page.locator("article")).to_contain_text("and −0.22 with 0.")
    reader.start_over().store('{"rulings": {"short_rest": "successive"}}').open("janus/reference/")
    expect(reader.page.locator("article")).to_contain_text("2, 12, 42, 102, 222 and 342 minutes")


@pytest.mark.parametrize(
    ("game", "last_words"), [("janus", "How xp is earned"), ("spacecrew", "how you heal")]
)
def test_the_booklet_prints_whole_on_numbered_pages(reader, game, last_words):
    pages = printed(reader.open(f"{game}/booklet/"), "A5")
    assert (len(pages) <= 12, last_words in pages[-1], "2" in (pages[1][0], pages[1][-1])) == (
        True,
        True,
        True,
    )


def test_the_sample_crew_is_one_tap_from_play(reader):
    reader.open("spacecrew/referee/").tap("Play with this crew")
    expect(reader.widget("crew")).to_contain_text("Second Mortgage")
    reader.ready().tap("Roll")
    assert reader.log[-1].startswith("Vesper, Take a risk")


def test_the_header_and_the_colours_say_which_game_it_is(reader):
    reader.open("credits/")
    faces = set()
    for path, title in [
        ("janus/checks/", "The J Team"),
        ("play/crew/", "Space Crew"),
        ("glossary/", "jteam"),
    ]:
        expect(turn_to(reader, path).page.locator("header .topic")).to_have_text(title)
        faces.add(
            reader.page.locator("header").evaluate("(e) => getComputedStyle(e).backgroundColor")
        )
    assert len(faces) == 3


def test_a_reader_in_the_dark_sees_no_light_page_while_scripts_load(device, url):
    reader, held = device(color_scheme="dark").open("credits/"), []
    reader.page.route("**/*.js", lambda route: held.append(route))
    reader.page.goto(url + "glossary/", wait_until="commit")
    expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


SHIFT = """() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => {
    const seen = new PerformanceObserver(() => {});
    seen.observe({ type: "layout-shift", buffered: true });
    resolve(seen.takeRecords().reduce((sum, entry) => sum + entry.value, 0));
})))"""


@pytest.mark.parametrize("path", ["", "janus/modifier/", "spacecrew/costs/", "janus/rulings/"])
def test_a_late_font_neither_hides_nor_moves_the_text(device, url, path):
    reader, held = device(viewport=PHONE), []
    reader.page.route("**/*.woff2", lambda route: held.append(route))
    reader.page.goto(url + path, wait_until="domcontentloaded")
    reader.ready().until(lambda: held)
    faces = "() => [...document.fonts].map((face) => face.display + face.status)"
    assert "swaploading" in reader.page.evaluate(faces)
    before = reader.page.evaluate(SHIFT)
    for route in held:
        route.continue_()
    reader.until(lambda: "swaploading" not in reader.page.evaluate(faces))
    assert reader.page.evaluate(SHIFT) == before


def test_the_menu_opens_without_javascript(device, url):
    page = device(java_script_enabled=False).page
    page.goto(url + "janus/checks/")
    page.get_by_title("Menu").click()
    expect(page.locator(".md-sidebar--primary")).to_be_in_viewport()


def test_a_pop_up_leads_to_its_rule(reader):
    reader.open("janus/combat/").button("margin").tap()
    reader.page.get_by_role("link", name="The rule: Damage").tap()
    expect(reader.page.locator("#term-margin")).to_be_hidden()
    assert reader.page.locator("#damage").bounding_box()["y"] < 120


def test_a_wide_rest_calculator_shows_the_levels_once_unless_a_link_needs_correcting(device):
    reader = device(viewport={"width": 1440, "height": 900}).open("janus/fatigue/")
    expect(reader.field("Or another time, in minutes", "rest")).to_be_visible()
    expect(reader.field("Short-term", "rest")).to_be_hidden()
    expect(reader.field("Short-term", "sleep")).to_be_hidden()
    expect(reader.open("janus/fatigue/?rest.short=9").field("Short-term", "rest")).to_be_visible()
