"""Lists the calculators that can answer a question typed into the search box.

The list, called the directory, also says which page and section each calculator is in.
"""

import re
from collections.abc import Mapping
from urllib.parse import unquote

from jteam import line_tokenizer
from jteam.book.calculator import Calculator
from jteam.book.game import Game
from jteam.book.search_answers.searchable_calculators import CalculatorEntry, Directory, GameEntry
from jteam.book.widget_catalogue import ANSWER_CARDS_MODULE
from site_plugins.build_error import BuildError
from site_plugins.bundle.authors_python_files import ProjectCode
from site_plugins.calculator_and_table_registry import Site

_FIELD = re.compile(r"\{(.*?)\}")
_HEADING_OR_CALCULATOR = re.compile(r'<h2 id="([^"]+)"|<section [^>]*data-calculator="([^"]+)"')


def _section_of(name: str, page: str) -> str:
    """Return the id of the last `<h2>` before the calculator `name` in a page's HTML, or ""."""
    section = ""
    for heading, calculator in _HEADING_OR_CALCULATOR.findall(page):
        if calculator == name:
            break
        section = heading or section
    return str(section)


def _calculator_entry(name: str, site: Site, pages: Mapping[str, str]) -> CalculatorEntry:
    game = site.game_of(name)
    source = site.page_of(name)
    built = pages.get(unquote(source.address)) if source else None
    return {
        "game": game.name if game else "",
        "page": (source.address or "./") if source and built else "",
        "section": _section_of(name, built or ""),
    }


def _game_entry(game: Game, site: Site, calculators: dict[str, CalculatorEntry]) -> GameEntry:
    questions = [
        question
        for name, entry in calculators.items()
        if entry["game"] == game.name
        for question in site.catalogue.calculator(name).questions
    ]
    suggestions = [question.suggestion for question in questions if question.suggestion]
    suggestions += [example for question in questions for example in question.examples[:1]]
    folder = [] if game.is_whole_site else [game.name]
    names = {
        " ".join(token.text for token in line_tokenizer.split(name) if token.kind != "mark")
        for name in (*folder, game.title, *game.search_words)
    }
    return {
        "name": game.name,
        "title": game.title,
        "words": ",".join(sorted(name.removeprefix("the ") for name in names)),
        "suggestions": list(dict.fromkeys(suggestions)),
    }


def check_questions(calculator: Calculator) -> None:
    """Raise `BuildError` if one of a calculator's search-box questions is declared wrongly.

    A `Question` may name only fields that the calculator has. It must also give search phrases for
    each required field, so that a query can fill that field in.
    """
    sheets = [sheet.name for sheet in calculator.sheets]
    for question in calculator.questions:
        problem = f"The question “{question.restated}” of the calculator “{calculator.name}”"
        for field in [*question.fields, *question.assumes, *_FIELD.findall(question.restated)]:
            if field not in calculator.fields and field.partition(".")[2] not in sheets:
                raise BuildError(f"{problem} names “{field}”, which is not one of its fields.")
        for need in question.needs.split():
            if question.fields.keys().isdisjoint(need.split("|")):
                raise BuildError(f"{problem} needs “{need}”, but has no phrases for it.")


def directory(pages: Mapping[str, str], site: Site) -> Directory:
    """Return the data that the search box needs in order to answer questions.

    The data lists:

    - the Python bundles to download;
    - each game's names and suggested questions;
    - the calculators that answer questions, and where each is shown.

    `pages` maps each built page's address to its HTML.
    """
    catalogue = site.catalogue
    asked = [name for name in sorted(catalogue.modules) if catalogue.calculator(name).questions]
    for name in asked:
        check_questions(catalogue.calculator(name))
    calculators = {name: _calculator_entry(name, site, pages) for name in asked}
    modules = [ANSWER_CARDS_MODULE, *map(catalogue.module_of, asked)]
    return {
        "bundles": ProjectCode(site).bundles_for(*modules),
        "games": [_game_entry(game, site, calculators) for game in site.games],
        "calculators": calculators,
    }
