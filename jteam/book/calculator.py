"""The `Calculator` decorator, which turns a Python function into a calculator on a page.

    @Calculator("double", "Double it", [Input("number", Number("Number", 0, 9), example="4")])
    def double(number: int) -> Answer:
        return Answer(answers.figure("in all", number * 2), f"{number * 2} in all.")

That is all it takes to get a form, a shareable link, error messages and HTML for the built page.
"""

from jteam import limits
from jteam.book.calculator_dice_controls import DiceDeclaration
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.html import Html
from jteam.book.question_patterns import Question
from jteam.book.remembered_character import Remembers
from jteam.book.widget import Widget
from jteam.book.widget_context import Context
from jteam.fields import Field, Text
from jteam.typing_compat import Any, Callable, Mapping, Sequence, TypeAlias

Function: TypeAlias = "Callable[..., Any]"
"""Takes fields by name, and returns an `Answer`. An explorer's function returns a `Sweep`."""

View: TypeAlias = "Callable[[Form], Html]"

_HOUSE_MODIFIERS = Text("Named modifiers", 4 * limits.HOUSE_TEXT)


class Input:
    """One field of a calculator, whose parsed value is passed to the calculator's function.

    Args:
        name: The name of the field, of the function's parameter, and of the value in a link.
        kind: The kind of value, from `jteam.fields`. It has the label and the limits.
        example: The text that the field starts with.
        folded: Whether its control is in the collapsible section, to save room on a phone.
        linked: Whether shared links include the field. Use False if the field only shows or hides
            part of the answer.
        many: Whether the field repeats, as "pay.0", "pay.1" and so on. The calculator is then
            given a function in place of a value, and `pay("1")` reads "pay.1".
    """

    def __init__(
        self,
        name: str,
        kind: Field[object],
        example: str = "",
        *,
        folded: bool = False,
        linked: bool = True,
        many: bool = False,
    ) -> None:
        self.name = name
        self.kind = kind
        self.example = example
        self.folded = folded
        self.linked = linked
        self.many = many


class SavedSheet:
    """Gives a calculator a menu of saved characters. Picking one fills in some fields.

    Args:
        label: The menu's label.
        fills: The fields to fill in. For example, `{"start": "speed"}` puts the character's speed
            in the field `start`. Each game lists the values that it offers as `sheet_values`, under
            `jteam.screens.calculators`.
        name: An identifier that tells the menus apart, if the calculator has two.
    """

    def __init__(self, label: str, fills: Mapping[str, str], name: str = "sheet") -> None:
        self.label = label
        self.fills = fills
        self.name = name
        self.field = "who." + name
        """The field that holds the id of the character who is picked."""


class HouseModifiers:
    """Gives a calculator buttons that add bonuses from house rules and gear to a roll.

    Declare one for each character who rolls. The calculator's function gets an argument `roller`, a
    `Roller` that holds the chosen bonuses. With two characters, it gets a list, `rollers`.

    Args:
        field: The name of the form field that stores the chosen bonuses. A link can set this field.
        sheet: The name of a `SavedSheet` menu. The character picked there supplies the gear.
        kinds: The kinds of roll to offer bonuses for, such as ["checks"].
        roles: The character's rolls, if each has its own bonuses, such as ("attack", "defence").
            `roller.total(3, "attack")` is then 3 plus the attack bonuses.
    """

    def __init__(
        self,
        field: str = "house",
        sheet: str = "sheet",
        kinds: Sequence[str] = (),
        roles: Sequence[str] = (),
    ) -> None:
        self.field = field
        self.sheet = sheet
        self.kinds = tuple(kinds)
        self.roles = tuple(roles)


class Calculator:
    """A decorator that turns a function into a calculator, with a form for its arguments.

    Args:
        name: The calculator's ID, in links and in `calculator` blocks.
        title: What the calculator is called on the page.
        inputs: The form's fields, in the order that they are shown.
        switches: The names of the switches (rulings that readers can change) that affect the
            answer. The function then gets their settings in the argument `rulings`.
        dice: The buttons for rolling: a `DiceInput` for 2d6, or an `AnyDice`. The function then
            gets the argument `roll`, which is None until the dice are rolled. If two characters
            roll, it gets the list `rolls` instead, which is empty until both have rolled.
        sheets: The menus from which the reader can pick a saved character to fill in the fields.
        remembers: A `Remembers`, to start the form with the character whom the reader last used.
        house_modifiers: Buttons that add bonuses from house rules and gear to a roll. Pass a
            `HouseModifiers` for each character who rolls.
        controls: A function that draws the main controls, in place of the default ones.
        folded_controls: A function that draws the controls in the form's collapsible section.
        fold_label: The label of the collapsible section, or a function that returns the label.
        unused_fields: A function that takes the form, and lists the fields that do not apply, such
            as "coin4" when only three coins are tossed. Those fields are read as their
            `Input.example`, whatever was typed in them.
        components: Custom controls that handle their own taps, as {name: function that makes the
            control}. A button with the action "grid/clear" calls `do_clear` on the control "grid".
        questions: The questions that the calculator can answer in the search box. The first
            question that fits the search is used.
    """

    form_class = Form

    def __init__(
        self,
        name: str,
        title: str,
        inputs: Sequence[Input],
        *,
        switches: Sequence[str] = (),
        dice: DiceDeclaration | None = None,
        sheets: Sequence[SavedSheet] = (),
        remembers: Remembers | None = None,
        house_modifiers: Sequence[HouseModifiers] = (),
        controls: "View | None" = None,
        folded_controls: "View | None" = None,
        fold_label: "str | Callable[[Form], str]" = "More details",
        unused_fields: "Callable[[Form], Sequence[str]] | None" = None,
        components: "Mapping[str, Callable[[Form], Widget]] | None" = None,
        questions: Sequence[Question] = (),
    ) -> None:
        self.name = name
        self.title = title
        self.inputs = inputs
        self.switches = switches
        self.dice = dice
        self.sheets = sheets
        self.remembers = remembers
        self.house_modifiers = house_modifiers
        self.controls = controls
        self.folded_controls = folded_controls
        self.fold_label = fold_label
        self.unused_fields = unused_fields
        self.components = components or {}
        self.questions = questions

        self.examples = {each.name: each.example for each in inputs}
        self.folded = [each.name for each in inputs if each.folded]
        self.fields = {each.name: each.kind for each in inputs}
        if dice:
            self.fields.update(dict.fromkeys(dice.fields, dice.kind))
            self.folded += dice.fields
        self.fields.update({side.field: _HOUSE_MODIFIERS for side in house_modifiers})
        unlinked = [each.name for each in inputs if not each.linked]
        self.linked = sorted([field for field in self.fields if field not in unlinked])

    def __call__(self, function: Function) -> "Calculator":
        self.function = function
        return self

    def form(
        self, state: dict[str, str], context: Context, add_on: "Callable[[Form], AddOn]" = AddOn
    ) -> Form:
        """Return a `Form`, the widget that shows this calculator with the inputs in `state`.

        `add_on` is called with the form, and makes the object that connects it to a saved campaign.
        """
        return self.form_class(self, state, context, add_on)
