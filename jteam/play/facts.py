"""What a command returns: the new campaign, and what happened."""

from jteam import parsing, words
from jteam.dice import Roll
from jteam.hints import Sequence, TypeAlias
from jteam.play.common_records import Report
from jteam.play.records import Campaign
from jteam.value import Value
from jteam.working import Working

# Whose sum it is (if there are two), their dice, and the terms.
Rolled: TypeAlias = "tuple[str, Roll, Working]"


def as_answers(says: Sequence[str]) -> list[str]:
    """The table's answers as plain lines, for the log, for chat and for a screen reader."""
    return ["Our table says. " + line for line in says]


class Fact(Value):
    """Something that happened, which nothing works out again.

    It has a `title`, `lines` on what followed, the ids of those `who` acted, any `rolls` as
    (name, dice, working), and `results` by name. A `notable` one has a consequence to point out.
    `rule` names the rule behind it, such as "check" or "move/docking". `says` has the
    table's own answers that bore on it.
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
        self.title, self.lines, self.who = title, list(lines), tuple(who)
        self.rolls, self.results, self.notable = tuple(rolls), results or {}, notable
        self.rule, self.says = rule, list(says)

    def written(self, parts: bool = True) -> list[str]:
        """The lines, then the working of each roll: in full, or without its `parts`."""
        return self.lines + [
            words.roll_line(name, dice if parts else None, working, parts)
            for name, dice, working in self.rolls
        ]

    def report(self, when: str) -> Report:
        dice, lines = [str(each) for _, each, _ in self.rolls], self.written(parts=False)
        report: Report = {"title": self.title, "dice": dice, "lines": lines, "rule": self.rule,
            "results": self.results, "when": parsing.as_text("The time", when)}  # fmt: skip
        return report | {"says": self.says} if self.says else report


def _label_for(facts: Sequence[Fact]) -> str:
    if len(facts) > 1:
        return f"{facts[0].title}, and {words.count(len(facts) - 1, 'more change')}"
    return facts[0].title if facts else ""


class Played(Value):
    """The new `campaign` and the `facts`. `label` is what Undo calls it, and `key` a new id.

    Unless a label is given, it is the first fact's title, with a count of any further facts.
    """

    def __init__(self, campaign: Campaign, *facts: Fact, label: str = "", key: str = "") -> None:
        self.campaign, self.facts, self.key = campaign, facts, key
        self._given_label = label
        self.label = label or _label_for(facts)

    def then(self, later: "Played", label: str = "") -> "Played":
        """This and a later command on its campaign, as one. The first label given names both."""
        facts, label = self.facts + later.facts, label or self._given_label or later._given_label
        return Played(later.campaign, *facts, label=label, key=later.key)

    def titles(self) -> list[str]:
        return [fact.title for fact in self.facts]

    def spoken(self) -> str:
        told = [[fact.title] + fact.lines + as_answers(fact.says) for fact in self.facts]
        return words.sentences([text for lines in told for text in lines])
