"""One call for the whole party: everyone's modifier, chance and roll."""

from jteam import dice, janus, words
from jteam.janus.checks import needs_extra_die
from jteam.memo import remembered
from jteam.saves import party
from jteam.widgets import controls, dice_pad
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.janus import check
from jteam.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.saves.shapes import Record
    from jteam.widgets.widget import Widget


@remembered
def skill_key(name: str) -> bytes:
    """Skills of one name are one skill. Lowering bytes does the same on every interpreter."""
    return name.encode().lower()


@remembered
def _odds(key: str, name: str, modifier: int, difficulty: str, boxcars: str) -> Html:
    return html(
        '<span class="odds"><b>{}</b> {}</span>{}',
        words.signed(modifier),
        words.percent(check.chance_of(modifier, difficulty, boxcars)),
        controls.button("Roll", f"roll|{key}", "", f"for {name}"),
    )


class Checks:
    """The call as it stands on the screen. A character's dice are the field `dice.ID`."""

    def __init__(self, screen: "Widget") -> None:
        self.screen = screen
        self.context = screen.context
        self.call = screen.peek("call")
        self.difficulty, self.boxcars = screen.text("difficulty"), screen.text("boxcars")
        self.extra_die = self.boxcars == "extra_die"
        self.skill = skill_key(screen.text("skill"))
        self._against = f"{screen.text('call')}, against {check.DIFFICULTY.title(self.difficulty)}"

    def pad(self, key: str) -> DicePad:
        return DicePad(self.screen, [("dice." + key, "")], self.extra_die, key)

    def modifier(self, sheet: "Record") -> Working | None:
        """None if nothing is called for, or the character cannot act."""
        if not self.call or party.out_of_action(sheet):
            return None
        xp = 0
        for skill in sheet["skills"].values():
            if skill_key(skill["name"]) == self.skill:
                xp = skill["xp"]
        return party.modifier(sheet, self.call, xp, self.context.rulings)

    def _entered(self, key: str) -> dice.Roll | None:
        rolled: dice.Roll | None = self.screen.peek("dice." + key)
        return None if rolled and self.extra_die and needs_extra_die(rolled) else rolled

    def _resolve(self, modifier: Working, rolled: dice.Roll) -> tuple[str, Working]:
        """The outcome, and the working with the modifier spelt out."""
        result = janus.check(modifier.total, self.difficulty, rolled, self.boxcars)
        terms = result.terms[:-1] + modifier.terms
        return result.outcome, Working(terms, modifier.rulings + result.rulings)

    def _log(self, key: str, name: str, modifier: Working, rolled: dice.Roll) -> str:
        outcome, working = self._resolve(modifier, rolled)
        self.screen.state["made_at." + key] = str(modifier.total)
        title = f"{name}: {check.OUTCOMES[outcome]}, {words.number(working.total)}"
        self.context.draft.log(title, [self._against, words.working(working, rolled)])
        return title

    def finish(self, key: str) -> None:
        """Log and announce a character's roll, once all its dice are there."""
        self.screen.need("call")
        sheet = self.context.draft.get("characters", key)
        modifier, rolled = self.modifier(sheet), self._entered(key)
        if modifier and rolled:
            self.context.say(self._log(key, sheet["name"], modifier, rolled))

    def roll_all(self, sheets: "Sequence[tuple[str, Record]]") -> None:
        self.screen.need("call")
        self.screen.forget("dice", "made_at")
        roll, titles = janus.roll if self.extra_die else dice.roll, []
        for key, sheet in sheets:
            modifier = self.modifier(sheet)
            if modifier:
                rolled = roll(self.context.die)
                self.screen.state["dice." + key] = str(rolled)
                titles.append(self._log(key, sheet["name"], modifier, rolled))
        self.context.effects["rolled"] = True
        self.context.say(". ".join(titles) or "Nobody can act.")

    def row_parts(
        self, key: str, sheet: "Record"
    ) -> tuple[Html | None, Html | None, Working | None]:
        """A character's odds and Roll button, their result if they have rolled, and the working."""
        modifier = self.modifier(sheet)
        if modifier is None:
            return None, None, None
        odds = _odds(key, sheet["name"], modifier.total, self.difficulty, self.boxcars)
        # A wound taken since must not turn an old success into a failure.
        current = self.screen.state.get("made_at." + key) == str(modifier.total)
        rolled = current and self._entered(key)
        if not rolled:
            return odds, None, modifier
        outcome, working = self._resolve(modifier, rolled)
        result = html(
            '<p class="rolled {}">{} <b>{}</b> {}</p>',
            "bad" if outcome == "failure" else "good",
            dice_pad.faces(rolled),
            words.number(working.total),
            check.OUTCOMES[outcome],
        )
        return odds, result, working
