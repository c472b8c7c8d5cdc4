"""The move in hand on the crew screen: who makes it, what it may bring, and its dice."""

from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.fields import Choice, Field
from jteam.play import crew, move_lookup, moves, names
from jteam.screens.layout import dock
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.spacecrew.move_results import settle
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.spacecrew.controls.rolling import MovePad, modifier_field

_NOBODY = "Tap a name to choose who makes the next move."


class MoveForm(PlayComponent):
    """A modifier that is tapped, or typed over the sheet's, is for one roll.

    `mover` is whoever has the pad: the first of the crew, until a name is tapped. If they leave
    the crew it is "", because the pad never passes to anyone else by itself.
    """

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "move_form")
        aboard = crew.aboard(self.campaign)
        chosen = self.state.setdefault("mover", aboard[0] if aboard else "")
        self.mover = chosen if chosen in aboard else ""
        every = move_lookup.moves(self.campaign)
        self._choice = Choice("Move", [(each.name, each.title) for each in every])
        self._made = ([each for each in every if each.name == self.state.get("move")] + every)[0]
        self._move, self._card = self._made.name, MovePreview(self, self.mover, self._made)
        self._purpose = f"{self.mover} {self._move}"
        self.keep_for(self._purpose, "modifier", "named")
        self._modifier = modifier_field(self._made, self.context.rulings)

    def kind(self, field: str) -> Field[object]:
        return self._modifier if field == "modifier" else self._choice

    def text(self, field: str) -> str:
        if field == "modifier" and field not in self.state:
            return self._modifier.show(moves.modifier(self.campaign, self.mover, self._move))
        return self._move if field == "move" else super().text(field)

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        if field == "move":
            self.reveal("outcomes")

    def do_mover(self, key: str) -> None:
        crew.check_aboard(self.campaign, key)
        if not self.mover:
            self.forget("move")  # it may be the Dying roll that took the last mover away
        self.state["mover"] = key
        self.context.say(f"{names.crew(self.campaign)[key]} makes the move.")

    def modifier_picker(self) -> ModifierPicker:
        return self._card.offers

    def dice(self) -> DicePad:
        if not self.mover:
            raise ValueError(_NOBODY)
        whose = names.crew(self.campaign)[self.mover]
        pad = MovePad(self, [("dice", whose)], self._make, self._purpose)
        pad.repeats = False  # the complications may take the keys' place
        return pad

    def _make(self, rolls: list[Roll]) -> None:
        when, added = self.context.when, self.required("modifier", self._modifier)
        settle(
            self,
            moves.make(
                self.campaign, self.mover, self._move, rolls[0], added, when, self._card.named()
            ),
        )
        self.forget("modifier", "named")

    def form(self) -> object:
        if not self.mover:
            return None
        trigger = html("<p>When {}.</p>", self._made.when)
        outcomes = self._card.outcomes(self.if_valid("modifier", self._modifier))
        return [
            controls.choices(self, "move", style="thirds unlabelled"),
            html(
                '<div class="row trigger">{}{}</div>', trigger, controls.stepper(self, "modifier")
            ),
            [self.modifier_picker().view(), self._card.counted()],
            html('<div id="{}">{}</div>', self.element_id("outcomes"), outcomes),
        ]

    def dock(self) -> Html:
        if not self.mover:
            return dock(html('<p class="next no-pad">{}</p>', _NOBODY))
        name, title = names.crew(self.campaign)[self.mover], self._made.title
        return dock(html('<p class="next"><bdi>{}</bdi>: {}</p>', name, title), self.dice().view())
