"""The result of a command: the changed campaign (`Played`), and each event to log (`Fact`)."""

from jteam import parsing, words
from jteam.dice import Roll
from jteam.immutable_value import Value
from jteam.play.data_types_for_both_games import Report
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence, TypeAlias
from jteam.working import Working

# One side's roll: their name (or "" if nobody opposes them), their dice, and the sum.
Rolled: TypeAlias = "tuple[str, Roll, Working]"


def as_answers(says: Sequence[str]) -> list[str]:
    """Return each line with "Our table says." in front, to show in the log or on screen.

    Each line is the group's own answer to a question that the rules leave open.
    """
    return ["Our table says. " + line for line in says]


class Fact(Value):
    """One event for the log, such as a roll or an edit to a sheet.

    Attributes:
        title: The headline, such as "Thrudd: wound boxes 0 → 3".
        lines: The details, as lines of text.
        who: The ids of the people who acted.
        rolls: A tuple of (roller's name, dice, itemised total) for each roll.
        results: The outcome as named values, such as {"total": "9"}.
        notable: Whether to draw the players' attention to the event, as when a skill improves.
        rule: The name of the rule that was used, such as "check" or "move/docking".
        says: The group's own answers to questions that the rule leaves open, such as who wins
            a tie.
    """

    def __init__(
        self,
        title: str,
        lines: Sequence[str] = (),
        who: Sequence[str] = (),
        rolls: "Sequence[Rolled]" = (),
        results: dict[str, str] | None = None,
        notable: bool = False,
        rule: str = "",
        says: Sequence[str] = (),
    ) -> None:
        self.title = title
        self.lines = list(lines)
        self.who = tuple(who)
        self.rolls = tuple(rolls)
        self.results = results or {}
        self.notable = notable
        self.rule = rule
        self.says = list(says)

    def written(self, parts: bool = True) -> list[str]:
        """Return the event's `lines`, followed by a line of text for each roll.

        A roll is written as "Ann: Dice 7 (3 and 4), Modifier +1 = 8". Pass `parts=False` to leave
        out breakdowns in brackets, such as "(3 and 4)".
        """
        return self.lines + [
            words.roll_line(name, dice if parts else None, working, parts)
            for name, dice, working in self.rolls
        ]

    def report(self, when: str) -> Report:
        # A report is the form in which a campaign stores a recent roll for a screen to show.
        report: Report = {
            "title": self.title,
            "dice": [str(dice) for _, dice, _ in self.rolls],
            "lines": self.written(parts=False),
            "rule": self.rule,
            "results": self.results,
            "when": parsing.as_text("The time", when),
        }
        if self.says:
            report["says"] = self.says
        return report


def _label_for(facts: Sequence[Fact]) -> str:
    if len(facts) > 1:
        return f"{facts[0].title}, and {words.count(len(facts) - 1, 'more change')}"
    return facts[0].title if facts else ""


class Played(Value):
    """The result of a command: the new `campaign`, and the events to log (`facts`).

    If the command added something, such as a character, `key` is the new id. `label` is the text
    that Undo shows. The default label is the first event's title, with a count of any other events.
    """

    def __init__(self, campaign: Campaign, *facts: Fact, label: str = "", key: str = "") -> None:
        self.campaign = campaign
        self.facts = facts
        self.key = key
        self._given_label = label
        self.label = label or _label_for(facts)

    def then(self, later: "Played", label: str = "") -> "Played":
        """Combine this result with `later`, the result of the next command.

        The combined result has the campaign from `later`, and the events of both. `label` is the
        text for Undo to show. It defaults to the first label that either result was given.
        """
        label = label or self._given_label or later._given_label
        return Played(later.campaign, *(self.facts + later.facts), label=label, key=later.key)

    def titles(self) -> list[str]:
        return [fact.title for fact in self.facts]

    def spoken(self) -> str:
        # This is what a screen reader announces after the command.
        phrases = []
        for fact in self.facts:
            phrases += [fact.title] + fact.lines + as_answers(fact.says)
        return words.sentences(phrases)
