"""Values in the text: from the package, following the switches, and never typed."""

import re

import pytest

from jteam.screens.pages import spacecrew_move_validation
from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication
from jteam.spacecrew.moves import ALL_MOVES, Move, Outcome
from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.package_paths import DOCS
from tests.site.test_blocks import render
from tests.tab import View

GAME_PAGES = [
    DOCS / "index.md",
    DOCS / "glossary.md",
    *DOCS.glob("janus/*"),
    *DOCS.glob("spacecrew/*"),
]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{hard}}+", "10+"),
        ("{{ pyramid }}", "1, 3, 6, 10, 15 and 21"),
        ('{{odds(chance(3, "hard"))}}', "7 times in 12"),
        ("{{percent(duel(1, 0).chance)}}", "87%"),
        ("{{signed(modifier_for(pee_wee,\nknife_fight).total)}}", "−1"),
        ("{{sheets}} and {{characters}}", "384 and 192"),
        ("{{signed(best_from_stats())}}", "+5"),
        ("{{threshold.harm}} {{weak}} {{never_misses}}", "5 7–9 5"),
        ("`{{hard}}`", "{{hard}}"),
        ("/// let\ngap: hard - easy\n///\n\n{{gap}}", "4"),
    ],
)
def test_a_value(written, shown):
    assert View(render(written)).text.strip() == shown


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("{{easy}} {{hardd}}", "no value called “hardd”. Did you mean “hard”"),
        ("{{threshold.hram}}", "no attribute 'hram'"),
        ("{{[threshold.hram]}}", "no attribute 'hram'"),
        ("{{hard", "never closed"),
        ("{{hard +}}", "hard \\+"),
        ("{{duel(1, 0).chance}}", "a float"),
        ("{{rest_times}}", "a function"),
        ('{{rounding(floor="down")}}', "each of floor and toward_zero"),
        ("/// rule\n{{result.total}}\n///", "no value called “result”"),
        ("/// example | check\nmodifier: 99\n\nText.\n///", "-30 to 30"),
        ("/// example | check\nmodifer: 1\n\nText.\n///", "no option “modifer”"),
        ("/// example | check\n\nText.\n///", "fields first"),
        ("/// calls\nSwim: Fishy\n///", "not a pole"),
    ],
)
def test_a_mistake_names_its_cause(written, cause):
    with pytest.raises(BuildError, match=cause):
        render(written)


def versions(written):
    view = View(render(written))
    default = view.elements[view.elements.index(view.having("data-follows")[0]) + 1]
    return {"": default["text"]} | {e["data-when"]: e["text"] for e in view.having("data-when")}


def test_text_has_a_version_for_each_setting_that_changes_it():
    assert versions('{{adds("docking")}}') == {"": "Space", "docking_stat=cool": "Cool"}
    assert versions("{{signed_decimal(mean_modifier(0))}}") == {
        "": "−0.22",
        "rounding=toward_zero": "0.00",
    }
    assert "data-follows" not in render(
        '{{adds("risky")}} {{modifier_for(thrudd, "Physical").total}}'
    )


def test_switches_that_bear_on_one_value_are_combined():
    found = versions("{{after_nights(5.5, 5, 7)}}")
    without_rest = {re.sub(r"short_rest=\w+ ?", "", when): text for when, text in found.items()}
    assert without_rest == {
        "": "5",
        "sleep_rounding=missed short_sleep=replaces": "1",
        "sleep_rounding=slept short_sleep=adds": "0",
        "sleep_rounding=slept short_sleep=replaces": "0",
    }


def test_an_example_is_worked_by_its_calculator_and_links_to_it():
    view = View(
        render(
            "/// example | check\nmodifier: +2\ndice: 3,4\n\n{{dice}} make {{result.total}}.\n///"
        )
    )
    assert "a 3 and a 4 make 9." in view.text
    (link,) = view.having("data-try")
    assert (
        link["href"]
        == "jteam-root:janus/checks/?check.modifier=%2B2&check.dice=3,4#check-calculator"
    )


NUMBER = re.compile(r"(?i)\d+|\b(?:three|four|five|six|seven|eight|nine|ten|twelve|fifth|sixth)\b")
NOT_GAME_VALUES = (
    r"2?d6|double six|six-sided|66th|551st|[Ss]tep \d|(?m:^\d\. |^\d+: )|1 \+ 2 \+ …"
    r"|rarely three or four"  # advice, where the limit is one pole from each pair
)
NOT_PROSE = (
    r"(?s)\A---.*?---|\{\{.*?\}\}|/// (?:let|find)\b.*?///"
    r"|/// (?:example|calculator)[^\n/]*\n.*?\n(?:\n|///)"
)


@pytest.mark.parametrize("page", GAME_PAGES, ids=lambda page: f"{page.parent.name}/{page.stem}")
def test_no_number_is_typed_into_the_prose(page):
    prose = re.sub(NOT_GAME_VALUES, "", re.sub(NOT_PROSE, "", page.read_text(encoding="utf-8")))
    assert [prose[max(0, n.start() - 30) : n.end() + 10] for n in NUMBER.finditer(prose)] == []


@pytest.mark.parametrize("game", ["janus", "spacecrew"])
def test_each_section_runs_rule_example_calculator_notes(game):
    order = ["rule", "example", "calculator", "note"]
    for page in DOCS.glob(f"{game}/*.md"):
        for section in page.read_text(encoding="utf-8").split("\n## "):
            kinds = re.findall(r"(?m)^/// (rule|example|calculator|erratum|ruling|gap)\b", section)
            places = [order.index(kind) if kind in order else 3 for kind in kinds]
            assert places == sorted(places), section[:30]
            assert "example" in kinds or "calculator" not in kinds, section[:30]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (Complication("debt", "Debt", "", "credit", 2), "harm, stress or jaded"),
        (Complication("debt", "Debt", "", None, 2), "needs a track"),
        (Complication("debt", "Debt", "", "harm", None), "must be shared"),
        (Complication("debt", "Debt", "", "harm", 0, shared=True), "at least 1"),
        (Complication("debt", "Debt", "", "harm", -1), "at least 1"),
        (Complication("Bad debt", "Debt", ""), "one word"),
        (Complication("harm", "Harm", ""), "same name"),
        (Move("pray", "Pray", "", "Luck", (Outcome(""),) * 3), "not “Luck”"),
    ],
)
def test_a_record_that_cannot_be_played_is_refused(monkeypatch, record, cause):
    name, records = (
        ("MOVES", ALL_MOVES) if isinstance(record, Move) else ("COMPLICATIONS", ALL_COMPLICATIONS)
    )
    monkeypatch.setattr(spacecrew_move_validation, "ALL_" + name, (*records, record))
    with pytest.raises(BuildError, match=cause):
        load_games.site.__wrapped__()


def test_every_glossary_entry_and_pop_up_links_to_a_rules_section(site):
    entries = [
        e
        for e in View((site / "glossary/index.html").read_text("utf-8")).elements
        if e["tag"] == "dd"
    ]
    assert len(entries) == 24
    assert all(re.search(r"See .+\.$", entry["text"]) for entry in entries)
    for page in site.glob("*/*/index.html"):
        view = View(page.read_text(encoding="utf-8"))
        linked = [e["parent"] for e in view.having("href") if "#" in e["href"]]
        assert all(any(each is popover for each in linked) for popover in view.having("popover")), (
            page
        )


@pytest.mark.parametrize("game", ["janus", "spacecrew"])
def test_the_booklet_has_every_rule_and_note_and_no_calculator(site, game):
    def found(page, pattern):
        view = View(page.read_text(encoding="utf-8"))
        return [e["text"].split() for e in view.having("class") if re.match(pattern, e["class"])]

    booklet = site / game / "booklet/index.html"
    pages = [page for page in site.glob(f"{game}/**/index.html") if page != booklet]
    assert sorted(found(booklet, "boxed rule")) == sorted(
        r for p in pages for r in found(p, "boxed rule")
    )
    gathered = found(site / game / "rulings/index.html", "rule-note open (ruling|gap)")
    assert len(found(booklet, "rule-note brief (ruling|gap)")) == len(gathered) > 10
    assert 'data-widget="' not in booklet.read_text(encoding="utf-8")
