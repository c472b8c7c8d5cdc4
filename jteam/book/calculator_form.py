"""The widget that runs a calculator: it reads the fields, calls the function and draws it all."""

from jteam import parsing
from jteam.book import calculator_form_html, calculator_links
from jteam.book.answers import Answer
from jteam.book.calculator_dice_controls import FormDice
from jteam.book.calculator_extension_points import AddOn
from jteam.book.html import Html, render
from jteam.book.remembered_character import RememberedCharacter
from jteam.book.widget import Widget, field_of
from jteam.book.widget_context import Context
from jteam.fields import Field, Flag
from jteam.rulings import Rulings
from jteam.typing_compat import TYPE_CHECKING, Callable, Sequence

if TYPE_CHECKING:
    from jteam.book.calculator import Calculator


class Form(Widget):
    """One calculator on a page, with what the reader has entered in it.

    `state` maps the names of the calculator's fields to their text. Its other keys include:
        more: Present while the calculator's extra options are on show.
        unknown: The name of a field that a link tried to set, but that this calculator lacks.
    """

    def __init__(
        self,
        calculator: "Calculator",
        state: dict[str, str],
        context: Context,
        add_on: "Callable[[Form], AddOn]",
    ) -> None:
        super().__init__(calculator.name, state, context)
        self.calculator = calculator
        self.title = calculator.title
        self.fields = calculator.fields
        self.defaults = calculator.examples
        self.remembered: RememberedCharacter | None = None
        if calculator.remembers:
            self.remembered = RememberedCharacter(self, calculator.remembers)
            self.remembered.take_up()
        self.add_on = add_on(self)
        self._answer: Answer | None = None
        self._unused: Sequence[str] = ()

    def dice(self) -> FormDice | None:
        return self.calculator.dice.of(self) if self.calculator.dice else None

    def component(self, name: str, *keys: str) -> Widget:
        if name == "play":
            return self.add_on
        if name == "remembered" and self.remembered:
            return self.remembered
        dice = self.dice() if name == "dice" else None
        return dice or self.calculator.components[name](self)

    def text(self, field: str) -> str:
        """Return the text that the reader typed in a field, or else the field's default.

        The default comes from the chosen character, or failing that from the calculator's example.
        """
        if field in self._unused:
            return self.defaults[field]  # Ignore what was typed, so that it causes no error.
        if field in self.state:
            return self.state[field]
        from_sheet = self.add_on.text_for(field)
        if from_sheet is None and self.remembered:
            from_sheet = self.remembered.text_for(field)
        return super().text(field) if from_sheet is None else from_sheet

    def needs_play(self) -> bool:
        """Whether the browser must load the code for saved campaigns to run this form.

        That code is needed if the form uses a saved character, or a modifier that the players have
        made up.
        """
        if self.remembered and self.remembered.saved():
            return True
        fields = [sheet.field for sheet in self.calculator.sheets]
        for side in self.calculator.house_modifiers:
            fields += [side.field, "spent." + side.field]
        return any(self.state.get(field) for field in fields)

    # The answer

    def answer(self) -> Answer | None:
        """Return the answer, or None with the reason in `errors`. It is worked out only once."""
        self._answer = self._answer or self._solve()
        return self._answer

    def forget_answer(self) -> None:
        """Discard the cached answer, so that it is recalculated from the fields' current values."""
        self._answer = None

    def _solve(self) -> Answer | None:
        if self.calculator.unused_fields:
            self._unused = self.calculator.unused_fields(self)
        values = {
            field: self.if_valid(field, kind, show_refusal=True)
            for field, kind in self.fields.items()
        }
        if "unknown" in self.state:
            self.errors[""] = (
                f"The link sets {parsing.quoted(self.state['unknown'])}, but the fields here are"
                f" {parsing.listed(self.calculator.linked, 'and')}. Change any of them to go on."
            )
            return None
        if any(field in self.fields for field in self.errors):
            return None
        try:
            return self.call(self.arguments(values))
        except ValueError as error:
            self.errors[field_of(error)] = error.args[0]
            return None

    def arguments(self, values: dict[str, object]) -> dict[str, object]:
        """Return the keyword arguments for the calculator's function.

        `values` holds each field's parsed value, by name. Other arguments, such as `roll` and
        `rulings`, are added if the calculator needs them (see `Calculator`).
        """
        calculator = self.calculator
        arguments = {
            each.name: self._reader_of(each.name, each.kind) if each.many else values[each.name]
            for each in calculator.inputs
        }
        if calculator.switches:
            arguments["rulings"] = self.context.rulings
        dice = self.dice()
        if dice:
            arguments.update(dice.arguments())
        rollers = [self.add_on.roller(side.field) for side in calculator.house_modifiers]
        if len(rollers) == 1:
            arguments["roller"] = rollers[0]
        elif rollers:
            arguments["rollers"] = rollers
        from_campaign = self.add_on.arguments()
        return arguments | from_campaign

    def _reader_of(self, family: str, kind: Field[object]) -> Callable[[str], object]:
        return lambda member: self.required(f"{family}.{member}", kind)

    def call(self, arguments: dict[str, object]) -> Answer:
        """Call the calculator's function."""
        answer = self.calculator.function(**arguments)
        if not isinstance(answer, Answer):
            raise ValueError(f"The function of “{self.name}” must return an Answer.")
        return answer

    # Actions

    def changes_input(self, verb: str, arguments: Sequence[str]) -> bool:
        opens_the_fold = verb == "fold" and arguments[0] == "more"
        return verb not in ("commit", "copy") and not opens_the_fold

    def act(self, action: str, arguments: Sequence[str]) -> None:
        """Run the action for a tap or keystroke in this calculator.

        If the action can change an input, have a screen reader announce the recalculated answer, or
        the error message if an input is now invalid.
        """
        owner, verb = self.owner_of(action)
        if not owner.changes_input(verb, arguments):
            self._perform_and_remember(owner, verb, arguments)
            return
        self.forget("unknown")
        self.add_on.input_changed()
        self._perform_and_remember(owner, verb, arguments)
        if "say" not in self.context.reply:
            answer = self.answer()
            self.context.say(answer.spoken if answer else self.errors[min(self.errors)])

    def _perform_and_remember(self, owner: Widget, verb: str, arguments: Sequence[str]) -> None:
        """Run an action and, if it chose a character, remember that character for other pages."""
        if not self.remembered or verb == "try":  # An example's character is not the reader's.
            owner.perform(verb, arguments)
            return
        before = self.remembered.inputs()
        owner.perform(verb, arguments)
        self.remembered.note_change(before)

    def restore(self, inputs: dict[str, str]) -> None:
        super().restore(inputs)
        self.forget_answer()

    def unfold_for(self, fields: Sequence[str]) -> None:
        """Open the calculator's collapsible section if it holds any of these fields."""
        if any(field.partition(".")[0] in self.calculator.folded for field in fields):
            self.state["more"] = "yes"

    def view(self) -> Html:
        return calculator_form_html.draw(self)

    def markup(self) -> str | None:
        """Return the calculator's HTML, with the site's root URL filled into the answer's links."""
        return self.context.with_root(self.view().text)

    # Links

    def has_field(self, field: str) -> bool:
        family = field.partition(".")[0]
        is_in_family = any(each.many and each.name == family for each in self.calculator.inputs)
        return is_in_family or field in self.calculator.linked

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """Fill in the calculator from a URL's query, if the query sets any of its fields.

        The fields that the query leaves out become blank.
        """
        given = calculator_links.fields_for(self.name, query)
        if not given:
            return
        self.restore({field: self.fields[field].blank for field in self.calculator.linked})
        for field, text in sorted(given.items()):
            if self.has_field(field):
                self.state[field] = text
            else:
                self.state["unknown"] = field
        self.unfold_for(list(given))
        for name in list(self.calculator.components) + (["dice"] if self.calculator.dice else []):
            self.component(name).follow_link(query)

    def do_try(self, *names_and_texts: str) -> None:
        """Fill in the calculator from a "Try it" link, and scroll to it.

        The arguments are the link's query, flattened: name, value, name, value and so on.
        """
        query = [names_and_texts[n : n + 2] for n in range(0, len(names_and_texts), 2)]
        self.follow_link(query)
        dice = self.calculator.dice
        if dice:  # The pad shows the example's dice, so they are no reason to open the fold.
            self.forget("more")
            self.unfold_for(
                [f for f in calculator_links.fields_for(self.name, query) if f not in dice.fields]
            )
        self.context.reply["rolled"] = True
        self.context.reply["reveal"] = self.name + "-calculator"

    def link_fields(self) -> dict[str, str]:
        """Return the text of each field, by name, for a shareable link to this calculator.

        Valid text is rewritten in its standard form. Invalid text is left as it was typed.
        """
        texts = {}
        for field in set(self.calculator.linked) | set(filter(self.has_field, self.state)):
            kind = self.kind(field)
            is_valid = self.if_valid(field, kind) is not None
            texts[field] = kind.tidy(self.text(field)) if is_valid else self.text(field)
        for each in self.calculator.inputs:
            if each.many:
                texts.pop(each.name, None)
        return self.add_on.link_fields(texts)

    def _shown_under(self, rulings: Rulings) -> str:
        """Return the answer's HTML under other rule settings, without changing the form."""
        own_rulings = self.context.rulings
        own_errors = dict(self.errors)
        self.context.use_rulings(rulings)
        answer = self._solve()
        self.context.use_rulings(own_rulings)
        self.errors.clear()
        self.errors.update(own_errors)
        return render([answer.shown, answer.outcome, answer.sums]) if answer else ""

    def switches_for_link(self) -> Sequence[str]:
        """Return the names of the switches that can change the answer now shown.

        A link must set these switches, so that everyone who opens it sees the same answer.
        """
        switches = self.calculator.switches
        return calculator_links.switches_that_matter(
            switches, self.context.rulings, self._shown_under
        )

    def _link_can_omit(self, field: str, text: str) -> bool:
        """Whether a link to this calculator can leave out a field that holds `text`."""
        kind = self.kind(field)
        # A blank value such as "0" stays in the link, unless it is a checkbox's or is folded away.
        omit_if_blank = isinstance(kind, Flag) or field in self.calculator.folded
        return text == "" or (omit_if_blank and text == kind.blank)

    def link(self, page: str, switches: Sequence[str]) -> str:
        """Return a URL that opens this calculator, on `page`, with its current inputs.

        The URL also gives the reader's setting for each switch that is named in `switches`.
        """
        texts = sorted(self.link_fields().items())
        # A link with no field would show the example, so then even the blank ones are kept.
        filled = [
            (field, text) for field, text in texts if not self._link_can_omit(field, text)
        ] or texts
        settings = [(name, self.context.rulings[name]) for name in sorted(switches)]
        return calculator_links.address(page, self.name, filled, settings)

    def do_copy(self) -> None:
        """Copy to the clipboard a link that opens this calculator with its current inputs."""
        self.context.reply["copy"] = self.link(self.context.page, self.switches_for_link())
        self.context.show_and_say("Link copied.")
