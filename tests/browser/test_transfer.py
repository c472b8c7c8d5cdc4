"""Backups and links, as editors, chat and mail leave them."""

import base64
import json
import random
import subprocess
import textwrap
import zlib
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from site_plugins.package_paths import SOURCE
from tests.monkey import NAME
from tests.storage import frozen

CLEAN = json.dumps(frozen.backup(3))
OLD = json.dumps(frozen.backup(1), ensure_ascii=False)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def with_save(**parts):
    return json.dumps(
        {"format": "jteam", "version": 2, "campaigns": [{"save": frozen.save(2) | parts}]}
    )


def test_a_bad_import_is_refused_by_cause_and_changes_nothing(reader):
    before = reader.furnish().open("play/backup/").stored("live/")
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**8)).decode().rstrip("=")
    for content, cause in (
        (" \n", "empty"),
        (CLEAN[:-40], "cut short"),
        ('{"name": "Ann"}', "another shape"),
        (OLD.encode("cp1252", "replace"), "other than UTF-8"),
        ("[1, 2]", "another shape"),
        (CLEAN.replace('{"', "{“"), "curly"),
        (with_save(crew=[]), "should be a record"),
        (with_save().replace('"wounds": 0', '"wounds": 22'), "0 to 21"),
        (CLEAN.replace('"at":', '"on":'), "log is damaged"),
        (with_save(crew="DEEP").replace('"DEEP"', "[" * 100_000 + "]" * 100_000), "too deeply"),
        (with_save(crew=dict.fromkeys(range(200_000))), "far more parts"),
        (with_save(crew="x" * 4_000_000), "far longer"),
        (json.dumps(frozen.backup(2) | {"version": 4}), "newer version"),
        (f"#share=z{bomb}z", "cut short or damaged"),
    ):
        reader.pick(content)
        expect(reader.page.locator("[data-error]")).to_contain_text(cause)
        expect(reader.button("Import")).to_have_count(0)
    reader.inspect("pickFileOf", 50_000_001)
    expect(reader.page.locator("[data-error]")).to_contain_text("too large")
    assert [text for key, text in reader.stored("live/").items() if "/save/" in key] == [
        text for key, text in before.items() if "/save/" in key
    ]


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return value


RE_SAVED = json.dumps(reversed_keys(frozen.backup(3)), indent="\t").replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("how", "text"),
    [
        ("pick", "\ufeff" + RE_SAVED + "\r\n"),
        ("pick", CLEAN.encode("cp1252")),
        ("paste", f"Here it is:\n```json\n{CLEAN}\n```\nHave fun!"),
    ],
    ids=["re-saved", "windows-1252", "fenced"],
)
def test_the_frozen_backup_imports_whole_and_exports_the_same(reader, how, text):
    reader.press(reader.open("play/party/").page.get_by_role("link", name="Import a backup"))
    getattr(reader, how)(text)
    expect(reader.widget("backup")).to_contain_text("3 crew members: Mara")
    assert reader.stored() == {}
    reader.inspect("noteWrites")
    reader.inspect("listen")
    reader.tap("Import")
    expect(reader.said).to_contain_text("is open")
    assert "is open" in reader.inspect("heardAfterScripts")
    exported = reader.reload().download("Export")
    assert (json.loads(exported), exported.isascii()) == (frozen.backup(3), True)


def test_a_backup_of_format_1_imports_whole(reader):
    reader.open("play/backup/").pick(OLD)
    reader.tap("Import")
    expect(reader.said).to_contain_text("is open")
    (exported,) = json.loads(reader.download("Export"))["campaigns"]
    assert frozen.migrated().items() <= exported["save"].items()
    assert exported["log"] == frozen.log()


def test_twenty_campaigns_with_one_near_the_limit_make_the_round_trip(reader):
    large = frozen.save(3)
    sheet = {**next(iter(large["characters"].values())), "notes": 'é🎲\x00"\\\n words' * 800}
    large["characters"] |= {f"copy{number}": sheet for number in range(200)}
    log = [frozen.log(3)[0] | {"id": str(n), "at": n} for n in range(200)]
    saves = [frozen.save(3) | {"id": f"table{number:02}"} for number in range(19)] + [large]
    backup = frozen.backup(3) | {"campaigns": [{"save": save, "log": log} for save in saves]}
    reader.open("play/backup/").pick(json.dumps(backup))
    reader.tap("Import")
    expect(reader.said).to_contain_text("The backup is imported", timeout=60_000)
    assert json.loads(reader.reload().download("Export")) == backup


def test_with_downloads_refused_nothing_is_claimed_and_there_are_other_ways(device):
    reader = device(accept_downloads=False)
    reader.page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    reader.open("play/party/").add_character("Ann")
    reader.go_to_screen("Campaigns")
    reader.tap("Export", "Copy its text", "Send it…")
    expect(reader.widget("campaigns")).to_contain_text("No backup yet. 1 change could be lost")
    expect(reader.page.locator("body")).not_to_contain_text("Exported")
    assert "Ann" in reader.clipboard() == reader.page.evaluate("shared.files[0].text()")


def scanned(reader):
    reader.page.wait_for_selector("canvas[width]")
    pixels = reader.inspect("codePixels")
    scan = """const pixels = JSON.parse(require("fs").readFileSync(0, "utf8"));
        const side = Math.sqrt(pixels.length / 4);
        process.stdout.write(require("jsqr")(pixels, side, side).data)"""
    command = ["node", "--input-type=commonjs", "-e", scan]
    return subprocess.check_output(command, cwd=SOURCE, input=pixels, text=True)


def copied_link(reader):
    reader.page.evaluate("navigator.clipboard.writeText('')")
    reader.tap("Copy link")
    reader.until(reader.clipboard)
    return reader.clipboard()


def test_any_name_comes_back_exactly_by_link_code_and_log(reader, device):
    name = NAME + " עברית `*x*` \\"
    reader.open("play/party/").add_character(name)
    reader.open_sheet("Zoë")
    reader.tap("Share")
    link = copied_link(reader)
    assert scanned(reader) == link

    friend = device().open(link.removeprefix(reader.url))
    expect(friend.page.locator(".import-panel bdi")).to_have_text(name)
    assert friend.stored() == {}
    friend.tap("Add to this device")
    expect(friend.said).to_contain_text("is added")
    assert friend.sheets() == reader.sheets()
    expect(friend.reload().button("Add to this device")).to_have_count(0)

    reader.tap("Wound box 2")
    friend.page.goto(copied_link(reader))
    expect(friend.widget("character")).to_contain_text(f"{name}: wounds 0 → 2")
    friend.tap("Update")
    expect(friend.said).to_contain_text("is updated")
    assert friend.sheets() == reader.sheets()

    reader.go_to_screen("Log")
    expect(reader.widget("log")).to_contain_text("Add " + name)
    reader.press(reader.button("Copy as Markdown", exact=False))
    assert "\\<b\\>\\&amp; 雷 🎲 עברית \\`\\*x\\*\\` \\\\**" in reader.clipboard()


def test_links_open_as_chat_and_mail_leave_them(reader, device):
    sheet = frozen.save()["characters"]["5cbdf87ec2171"]
    old = json.dumps({"format": "jteam", "version": 1, "characters": sheet}).encode()
    reader.furnish().open("play/campaigns/").tap("Share")
    links = {
        copied_link(reader): "Import",
        f"{reader.url}play/party/#share={base64.urlsafe_b64encode(old).decode().rstrip('=')}": (
            "Add to this device"
        ),
    }
    assert scanned(reader) in links
    friend = device()
    for link, offer in links.items():
        for junk in (".", "&utm_source=x", ")!", "?fbclid=1"):
            friend.page.goto("about:blank")
            friend.open(link.removeprefix(reader.url) + junk)
            expect(friend.button(offer)).to_be_visible()
        friend.open("credits/").open(link.removeprefix(reader.url)[:-20])
        expect(friend.page.locator("[data-error]")).to_contain_text("cut short")
        friend.open("credits/").open("play/backup/")
        wrapped = textwrap.fill(link, 72, subsequent_indent="> ", break_on_hyphens=False)
        signed, quoted = wrapped + "\n\nThanks\nAnn", "go?to=" + quote(link, safe="")
        for text in (f"Join us: <{link}>. Bring dice", wrapped, signed, quoted):
            friend.paste(text)
            expect(friend.button(offer)).to_be_visible()
            friend.tap("Cancel")
            expect(friend.button(offer)).to_have_count(0)


@pytest.mark.parametrize(
    "query",
    [
        "check.modifier=2&amp;check.difficulty=hard",
        "check.modifier=2&amp;amp;check.difficulty=hard.",
        "check.modifier=2&#38;check.difficulty=hard",
        "Check.modifier=2&CHECK.Difficulty=Hard&utm_source=x",
    ],
)
def test_a_calculators_link_asks_the_same_question_after_mail(reader, query):
    chance = reader.open("janus/checks/?" + query).results("check")["chance"]
    assert float(chance) == pytest.approx(15 / 36)


def test_sharing_at_every_limit_stays_under_64_mb(reader):
    chooser, save = random.Random(0), frozen.save(2)
    skills = {f"s{n}": {"order": n, "name": "雷" * 97 + str(n), "xp": 999} for n in range(100)}
    notes = "".join(chr(chooser.randrange(0x4E00, 0x9FFF)) for _ in range(20_000))
    thrudd = save["characters"]["5cbdf87ec2172"]
    save["characters"] |= {
        f"copy{n}": thrudd
        | {"name": f"Extra {n}", "order": 9, "side": "player", "notes": notes[:4000]}
        for n in range(294)
    }
    thrudd |= {"notes": notes, "skills": skills}
    reader.store(json.dumps(save, ensure_ascii=False)).open("play/party/").open_sheet("Thrudd")
    reader.tap("Share", "Wound box 2", "Wound box 4")
    link = copied_link(reader)
    reader.go_to_screen("Campaigns")
    reader.tap("Share")
    assert len(copied_link(reader)) > 1200
    assert reader.page.evaluate("Module.HEAPU8.length") < 64_000_000
    expect(reader.open(link.removeprefix(reader.url)).widget("character")).to_contain_text(
        "Nothing differs"
    )
    assert reader.page.evaluate("Module.HEAPU8.length") < 64_000_000


def test_safari_carries_its_play_into_the_home_screen_app(device):
    safari = device(user_agent=IPHONE)
    safari.open("play/party/").add_character("Ann")
    safari.press(safari.page.get_by_role("link", name="Keep it safe"))
    safari.tap("Pack my campaigns", "Copy them")
    app = device(user_agent=IPHONE)
    app.page.add_init_script("navigator.standalone = true")
    app.open("play/backup/").paste(safari.clipboard())
    app.tap("Import")
    expect(app.said).to_contain_text("is open")
    expect(app.widget("backup")).not_to_contain_text("Add to Home Screen")
    assert app.save == safari.save
