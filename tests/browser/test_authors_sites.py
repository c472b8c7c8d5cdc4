"""Authors' sites in a browser, each built from an installed wheel."""

import pytest
from playwright.sync_api import expect

from tests.authoring.installed import EXAMPLES, write_files
from tests.conftest import BASE


@pytest.fixture
def example(installed, server):
    def serve(name):
        server.sites[BASE] = installed.example(name)

    return serve


def test_a_game_with_no_python_rolls_answers_prints_and_works_offline(example, device):
    example("last-ferry")
    reader = device(service_workers="allow").open("?steer.modifier=1")
    reader.tap(9, within="steer")
    assert reader.results("steer")["outcome"] == "You hold your course."
    assert reader.reload().results("steer")["total"] == "10"
    databases = reader.page.evaluate("() => indexedDB.databases()")
    assert [each for each in databases if each["name"].startswith("jteam")] == []

    expect(reader.page.locator("#jteam-offline")).to_be_visible()
    reader.page.context.set_offline(True)
    reader.open("river/").tap("Search")
    reader.page.get_by_role("textbox", name="Search").fill("steer at -1")
    expect(reader.page.locator("[data-answer=steer]")).to_contain_text("58.3%")
    reader.page.get_by_role("textbox", name="Search").fill("navigate")
    expect(reader.page.locator(".search-results li").first).to_contain_text("Steering")

    reader.page.emulate_media(media="print")
    expect(reader.page.locator(".roll-on-paper", has_text="previous ferryman")).to_be_visible()
    expect(reader.widget("stowaway")).to_be_hidden()


def test_a_pool_takes_real_dice_one_by_one(example, reader):
    example("ember-thieves")
    reader.open("").tap("Number of dice: more", 6, 2, 6, within="action")
    assert reader.results("action")["outcome"] == "critical"


def test_a_switch_changes_the_text_and_the_odds_in_every_tab_and_outranks_a_link(example, reader):
    example("barrow-knights")
    reader.open("?ruling.natural_twenty=only_twenty")
    expect(reader.said).to_contain_text("This link has its own rulings. Does a 20")
    assert float(reader.results("deed")["chance"]) == 0
    other = reader.new_tab().open("")
    assert float(other.results("deed")["chance"]) == 0.05

    reader.press(reader.page.locator("summary"))
    reader.page.get_by_label("Yes, whatever the target").check()
    reader.until(lambda: float(reader.results("deed")["chance"]) == 0.05)
    reader.page.get_by_label("No, it is only a 20").check()
    other.page.bring_to_front()
    other.until(lambda: float(other.results("deed")["chance"]) == 0)
    expect(other.reload().page.locator(".rule")).to_contain_text("counts only as a 20")
    assert other.page.evaluate("document.querySelector('.topic img').naturalWidth > 0")


HOST_CONFIG = """\
site_name: Host
theme:
  name: material
  font: false
  palette: {primary: teal}
  features: [navigation.instant]
plugins: [search, jteam]
markdown_extensions: [pymdownx.blocks.admonition]
"""
STYLE_OF = (
    "(element) => [...getComputedStyle(element)].map((name) => getComputedStyle(element)[name])"
)


def test_a_material_site_keeps_its_look_its_search_and_its_other_blocks(
    installed, server, url, reader, tmp_path
):
    game = (EXAMPLES / "barrow-knights/docs/treasure.md").read_text(encoding="utf-8")
    note = "\n/// note | Aside\nA wombat.\n///\n"
    files = {
        "mkdocs.yml": f"{HOST_CONFIG}site_url: {url}\n",
        "docs/index.md": '<p class="rule btn good">Mine</p><p>Plain</p>\n\n[Loot](loot.md)',
        "docs/loot.md": game + note,
    }
    installed.succeed(write_files(tmp_path, files), "python", "-m", "mkdocs", "build", "--strict")
    server.sites[BASE] = tmp_path / "site"
    page = reader.page
    page.set_viewport_size({"width": 1300, "height": 800})
    page.goto(url)
    expect(page.locator(".md-header")).to_have_css("background-color", "rgb(0, 148, 133)")
    assert page.get_by_text("Mine").evaluate(STYLE_OF) == page.get_by_text("Plain").evaluate(
        STYLE_OF
    )

    with reader.turning():
        page.get_by_role("link", name="Loot").click()
    reader.tap("Roll d100")
    expect(reader.widget("goods").locator("[data-result=total]")).to_be_visible()
    expect(page.locator(".admonition.note")).to_contain_text("A wombat.")
    page.get_by_role("textbox", name="Search").press_sequentially("wombat")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Treasure")


def test_ordinary_markdown_builds_and_reads_whatever_is_in_it(installed, server, device, tmp_path):
    awkward = (
        "# Règles {d6}\n\nDear {{name}}: [+][0][-]. [Gone](gone.md)\n\n## Épée\n\n"
        '<div style="color: rgb(255, 0, 0)" id="a">Red<p id="a">Unclosed<li></span></div>\n\n'
        "## Épée\n\nA claymore.\n\n| A | B |\n| - | - |\n| 1 | 2 |\n"
    )
    files = {
        "mkdocs.yml": "site_name: Rules\nplugins: [jteam]\nuse_directory_urls: false\n",
        "docs/README.md": "\ufeffNo heading.\r\n",
        "docs/règles de base.md": awkward,
        "docs/sheet.html": b"<p>Caf\xe9</p>",
        "docs/assets/stylesheets/mine.css": "p {}",
        **{f"docs/part{n // 20}/page{n}.md": f"# Page {n}\n" for n in range(200)},
    }
    installed.succeed(write_files(tmp_path, files), "jteam", "build")
    server.sites[BASE] = site = tmp_path / "site"
    assert (site / "sheet.html").read_bytes() == files["docs/sheet.html"]
    assert (site / "assets/stylesheets/mine.css").is_file()

    reader = device(service_workers="allow").open("")
    expect(reader.page.locator("#jteam-offline")).to_be_visible()
    reader.page.context.set_offline(True)
    reader.tap("Search")
    reader.page.get_by_role("textbox", name="Search").fill("claymore")
    reader.press(reader.page.locator(".search-results li a").first)
    expect(reader.page.locator("h1")).to_have_text("Règles {d6}")
    expect(reader.reload().page.locator("article")).to_contain_text("Dear {{name}}: [+][0][-].")
    expect(reader.page.locator("div#a")).to_have_css("color", "rgb(255, 0, 0)")
