"""Two fighters' card on the fight screen: their odds, their dice, and what just happened."""

from jteam import janus, words
from jteam.janus import duels
from jteam.janus.combat import OTHER
from jteam.saves import fight
from jteam.widgets import answers, controls, tracks
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.janus.duel import odds_bar
from jteam.widgets.play import sheet_view
from jteam.widgets.play.screen import at, told
from jteam.working import Term, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.play.screen import Screen


class Pairing:
    def __init__(self, screen: "Screen", key: str) -> None:
        self.screen = screen
        self.context = screen.context
        self.key = key
        self.record: Record = self.context.draft.get("pairings", key)
        self.names = {side: fight.person(screen.save, self.record[side])["name"] for side in "ab"}
        self.title = (
            f"{self.names['a']} {'attacks' if self.record['single'] else 'v'} {self.names['b']}"
        )
        self.now = fight.present(screen.save, self.record, self.context.rulings)

    def _order(self) -> str:
        """The sides in the order that their dice are entered: the attacker first."""
        return "ba" if self.now.attacker == "b" else "ab"

    def pad(self) -> DicePad:
        sides = [(f"dice.{self.key}.{side}", self.names[side]) for side in self._order()]
        return DicePad(self.screen, sides, True, self.key)

    def part(self) -> None:
        self.pad().clear()
        self.context.draft.put(("pairings", self.key), None)
        self.context.draft.log(f"Unpair {self.names['a']} and {self.names['b']}")
        self.context.say(self.context.draft.label)

    def enter(self, number: str) -> None:
        self.pad().enter(number)
        if self.pad().rolls():
            self._tell([self._step()])

    def play_step(self) -> None:
        self._tell([self._step()])

    def play_round(self) -> None:
        """Roll to the end of this round, starting with any real dice that are already entered."""
        number, steps = self.now.round_number, [self._step()]
        while not (self.record["single"] or self.now.over or self.now.round_number > number):
            steps.append(self._step())
        self.context.draft.label = (
            self.title if self.record["single"] else f"{self.title}, round {number}"
        )
        self._tell(steps)

    def _tell(self, steps: "list[Record]") -> None:
        self.context.draft.put(("pairings", self.key, "told"), steps[-5:])
        self.context.say(" ".join([" ".join([s["title"] + "."] + s["lines"][:-2]) for s in steps]))

    def _step(self) -> "Record":
        pad, order = self.pad(), self._order()
        for field, _ in pad.sides:
            self.screen.need(field)
        if not pad.rolls():
            pad.roll()
        rolls = dict(zip(order, pad.rolls() or []))
        before, rolled, after = fight.play(
            self.context.draft, self.key, rolls, self.context.rulings
        )
        pad.clear()
        self.now = after

        title, lines = self._story(before, rolled, after)
        sums = [
            (self.names[side], self._in_full(before, side, total), rolls[side])
            for side, total in zip(order, (rolled.a, rolled.b))
        ]
        logged = [f"{name}: {words.working(total, dice)}" for name, total, dice in sums]
        brief = [f"{name}: {words.working(total, parts=False)}" for name, total, _ in sums]
        self.context.draft.log(title, lines + logged)
        dice = [str(rolls[side]) for side in order]
        return {"title": title, "dice": dice, "lines": lines + brief}

    def _in_full(self, before: janus.Fight, side: str, total: Working) -> Working:
        """A side's total, with its modifier spelt out from the sheet."""
        which = "defence" if before.attacker == OTHER[side] else "attack"
        stance = fight.stance(self.screen.save, self.record[side], which, self.context.rulings)
        terms: list[Term] = []
        for term in total.terms:
            terms += stance.terms if term.label == "Modifier" else (term,)
        return Working(terms)

    def _story(
        self, before: janus.Fight, rolled: janus.Contest, after: janus.Fight
    ) -> tuple[str, list[str]]:
        score = f"{words.number(rolled.a.total)} v {words.number(rolled.b.total)}"
        if before.attacker is None or not isinstance(rolled, janus.Attack):
            taken = f"{self.names[after.holder]} has it" if after.holder else "a tie, so roll again"
            return f"Initiative, {score}: {taken}", []
        attacker, defender = self.names[before.attacker], self.names[OTHER[before.attacker]]
        verb = "attacks" if before.opening is None else "counters"
        dealt = words.boxes(rolled.boxes) if rolled.boxes else "no damage"
        lines = []
        if rolled.boxes:
            boxes = (after.b if before.attacker == "a" else after.a).boxes
            lines.append(f"{defender} now has {words.boxes(boxes)} ({tracks.wound_effect(boxes)}).")
        if before.opening is not None and not after.over:
            if after.holder != before.holder:
                lines.append(f"Initiative passes to {attacker}, who dealt damage and took none.")
            elif rolled.boxes:
                lines.append(f"{defender} keeps the initiative, as {attacker} took damage too.")
        return f"{attacker} {verb} {defender}, {score}: {dealt}", lines

    def _side(self, side: str, fighter: janus.Fighter) -> Html:
        penalty = janus.wounds.penalty(fighter.boxes)
        attack, defence = (
            words.signed(fighter.attack + penalty),
            words.signed(fighter.defence + penalty),
        )
        rolls = f"Rolls at {attack}" if attack == defence else f"Attack {attack}, defence {defence}"
        return html(
            '<div class="corner"><p><b><bdi>{}</bdi></b> {}</p><p>{}</p><p>{}</p></div>',
            self.names[side],
            self.now.holder == side
            and not self.record["single"]
            and html('<b class="aid">Initiative</b>'),
            rolls if fighter.can_act else "Does not act",
            sheet_view.condition(fight.person(self.screen.save, self.record[side])),
        )

    def _next(self) -> str:
        if self.record["single"]:
            return "One attack, unanswered"
        if self.now.attacker is None:
            return "Next: initiative"
        verb = "attacks" if self.now.opening is None else "counters"
        return f"Round {self.now.round_number}: {self.names[self.now.attacker]} {verb}"

    def _odds(self) -> object:
        a, b = self.now.a, self.now.b
        if self.record["single"]:
            lead = (
                a.attack + janus.wounds.penalty(a.boxes) - b.defence - janus.wounds.penalty(b.boxes)
            )
            return answers.chance("to deal damage", janus.combat.damage_odds(lead).chance(bool))
        return odds_bar(duels.fight_odds(self.now), self.names["a"], self.names["b"])

    def _controls(self) -> object:
        screen, key = self.screen, self.key
        unpair = controls.button("Unpair", f"part|{key}", "quiet", self.title)
        if self.now.over:
            reasons = [
                (self.names[s], fight.out_of_action(screen.save, self.record[s])) for s in "ab"
            ]
            return [[controls.notice(f"{name} is {why}.") for name, why in reasons if why], unpair]
        label = "Attack" if self.record["single"] else "Roll the round"
        holders = [("none", "Not rolled"), ("a", self.names["a"]), ("b", self.names["b"])]
        real_dice = screen.state.get("pad") == key and [
            self.pad().view("Use these dice" if self.pad().rolls() else "Roll this step"),
            not self.record["single"]
            and controls.select(
                screen, at("pairings", key, "holder"), holders, "Set initiative by hand"
            ),
        ]
        return [
            self._odds(),
            html('<p class="next">{}</p>', self._next()),
            controls.row(
                controls.button(label, f"round|{key}", "primary"),
                controls.fold(screen, "pad", "Real dice", key, "btn"),
                unpair,
            ),
            real_dice,
        ]

    def view(self) -> Html:
        return html(
            '<div class="panel" id="{}" tabindex="-1"><h2 class="unseen">{}</h2>'
            '<div class="corners">{}{}</div>{}{}</div>',
            self.screen.element_id(self.key),
            self.title,
            self._side("a", self.now.a),
            self._side("b", self.now.b),
            self._controls(),
            told(self.record["told"]),
        )
