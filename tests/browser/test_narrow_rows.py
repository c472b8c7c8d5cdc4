"""Rows that must hold together on a phone 360 px wide."""

LINES = """(element) => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}"""
GAP_ABOVE_THE_PLUS = """(button) => {
  const plus = getComputedStyle(button, "::after");
  const top = button.getBoundingClientRect().top + Number.parseFloat(plus.top);
  return top - button.querySelector(".progress-boxes").getBoundingClientRect().bottom;
}"""


def test_two_shares_leave_room_for_a_name_and_for_the_boxes(reader):
    reader.open("spacecrew/referee/").tap("Play with this crew")
    reader.page.wait_for_selector("[data-screen=crew]")
    reader.ready().press(reader.field("Docking Issues"))
    reader.tap(8, "Harm", "Stress")
    shares = reader.page.locator(".shares")
    assert shares.locator("b", has_text="Pocket").locator("bdi").evaluate(LINES) == 1
    assert shares.locator(".more").first.evaluate(GAP_ABOVE_THE_PLUS) >= 0


def test_a_long_attack_and_defence_leave_the_wounds_beside_the_name(reader):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    reader.go_to_screen("Fight")
    reader.field("Opponents").fill("Wall +0/+20, Guard +2/+1")
    reader.tap("Start the fight")
    row = reader.page.locator(".cells", has_text="Wall’s wounds")
    assert row.locator(".wounds").bounding_box()["y"] == row.locator(".who").bounding_box()["y"]
