"""The hooks that add a saved campaign's characters, modifiers and log to a calculator."""

from jteam.book.answers import Answer, LogEntry
from jteam.book.character_making_the_roll import NOBODY, Roller
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html
from jteam.book.question_patterns import SavedName
from jteam.book.widget import Component, Widget
from jteam.json_text import dump_in_order
from jteam.typing_compat import TYPE_CHECKING, Callable, TypeAlias

if TYPE_CHECKING:
    from jteam.book.calculator import Calculator
    from jteam.book.calculator_form import Form

HouseCalculator: TypeAlias = "tuple[Calculator, Callable[[Form], AddOn], str]"
"""A house rule's calculator, a function from its form to its add-on, and the rule's page."""


class AddOn(Component):
    """The hooks that connect a calculator to the reader's saved campaign.

    This base class behaves as if nothing were saved. The subclasses in `jteam.screens.calculators`
    take over once the browser has loaded the code for campaigns.
    """

    def __init__(self, form: Widget) -> None:
        # The page's JavaScript holds back any "play/" action until the campaign code has loaded.
        super().__init__(form, "play")

    # What the calculator is asked

    def adds_anything(self) -> bool:
        """Whether the reader has saved a character or house rule that this calculator could use."""
        return False

    def text_for(self, field: str) -> str | None:
        """Return the text that the chosen saved character supplies for a calculator's field.

        Return None if no character is chosen, or if their sheet has no value for this field.
        """
        return None

    def name_on(self, sheet: str) -> str:
        """Return the name of the saved character that the reader chose, or "" if none.

        A calculator can have several menus of characters. `sheet` says which menu to read, such as
        "defender".
        """
        return ""

    def text_to_remember(self, person: str) -> str:
        """Return text for the browser to store, so other pages can select the same character.

        `person` is a saved character's id. This base class returns "". A subclass with an open
        campaign returns "CAMPAIGN_ID/CHARACTER_ID".
        """
        return ""

    def roller(self, house_field: str) -> Roller:
        """Return the name and bonuses of a character who is rolling in this calculator.

        `house_field` says which character, by naming the form field that holds their bonuses. For
        example, "house_attacker" gives the attacker.
        """
        return NOBODY

    def arguments(self) -> dict[str, object]:
        """Return any further keyword arguments for the calculator's function."""
        return {}

    def link_fields(self, texts: dict[str, str]) -> dict[str, str]:
        """Return the field values to put in a shareable link. By default, `texts` is unchanged.

        A subclass rewrites any value that would mean nothing without this reader's saved campaign.
        """
        return texts

    def input_changed(self) -> None:
        """React just before an action changes the calculator's inputs. By default, do nothing."""

    # Questions in search

    def saved_names(self) -> list[SavedName]:
        """Return the characters and house rules of this game that a query can name."""
        return []

    def names_of(self, person: str) -> list[SavedName]:
        """Return the names of this character's skills and gear, for search to recognise."""
        return []

    def fighter_as_text(self, name: str) -> str | None:
        """Return a saved character's name and fight modifiers as text, such as "Ann +2".

        Return None if nobody has this name. Return "" for an unconscious character, as the text has
        no way to say that.
        """
        return None

    def party_as_text(self) -> str:
        """Return every player character who can act, as text such as "Ann +2, Bo +0"."""
        return ""

    def house_calculators(self) -> list[HouseCalculator]:
        """Return the calculators for the rolls that the players have invented as house rules.

        Each item is (calculator, function that makes its `AddOn`, path of the house rule's page).
        """
        return []

    # Rolls

    def check_may_roll(self) -> None:
        """Raise a `ValueError` if the saved character chosen in the calculator cannot roll."""

    def who_rolls(self) -> str:
        """Return text that identifies the chosen characters, and the skills and stats they use.

        Compare the text with an earlier result to tell whether the reader has changed any of these
        choices.
        """
        return ""

    def end_roll(self) -> None:
        """Discard anything that applied only to the last roll, such as a one-off modifier."""

    def log(self, entry: LogEntry, answer: Answer, corrects: str = "") -> str:
        """Record a finished roll for the campaign's log, and return an id for the entry.

        To reword an earlier entry instead, pass its id as `corrects`.
        """
        # The campaign code has not loaded yet, so the page's JavaScript holds the roll until then.
        seed = corrects or self.context.seed
        self.context.reply["unlogged"] = {"seed": seed, "entry": dump_in_order(entry)}
        return seed

    # Views, from the top of the calculator down

    def sheet_pickers(self) -> list[Html]:
        return []

    def above_controls(self) -> Html:
        return NOTHING

    def below_controls(self) -> Html:
        return NOTHING

    def hides_answer(self) -> bool:
        """Whether to hide the answer, because the reader has just applied it to a character.

        The character's sheet has then changed, so the answer is out of date.
        """
        return False

    def apply_button(self, answer: Answer) -> Html:
        return NOTHING

    def dice_view(self, pad: DicePad) -> Html:
        """Draw the controls for rolling dice.

        A subclass may instead show why the chosen character cannot roll.
        """
        return pad.view()

    def below_dice(self) -> Html:
        return NOTHING

    def below_answer(self, answer: Answer) -> Html:
        return NOTHING
