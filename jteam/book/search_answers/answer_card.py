"""An answer card: the small box in search that shows a calculator's answer to a typed question."""

from jteam import parsing, words
from jteam.book import controls
from jteam.book.calculator import Calculator
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, html, join
from jteam.book.question_patterns import ExampleSheet, SavedName
from jteam.book.search_answers import numbers_added_to_a_sheet, restated_question
from jteam.book.search_answers.claims_and_readings import Reading, sheet_of
from jteam.book.search_answers.find_names_in_query import MODIFIER, PERSON
from jteam.book.search_answers.searchable_calculators import CalculatorEntry
from jteam.book.widget import refusal
from jteam.book.widget_context import Context
from jteam.typing_compat import Callable, Mapping


class Source:
    """A calculator that the search box can run to answer a question, and can link to.

    Args:
        add_on: A function that takes the calculator's form, and returns the `AddOn` that connects
            the form to the saved campaign.
        entry: Where the calculator belongs on the site: its game, page and section.
        is_on_page: Whether that page shows the calculator. It is False for a calculator made from
            the players' own house rule, because the page shows only the rule.
    """

    def __init__(
        self,
        calculator: Calculator,
        add_on: Callable[[Form], AddOn],
        entry: CalculatorEntry,
        is_on_page: bool = True,
    ) -> None:
        self.calculator = calculator
        self.add_on = add_on
        self.entry = entry
        self.is_on_page = is_on_page

    def form(self, state: dict[str, str], context: Context) -> Form:
        return self.calculator.form(state, context, self.add_on)


class Card:
    """A box in the search results that shows a calculator's answer to the query.

    Args:
        reading: One interpretation of the query, which supplies the calculator's inputs.
        game_label: The game's title to show on the card, or "" if the game is obvious.
    """

    def __init__(self, source: Source, reading: Reading, context: Context, game_label: str) -> None:
        self._source = source
        self._reading = reading
        self._context = context
        self._game_label = game_label
        self.question = reading.question
        self.form = source.form(dict(self.question.assumes) | reading.texts, context)
        self._addition_notes: list[str] = []
        """Each number that the query adds to a character's sheet, in words."""
        self._problem_with_query = refusal(self._fill_in)
        # The cached results of `problem()` and `heading()`, which `enter()` clears.
        self._cached_problem: str | None = None
        self._cached_heading: str | None = None

    # Filling in the calculator

    def _fill_in(self) -> None:
        """Fill in the calculator's fields that the query did not set.

        A field takes its value from the sheet of a character whom the query names, if it can. Other
        fields are made blank, so that the calculator's example values do not affect the answer.

        Raise a `ValueError` if a number could either add to a character's modifier or replace it.
        """
        form = self.form
        calculator = form.calculator
        additions = numbers_added_to_a_sheet.find(self._reading, form)
        form.forget(*[addition.field for addition in additions])  # so that the sheet fills them in
        filled_by_play = []
        for sheet in calculator.sheets:
            example = self._example_sheet_for(sheet.field)
            if example:
                del form.state[sheet.field]
                values = example(sheet.name, form.state, self._context.rulings)
                for field, value in sheet.fills.items():
                    form.state.setdefault(field, values.get(value, form.kind(field).blank))
            elif sheet.field in form.state:
                filled_by_play += list(sheet.fills)
        for side in calculator.house_modifiers:
            self._add_house_modifiers(side.field)
            filled_by_play.append(side.field)
        for field in calculator.linked:
            if field not in filled_by_play:
                form.state.setdefault(field, form.kind(field).blank)
        self._addition_notes = [addition.add_to(form) for addition in additions]

    def _example_sheet_for(self, field: str) -> "ExampleSheet | None":
        """Return the sheet of the example character whom the query names for `field`, or None.

        If the reader has saved a character with the same name, return None so that theirs is used.
        """
        named = dict(self._reading.named).get(field)
        is_saved = named and self.form.add_on.name_on(sheet_of(field))
        if named and self.question.people and not is_saved:
            return self.question.people().get(named.text)
        return None

    def _add_house_modifiers(self, field: str) -> None:
        """Add any modifiers that the query names, such as "Darkness", to the form's `field`.

        The field keeps its default modifiers too.
        """
        # The state holds only the query's modifiers. Taking them out uncovers the field's default,
        # such as a character's gear.
        named = self.form.state.pop(field, "")
        if named:
            listed = self.form.text(field).split("; ") + named.split("; ")
            self.form.state[field] = "; ".join([each for each in listed if each])

    def makes_sense(self) -> bool:
        """Whether this interpretation of the query is worth showing.

        The calculator must be able to use every name in the query, such as a character or a skill.
        If the query gives any dice, it must give enough for a whole roll.
        """
        if not all(self._can_use_name(field, named) for field, named in self._reading.named):
            return False
        dice = self.form.dice()
        if self.problem() or not dice:
            return True
        return not dice.is_half_entered()

    def _can_use_name(self, field: str, named: SavedName) -> bool:
        """Whether a character, skill or piece of gear that the query names can go in `field`."""
        sheets = {side.field: side.sheet for side in self.form.calculator.house_modifiers}
        sheet = sheets.get(field) or sheet_of(field)
        if named.kind == PERSON:
            # A character must be either saved or one of the rulebook's examples.
            return bool(self.form.add_on.name_on(sheet) or self._example_sheet_for(field))
        # A thing with an owner counts only in that owner's roll: Ann's rope cannot help Bo.
        return named.owner in ("", self.form.state.get("who." + sheet))

    def problem(self) -> str:
        """Return the reason that the calculator cannot answer the query, or "" if it can."""
        if self._cached_problem is None:
            self._cached_problem = self._problem_with_query or self._problem_with_inputs()
        return self._cached_problem

    def _problem_with_inputs(self) -> str:
        form = self.form
        if not form.answer():
            return form.errors[min(form.errors)]
        return refusal(form.add_on.check_may_roll) if form.calculator.dice else ""

    def unused_modifiers(self) -> list[str]:
        """Return any gear or modifiers that the query names, but that the roll cannot use."""
        names = []
        for field, named in self._reading.named:
            if named.kind == MODIFIER:
                counted = [bonus["name"] for bonus in self.form.add_on.roller(field).bonuses]
                # Semicolons separate modifiers, so the form has a comma wherever a name had one.
                if named.name.replace(";", ",") not in counted:
                    names.append(named.name)
        return names

    def more_work(self) -> "Callable[[], bool] | None":
        """Return a function that continues a slow calculation, or None if no work is left.

        Each call to that function does one short step, and returns whether the card's answer has
        changed.
        """
        answer = None if self.problem() else self.form.answer()
        return answer.more_work if answer else None

    # Drawing

    def heading(self) -> str:
        """Return the question as it was understood, or the title for a card with no answer."""
        if self._cached_heading is None:
            self._cached_heading = (
                self.form.title if self.problem() else self._restated_with_notes()
            )
        return self._cached_heading

    def _restated_with_notes(self) -> str:
        restated = restated_question.restate(self.question.restated, self.form, self._reading.named)
        notes = [each for each in self._addition_notes if each]
        unused = self.unused_modifiers()
        if unused:
            verb = "does" if len(unused) == 1 else "do"
            notes.append(f"{parsing.listed(unused, 'and')} {verb} not apply to this roll")
        return f"{restated} ({'; '.join(notes)})" if notes else restated

    def _body(self) -> Html:
        problem = self.problem()
        answer = None if problem else self.form.answer()
        if not answer:
            return html('<p class="error" data-error="">{}</p>', problem)
        if self.question.shows:
            return join(self.question.shows(answer))
        return join(answer.brief or answer.outcome or answer.shown)

    def _links(self) -> list[Html]:
        entry = self._source.entry
        if not entry["page"]:
            return []
        page = self._context.root + entry["page"]
        if not self._source.is_on_page:
            return [html('<a data-open href="{}">Our house rules</a>', page)]
        if self.problem():
            opened = f"{page}#{self.form.name}-calculator"
        else:
            # To find which switches matter would mean working the answer out again for each one.
            opened = self.form.link(page, self.form.calculator.switches)
        links = [html('<a data-open href="{}">Open the calculator</a> ', opened)]
        if entry["game"]:
            anchor = self.question.rule or entry["section"]
            rule = f"{page}#{anchor}" if anchor else page
            links.append(html('<a data-opens-overlay href="{}">The rule</a>', rule))
        return links

    def _button(self) -> Html:
        if not self.question.button or self.problem():
            return NOTHING
        return controls.button(self.question.button[0], "press", "primary")

    def view(self) -> Html:
        label = NOTHING
        if self._game_label:
            game = self._source.entry["game"]
            label = html('<span class="label {}">{}</span> ', game, self._game_label)
        markup = '<div class="answer-card" data-answer="{}"><p class="asked">{}{}</p>{}'
        markup += '<p class="card-links">{}{}</p></div>'
        name = self.form.name
        return html(
            markup, name, label, self.heading(), self._body(), self._links(), self._button()
        )

    def spoken(self) -> str:
        """Return the card in plain words, for a screen reader."""
        answer = None if self.problem() or self.question.shows else self.form.answer()
        if answer and answer.more_work and not answer.spoken:
            return ""
        said = words.sentences(
            [self.heading(), answer.spoken if answer else _text_of(self._body())]
        )
        return f"{self._game_label}: {said}" if self._game_label else said

    def press(self, entered: Mapping[str, str]) -> dict[str, str]:
        """Press the card's button, such as Roll, and return {field: text} for what changed.

        Pass that result as `entered` on the next press, so that the changes build up. For the first
        press, pass {}.
        """
        assert self.question.button
        before = dict(self.form.state)
        self.enter(entered)
        self.form.act(self.question.button[1], ())
        return {field: text for field, text in self.form.state.items() if before.get(field) != text}

    def enter(self, entered: Mapping[str, str]) -> None:
        """Fill in the card's fields from {field: text}, such as the dice from a tap on Roll."""
        self.form.state.update(entered)
        self.form.forget_answer()
        self._cached_problem = None
        self._cached_heading = None


def _text_of(shown: Html) -> str:
    """Return the text of some markup, with a full stop at the end of each paragraph."""
    sentences = []
    for paragraph in shown.text.split("</p>"):
        first, *after_tags = paragraph.split("<")
        text = " ".join((first + "".join([each.partition(">")[2] for each in after_tags])).split())
        if text:
            sentences.append(text)
    spoken = words.sentences(sentences)
    return spoken.replace("&lt;", "<").replace("&quot;", '"').replace("&amp;", "&")
