"""The gear on one sheet: each piece as a line of text, in use or put away."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html
from jteam.book.widget import at_field
from jteam.fields import Line, Text
from jteam.play import bonuses, gear
from jteam.play.records import Campaign, in_order, require
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget import PlayComponent, PlayWidget

_NEW = Text("New gear", limits.TYPED)
_EXAMPLES = {"janus": "Rifle, +1 to attack", "spacecrew": "Jump suit, +1 to Tough"}
_KINDS = {
    "janus": "attack (and so initiative), defence, checks or a pole",
    "spacecrew": "a stat or a move",
}


def reading(game: str, campaign: Campaign, line: str, is_refused: bool = False) -> Html:
    """What a line that is being typed would give, in words. Until there is one, how to write it."""
    advice = f"It counts for every roll, unless it is “to” {_KINDS[game]}."
    if is_refused or not line.strip():
        return controls.hint(advice)
    try:
        return controls.hint(bonuses.in_words(bonuses.parse_all(game, line, campaign)))
    except ValueError as error:
        return controls.hint(error.args[0])


class GearEditor(PlayComponent):
    fields = {"new_gear": _NEW}

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "gear:" + key)
        self._key, self._game = key, gear.game_of(self.campaign, key)
        self._gear = gear.of(self.campaign, key)

    def item(self, item: str) -> RecordEditor:
        editor = RecordEditor(self, "item:" + item, f"gear/{self._key}/{item}", self._key)
        line = Line("Gear", lambda text: bonuses.parse_all(self._game, text, self.campaign))
        shown = bonuses.write(self._game, require(self._gear, item))
        editor.bind("line", line, shown, gear.replace, item)
        return editor

    def do_add(self) -> None:
        at_field("new_gear", lambda: self.do(gear.add, self._key, self.text("new_gear")))
        self.forget("new_gear")

    def do_use(self, item: str) -> None:
        self.do(gear.use, self._key, item, not require(self._gear, item)["in_use"])

    def do_drop(self, item: str) -> None:
        self.do(gear.drop, self._key, item)

    def view(self) -> Html:
        rows, add = [], self.route + "add"
        for item, each in in_order(self._gear):
            use = controls.toggle("In use", f"{self.route}use|{item}", each["in_use"], "ours")
            drop = controls.button("Remove", f"{self.route}drop|{item}", "danger", each["name"])
            line = controls.text_field(self.item(item), "line")
            rows.append([line, controls.hint(bonuses.in_words([each])), controls.row(use, drop)])
        new = controls.text_area(self, "new_gear", 1, _EXAMPLES[self._game], add)
        adding = controls.row(new, controls.button("Add gear", add))
        read = reading(self._game, self.campaign, self.text("new_gear"), "new_gear" in self.errors)
        return controls.unfolded(self, "gear", rows, adding, read)
