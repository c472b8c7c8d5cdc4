"""Fills in the Party screen's roll form from the page's URL, without rolling any dice."""

from jteam import parsing
from jteam.janus.input_fields import CALL, DIFFICULTY, MODIFIER
from jteam.screens.janus.roll_request_form import HEAD_TO_HEAD, RollRequestForm

_FIELDS = ("call", "difficulty", "opponent")


def set_up_call(form: RollRequestForm, given: dict[str, str]) -> None:
    """Fill in the form from a link's parameters. If any parameter is invalid, nothing changes.

    A link gives either a `difficulty` or an `opponent`. For example, `opponent=2` sets up a
    head-to-head roll against someone whose modifier is +2.
    """
    for field in sorted(given):
        if field not in _FIELDS:
            known = parsing.listed(_FIELDS, "and")
            raise ValueError(f"The link sets {parsing.quoted(field)}, but it can set only {known}.")
    if "opponent" in given and "difficulty" in given:
        raise ValueError(
            "The link sets both a difficulty and an opponent, but it can set only one."
        )
    poles = CALL.tidy(given.get("call", ""))
    if "opponent" in given:
        modifier = MODIFIER.show(MODIFIER.parse(given["opponent"]))
        against = {"difficulty": HEAD_TO_HEAD, "theirs": modifier, "rival": ""}
    else:
        against = {"difficulty": DIFFICULTY.tidy(given.get("difficulty", DIFFICULTY.blank))}
    form.clear()
    form.state.update(against)
    form.begin(poles)
