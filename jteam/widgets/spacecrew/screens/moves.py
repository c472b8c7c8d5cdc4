"""The move in hand on the crew screen: who makes it, what it may bring, and its dice."""

from jteam.dice import Roll
from jteam.fields import Choice, Field
from jteam.play import crew, moves, names
from jteam.spacecrew.moves import ALL_MOVES, MOVES
from jteam.widgets import controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.screens.screen import dock
from jteam.widgets.spacecrew.rolling import TWO_DICE, modifier_field
from jteam.widgets.spacecrew.screens.aftermath import settle
from jteam.widgets.spacecrew.screens.move_card import outcomes
from jteam.widgets.widget import Component, Widget

_MOVE = Choice("Move", [(each.name, each.title) for each in ALL_MOVES])


class MoveInHand(Component):
    """A modifier that is typed over the sheet's is for one roll."""

    fields = {"move": _MOVE}

    def __init__(self, owner: Widget) -> None:
        super().__init__(owner, "moves")
        aboard, chosen = crew.aboard(self.campaign), self.state.get("mover", "")
        self.mover = chosen if chosen in aboard else "".join(aboard[:1])
        self._move = self.required("move", _MOVE)
        self._purpose = f"{self.mover} {self._move}"
        self.keep_for(self._purpose, "modifier")
        self._modifier = modifier_field(self._move, self.context)

    def kind(self, field: str) -> Field[object]:
        return self._modifier if field == "modifier" else super().kind(field)

    def text(self, field: str) -> str:
        if field == "modifier" and field not in self.state:
            return self._modifier.show(moves.modifier(self.campaign, self.mover, self._move))
        return super().text(field)

    def do_mover(self, key: str) -> None:
        crew.check_aboard(self.campaign, key)
        self.state["mover"] = key
        self.context.say(f"{names.crew(self.campaign)[key]} makes the move.")

    def dice(self) -> DicePad:
        whose = names.crew(self.campaign).get(self.mover, "")
        pad = DicePad(self, [("dice", whose)], self._make, False, self._purpose, TWO_DICE)
        pad.repeats = False  # the complications may take the keys' place
        return pad

    def _make(self, rolls: list[Roll]) -> None:
        when, added = self.context.when, self.required("modifier", self._modifier)
        settle(self, moves.make(self.campaign, self.mover, self._move, rolls[0], added, when))
        self.forget("modifier")

    def form(self) -> object:
        trigger = html("<p>When {}.</p>", MOVES[self._move].when)
        return [
            controls.choices(self, "move", style="thirds unlabelled"),
            html(
                '<div class="row trigger">{}{}</div>', trigger, controls.stepper(self, "modifier")
            ),
            outcomes(self._move, self.if_valid("modifier", self._modifier)),
        ]

    def dock(self) -> Html:
        name, title = names.crew(self.campaign)[self.mover], MOVES[self._move].title
        return dock(html('<p class="next"><bdi>{}</bdi>: {}</p>', name, title), self.dice().view())
