"""A roll against a difficulty."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator import NAMED, Answer, Calculator, Values
from jteam.book.dice_pad import DICE, DicePad
from jteam.book.html import html
from jteam.dice import Roll
from jteam.hints import Sequence
from jteam.janus.boxcars import boxcars_lines, dice_that_count
from jteam.janus.controls.summaries import the_party
from jteam.janus.fields import BOXCARS, CALL, DIFFICULTY, MODIFIER, OUTCOME
from jteam.play import checks
from jteam.play.checks import chance_of
from jteam.play.facts import Fact, Played
from jteam.rulings import EXTRA_DIE, NO_FUMBLE
from jteam.screens.calculators.janus import logged_roll
from jteam.screens.calculators.janus.call_picker import Roller, check_seated_may_roll


class CheckPad(DicePad):
    """The check's dice pad. When the dice are cleared or replaced, it resets the SG's pick."""

    shown_for_boxcars = "pick"

    def _end_roll(self) -> None:
        self.forget("logged", "spent")
        if self.state.pop("pick_used", ""):
            self.forget("boxcars")
            self.extra_die = True

    def empty(self) -> None:
        self._end_roll()
        super().empty()

    def do_set(self, field: str, text: str) -> None:
        self._end_roll()
        super().do_set(field, text)


class Check(Calculator):
    """The calculator for a check.

    The field `boxcars` holds the SG's pick, which counts for one roll. That is the roll on show
    if `pick_used` is set, and otherwise the next roll.

    When boxcars are logged, `logged.id`, `logged.title` and `logged.call` record which entry holds
    them, what they came to and what was called. A later pick corrects that entry, unless the call
    has been changed since. Then the pick only answers "What if?".
    """

    title = "Make a check"
    fields = {"modifier": MODIFIER, "difficulty": DIFFICULTY, "dice": DICE, "boxcars": BOXCARS}
    fields["house"], game = NAMED, "janus"
    defaults = {"modifier": "+1"}
    cast, seats = the_party, (("modifier", "Saved character", ("modifier", "house")),)
    folded, more = ("boxcars", "dice"), "More options"
    check_may_roll = check_seated_may_roll

    def roller(self, seat: str = "modifier") -> Roller:
        return Roller(self, seat)

    def from_sheet(self, field: str, key: str) -> str:
        return self.roller().modifier()

    def kinds_of_roll(self, field: str) -> tuple[str, ...]:
        return ("checks",) + self.roller().called()

    def dice(self) -> DicePad:
        extra_die = self.if_valid("boxcars", BOXCARS) == "extra_die"
        return CheckPad(self, [("dice", "")], self.finish_roll, extra_die)

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        if self.name + ".dice" in [name for name, text in query if text]:
            self.state["pick_used"] = "yes"

    def do_set(self, field: str, text: str) -> None:
        if field == "boxcars":
            self._pick(text)
        else:
            super().do_set(field, text)

    def _pick(self, boxcars: str) -> None:
        """Take the SG's pick. It finishes boxcars that were waiting, and corrects logged ones."""
        if not self._boxcars_are_up():
            self.state["boxcars"] = boxcars
            self.forget("pick_used")
            return
        is_real_roll = "logged.id" in self.state or self.dice().boxcars_in_hand()
        self.state.update(boxcars=boxcars, pick_used="yes")
        rolls = self.rolls()
        if rolls and is_real_roll:
            self.finish_roll(rolls)
            if self.context.offers_undo():
                self.context.transaction.input_step = logged_roll.STEP
        self.reveal("outcome" if rolls else "pick")

    def finish_roll(self, rolls: list[Roll]) -> None:
        self.state["pick_used"] = "yes"
        if "logged.id" not in self.state:
            super().finish_roll(rolls)
        elif self.state["logged.call"] == self._call_on_show():
            self.log_roll(rolls)
        else:
            self.state["rolled"] = self.state["logged.title"]
        if rolls[0].boxcars:
            self.reveal("outcome")

    def _call_on_show(self) -> str:
        """Return everything that the log says of a roll, apart from its dice and the SG's pick."""
        roller = self.roller()
        texts = self.link_fields()
        parts = [texts["modifier"], texts["difficulty"], roller.key, roller.text("skill.modifier")]
        modifiers = sorted(texts["house"].split("; "))
        return "|".join(parts + list(roller.called()) + modifiers)

    def controls(self) -> object:
        difficulty = controls.choices(self, "difficulty", style="snug")
        return [
            self.roller().controls(),
            controls.row(controls.stepper(self, "modifier"), difficulty),
        ]

    def _boxcars_are_up(self) -> bool:
        rolled = self.if_valid("dice", DICE)
        return bool(rolled and rolled.boxcars)

    def more_controls(self) -> object:
        return not self._boxcars_are_up() and controls.choices(self, "boxcars")

    def more_label(self) -> str:
        """A pick that is made ahead of the roll is named even while the fold is closed."""
        pick = self.if_valid("boxcars", BOXCARS)
        if pick and pick != "extra_die" and not self._boxcars_are_up():
            return f"Boxcars: {BOXCARS.title(pick)}"
        return self.more

    def follow_through(self) -> object:
        """The SG picks each time that they come up, so then the choice comes out of the fold."""
        if not self._boxcars_are_up():
            return None
        choice = controls.choices(self, "boxcars", logged_roll.PICK_LABEL, style="snug")
        return html('<div id="{}">{}</div>', self.element_id("pick"), choice)

    def _check_by_sheet(self, rolled: Roll, when: str) -> Played | None:
        """Return the seated character's check, unless the modifier is not from their sheet."""
        roller, campaign = self.roller(), self.campaign
        if not roller.working():
            return None
        skill = campaign["characters"][roller.key]["skills"].get(roller.text("skill.modifier"))
        call = checks.Call(
            roller.required("poles.modifier", CALL),
            self.text("difficulty"),
            skill["name"] if skill else "",
            self.text("boxcars"),
            named=self.bonuses(),
            gear=False,
        )
        counted = dice_that_count(rolled, call.boxcars)
        return checks.make(campaign, roller.key, call, counted, when)

    def _correct(self, fact: Fact, rolled: Roll) -> None:
        """Correct the log, and the character's latest check unless they have rolled since."""
        context, key = self.context, self.roller().key
        logged = logged_roll.find_by_id(context, self.state["logged.id"])
        by_sheet = self._check_by_sheet(rolled, logged["when"] if logged else context.when)
        latest = self.campaign["checks"].get(key)
        is_their_latest = (
            latest
            and "picks" in latest
            and logged_roll.find_latest_boxcars(context, latest) == logged
        )
        logged_roll.correct(context, logged, by_sheet.facts[0] if by_sheet else fact)
        if by_sheet and is_their_latest:
            self.do(checks.replace_latest, key, by_sheet.campaign["checks"][key])
        if not logged:
            self.state["logged.id"] = logged_roll.id_start(context)

    def record(self, fact: Fact, rolls: list[Roll]) -> None:
        if "logged.id" in self.state:
            self._correct(fact, rolls[0])
        elif by_sheet := self._check_by_sheet(rolls[0], self.context.when):
            self.context.do(by_sheet)
        else:
            self.context.log(fact)
        if rolls[0].boxcars:
            self.state.setdefault("logged.id", logged_roll.id_start(self.context))
            self.state["logged.title"] = fact.title
            self.state["logged.call"] = self._call_on_show()

    def answer(self, values: Values) -> Answer:
        added = self.with_named(values[MODIFIER])
        modifier, difficulty, boxcars = added.total, values[DIFFICULTY], values[BOXCARS]
        odds, rolls = chance_of(modifier, difficulty, boxcars), self.rolls()
        shown = answers.chance("to succeed", odds)
        if not rolls:
            # The extra die bears on the chance only where boxcars alone would fall short.
            short = boxcars == "extra_die" and odds != chance_of(modifier, difficulty, "automatic")
            used = (EXTRA_DIE,) if short else (NO_FUMBLE,) if odds.cases == odds.out_of else ()
            spoken = f"{words.percent(odds)} to succeed."
            return Answer(shown, spoken, self.roller().rulings() + used, result=odds)

        result = janus.check(modifier, difficulty, rolls[0], boxcars)
        working, outcome = (
            self.roller().spelt_out(result.spelt_out(added)),
            OUTCOME.title(result.outcome),
        )
        total, target = words.number(result.total), DIFFICULTY.title(difficulty)
        title = f"{self.name_of('modifier', 'Check')}: {outcome}, {total} against {target}"
        against = [answers.result("total", result.total, total), " against ", target]
        tone = "bad" if result.outcome == "failure" else "good"
        figure = answers.figure(against, answers.result("outcome", result.outcome, outcome), tone)
        by_choice = boxcars != "extra_die" and " No extra die counts: the SG chose this."
        cool = rolls[0].boxcars and controls.hint("Boxcars are Just Cool.", by_choice)
        counted, lines = (
            dice_that_count(rolls[0], boxcars),
            boxcars_lines(rolls[0], boxcars),
        )
        fact = Fact(title, lines, rolls=[("", counted, working)], rule="check")
        in_sight = html(
            '<div class="clear-of-bar" id="{}">{}</div>', self.element_id("outcome"), figure
        )
        after_dice = [in_sight, cool, answers.working(working, "Total")]
        return Answer(shown, title, working.rulings, fact, after_dice, result=result)
