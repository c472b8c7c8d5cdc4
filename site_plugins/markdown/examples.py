"""Worked examples. A calculator works each one out, so that text and calculator cannot differ."""

import functools
from collections.abc import Mapping
from urllib.parse import urlencode

from jteam.book.context import SITE_ROOT, Context
from jteam.book.form import Form
from jteam.book.html import Html, html
from jteam.rulings import Rulings
from site_plugins import discovery
from site_plugins.markdown import book, prerender
from site_plugins.markdown.inline import Scope, Value


def try_it(name: str, given: Mapping[str, str], on_this_page: bool = False, of: str = "") -> Html:
    """A link that fills a calculator. `of` tells it from its neighbours, for a screen reader."""
    game = discovery.catalogue().module_of(name).split(".")[1]
    page = "" if on_this_page else SITE_ROOT + book.home_of(name, game)
    query = urlencode({f"{name}.{field}": text for field, text in given.items()}, safe=",:")
    markup = '<a class="try" href="{0}?{1}#{2}-calculator" data-try="{2}">Try it{3}</a>'
    return html(markup, page, query, name, of and html('<span class="unseen">: {}</span>', of))


@functools.cache
def _calculator(name: str, given: tuple[tuple[str, str], ...], *settings: tuple[str, str]) -> Form:
    """The calculator as its "Try it" would leave it, under these switches."""
    made = discovery.catalogue().calculator(name).form({}, Context({}, Rulings(**dict(settings))))
    prerender.check_options(made, [field for field, _ in given])
    made.follow_link([(f"{name}.{field}", text) for field, text in given])
    return made


class Example:
    """`options` are the calculator's fields, and may use the names in `scope`."""

    def __init__(self, name: str, options: dict[str, str], scope: Scope) -> None:
        if not options:
            raise ValueError("give the calculator’s fields first, then a blank line and the text.")
        self._name, self._options, self._scope = name, options, scope
        self._blank = _calculator(name, ())

    def _given(self, rulings: Rulings) -> dict[str, str]:
        return {field: self._scope.plain(text, rulings) for field, text in self._options.items()}

    def _filled(self, rulings: Rulings) -> Form:
        settings = [(switch, rulings[switch]) for switch in self._blank.calculator.switches]
        return _calculator(self._name, tuple(self._given(rulings).items()), *settings)

    def result(self, rulings: Rulings) -> object:
        made = self._filled(rulings)
        answer = made.answer()
        if not answer:
            raise ValueError(" ".join(made.errors.values()))
        return answer.result

    def _field(self, field: str, rulings: Rulings) -> object:
        made = self._filled(rulings)
        return made.required(field, made.kind(field))

    def names(self) -> dict[str, Value]:
        """Each field by its name, with _ for any dot, and the `result`."""
        fields = {f.replace(".", "_"): functools.partial(self._field, f) for f in self._options}
        return {**fields, "result": self.result}

    def link(self, on_this_page: bool, rulings: Rulings) -> Html:
        self.result(rulings)  # so that an example which the calculator refuses fails the build
        return try_it(self._name, self._given(rulings), on_this_page)
