"""The form that adds, changes and removes the gear on one sheet."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, join
from jteam.book.widget import at_field
from jteam.fields import Line, Text
from jteam.play import bonuses, gear
from jteam.play.data_types_for_both_games import Gear
from jteam.play.records import Campaign, in_order, require
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_EXAMPLES = {"janus": "Rifle, +1 to attack", "spacecrew": "Jump suit, +1 to Tough"}
_WHAT_A_BONUS_CAN_BE_FOR = {
    "janus": "attack (and so initiative), defence, checks or a pole",
    "spacecrew": "a stat or a move",
}


def typed_bonus_hint(game: str, campaign: Campaign, line: str, is_refused: bool) -> Html:
    """Draw the hint under a box for typing gear or modifiers, such as "Darkness, −2".

    The hint is the first of these that fits:

    - Help on limiting a bonus to certain rolls, if `line` is empty or the box already shows an
      error (`is_refused`).
    - The reason why `line` is invalid.
    - What `line` means, as a sentence.
    """
    if is_refused or not line.strip():
        targets = _WHAT_A_BONUS_CAN_BE_FOR[game]
        return controls.hint(f"It counts for every roll, unless it is “to” {targets}.")
    try:
        return controls.hint(bonuses.in_words(bonuses.parse_all(game, line, campaign)))
    except ValueError as error:
        return controls.hint(error.args[0])


class GearEditor(PlayComponent):
    """The form that adds, edits and removes the gear on one character's sheet.

    Each piece of gear has a text field, an "In use" toggle and a Remove button.
    """

    fields = {"new_gear": Text("New gear", limits.TYPED)}

    def __init__(self, owner: PlayWidget, sheet_key: str) -> None:
        super().__init__(owner, "gear:" + sheet_key)
        self._sheet_key = sheet_key
        self._game = gear.game_of(self.campaign, sheet_key)
        self._gear = gear.of(self.campaign, sheet_key)

    def item(self, key: str) -> RecordEditor:
        """Return the editor for the text of one piece of gear."""
        editor = RecordEditor(self, "item:" + key, f"gear/{self._sheet_key}/{key}", self._sheet_key)
        kind = Line("Gear", lambda text: bonuses.parse_all(self._game, text, self.campaign))
        stored_text = bonuses.write(self._game, require(self._gear, key))
        editor.bind("line", kind, stored_text, gear.replace, key)
        return editor

    def do_add(self) -> None:
        at_field("new_gear", lambda: self.do(gear.add, self._sheet_key, self.text("new_gear")))
        self.forget("new_gear")

    def do_use(self, key: str) -> None:
        """Put a piece of gear to use, or put it away if it is in use."""
        self.do(gear.use, self._sheet_key, key, not require(self._gear, key)["in_use"])

    def do_drop(self, key: str) -> None:
        self.do(gear.drop, self._sheet_key, key)

    def _item_row(self, key: str, item: Gear) -> Html:
        in_use = controls.toggle("In use", f"{self.route}use|{key}", item["in_use"], "house-rule")
        remove = controls.button("Remove", f"{self.route}drop|{key}", "danger", spoken=item["name"])
        return join(
            controls.text_field(self.item(key), "line"),
            controls.hint(bonuses.in_words([item])),
            controls.row(in_use, remove),
        )

    def _add_form(self) -> Html:
        add = self.route + "add"
        field = controls.text_area(self, "new_gear", 1, example=_EXAMPLES[self._game], enter=add)
        is_refused = "new_gear" in self.errors
        hint = typed_bonus_hint(self._game, self.campaign, self.text("new_gear"), is_refused)
        return join(controls.row(field, controls.button("Add gear", add)), hint)

    def view(self) -> Html:
        rows = [self._item_row(key, item) for key, item in in_order(self._gear)]
        return controls.unfolded(self, "gear", rows, self._add_form())
