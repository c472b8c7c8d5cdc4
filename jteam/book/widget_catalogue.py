"""Finds a widget by its name, and imports its module only when a page shows it."""

from jteam import parsing
from jteam.book.calculator import Calculator
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.widget import Widget
from jteam.book.widget_context import Context
from jteam.typing_compat import Callable, Mapping

SCRIPT_CHARTS = "script"
"""The name of the widget that draws a script's charts."""

SCRIPT_CHARTS_MODULE = "jteam.book.charts.workbench_output"

ANSWER_CARDS = "ask"
"""The name of the widget that answers a question in search."""

ANSWER_CARDS_MODULE = "jteam.book.search_answers.answer_cards_widget"

BOOK_CALCULATORS = {"dice": "jteam.book.search_answers.plain_dice_calculator"}
"""The module of each calculator that belongs to no game, by its ID."""


def names_in(module: str) -> dict[str, object]:
    """Import a module, and return everything that it defines."""
    defined: dict[str, object] = __import__(module, None, None, ["__name__"]).__dict__
    return defined


def calculators_in(module: str) -> dict[str, Calculator]:
    """Return the calculators that a module declares, singly or in a list, by their IDs."""
    found = {}
    for value in names_in(module).values():
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Calculator):
                found[each.name] = each
    return found


class Catalogue:
    """Looks up the site's calculators by ID, and imports each only when it is needed.

    `modules` maps each calculator's ID to the name of the module that declares it.
    """

    def __init__(self, modules: Mapping[str, str]) -> None:
        self.modules = modules
        self._imported: dict[str, Calculator] = {}

    def has(self, name: str) -> bool:
        return name in self.modules or name in (SCRIPT_CHARTS, ANSWER_CARDS)

    def module_of(self, name: str) -> str:
        if not self.has(name):
            raise LookupError(f"There is no widget called {parsing.quoted(name)}.")
        if name == ANSWER_CARDS:
            return ANSWER_CARDS_MODULE
        return self.modules.get(name, SCRIPT_CHARTS_MODULE)

    def load(self, name: str) -> None:
        """Import the module of the calculator with this name, if there is one."""
        if name in self.modules:
            self.calculator(name)

    def calculator(self, name: str) -> Calculator:
        if name not in self._imported:
            self._imported[name] = calculators_in(self.module_of(name))[name]
        return self._imported[name]

    def create(
        self,
        name: str,
        state: dict[str, str],
        context: Context,
        add_on: Callable[[Form], AddOn] = AddOn,
    ) -> Widget:
        """Make the widget with this name. An unknown name raises a `LookupError`."""
        if name == SCRIPT_CHARTS:
            return create_widget(SCRIPT_CHARTS_MODULE, "ScriptCharts", name, state, context)
        if name == ANSWER_CARDS:
            return create_widget(
                ANSWER_CARDS_MODULE, "AnswerCards", name, state, context, self, add_on
            )
        return self.calculator(name).form(state, context, add_on)


def create_widget(
    module: str, class_name: str, name: str, state: dict[str, str], context: Context, *more: object
) -> Widget:
    """Import the widget class `class_name` from `module`, and return a new instance.

    The remaining arguments are passed to the class.
    """
    widget_class = names_in(module)[class_name]
    assert isinstance(widget_class, type) and issubclass(widget_class, Widget)
    return widget_class(name, state, context, *more)
