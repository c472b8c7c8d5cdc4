"""The build tells the search box where each calculator that can be asked is, and its rule."""

import json

import pytest

from jteam import app
from jteam.book.calculator import Calculator, Input
from jteam.book.question_patterns import Question
from jteam.fields import Number
from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.bundle.python_bundles import bundles_for
from site_plugins.bundle.search_question_index import check_questions
from tests.calculators.cases import CASES


def built_directory(site):
    return json.loads(next(site.glob("assets/jteam/questions.*.json")).read_text(encoding="utf-8"))


def test_each_card_links_to_its_calculators_own_page_and_to_a_rule_on_it(site):
    pages = {name: page for name, page, _, _ in CASES}
    pages |= {"realities": "janus/opponents/", "jobs": "spacecrew/jobs/"}
    for name, entry in built_directory(site)["calculators"].items():
        assert entry["page"] == pages[name]
        markup = (site / entry["page"] / "index.html").read_text(encoding="utf-8")
        for question in load_games.catalogue().calculator(name).questions if entry["game"] else ():
            assert f'<h2 id="{question.rule or entry["section"]}"' in markup, name


def test_asking_needs_no_play_and_no_games_page_needs_the_engine(site):
    directory = built_directory(site)
    assert directory["bundles"] == [
        "book",
        "charts",
        "extras",
        "janus",
        "janus-calculators",
        "spacecrew",
    ]
    modules = [load_games.catalogue().modules[name] for name, *_ in CASES if name != "dice"]
    for module in [app.__name__, app.PLAY_MODULE, *modules]:
        assert "extras" not in bundles_for(module), module


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question("Climb", {"hieght": "metre"}), "names “hieght”, which is not one of its fields"),
        (Question("Climb {rope}", {"height": "metre"}), "names “rope”"),
        (Question("Climb", {}, needs="height"), "needs “height”, but has no phrases for it"),
    ],
)
def test_a_mistake_in_a_question_is_named(question, cause):
    height = Input("height", Number("Height", 1, 9))
    with pytest.raises(BuildError, match=cause):
        check_questions(Calculator("climb", "Climb", [height], questions=[question]))
