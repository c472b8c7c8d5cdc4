"""The undo and redo history of a campaign.

Each undoable action, called a step, is one tap or one run of typing in a field. It records the
changes to both the campaign and the page's inputs, so undoing a roll also puts back its dice.
"""

from jteam.play import campaign_diffs
from jteam.play.log_entry_types import Entry
from jteam.play.records import Campaign
from jteam.typing_compat import Literal, NotRequired, TypedDict

Way = Literal["undo", "redo"]


class LogChange(TypedDict):
    """The log entries that one action, such as an import, adds and removes."""

    add: list[Entry]
    remove: list[Entry]


class Step(TypedDict):
    """One action that can be undone, such as a roll or an edit to a sheet."""

    id: str
    at: int
    label: str
    place: list[str]  # the page and the widget where the action was made
    tab: str
    changes: list[campaign_diffs.Change]  # to the campaign
    log: LogChange | None
    on_screen: NotRequired[bool]  # made on a play screen, whose inputs are stored with the campaign
    inputs: NotRequired[list[campaign_diffs.Change]]  # changes to the widget's inputs
    # For an import or a restore, the changes to the campaign's record of who edited what.
    versions: NotRequired[list[campaign_diffs.Change]]
    apart: NotRequired[bool]  # its changes are stored separately, and have not been read yet


STEPS = 100
WAYS: tuple[Way, Way] = ("undo", "redo")
_OTHER: dict[Way, Way] = {"undo": "redo", "redo": "undo"}


class History:
    """An immutable pair of stacks: the actions that can be undone, and those that can be redone."""

    def __init__(self, steps: dict[Way, list[Step]]) -> None:
        self.steps = {way: steps.get(way, []) for way in WAYS}

    def next(self, way: Way) -> Step | None:
        """Return the action that Undo or Redo would apply next, or None if there is none."""
        return self.steps[way][-1] if self.steps[way] else None

    def stands(self, step_id: str) -> bool:
        """Whether the action with this id is on the undo stack, and so has not been undone."""
        return step_id in [step["id"] for step in self.steps["undo"]]

    def is_near(self, page: str, tab: str) -> bool:
        """Whether the next action to undo or to redo was made on this page, in this browser tab."""
        nearest = [steps[-1] for steps in self.steps.values() if steps]
        return any(step["place"][:1] == [page] and step["tab"] == tab for step in nearest)

    def after(self, step: Step) -> "History":
        """Return the history with a new action on the undo stack, and the redo stack emptied."""
        return History({"undo": (self.steps["undo"] + [step])[-STEPS:], "redo": []})

    def without_next(self, way: Way) -> "History":
        """Return a copy of the history without the action that Undo or Redo would apply next.

        `way` says which of the two: "undo" or "redo".
        """
        return History(self.steps | {way: self.steps[way][:-1]})

    def travel(self, way: Way, campaign: Campaign) -> "tuple[History, Campaign, Step]":
        """Undo or redo one action, and return (new history, new campaign, the action applied).

        For an undo, the action is returned with its changes reversed.
        """
        step = self.steps[way][-1]
        applied = _reversed(step) if way == "undo" else step
        other_way = _OTHER[way]
        steps = self.without_next(way).steps | {other_way: self.steps[other_way] + [step]}
        return History(steps), campaign_diffs.apply(campaign, applied["changes"]), applied


def _reversed(step: Step) -> Step:
    """Return an undoable action with all its changes reversed, so that applying it undoes it."""
    reverse = step | {"changes": campaign_diffs.reverse(step["changes"])}
    reverse["inputs"] = campaign_diffs.reverse(step.get("inputs", []))
    if "versions" in step:
        reverse["versions"] = campaign_diffs.reverse(step["versions"])
    log = step["log"]
    if log:
        reverse["log"] = {"add": log["remove"], "remove": log["add"]}
    return reverse


def restore_inputs(state: dict[str, str], step: Step) -> None:
    """Put back the form inputs, such as the dice entered, for a `step` that was undone or redone.

    `state` holds the inputs, and is changed in place. Any input that the user has edited since the
    step is left alone.
    """
    for (field,), before, after in step.get("inputs", []):
        if state.get(field) == before:
            state.pop(field, None)
            if isinstance(after, str):
                state[field] = after


class BeforeAction:
    """A snapshot of the campaign, its undo history and the form inputs from before an action.

    While someone types in a field, each keystroke applies the whole text to the same snapshot.
    Typing "+15" therefore adds 15 rather than 1 and then 15, and is logged and undone as one
    action.
    """

    def __init__(self, campaign: Campaign, history: History, inputs: dict[str, str]) -> None:
        self.campaign = campaign
        self.history = history
        self.inputs = dict(inputs)
        self.logged: list[Entry] = []
