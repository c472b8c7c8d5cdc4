"""What the browser prints."""

import io
import json
import re

import pypdf
import pytest

from tests.monkey import NAME
from tests.storage import frozen


def printed(reader, paper="A4"):
    pdf = pypdf.PdfReader(io.BytesIO(reader.page.pdf(format=paper)))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("game", "last_words"), [("janus", "old ones"), ("spacecrew", "cannot pay")]
)
def test_a_quick_reference_is_one_sheet(reader, game, last_words, paper):
    (sheet,) = printed(reader.open(f"{game}/reference/"), paper)
    assert last_words in sheet
    assert "Chances This is how often" in sheet


def test_a_rule_page_prints_its_reasons_and_no_controls(reader):
    text = " ".join(printed(reader.open("janus/fatigue/")))
    assert "look at the clock only once" in text
    controls = ("Copy link", "Or another time, in minutes", "One level after another", "Try it")
    assert not any(control in text for control in controls)


@pytest.fixture
def printer(reader):
    reader.page.add_init_script("window.print = () => {}")
    return reader


@pytest.mark.parametrize(
    ("path", "label", "filled"),
    [("play/party/", "Social / Technical", "4 xp (+1)"), ("play/crew/", "Connection", "Mara")],
)
def test_sheets_print_filled_or_blank_and_then_filled_again(printer, path, label, filled):
    text = " ".join(printed(printer.furnish().open(path)))
    assert [text.count(label), filled in text, NAME[:3] in text, "Undo" in text] == [
        3,
        True,
        True,
        False,
    ]
    printer.tap("Print blank sheets")
    (sheet,) = printed(printer)
    assert (label in sheet, filled in sheet) == (True, False)
    assert " ".join(printed(printer)) == text


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("path", "collection"), [("party", "characters"), ("crew", "crew")])
def test_the_gone_are_marked_and_no_page_is_empty(printer, path, collection, paper):
    save = frozen.save(2) | {
        part: {} for part in ("checks", "fighters", "pairings", "owed", "choices")
    }
    sheet = next(iter(save[collection].values()))
    sheet |= {"gone": True} if path == "crew" else {"wounds": 21}
    save[collection] = {"first": sheet}
    printer.store(json.dumps(save)).open(f"play/{path}/").open_sheet(sheet["name"])
    for count in range(1, 8):
        pages = printed(printer, paper)
        stamps = [len(re.findall("GONE|DEAD", page)) for page in pages]
        assert (sum(stamps), all(stamps)) == (count, True)
        printer.button("Duplicate").dispatch_event("click")


def test_a_printed_sheet_has_the_usual_calls(printer):
    text = " ".join(printed(printer.furnish().open("play/party/")))
    thrudd = text[text.index("Thrudd") : text.index(NAME[:3])]
    calls = re.findall(r"[a-z] ([+−]\d)", thrudd[thrudd.index("FATIGUE", thrudd.index("USUAL")) :])
    assert (len(calls), "In Close, Physical +3" in thrudd) == (18, True)


def test_the_fight_and_the_log_print(printer):
    (fight,) = printed(printer.furnish().open("play/fight/"))
    assert all(words in fight for words in ("Guard", "2 boxes (−1)", "Thrudd attacks Pee-Wee"))
    assert "already includes the penalties for the wounds and fatigue" in fight
    assert re.search("(?i)Latest blows: (Thrudd v Pee-Wee|Pee-Wee v Thrudd)", fight)
    printer.go_to_screen("Log")
    log = " ".join(printed(printer))
    assert ("Mara, Docking Issues" in log, "Copy" in log) == (True, False)
    printer.tap("Print the whole log")
    assert " ".join(printed(printer)) == log


def test_the_odds_page_prints_its_inputs(reader):
    reader.open(
        "janus/odds/?spiral.a=17&nights.nights=1&nights.night_1=3:30&ranking.calls=Broad,Social"
    )
    text = " ".join(printed(reader))
    assert [words in text for words in ("17", "3:30", "Social + Broad")] == [True] * 3


def test_the_odds_page_prints_the_tables_that_are_open(reader):
    reader.open("janus/odds/")
    row = "0 72.2% 41.7% 16.7%"
    assert " ".join(printed(reader)).count(row) == 0
    reader.page.locator(".chart summary").first.click()
    assert " ".join(printed(reader)).count(row) == 1


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("path", ["janus/odds/", "spacecrew/odds/", "janus/booklet/"])
def test_no_page_ends_with_a_heading_or_the_introduction_to_a_chart(reader, path, paper):
    openings = reader.open(path).page.locator("article :is(h2, h3, p:has(+ .explorer))")
    endings = tuple(re.sub(r"\W", "", text).lower() for text in openings.all_inner_texts())
    assert endings
    for page in printed(reader, paper):
        last_words = page.rstrip("0123456789 ")
        assert not re.sub(r"\W", "", last_words).lower().endswith(endings), last_words[-80:]
