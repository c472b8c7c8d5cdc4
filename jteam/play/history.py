"""Undo and redo.

A step is one tap, or one spell of typing in a field. It holds what that changed in the campaign
and in the inputs on the page, so that taking it back also puts back the dice that were in hand.
"""

from jteam.hints import Literal, NotRequired, TypedDict
from jteam.play import changes
from jteam.play.log_records import Entry
from jteam.play.records import Campaign

Way = Literal["undo", "redo"]


class LogChange(TypedDict):
    add: list[Entry]
    remove: list[Entry]


class Step(TypedDict):
    """`place` is the page and widget whose `inputs` these are.

    An import or a restore also has `versions`.
    `on_screen` means that the widget is a play screen, whose inputs are stored with the campaign.
    """

    id: str
    at: int
    label: str
    place: list[str]
    tab: str
    changes: list[changes.Change]
    log: LogChange | None
    on_screen: NotRequired[bool]
    inputs: NotRequired[list[changes.Change]]
    versions: NotRequired[list[changes.Change]]
    apart: NotRequired[bool]  # what it changed is still in storage


STEPS = 100
WAYS: tuple[Way, Way] = ("undo", "redo")
_OTHER: dict[Way, Way] = {"undo": "redo", "redo": "undo"}


class History:
    """The steps that can be undone and redone, nearest last. Every change makes a new one."""

    def __init__(self, steps: dict[Way, list[Step]]) -> None:
        self.steps = {way: steps.get(way, []) for way in WAYS}

    def next(self, way: Way) -> Step | None:
        return self.steps[way][-1] if self.steps[way] else None

    def stands(self, step_id: str) -> bool:
        """Whether this step has been made, and not undone."""
        return step_id in [step["id"] for step in self.steps["undo"]]

    def is_near(self, page: str, tab: str) -> bool:
        """Whether the next step, either way, was made on this page of this tab."""
        nearest = [steps[-1] for steps in self.steps.values() if steps]
        return any(step["place"][:1] == [page] and step["tab"] == tab for step in nearest)

    def after(self, step: Step) -> "History":
        return History({"undo": (self.steps["undo"] + [step])[-STEPS:], "redo": []})

    def without_next(self, way: Way) -> "History":
        return History(self.steps | {way: self.steps[way][:-1]})

    def travel(self, way: Way, campaign: Campaign) -> "tuple[History, Campaign, Step]":
        """Undo or redo. Returns the history and campaign then, and the step as it was applied."""
        step = applied = self.steps[way][-1]
        if way == "undo":
            log = step["log"]
            applied = step | {"changes": changes.reverse(step["changes"])}
            applied["inputs"] = changes.reverse(step.get("inputs", []))
            if "versions" in step:
                applied["versions"] = changes.reverse(step["versions"])
            applied["log"] = log and {"add": log["remove"], "remove": log["add"]}
        moved = self.without_next(way).steps | {_OTHER[way]: self.steps[_OTHER[way]] + [step]}
        return History(moved), changes.apply(campaign, applied["changes"]), applied


def restore_inputs(state: dict[str, str], step: Step) -> None:
    """Apply a step's changes to a widget's inputs, sparing any that have been changed since."""
    for (field,), before, after in step.get("inputs", []):
        if state.get(field) == before:
            state.pop(field, None)
            if isinstance(after, str):
                state[field] = after


class Start:
    """How things stood when a step began.

    Each keystroke in a spell of typing is played again from its start. So the spell is one step
    and one log entry, "+5" counts from the number that was there, and half a name is never kept.
    """

    def __init__(self, campaign: Campaign, history: History, inputs: dict[str, str]) -> None:
        self.campaign, self.history, self.inputs = campaign, history, dict(inputs)
        self.logged: list[Entry] = []
