"""The move in hand on the crew screen: its roll, its complications, and the rolls that are owed."""

from jteam import dice, words
from jteam.dice import Roll
from jteam.fields import Choice, Field, Text
from jteam.play import crew, moves, names
from jteam.play.facts import Played
from jteam.play.records import found, in_order
from jteam.spacecrew.moves import ALL_MOVES, MOVES
from jteam.widgets import answers, controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.screens.screen import panel, people
from jteam.widgets.spacecrew.choosing import Choosing
from jteam.widgets.spacecrew.move import TWO_DICE, modifier_field, odds_bar
from jteam.widgets.widget import Component, Widget

_MOVE = Choice("Move", [(each.name, each.title) for each in ALL_MOVES])
WHO = Text("Who", 32)
_DAMAGED = "The ship is damaged: {} is due when you next bring her in."
_ANY_ORDER = "Take them in any order. For real dice, use the form below."
DAMAGE_ROLL = " or ".join([each.title for each in ALL_MOVES if each.answers_damage])


def member_select(widget: Widget, field: str) -> Html:
    campaign, called = widget.campaign, names.crew(widget.campaign)
    return controls.select(widget, field, [(key, called[key]) for key in crew.aboard(campaign)])


class MoveInHand(Component):
    """The form is for the first roll that is owed, until the MC picks another move or person."""

    fields = {"move": _MOVE, "mover": WHO}

    def __init__(self, owner: Widget) -> None:
        super().__init__(owner, "moves")
        owed, aboard = in_order(self.campaign["owed"]), crew.aboard(self.campaign)
        self.keep_for(" ".join([key for key, _ in owed]), "move", "mover")
        rolls = [(due["member"], due["move"]) for _, due in owed]
        mover, move = rolls[0] if rolls else ("".join(aboard[:1]), "")
        self._mover = self.state["mover"] if self.state.get("mover") in aboard else mover
        self._move = _MOVE.parse(self.state.get("move") or move or _MOVE.blank)
        matching = [key for (key, _), roll in zip(owed, rolls) if roll == (self._mover, self._move)]
        self.owed_key = "".join(matching[:1])
        # So the second half of a double tap is for a roll that has gone, and not for the next.
        self.route = f"moves:{self.owed_key}/"
        self._purpose = f"{self._mover} {self._move} {self.owed_key}"
        self.keep_for(self._purpose, "modifier")
        self._modifier = modifier_field(self._move, self.context)

    def kind(self, field: str) -> Field[object]:
        return self._modifier if field == "modifier" else super().kind(field)

    def text(self, field: str) -> str:
        if field == "modifier" and field not in self.state:
            return self._modifier.show(moves.modifier(self.campaign, self._mover, self._move))
        return {"move": self._move, "mover": self._mover}.get(field) or super().text(field)

    def dice(self) -> DicePad:
        whose = names.crew(self.campaign).get(self._mover, "")
        pad = DicePad(self, [("dice", whose)], self._make, False, self._purpose, TWO_DICE)
        pad.repeats = not MOVES[self._move].track  # or a double tap would erase two points
        return pad

    def choosing(self) -> Choosing:
        return Choosing(self, self._done)

    def _done(self, played: Played) -> None:
        self.context.do(played)
        self.context.reply["focus"] = self.element_id("latest")

    def _make(self, rolls: list[Roll]) -> None:
        when, added = self.context.when, self.required("modifier", self._modifier)
        self._done(moves.make(self.campaign, self._mover, self._move, rolls[0], added, when))
        self.forget("modifier")

    def do_settle(self, key: str) -> None:
        when, due = self.context.when, found(self.campaign["owed"], key)
        rolled, self.context.reply["rolled"] = dice.roll(self.context.die), True
        if key == self.owed_key:
            self._make([rolled])
        else:
            self._done(moves.make(self.campaign, due["member"], due["move"], rolled, None, when))

    def do_waive(self, key: str) -> None:
        self._done(moves.waive(self.campaign, key))

    def _owed(self) -> object:
        campaign, rows = self.campaign, []
        heading = html("<h3>{} owed</h3>", words.count(len(campaign["owed"]), "Suffering roll"))
        if campaign["choices"]:
            return [heading, controls.hint("They come once these choices are applied.")]
        for key, due in in_order(campaign["owed"]):
            title = moves.title(campaign, due)
            waive = controls.button("Waive", f"{self.route}waive|{key}", "quiet", title)
            roll = controls.button("Roll", f"{self.route}settle|{key}", "primary", title)
            markup = '<li><div class="person"><p>{}</p>{}{}</div></li>'
            rows.append(html(markup, title, waive, roll))
        return [heading, people(rows), controls.hint(_ANY_ORDER)]

    def _form(self) -> object:
        damaged = self.campaign["ship"]["state"] == "damaged"
        modifier = self.if_valid("modifier", self._modifier)
        return [
            damaged and controls.notice(_DAMAGED.format(DAMAGE_ROLL)),
            controls.choices(self, "move", style="thirds"),
            controls.row(member_select(self, "mover"), controls.stepper(self, "modifier")),
            modifier is not None and odds_bar(modifier),
            self.dice().view(),
        ]

    def view(self) -> Html:
        campaign = self.campaign
        reports = answers.reports(campaign["ship"]["latest"], self.context.when)
        latest = html('<div id="{}" tabindex="-1">{}</div>', self.element_id("latest"), reports)
        owed = bool(campaign["owed"]) and self._owed()
        if campaign["choices"]:
            return panel("Make a move", latest, self.choosing().view(), owed)
        return panel("Make a move", latest, owed, self._mover and self._form())
