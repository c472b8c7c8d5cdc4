"""Renders the `/// example` Markdown block, which shows a worked example of a rule.

The example's numbers come from running a calculator, so the text cannot disagree with the code.
"""

import functools

from jteam.book.calculator import Calculator
from jteam.book.calculator_form import Form
from jteam.book.html import Html, render
from jteam.book.pages.block_types import Block, Lines, div
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.book.pages.try_it_links import try_it
from jteam.book.widget_context import Context
from jteam.rulings import Rulings
from site_plugins.markdown import prerender
from site_plugins.markdown.blocks.widgets import check_known
from site_plugins.markdown.jinja_expressions import Scope, Value
from site_plugins.markdown.page_being_built import PageWriter

Pairs = tuple[tuple[str, str], ...]


@functools.lru_cache(maxsize=1000)
def _filled_form(calculator: Calculator, fields: Pairs, settings: Pairs) -> Form:
    """Return a calculator's form with `fields` filled in, as following a "Try it" link would.

    `settings` says how to read each unclear rule, as (ruling, setting) pairs.
    """
    form = calculator.form({}, Context({}, Rulings(**dict(settings))))
    prerender.check_options(form, [field for field, _ in fields])
    form.follow_link([(f"{calculator.name}.{field}", text) for field, text in fields])
    return form


class Example:
    """A worked example in a rule page, whose numbers come from running a calculator.

    `fields` gives the calculator's inputs, such as {"level": "3", "cost": "{{price}}"}. A variable
    such as `price` is looked up in `scope`.
    """

    def __init__(self, calculator: Calculator, fields: dict[str, str], scope: Scope) -> None:
        if not fields:
            raise ValueError("give the calculator’s fields first, then a blank line and the text.")
        self._calculator = calculator
        self._fields = fields
        self._scope = scope

    def _texts(self, rulings: Rulings) -> dict[str, str]:
        return {field: self._scope.plain(text, rulings) for field, text in self._fields.items()}

    def _form(self, rulings: Rulings) -> Form:
        settings = tuple((switch, rulings[switch]) for switch in self._calculator.switches)
        return _filled_form(self._calculator, tuple(self._texts(rulings).items()), settings)

    def result(self, rulings: Rulings) -> object:
        """Run the calculator on the example's inputs, and return the value that it works out.

        This value is what the example's text quotes as `result`. Raise `ValueError` if the
        calculator refuses the inputs.
        """
        form = self._form(rulings)
        answer = form.answer()
        if not answer:
            raise ValueError(" ".join(form.errors.values()))
        return answer.result

    def _parsed_field(self, field: str, rulings: Rulings) -> object:
        form = self._form(rulings)
        return form.required(field, form.kind(field))

    def values(self) -> dict[str, Value]:
        """Return the variables that the example's text can use: `result`, and one for each field.

        A dot becomes an underscore, so the field "lock.level" is `{{lock_level}}`.
        """
        values: dict[str, Value] = {
            field.replace(".", "_"): functools.partial(self._parsed_field, field)
            for field in self._fields
        }
        values["result"] = self.result
        return values

    def link(self, on_this_page: bool, rulings: Rulings) -> Html:
        """Return a "Try it" link, which opens the calculator with the example's inputs filled in.

        Raise `ValueError` if the calculator would refuse those inputs.
        """
        self.result(rulings)
        return try_it(self._calculator.name, self._texts(rulings), on_this_page)


def _boxed(text: str) -> Lines:
    return div("example-box", f'<b class="kind">Example</b> {text}'.split("\n"))


def example(page: PageWriter, block: Block) -> Lines:
    """Render an `example` block: a worked example with a "Try it" link to its calculator.

    The block's first argument names the calculator. An optional second argument is a name by which
    the rest of the page can quote the result. With no arguments, the block is only text.
    """
    if not block.arguments:
        return _boxed("\n".join(page.text(block.body)).strip())
    if len(block.arguments) == 2:
        name, result_name = block.arguments
    else:
        (name,) = block.takes("calculator")
        result_name = ""
    check_known("calculator", name, [*page.site.calculators(), *page.site.rolls()])
    page.note_use_of_calculator(name)
    fields, body = block.options_and_text()
    worked = Example(page.site.catalogue.calculator(name), fields, page.scope)

    on_this_page = any(
        each.arguments[:1] == (name,) for each in page.blocks("calculator") + page.blocks("roll")
    )
    link = page.stash(render(following_switches(functools.partial(worked.link, on_this_page))))
    text = "\n".join(page.text(body, page.scope.plus(worked.values()))).strip()
    if result_name:
        page.scope = page.scope.plus({result_name: worked.result})
    return _boxed(f"{text} {link}")
