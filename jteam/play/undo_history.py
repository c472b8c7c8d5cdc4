"""The undo and redo history of a campaign.

A step is one tap, or one spell of typing in a field. It holds what changed both in the campaign and
in the page's inputs, so that undoing a roll also puts back the dice that had been entered.
"""

from jteam.hints import Literal, NotRequired, TypedDict
from jteam.play import campaign_diffs
from jteam.play.log_records import Entry
from jteam.play.records import Campaign

Way = Literal["undo", "redo"]


class LogChange(TypedDict):
    """The entries that a step adds to the log and removes from it."""

    add: list[Entry]
    remove: list[Entry]


class Step(TypedDict):
    """One action that can be undone.

    `changes` are its changes to the campaign, and `inputs` its changes to a widget's inputs.
    `place` names that widget and its page. `on_screen` means that the widget is a play screen,
    whose inputs are stored with the campaign. An import or a restore also changes the `versions`
    that merging uses.
    """

    id: str
    at: int
    label: str
    place: list[str]
    tab: str
    changes: list[campaign_diffs.Change]
    log: LogChange | None
    on_screen: NotRequired[bool]
    inputs: NotRequired[list[campaign_diffs.Change]]
    versions: NotRequired[list[campaign_diffs.Change]]
    apart: NotRequired[bool]  # its changes are stored separately, and have not been read yet


STEPS = 100
WAYS: tuple[Way, Way] = ("undo", "redo")
_OTHER: dict[Way, Way] = {"undo": "redo", "redo": "undo"}


class History:
    """The steps that can be undone and redone, nearest last. It is never changed in place."""

    def __init__(self, steps: dict[Way, list[Step]]) -> None:
        self.steps = {way: steps.get(way, []) for way in WAYS}

    def next(self, way: Way) -> Step | None:
        """Return the step that Undo or Redo would apply next, or None if there is none."""
        return self.steps[way][-1] if self.steps[way] else None

    def stands(self, step_id: str) -> bool:
        """Whether this step has been made, and not undone."""
        return step_id in [step["id"] for step in self.steps["undo"]]

    def is_near(self, page: str, tab: str) -> bool:
        """Whether the next step to undo, or the next to redo, was made on this page of this tab."""
        nearest = [steps[-1] for steps in self.steps.values() if steps]
        return any(step["place"][:1] == [page] and step["tab"] == tab for step in nearest)

    def after(self, step: Step) -> "History":
        """Return the history with a new step to undo, and nothing to redo."""
        return History({"undo": (self.steps["undo"] + [step])[-STEPS:], "redo": []})

    def without_next(self, way: Way) -> "History":
        """Return the history without the next step to undo, or the next to redo."""
        return History(self.steps | {way: self.steps[way][:-1]})

    def travel(self, way: Way, campaign: Campaign) -> "tuple[History, Campaign, Step]":
        """Undo or redo a step. Return the new history, the new campaign and the step as applied."""
        step = self.steps[way][-1]
        applied = _reversed(step) if way == "undo" else step
        other_way = _OTHER[way]
        steps = self.without_next(way).steps | {other_way: self.steps[other_way] + [step]}
        return History(steps), campaign_diffs.apply(campaign, applied["changes"]), applied


def _reversed(step: Step) -> Step:
    """Return the step that takes back this one."""
    reverse = step | {"changes": campaign_diffs.reverse(step["changes"])}
    reverse["inputs"] = campaign_diffs.reverse(step.get("inputs", []))
    if "versions" in step:
        reverse["versions"] = campaign_diffs.reverse(step["versions"])
    log = step["log"]
    if log:
        reverse["log"] = {"add": log["remove"], "remove": log["add"]}
    return reverse


def restore_inputs(state: dict[str, str], step: Step) -> None:
    """Apply a step's changes to a widget's inputs, skipping any that have changed since."""
    for (field,), before, after in step.get("inputs", []):
        if state.get(field) == before:
            state.pop(field, None)
            if isinstance(after, str):
                state[field] = after


class Start:
    """The campaign, the history and the inputs as they were when a step began.

    Each keystroke in a spell of typing is applied to this starting point again. So the whole spell
    is one undo step and one log entry, "+5" counts from the number that was there before, and a
    half-typed name is never kept.
    """

    def __init__(self, campaign: Campaign, history: History, inputs: dict[str, str]) -> None:
        self.campaign = campaign
        self.history = history
        self.inputs = dict(inputs)
        self.logged: list[Entry] = []
