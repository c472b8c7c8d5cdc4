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

    A character saved in a campaign is selected in the calculator's first list of characters, if it
    has one.

    A reader can also type an unsaved character, such as a list of stats. To fill a field with that
    text, pass `typed_in`. To fill in only a modifier, pass `modifier_in` and `rolls` instead.

    Args:
        game: The game's name. Calculators that give the same name share one character.
        typed_in: The name of the field in which the reader types an unsaved character.
        modifier_in: The name of a field to fill with an unsaved character's modifier.
        rolls: A function that lists an unsaved character's rolls, for the reader to choose from.
            `rolls(text, rulings)` returns (name, modifier) pairs, such as `[("Climb", "+2")]`.
    """

    def __init__(
        self, game: str, *, typed_in: str = "", modifier_in: str = "", rolls: "Rolls | None" = None
    ) -> None:
        self.game = game
        self.typed_in = typed_in
        self.modifier_in = modifier_in
        self.rolls = rolls


class RememberedCharacter(Component):
    """The part of a calculator that carries the reader's character from one page to the next.

    The character is either *saved* (picked from a campaign) or *unsaved* (typed into a field, for
    example as a list of stats).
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
        """Return the rolls that an unsaved character can make, such as `[("Climb", "+2")]`.

        `character_text` is what the reader typed to describe the character. Blank or invalid text
        gives [].
        """
        rolls = self._declared.rolls
        try:
            return rolls(character_text, self.context.rulings) if rolls and character_text else []
        except ValueError:
            return []

    def text_for(self, field: str) -> str | None:
        """Return the text that the reader's unsaved character puts in `field`, or None.

        The character fills in one of two fields, which `Remembers` names. `typed_in` gets what the
        reader typed to describe them. `modifier_in` gets their modifier for the selected roll, such
        as "+2".
        """
        if field == self._declared.typed_in:
            return self.typed() or None
        rolls = self._rolls_of(self.typed()) if field == self._declared.modifier_in else []
        if not rolls:
            return None
        chosen_roll = self.state.get(_ROLL_FIELD, "")
        _, first_modifier = rolls[0]
        return dict(rolls).get(chosen_roll, first_modifier)

    # Noting a new character

    def inputs(self) -> tuple[str, str]:
        """Return (the picked character's id, the text typed for an unsaved character).

        Either may be "".
        """
        return self._picked(), self.state.get(self._declared.typed_in, "")

    def note_change(self, before: tuple[str, str]) -> None:
        """Remember the character for other pages, if the reader has just picked or typed one.

        If the reader has just deselected a saved character, stop remembering that character.
        `before` is the result of `inputs()` from before the reader's action.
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
        """Ask the browser to store a character, for this game's other pages to start with.

        `text` is "saved:CAMPAIGN_ID/CHARACTER_ID", or "typed:" followed by an unsaved character's
        description. Pass "" to forget the stored character.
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
        """Fill the modifier field with the remembered character's modifier for one roll.

        `text` names the roll, such as "Climb". Any modifier that the reader had typed is discarded.
        This is only for a character who has no saved sheet.
        """
        if text:
            self.state[_ROLL_FIELD] = text
            self.forget(self._declared.modifier_in)

    # Views

    def text(self, field: str) -> str:
        """Return the name of the roll selected for an unsaved character, such as "Climb".

        Return "" if there are no rolls to choose from, or if the reader has typed a modifier
        instead.
        """
        rolls = self._rolls_of(self.typed())
        if not rolls or self._declared.modifier_in in self.state:
            return ""
        return self.state.get(_ROLL_FIELD, rolls[0][0])

    def with_pickers(self, pickers: Sequence[Html]) -> list[Html]:
        """Return a calculator's character menus, with a × button to stop using the character.

        `pickers` are the menus of saved characters. For an unsaved character, the button sits
        beside a "Your character" label or a menu of their rolls.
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
        # The calculator takes only a modifier, so a menu of rolls replaces the first picker.
        return [self._with_clear_button(self._roll_picker(), "rolls")] + pickers[1:]

    def _roll_picker(self) -> Html:
        """Draw a menu of the rolls that the reader's unsaved character can make."""
        options = [(name, "You: " + name) for name, _ in self._rolls_of(self.typed())]
        if not self.text(_ROLL_FIELD):
            options.insert(0, ("", "You: set by hand"))
        return controls.select(self, _ROLL_FIELD, options)

    def _with_clear_button(self, who: Html, style: str) -> Html:
        markup = '<div class="in-use {0}">{1}<button type="button" class="btn quiet"'
        markup += ' data-do="{2}clear" aria-label="{3}" title="{3}">×</button></div>'
        return html(markup, "in-use-" + style, who, self.route, _STOP_USING)
