"""Following a move through: the roll, its complications, then the Suffering rolls that are owed."""

from jteam import dice, words
from jteam.fields import Choice
from jteam.saves import crew, document
from jteam.spacecrew import moves
from jteam.widgets import controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.play.screen import panel, told
from jteam.widgets.spacecrew import move
from jteam.widgets.spacecrew.complication import starting_with
from jteam.widgets.spacecrew.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.play.crew import Crew

MOVE = Choice("Move", [(each.name, each.title) for each in moves.ALL_MOVES])


class Moves:
    def __init__(self, screen: "Crew") -> None:
        self.screen = screen
        self.context = screen.context
        self.pad = DicePad(screen, [("dice", "")], False)

    def _made(self, key: str, name: str, modifier: int, rolled: dice.Roll) -> None:
        move.play(self.context, key, name, modifier, rolled)
        self.screen.forget("dice", "modifier", "picks", "share")
        self._line_up_next()

    def _line_up_next(self) -> None:
        """Put the next owed roll in the form, for real dice, and bring the result into view."""
        state, owed = self.screen.state, document.in_order(self.screen.save["owed"])
        if owed:
            state.update({"mover": owed[0][1]["member"], "move": owed[0][1]["move"]})
        elif state.get("move") in [m.name for m in moves.SUFFERING.values()]:
            del state["move"]
        self.context.focus(self.screen.element_id("latest"))

    def _from_form(self) -> None:
        screen = self.screen
        self._made(
            screen.chosen("mover"),
            screen.need("move"),
            screen.need("modifier"),
            screen.need("dice"),
        )

    def do_roll(self) -> None:
        if not self.screen.need("dice"):
            self.pad.roll()
        self._from_form()

    def do_dice(self, number: str) -> None:
        self.pad.enter(number)
        self._from_form()

    def do_clear(self) -> None:
        self.pad.clear()

    def do_settle(self, key: str) -> None:
        owed = self.context.draft.get("owed", key)
        modifier = crew.modifier(
            self.screen.save, owed["member"], owed["move"], self.context.rulings
        )
        self.context.effects["rolled"] = True
        self._made(owed["member"], owed["move"], modifier, dice.roll(self.context.die))

    def do_waive(self, key: str) -> None:
        draft = self.context.draft
        draft.log(f"Waive {self._title(draft.get('owed', key))}")
        draft.put(("owed", key), None)
        self.context.say(draft.label)
        self._line_up_next()

    def _title(self, due: "Record") -> str:
        name = self.screen.save["crew"][due["member"]]["name"]
        return f"{name}’s {moves.MOVES[due['move']].title} roll"

    def _open_choice(self) -> "tuple[str, Record, moves.Outcome, Picker]":
        if not self.screen.save["choices"]:
            raise ValueError("That choice has been made, perhaps in another tab.")
        key, due = document.in_order(self.screen.save["choices"])[0]
        outcome = moves.MOVES[due["move"]].outcomes["7-9"]
        people = starting_with(self.screen.save, due["member"])
        return key, due, outcome, Picker(self.screen, people, outcome.picks)

    def do_pick(self, name: str) -> None:
        self._open_choice()[3].tap(name)
        self.context.say(self._open_choice()[3].to_do() or "Ready to apply.")

    def do_suffer(self) -> None:
        _, _, outcome, picker = self._open_choice()
        lines = crew.suffer(self.context.draft, picker.picks(), self.context.rulings)
        self._chosen("paid, with a consequence" if outcome.optional else "complications", lines)

    def do_decide(self, how: str) -> None:
        words_for = {
            "unpaid": "everyone gets away unpaid",
            "paid": "paid, with a consequence of the MC’s",
            "skip": "the MC sets the complications aside",
        }
        self._chosen(words_for[how], [])

    def _chosen(self, what: str, lines: list[str]) -> None:
        key, due, _, _ = self._open_choice()
        draft = self.context.draft
        if what.startswith("paid"):
            lines.append("The rules set no payout: add the credit on the sheet.")
        title = f"{self._title(due)}: {what}"
        draft.put(("choices", key), None)
        draft.put(("ship", "told"), [{"title": title, "dice": [], "lines": lines}])
        draft.log(title, lines)
        self.screen.forget("picks", "share")
        self.context.say(" ".join([title + "."] + lines))
        self._line_up_next()

    def _choosing(self) -> object:
        _, due, outcome, picker = self._open_choice()
        to_do = picker.to_do()
        if not to_do:
            try:
                picker.picks()
            except ValueError as error:
                self.screen.errors["choice"] = error.args[0]
        other_ways = controls.button("Skip (MC’s call)", "decide|skip", "quiet")
        if outcome.optional:
            other_ways = controls.row(
                controls.button("Get away unpaid", "decide|unpaid"),
                controls.button("Paid; the MC’s own consequence", "decide|paid"),
            )
        return [
            html("<h3>{}</h3>", f"{self._title(due)}: choose"),
            outcome.optional and [other_ways, controls.hint("Or be paid, and take one of these:")],
            picker.view(),
            to_do and controls.notice(to_do),
            controls.error(self.screen, "choice"),
            controls.button("Apply", "suffer", "primary"),
            not outcome.optional and other_ways,
        ]

    def _owed(self) -> object:
        save = self.screen.save
        if not save["owed"]:
            return None
        heading = html("<h3>{} owed</h3>", words.count(len(save["owed"]), "Suffering roll"))
        if save["choices"]:
            return [heading, controls.hint("They come once these choices are applied.")]
        rows = []
        for key, due in document.in_order(save["owed"]):
            title, npc = self._title(due), save["crew"][due["member"]]["npc"]
            rows.append(
                html(
                    '<li><div class="person"><p>{}</p>{}{}</div></li>',
                    title,
                    controls.button("Waive" if npc else "Drop", f"waive|{key}", "quiet", title),
                    controls.button("Roll", f"settle|{key}", "primary", title),
                )
            )
        return [
            heading,
            html('<ul class="people">{}</ul>', rows),
            controls.hint("Take them in any order. For real dice, use the form below."),
        ]

    def _form(self) -> object:
        screen = self.screen
        made, modifier = moves.MOVES[screen.text("move")], screen.peek("modifier")
        damaged = screen.save["ship"]["state"] == "damaged"
        return [
            damaged
            and controls.notice(
                "The ship is damaged: Docking Issues is due when you next bring her in."
            ),
            controls.choices(screen, "move", style="thirds"),
            controls.row(
                screen.member_select("mover"),
                controls.stepper(
                    screen, "modifier", words.capital(made.adds(self.context.rulings))
                ),
            ),
            modifier is not None and move.odds_bar(modifier),
            self.pad.view("Use these dice" if self.pad.rolls() else "Roll"),
        ]

    def view(self) -> Html:
        save = self.screen.save
        latest = html(
            '<div id="{}" tabindex="-1">{}</div>',
            self.screen.element_id("latest"),
            told(save["ship"]["told"]),
        )
        if save["choices"]:
            return panel("Make a move", latest, self._choosing(), self._owed())
        return panel("Make a move", latest, self._owed(), bool(crew.aboard(save)) and self._form())
