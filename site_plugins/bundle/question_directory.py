"""The directory for answer cards: each calculator that has questions, and where the site has it."""

import re
from collections.abc import Iterator
from pathlib import Path

from jteam import line_tokenizer
from jteam.book.asking.answer_cards_widget import SUGGESTIONS
from jteam.book.asking.directory_format import CalculatorEntry, Directory, GameEntry
from jteam.book.calculator import Calculator
from jteam.book.game import Game
from jteam.book.widget_catalogue import ANSWER_CARDS_MODULE, BOOK_CALCULATORS
from site_plugins.bundle import browser_package
from site_plugins.load_games import Site
from site_plugins.source_paths import BuildError

_FIELD = re.compile(r"\{(.*?)\}")
_HEADING_OR_CALCULATOR = re.compile(r'<h2 id="([^"]+)"|<section [^>]*data-calculator="([^"]+)"')


def _placements(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Yield each calculator on the built pages, with its page's address and its section."""
    for page in sorted(folder.rglob("index.html")):
        address = page.relative_to(folder).as_posix().removesuffix("index.html")
        section = ""
        for heading, calculator in _HEADING_OR_CALCULATOR.findall(page.read_text(encoding="utf-8")):
            section = heading or section
            if calculator:
                yield calculator, address or "./", section


def _calculator_entry(
    name: str, site: Site, placements: list[tuple[str, str, str]]
) -> CalculatorEntry:
    """A page of the calculator's own game is preferred to any other page that shows it."""
    game = "" if name in BOOK_CALCULATORS else site.game_of(name).name
    places = [(page, section) for calculator, page, section in placements if calculator == name]
    places.sort(key=lambda place: not place[0].startswith(game + "/"))
    page, section = places[0] if places else ("", "")
    return {"game": game, "page": page, "section": section}


def _game_entry(game: Game, site: Site, calculators: dict[str, CalculatorEntry]) -> GameEntry:
    questions = [
        question
        for name, entry in calculators.items()
        if entry["game"] == game.name
        for question in site.catalogue.calculator(name).questions
    ]
    suggestions = [question.suggestion for question in questions if question.suggestion]
    suggestions += [example for question in questions for example in question.examples[:1]]
    names = {
        " ".join(token.text for token in line_tokenizer.split(name) if token.kind != "mark")
        for name in (game.name, game.title, *game.search_words)
    }
    return {
        "name": game.name,
        "title": game.title,
        "words": ",".join(sorted(name.removeprefix("the ") for name in names)),
        "suggestions": list(dict.fromkeys(suggestions))[:SUGGESTIONS],
    }


def check_questions(calculator: Calculator) -> None:
    """Refuse a question that names a field which its calculator lacks, or that it never reads."""
    sheets = [sheet.name for sheet in calculator.sheets]
    for question in calculator.questions:
        problem = f"The question “{question.restated}” of the calculator “{calculator.name}”"
        for field in [*question.fields, *question.assumes, *_FIELD.findall(question.restated)]:
            if field not in calculator.fields and field.partition(".")[2] not in sheets:
                raise BuildError(f"{problem} names “{field}”, which is not one of its fields.")
        for need in question.needs.split():
            if question.fields.keys().isdisjoint(need.split("|")):
                raise BuildError(f"{problem} needs “{need}”, but has no phrases for it.")


def directory(folder: Path, site: Site) -> Directory:
    """Return the directory of a site whose pages have been built in `folder`."""
    catalogue = site.catalogue
    asked = [name for name in sorted(catalogue.modules) if catalogue.calculator(name).questions]
    for name in asked:
        check_questions(catalogue.calculator(name))
    placements = list(_placements(folder))
    calculators = {name: _calculator_entry(name, site, placements) for name in asked}
    modules = [ANSWER_CARDS_MODULE, *map(catalogue.module_of, asked)]
    return {
        "bundles": sorted({each for name in modules for each in browser_package.bundles_for(name)}),
        "games": [_game_entry(game, site, calculators) for game in site.games],
        "calculators": calculators,
    }
