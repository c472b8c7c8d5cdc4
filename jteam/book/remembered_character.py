"""Remembers the reader's character, so that calculators on other pages can use it.

Python describes the character in a string, one for each game. The page's JavaScript stores these
strings, and passes them back to Python whenever a page opens.
"""

from jteam import limits
from jteam.book import calculator_links, controls
from jteam.book.html import Html, html
from jteam.book.widget import Component, refusal
from jteam.fields import Text
from jteam.rulings import Rulings
from jteam.typing_compat import TYPE_CHECKING, Callable, Sequence, TypeAlias

if TYPE_CHECKING:
    from jteam.book.calculator_form import Form

Rolls: TypeAlias = "Callable[[str, Rulings], list[tuple[str, str]]]"
"""Takes a typed character, and returns the name and the modifier of each roll that they can make.

The first roll is used until the reader picks another. It raises a `ValueError` for invalid text.
"""

SAVED = "saved:"
"""Starts the remembered text of a saved character. The add-on writes the rest."""

TYPED = "typed:"
"""Starts the remembered text of an unsaved character. The rest is what the reader typed."""

FIELD = "remembered"
"""The field of a form's state that holds the remembered text which the form is using."""

_ROLL_FIELD = "remembered_roll"
_STOP_USING = "Stop using this character"


class Remembers:
    """Makes a calculator open with the character whom the reader last used.

    If that was a saved character, they are selected in the calculator's first character menu
    (`SavedSheet`), if it has such a menu.

    The reader may instead have described an unsaved character by typing text, such as a list of
    stats. Pass `typed_in` to copy that text into a field. If the calculator needs only the
    character's modifier, pass `modifier_in` and `rolls` instead.

    Args:
        game: The game's name. Calculators that give the same name share one character.
        typed_in: The name of the field for the text that describes an unsaved character.
        modifier_in: The name of the field for an unsaved character's modifier.
        rolls: A function that lists the rolls that an unsaved character can make, for the reader to
            choose from. It takes the character's text and the rule settings. It returns (roll's
            name, modifier) pairs, such as ("Climb", "+2").
    """

    def __init__(
        self, game: str, *, typed_in: str = "", modifier_in: str = "", rolls: "Rolls | None" = None
    ) -> None:
        self.game = game
        self.typed_in = typed_in
        self.modifier_in = modifier_in
        self.rolls = rolls


class RememberedCharacter(Component):
    """The part of a calculator's form that remembers the reader's character between pages.

    Whenever the reader picks or types a character, the browser remembers that character. The next
    calculator's form then opens with the character filled in, and says who it is.
    """

    fields = {_ROLL_FIELD: Text("Your character’s roll", limits.TYPED)}

    def __init__(self, form: "Form", declared: Remembers) -> None:
        super().__init__(form, "remembered")
        self._form = form
        self._declared = declared
        sheets = form.calculator.sheets
        self.sheet = sheets[0] if sheets else None

    # Taking up the character as a page opens

    def take_up(self) -> None:
        """As the page opens, fill in the form with the character whom the browser has remembered.

        Do nothing if a link fills in this calculator, or if the reader's own inputs were restored.
        """
        event = self.context.event
        if "remembered" not in event:
            return
        if calculator_links.fields_for(self.name, event.get("link", [])):
            return
        text = event["remembered"].get(self._declared.game, "")
        if text == self.state.get(FIELD, "") or (event.get("restored") and self._has_own_inputs()):
            return
        self._drop_character()
        if text.startswith(SAVED) and self.sheet:
            self.state[FIELD] = text  # The add-on picks them, if they are in the open campaign.
        elif text.startswith(TYPED) and self._can_use(text[len(TYPED) :]):
            self.state[FIELD] = text
            self.forget(self._declared.typed_in or self._declared.modifier_in)

    def _has_own_inputs(self) -> bool:
        """Whether the reader has already entered dice or chosen a character in this form.

        A character who was filled in automatically, from the browser's memory, does not count.
        """
        dice = self._form.calculator.dice
        fields = [self._declared.typed_in, self._declared.modifier_in]
        fields += dice.fields if dice else []
        if self.sheet:
            fields += list(self.sheet.fills)
            if FIELD not in self.state:
                fields.append(self.sheet.field)
        return any(self.state.get(field) for field in fields)

    def _can_use(self, typed: str) -> bool:
        declared = self._declared
        if declared.typed_in:
            return not refusal(lambda: self._form.kind(declared.typed_in).parse(typed))
        return bool(self._rolls_of(typed))

    def _drop_character(self) -> None:
        self.forget(FIELD, _ROLL_FIELD)
        if self.sheet:
            self.forget(self.sheet.field, "skill." + self.sheet.name)

    # What the form is using

    def saved(self) -> str:
        """Return a reference to the saved character chosen on an earlier page, or "" if none.

        The reference looks like "CAMPAIGN_ID/CHARACTER_ID". `AddOn.text_to_remember` makes it.
        """
        return self._text_after(SAVED)

    def typed(self) -> str:
        """Return what the reader typed to describe their unsaved character, such as its stats.

        Return "" if there is no such character, or if the reader has picked a saved character
        instead.
        """
        return "" if self._picked() else self._text_after(TYPED)

    def _text_after(self, start: str) -> str:
        text = self.state.get(FIELD, "")
        return text[len(start) :] if text.startswith(start) else ""

    def _picked(self) -> str:
        return self.state.get(self.sheet.field, "") if self.sheet else ""

    def _rolls_of(self, character_text: str) -> list[tuple[str, str]]:
        """Return a (name, modifier) pair for each roll that a character can make.

        `character_text` describes the character, and is typed by the reader. It may be a list of
        stats, for example.

        The result is empty if the text is blank or invalid. It is also empty if the calculator gave
        no `rolls` function to `Remembers`.
        """
        rolls = self._declared.rolls
        try:
            return rolls(character_text, self.context.rulings) if rolls and character_text else []
        except ValueError:
            return []

    def text_for(self, field: str) -> str | None:
        """Return the text that fills in `field` from a character whom the reader typed in.

        Two fields can be filled, and both are named in the calculator's `Remembers`. The `typed_in`
        field gets exactly what the reader typed. The `modifier_in` field gets the character's
        modifier for the selected roll, or else for their first roll.

        Return None for any other field, or if there is no such character.
        """
        if field == self._declared.typed_in:
            return self.typed() or None
        rolls = self._rolls_of(self.typed()) if field == self._declared.modifier_in else []
        if not rolls:
            return None
        return dict(rolls).get(self.state.get(_ROLL_FIELD, ""), rolls[0][1])

    # Noting a new character

    def inputs(self) -> tuple[str, str]:
        """Return the chosen saved character's id, and the stats that the reader typed in.

        Either may be "". To detect a change of character, call this before an action and pass the
        result to `note_change` afterwards.
        """
        return self._picked(), self.state.get(self._declared.typed_in, "")

    def note_change(self, before: tuple[str, str]) -> None:
        """If the reader has just changed character, remember the new character for other pages.

        The reader can pick a saved character or type in stats. To detect either change, call
        `inputs()` before an action and pass the result as `before`.
        """
        picked, typed = self.inputs()
        if (picked, typed) == before:
            return
        if picked == before[0] and typed:
            if self._can_use(typed):
                self.state[FIELD] = TYPED + typed
                self.remember(TYPED + typed)
        elif self.sheet and (picked or before[0]):
            self.forget(FIELD, _ROLL_FIELD)
            saved = self._form.add_on.text_to_remember(picked) if picked else ""
            self.remember(SAVED + saved if saved else "")

    def remember(self, text: str) -> None:
        """Have the browser store the reader's character, for this game's other pages to use.

        `text` is "saved:" followed by a reference to a saved character, or "typed:" followed by
        what the reader typed. Pass "" to forget the character.
        """
        self.context.reply["remember"] = {self._declared.game: text}

    # Actions

    def do_clear(self) -> None:
        """Clear the character and dice from this form, and stop remembering the character.

        Calculators on other pages will no longer start with that character filled in.
        """
        self._drop_character()
        if self._declared.typed_in:
            self.forget(self._declared.typed_in)
        dice = self._form.dice()
        if dice:
            dice.empty()
        self.remember("")

    def do_set(self, field: str, text: str) -> None:
        """Handle a choice in the drop-down list of rolls that an unsaved character can make.

        `text` is the chosen roll's name. The calculator then uses the character's modifier for that
        roll, and discards any modifier that the reader had typed.
        """
        if text:
            self.state[_ROLL_FIELD] = text
            self.forget(self._declared.modifier_in)

    # Views

    def text(self, field: str) -> str:
        """Return the name of the roll that is selected for a typed-in character.

        A reader can type in a character instead of picking a saved one. A drop-down list then
        offers that character's rolls, with the first selected by default.

        Return "" if the character has no rolls, or if the reader has entered a modifier by hand.
        """
        rolls = self._rolls_of(self.typed())
        if not rolls or self._declared.modifier_in in self.state:
            return ""
        return self.state.get(_ROLL_FIELD, rolls[0][0])

    def with_pickers(self, pickers: Sequence[Html]) -> list[Html]:
        """Return the character pickers, with a × button to stop using the current character.

        `pickers` are the controls for choosing a saved character, in the calculator's heading. The
        × button goes beside whichever control shows the character in use:

        - For a saved character, that is the first picker.
        - For a typed-in character, it is a new label, "Your character".
        - For a typed-in character on a calculator that takes only a modifier, it is a drop-down
          list of the character's rolls. This list replaces the first picker.

        If no character is in use, there is no button.
        """
        pickers = list(pickers)
        if self.sheet and self._form.add_on.name_on(self.sheet.name):
            style = "rolls" if self.saved() and self._declared.modifier_in else "saved"
            return [self._with_clear_button(pickers[0], style)] + pickers[1:]
        if not self.typed():
            return pickers
        if self._declared.typed_in:
            label = html("<b>{}</b>", "Your character")
            return [self._with_clear_button(label, "typed")] + pickers
        options = [(name, "You: " + name) for name, _ in self._rolls_of(self.typed())]
        if not self.text(_ROLL_FIELD):
            options.insert(0, ("", "You: set by hand"))
        roll_picker = controls.select(self, _ROLL_FIELD, options)
        return [self._with_clear_button(roll_picker, "rolls")] + pickers[1:]

    def _with_clear_button(self, who: Html, style: str) -> Html:
        markup = '<div class="in-use {0}">{1}<button type="button" class="btn quiet"'
        markup += ' data-do="{2}clear" aria-label="{3}" title="{3}">×</button></div>'
        return html(markup, "in-use-" + style, who, self.route, _STOP_USING)
