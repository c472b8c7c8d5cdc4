"""On a phone, the SG's pick for boxcars and its outcome are in sight without scrolling."""

from playwright.sync_api import expect

from tests.browser.test_glance import Thumb, in_sight, thumb_on


def pick(thumb, label):
    thumb.press(thumb.page.get_by_label(label, exact=True))


def assert_outcome_in_sight(thumb, text):
    outcome = thumb.page.locator("[data-result=outcome]")
    expect(outcome).to_have_text(text)
    whole = thumb.page.locator(".rolled, .figure").filter(has=outcome)
    thumb.until(lambda: in_sight(whole))


def test_on_the_check_calculator(reader):
    reader.open("janus/checks/?check.modifier=-6&check.difficulty=hard").use_real_dice()
    thumb = Thumb(reader.page, reader.url, reader.faults)
    thumb.button("12").evaluate("(key) => key.scrollIntoView({ block: 'end' })")
    thumb.tap(12)
    pick(thumb, "Automatic")
    assert_outcome_in_sight(thumb, "Success")
    pick(thumb, "Unusual")
    assert_outcome_in_sight(thumb, "Unusual success")
    assert thumb.log == ["Check: Unusual success, 6 against Hard 10+"]


def test_on_party(device):
    thumb = thumb_on(device, "party", "characters")
    thumb.tap("Ranged", "Real dice for Cyrus Vale", 12)
    pick(thumb, "Automatic")
    assert_outcome_in_sight(thumb, "Success")
    pick(thumb, "Unusual")
    assert_outcome_in_sight(thumb, "Unusual success")
    assert thumb.log == ["Cyrus Vale: Unusual success, 15"]


def test_on_a_players_page(device):
    thumb = thumb_on(device, "character", "characters")
    thumb.tap("Ann", "Use real dice", "+3 Ranged", 12)
    pick(thumb, "Automatic")
    assert_outcome_in_sight(thumb, "Success")
    pick(thumb, "Unusual")
    assert_outcome_in_sight(thumb, "Unusual success")
    assert thumb.log == ["Ann: Unusual success, 15"]


def test_a_first_roll_fills_the_recent_calls_and_moves_no_control(device):
    thumb = thumb_on(device, "party", "characters")
    thumb.tap("Technical", "In Close")
    place = thumb.button("Social").bounding_box()
    thumb.tap("Real dice for Ann", 7)
    expect(thumb.button("Again:", exact=False)).to_be_visible()
    assert thumb.button("Social").bounding_box() == place


def test_real_boxcars_get_their_extra_die_after_someone_else_has_rolled(reader):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd", "Social", "Mental")
    reader.tap("Real dice for Pee-Wee", 12, "Real dice for Thrudd", 7)
    reader.reload().tap(3)
    expect(reader.page.locator(".rolled").first).to_contain_text("17 Success")
    assert reader.log[-2] == "Pee-Wee: Success, 17"
