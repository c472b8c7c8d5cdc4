"""What follows a move: its result, its complications, a job's pay, and the rolls that are owed."""

from jteam import words
from jteam.book import controls
from jteam.book.dice_pad import DicePad
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.fields import Number
from jteam.limits import CREDIT
from jteam.play import costs, crew, left_for_mc, moves, names
from jteam.play.common_records import Report
from jteam.play.facts import Played
from jteam.play.records import in_order, require
from jteam.screens import rule_links
from jteam.screens.calculators.spacecrew.choosing import Choosing
from jteam.screens.calculators.spacecrew.players_phone import is_away_from_mc
from jteam.screens.layout import row_list, table_aid
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.reports import table_answers
from jteam.screens.spacecrew.move_preview import MovePreview
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.spacecrew.controls.rolling import MovePad
from jteam.spacecrew.moves import MOVES

_EACH = Number("How much", 1, CREDIT)
_NO_AMOUNT = "The rules do not say what a job pays."
_TAPPED = "tapped_for."
"""With an owed roll's id, the field that holds the house modifiers tapped for that roll."""


def settle(widget: PlayWidget, played: Played) -> None:
    """Take in a command, and bring what it did into view."""
    widget.context.do(played)
    widget.context.reply["focus"] = widget.element_id("latest")
    widget.context.reply["roll_ended"] = True
    widget.reveal("aftermath")


class OwedRoll(PlayComponent):
    """Its route names the roll, so the second half of a double tap cannot make the next one."""

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "owed:" + key)
        self._key, self._due = key, require(self.campaign["owed"], key)
        self._card = MovePreview(self, self._due["member"], MOVES[self._due["move"]], _TAPPED + key)

    def modifier_picker(self) -> ModifierPicker:
        return self._card.offers

    def dice(self) -> DicePad:
        whose = names.crew(self.campaign)[self._due["member"]]
        pad = MovePad(self, [("owed." + self._key, whose)], self._make, self._key)
        pad.repeats = False
        return pad

    def _make(self, rolls: list[Roll]) -> None:
        key, move = self._due["member"], self._due["move"]
        settle(
            self,
            moves.make(
                self.campaign,
                key,
                move,
                rolls[0],
                None,
                self.context.when,
                self._card.named(),
                is_away_from_mc(self.context),
            ),
        )
        self._put_pad_down()

    def do_waive(self) -> None:
        settle(self, moves.waive(self.campaign, self._key))
        if self.state.get("pad") == self._key:
            self._put_pad_down()

    def _put_pad_down(self) -> None:
        """Close this pad, and see that nobody else's takes its place under the reader's finger."""
        self.forget("pad", "for.owed")
        if self.state.get("mover") not in (None, self._due["member"]):
            self.state["mover"] = ""

    def view(self) -> Html:
        title, move = moves.title(self.campaign, self._due), self._due["move"]
        added = moves.modifier(self.campaign, self._due["member"], move)
        adds = f"{MOVES[move].adds(self.context.rulings)} {words.signed(added)}"
        real = html('Real dice<span class="unseen"> for {}</span>', title)
        buttons = [
            controls.button("Waive", self.route + "waive", "quiet", title),
            controls.fold(self, "pad", real, self._key, "btn real-dice"),
            controls.button("Roll", self.route + "dice/roll", "primary", title),
        ]
        opened = self.state.get("pad") == self._key and [
            self._card.outcomes(added),
            self.dice().view("Roll on screen", True),
        ]
        markup = '<li><div class="person owed"><p><b>{}</b> <small>{}</small></p>{}</div>{}</li>'
        below = [
            self.modifier_picker().view(),
            self._card.counted(),
            opened and controls.unfolded(self, "pad", opened),
        ]
        return html(markup, title, adds, buttons, below)


class Pay(PlayComponent):
    """The pay for the oldest unpaid job. `leaders` lists who led each job that is waiting.

    `paid.ID` says who gets the pay. At first it is whoever led the job.
    """

    fields = {"each": _EACH}
    defaults = {"each": "1"}

    def __init__(self, owner: PlayWidget, aboard: list[str], leaders: list[str]) -> None:
        super().__init__(owner, "pay")
        if not leaders:
            raise ValueError("No job is waiting to be paid.")
        self._aboard, self._leaders = aboard, leaders

    def _paid(self) -> list[str]:
        leader = self._leaders[0]
        return [k for k in self._aboard if self.state.get("paid." + k, "yes" * (k == leader))]

    def do_to(self, key: str) -> None:
        self.state["paid." + key] = "" if key in self._paid() else "yes"

    def _hand_out(self, keys: list[str], each: int) -> None:
        when, leader = self.context.when, self._leaders[0]
        settle(self, costs.pay_out(self.campaign, keys, each, when, leader))
        self.forget("paid", "each")

    def do_pay(self) -> None:
        if not self._paid():
            raise ValueError("Pick who gets the pay first.")
        self._hand_out(self._paid(), self.required("each", _EACH))

    def do_drop(self) -> None:
        self._hand_out([], 0)

    def _question(self) -> str:
        if len(self._leaders) == 1:
            return "Who gets the pay for the job?"
        leader = names.crew(self.campaign).get(self._leaders[0])
        oldest = f"the oldest, which {leader} led" if leader else "the oldest"
        return f"{len(self._leaders)} jobs are unpaid. Who gets the pay for {oldest}?"

    def view(self) -> Html:
        called, paid = names.crew(self.campaign), self._paid()
        chips = [controls.toggle(called[k], f"{self.route}to|{k}", k in paid) for k in self._aboard]
        label = f"Pay {self.if_valid('each', _EACH) or 0:,} credit" + " each" * (len(paid) > 1)
        buttons = [
            controls.button(label, self.route + "pay", "primary"),
            controls.button("No pay", self.route + "drop", "quiet"),
        ]
        return controls.unfolded(
            self,
            "pay",
            controls.group(self._question(), html('<div class="chips">{}</div>', chips)),
            [
                controls.stepper(self, "each"),
                controls.row(buttons),
                table_answers(self, "payout") or table_aid(_NO_AMOUNT),
            ],
        )


class MoveResults(PlayComponent):
    """For the whole crew, or on a player's own page for `only` them."""

    def __init__(self, owner: PlayWidget, only: str = "") -> None:
        super().__init__(owner, "results")
        self._only = only

    def _concerns(self, key: str | None) -> bool:
        return key is not None and self._only in ("", key)

    def choosing(self) -> Choosing:
        return Choosing(self, lambda played: settle(self, played))

    def owed(self, key: str) -> OwedRoll:
        return OwedRoll(self, key)

    def mc_tasks(self) -> PlayWidget:
        from jteam.screens.spacecrew.mc_tasks import McTasks  # loaded on demand

        return McTasks(self)

    def _unpaid(self) -> list[str]:
        return [key for key in self.campaign["ship"].get("unpaid", []) if self._concerns(key)]

    def pay(self) -> Pay:
        aboard = [key for key in crew.aboard(self.campaign) if self._concerns(key)]
        return Pay(self, aboard, self._unpaid())

    def latest(self) -> list[Report]:
        return [
            each for each in self.campaign["ship"]["latest"] if self._concerns(each.get("who", ""))
        ]

    def must_choose(self) -> bool:
        waiting = moves.open_choice(self.campaign)
        return bool(waiting and self._concerns(waiting[1]["member"]))

    def _to_do(self) -> object:
        campaign = self.campaign
        owed = [key for key, due in in_order(campaign["owed"]) if self._concerns(due["member"])]
        heading = words.count(len(owed), "Suffering roll") + " owed"
        from_players = not self._only and left_for_mc.waiting(campaign) and self.mc_tasks().view()
        if self.must_choose():
            return [
                self.choosing().view(),
                owed and controls.hint(heading, ", once this is applied."),
                from_players,
            ]
        rolls = bool(owed) and [
            html("<h3>{}</h3>", heading),
            row_list([self.owed(k).view() for k in owed]),
        ]
        return [self.pay().view() if self._unpaid() else None, rolls, from_players]

    def _forget_settled_rolls(self) -> None:
        """A roll that is owed later may get the same id, and must not find modifiers waiting."""
        for field in list(self.state):
            if field.startswith(_TAPPED) and field[len(_TAPPED) :] not in self.campaign["owed"]:
                self.forget(field)

    def view_with(self, extra: object = None) -> Html:
        self._forget_settled_rolls()
        latest = [rule_links.reports_with_links(self, self.latest()), extra]
        markup = '<div class="aftermath" id="{}"><div id="{}" tabindex="-1">{}</div>{}</div>'
        return html(
            markup, self.element_id("aftermath"), self.element_id("latest"), latest, self._to_do()
        )
